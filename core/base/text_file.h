#pragma once

#include "core/base/result.h"

#include <QByteArray>

namespace clockmaker {

/// The largest text file that any reader takes. A design of 5,000 steps is about a tenth of it.
inline constexpr qsizetype maxTextFileBytes = 32 * 1024 * 1024;

/// The bytes of a regular file of at most `limit` bytes.
Result<QByteArray> readFileBytes(const QString& path, qsizetype limit = maxTextFileBytes);

} // namespace clockmaker
