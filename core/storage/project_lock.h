#pragma once

#include <QString>

namespace clockmaker {

/// Keeps other writers away from a project while this object exists. It is a system lock on a hidden file
/// beside the project, so it ends with the process. A file left by a crash is harmless, whoever owns it.
class ProjectLock {
public:
    enum class State {
        Held,
        HeldElsewhere,
        Unavailable, ///< The folder is read-only, or its file system has no locks.
    };

    explicit ProjectLock(const QString& projectPath);
    ~ProjectLock();
    Q_DISABLE_COPY_MOVE(ProjectLock)

    State state() const { return m_state; }

private:
    QByteArray m_path;
    int m_descriptor = -1;
    State m_state = State::Unavailable;
};

} // namespace clockmaker
