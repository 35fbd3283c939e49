#include "core/storage/file_writing.h"

#include "core/base/tr.h"
#include "core/storage/user_folder.h"

#include <QFileInfo>
#include <QSaveFile>

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <deque>
#include <tuple>

namespace clockmaker {
namespace {

Error cannotWrite(const QString& path, const QString& cause)
{
    return {Tr::tr("The file cannot be written: %1").arg(cause), path};
}

/// Only root may give a file away, and some file systems have no owners or modes. Neither stops a save.
void inheritOwnerAndMode(const QSaveFile& draft)
{
    struct stat old{};
    if (stat(QFile::encodeName(draft.fileName()).constData(), &old) != 0)
        return;
    if (fchown(draft.handle(), old.st_uid, old.st_gid) != 0)
        std::ignore = fchown(draft.handle(), static_cast<uid_t>(-1), old.st_gid);
    fchmod(draft.handle(), old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
}

Failure writeDraft(QSaveFile& draft, const FileContents& file)
{
    if (!draft.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return cannotWrite(file.path, draft.errorString());
    inheritOwnerAndMode(draft);
    if (!writeAllBytes(draft, file.bytes))
        return cannotWrite(file.path, draft.errorString());
    // A network disk may say only now that it is full, and QSaveFile ignores that. EINVAL is "cannot sync".
    if (fsync(draft.handle()) != 0 && errno != EINVAL)
        return cannotWrite(file.path, qt_error_string(errno));
    return {};
}

} // namespace

Failure checkReplaceable(const QString& path)
{
    const QFileInfo file(resolvedPath(path));
    if (!file.exists() && !file.isSymLink())
        return {};
    if (!file.isFile())
        return Error{file.isDir() ? Tr::tr("This is a folder, not a file.") : Tr::tr("This is not a file."),
                     path};
    // The system would let root write to any file.
    const bool isMarkedWritable =
        file.permissions().testAnyFlags(QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther);
    if (!isMarkedWritable || !file.isWritable())
        return Error{Tr::tr("The file is read-only."), path};
    return {};
}

bool writeAllBytes(QFileDevice& device, QByteArrayView bytes)
{
    // A short write is no error. It is the next one that fails, and gives the cause.
    while (!bytes.isEmpty()) {
        const qint64 written = device.write(bytes.data(), bytes.size());
        if (written <= 0)
            return false;
        bytes = bytes.sliced(written);
    }
    return true;
}

Failure replaceFiles(const QList<FileContents>& files)
{
    std::deque<QSaveFile> drafts;
    for (const FileContents& file : files) {
        if (Failure failure = checkReplaceable(file.path))
            return failure;
        if (Failure failure = writeDraft(drafts.emplace_back(resolvedPath(file.path)), file))
            return failure;
    }
    for (qsizetype index = 0; index < files.size(); ++index) {
        if (!drafts[index].commit())
            return cannotWrite(files[index].path, drafts[index].errorString());
    }
    return {};
}

Failure writeFileBytes(const QString& path, const QByteArray& bytes)
{
    return replaceFiles({{path, bytes}});
}

} // namespace clockmaker
