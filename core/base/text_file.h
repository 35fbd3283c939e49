#pragma once

#include "core/base/result.h"

#include <QByteArray>

namespace clockmaker {

/// The largest text file that any reader takes. A design of 5,000 steps is about a tenth of it.
inline constexpr qsizetype maxTextFileBytes = 32 * 1024 * 1024;

/// The bytes of a regular file of at most `limit` bytes.
Result<QByteArray> readFileBytes(const QString& path, qsizetype limit = maxTextFileBytes);

/// Replaces a file in one step, so that a failure leaves the old one whole.
Failure writeFileBytes(const QString& path, const QByteArray& bytes);

/// The text of a file as people save it: UTF-8, UTF-16 or UTF-32 with or without a byte order mark, or else
/// Windows-1252. Every kind of line end becomes `\n`.
QString decodeText(const QByteArray& bytes);

} // namespace clockmaker
