#pragma once

#include "core/storage/backups.h"
#include "core/storage/project_file.h"

#include <QFutureWatcher>
#include <QThreadPool>
#include <QTimer>

namespace clockmaker {

/// Writes to a project file in order, on a thread of its own, and backs the file up now and then.
/// What arrives during one transaction, or while the disk fails, goes in the next.
class Autosave : public QObject {
    Q_OBJECT

public:
    explicit Autosave(std::unique_ptr<ProjectFile> file);
    /// Writes what is left, and makes a last backup if anything has changed.
    ~Autosave() override;

    void enqueue(ProjectWrite write);
    /// Starts writing what is waiting, unless a transaction is under way.
    void start();
    Failure flush();

    const QList<ProjectWrite>& unsaved() const { return m_unsaved; }
    /// The error of the last transaction, if any.
    const Failure& failure() const { return m_failure; }
    const QString& path() const { return m_file->path(); }

    /// Waits for the thread, and returns the file. The caller may use it until the next enqueue() or event.
    const ProjectFile& idleFile();
    /// Switches to a file that already holds everything.
    void moveTo(std::unique_ptr<ProjectFile> file);

signals:
    /// Something is waiting to be saved, or a transaction has ended.
    void stateChanged();

private:
    void collect();

    std::unique_ptr<ProjectFile> m_file;
    QList<ProjectWrite> m_unsaved;
    qsizetype m_writing = 0; ///< How many of m_unsaved the thread is writing.
    Failure m_failure;
    BackupSchedule m_backups; ///< Used only by the thread while it is writing.
    QTimer m_timer;
    QThreadPool m_thread;
    QFutureWatcher<Failure> m_transaction;
};

} // namespace clockmaker
