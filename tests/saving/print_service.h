#pragma once

#include <QMap>
#include <QMutex>
#include <QTemporaryDir>

#include <atomic>
#include <thread>

namespace clockmaker::testing {

/// A stand-in for CUPS with one printer, on a socket of its own. Make it before anything else asks for
/// printers: it points the process at itself, and away from the system's discovery of printers.
class PrintService {
public:
    struct Job {
        QMap<QString, QString> options;
        QByteArray document;
    };

    PrintService();
    ~PrintService();
    Q_DISABLE_COPY_MOVE(PrintService)

    /// The jobs that have been begun since the last call.
    QList<Job> takeJobs();
    void setRefusing(bool refusing) { m_refusing = refusing; }

private:
    class Connection;

    void listen();

    QTemporaryDir m_folder;
    int m_socket = -1;
    std::atomic<bool> m_refusing = false;
    std::atomic<bool> m_stopping = false;
    QMutex m_mutex;
    QList<Job> m_jobs;
    std::thread m_thread;
};

} // namespace clockmaker::testing
