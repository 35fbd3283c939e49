#include "editor/design/problems/live_checker.h"

#include "core/analysis/checker/checker.h"
#include "core/render/picture/picture.h"
#include "editor/document/document.h"

namespace clockmaker {

LiveChecker::LiveChecker(Document& document, QObject* parent)
    : QObject(parent), m_document(document), m_job([this](const QList<Finding>& findings) {
          m_findings = findings;
          m_upToDate = true;
          m_document.setProblems(problemsOf(findings));
          emit checked();
      })
{
    constexpr std::chrono::milliseconds pauseInTyping(150);
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseInTyping);

    connect(&m_pause, &QTimer::timeout, this, &LiveChecker::start);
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

void LiveChecker::start()
{
    m_job.start([design = m_document.design()](QPromise<QList<Finding>>& promise) {
        promise.addResult(check(design, {.isCancelled = [&promise] { return promise.isCanceled(); },
                                         .checkPicture = checkPicture}));
    });
}

} // namespace clockmaker
