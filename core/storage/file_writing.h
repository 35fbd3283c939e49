#pragma once

#include "core/base/result.h"

#include <QList>

class QFileDevice;

namespace clockmaker {

struct FileContents {
    QString path;
    QByteArray bytes;
};

/// Makes or replaces files: the only way in which a file of the user's is written whole. None is touched
/// until all are on the disk, and each then takes its place in one step. A link is followed, and a file that
/// is replaced keeps its permissions, and its owner and group where the system allows.
Failure replaceFiles(const QList<FileContents>& files);
/// The same for one file.
Failure writeFileBytes(const QString& path, const QByteArray& bytes);

/// Why replaceFiles() would refuse what is at this path: it is read-only, or is no regular file.
Failure checkReplaceable(const QString& path);

/// Writes to an unbuffered device. When it returns false, the device's errorString() gives the cause.
bool writeAllBytes(QFileDevice& device, QByteArrayView bytes);

} // namespace clockmaker
