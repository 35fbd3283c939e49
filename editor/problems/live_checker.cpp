#include "editor/problems/live_checker.h"

#include "core/analysis/checker/checker.h"
#include "editor/document/document.h"

#include <QtConcurrentRun>

namespace clockmaker {

LiveChecker::LiveChecker(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    constexpr std::chrono::milliseconds pauseInTyping(150);
    m_thread.setMaxThreadCount(1);
    m_thread.setThreadPriority(QThread::LowPriority);
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseInTyping);

    connect(&m_pause, &QTimer::timeout, this, &LiveChecker::start);
    connect(&m_job, &QFutureWatcherBase::finished, this, &LiveChecker::publish);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.onlyMovesSteps())
            return;
        m_job.cancel();
        m_pause.start();
        m_upToDate = false;
        emit outdated();
    });
    start();
}

LiveChecker::~LiveChecker()
{
    m_job.cancel();
}

void LiveChecker::start()
{
    m_job.setFuture(
        QtConcurrent::run(&m_thread, [design = m_document.design()](QPromise<QList<Finding>>& promise) {
            promise.addResult(check(design, {.isCancelled = [&promise] { return promise.isCanceled(); }}));
        }));
}

void LiveChecker::publish()
{
    if (m_job.isCanceled() || m_pause.isActive())
        return;
    m_findings = m_job.result();
    m_upToDate = true;
    m_document.setProblems(problemsOf(m_findings));
    emit checked();
}

} // namespace clockmaker
