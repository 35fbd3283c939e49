#pragma once

#include "core/formats/import/source.h"

namespace clockmaker::importing {

/// Reads a file of any kind, or `example:NAME`.
Result<Source> readSource(const QString& file);

/// Stops at the first file that cannot be read.
Result<QList<Source>> readSources(const QStringList& files);

} // namespace clockmaker::importing
