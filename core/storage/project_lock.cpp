#include "core/storage/project_lock.h"

#include <QDir>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace clockmaker {
namespace {

QByteArray lockPathOf(const QString& projectPath)
{
    const QFileInfo file(projectPath);
    return QFile::encodeName(file.dir().filePath(u'.' + file.fileName() + ".lock"));
}

/// Returns the descriptor, or -1. QLockFile is unsuitable: it must write to and delete a dead user's file.
int openLockFile(const char* path)
{
    constexpr int flags = O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK;
    constexpr mode_t forEveryone = 0666;
    if (const int made = open(path, O_RDWR | O_CREAT | O_EXCL | flags, forEveryone); made >= 0) {
        fchmod(made, forEveryone);
        return made;
    }
    // Only NFS needs a file to be open for writing to lock it.
    const int writable = open(path, O_RDWR | flags);
    return writable >= 0 ? writable : open(path, O_RDONLY | flags);
}

bool isFileAt(int descriptor, const char* path)
{
    struct stat opened{};
    struct stat named{};
    return fstat(descriptor, &opened) == 0 && stat(path, &named) == 0 && opened.st_dev == named.st_dev &&
           opened.st_ino == named.st_ino;
}

} // namespace

ProjectLock::ProjectLock(const QString& projectPath) : m_path(lockPathOf(projectPath))
{
    // The last holder may delete the file between our opening it and locking it.
    constexpr int attempts = 3;
    for (int attempt = 0; attempt < attempts && m_state == State::Unavailable; ++attempt) {
        const int descriptor = openLockFile(m_path.constData());
        if (descriptor < 0)
            continue;
        if (flock(descriptor, LOCK_EX | LOCK_NB) != 0) {
            m_state = errno == EWOULDBLOCK ? State::HeldElsewhere : State::Unavailable;
        } else if (isFileAt(descriptor, m_path.constData())) {
            m_state = State::Held;
            m_descriptor = descriptor;
            return;
        }
        close(descriptor);
    }
}

ProjectLock::~ProjectLock()
{
    if (m_state != State::Held)
        return;
    if (isFileAt(m_descriptor, m_path.constData()))
        unlink(m_path.constData());
    close(m_descriptor);
}

} // namespace clockmaker
