#pragma once

#include "core/base/result.h"

#include <QList>

class QFileDevice;

namespace clockmaker {

struct FileContents {
    QString path;
    QByteArray bytes;
};

/// Creates or replaces files. It is the only function that writes a whole user file. No file is touched until
/// all are on the disk, and each is then replaced atomically. Symbolic links are followed, and a replaced
/// file keeps its permissions, and its owner and group where the system allows.
Failure replaceFiles(const QList<FileContents>& files);
/// The same for one file.
Failure writeFileBytes(const QString& path, const QByteArray& bytes);

/// Why replaceFiles() would refuse what is at this path: it is read-only, or is no regular file.
Failure checkReplaceable(const QString& path);

/// Writes to an unbuffered device. When it returns false, the device's errorString() gives the cause.
bool writeAllBytes(QFileDevice& device, QByteArrayView bytes);

} // namespace clockmaker
