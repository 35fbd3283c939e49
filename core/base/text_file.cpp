#include "core/base/text_file.h"

#include "core/base/tr.h"

#include <QFileInfo>

namespace clockmaker {

Result<QByteArray> readFileBytes(const QString& path, qsizetype limit)
{
    const QFileInfo info(path);
    if (!info.exists())
        return Error{Tr::tr("There is no such file."), path};
    if (!info.isFile())
        return Error{info.isDir() ? Tr::tr("This is a folder, not a file.") : Tr::tr("This is not a file."),
                     path};
    if (info.size() > limit)
        return Error{Tr::tr("The file is larger than the limit of %1 MB.").arg(limit / 1024 / 1024), path};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{Tr::tr("The file cannot be read: %1").arg(file.errorString()), path};
    return file.readAll();
}

} // namespace clockmaker
