#include "editor/document/autosave.h"

#include <QtConcurrent/QtConcurrentRun>

namespace clockmaker {
namespace {

constexpr std::chrono::seconds retryInterval{5};

/// View state may be lost silently, but not a picture that the user has added.
bool isWork(const ProjectWrite& write)
{
    const auto* view = std::get_if<ViewWrite>(&write);
    return !view || view->key.endsWith(u"picture");
}

} // namespace

Autosave::Autosave(std::unique_ptr<ProjectFile> file) : m_file(std::move(file))
{
    m_thread.setMaxThreadCount(1);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Autosave::start);
    connect(&m_transaction, &QFutureWatcherBase::finished, this, [this] {
        // The signal of a transaction that was already collected can arrive during the next.
        if (m_transaction.isFinished())
            collect();
    });
}

Autosave::~Autosave()
{
    blockSignals(true);
    if (!flush())
        m_backups.beforeClosing(*m_file);
}

void Autosave::enqueue(ProjectWrite write)
{
    m_unsaved.append(std::move(write));
    // Waiting for the event loop lets all that one gesture does go in one transaction.
    m_timer.start(0);
    if (m_unsaved.size() == 1)
        emit stateChanged();
}

void Autosave::start()
{
    if (m_writing > 0 || m_unsaved.isEmpty())
        return;
    const bool hasWork = std::ranges::any_of(std::as_const(m_unsaved), isWork);
    m_writing = m_unsaved.size();
    // A deep copy. Once the thread released a shared list, enqueue() would write in place, and Qt's test for
    // sharing does not order that after the thread's reads.
    const QList<ProjectWrite> writes(m_unsaved.cbegin(), m_unsaved.cend());
    m_transaction.setFuture(QtConcurrent::run(&m_thread, [this, writes, hasWork] {
        if (hasWork)
            m_backups.beforeChange(*m_file);
        return m_file->write(writes);
    }));
}

void Autosave::collect()
{
    if (m_writing == 0)
        return;
    m_failure = m_transaction.result();
    // Merely browsing a read-only project should not show a save error.
    if (std::ranges::none_of(std::as_const(m_unsaved), isWork))
        m_failure.reset();
    if (!m_failure)
        m_unsaved.remove(0, m_writing);
    m_writing = 0;
    if (!m_unsaved.isEmpty())
        m_timer.start(m_failure ? retryInterval : std::chrono::seconds::zero());
    emit stateChanged();
}

Failure Autosave::flush()
{
    collect();
    start();
    collect();
    return m_failure;
}

const ProjectFile& Autosave::idleFile()
{
    while (m_writing > 0)
        collect();
    return *m_file;
}

void Autosave::moveTo(std::unique_ptr<ProjectFile> file)
{
    idleFile();
    m_file = std::move(file);
    m_unsaved.clear();
    m_failure.reset();
    m_backups = {};
    m_backups.noteChange();
    emit stateChanged();
}

} // namespace clockmaker
