#pragma once

#include "core/base/result.h"
#include "core/render/print/page/page.h"

/// Writes a booklet to files. All of it is safe on any thread.
namespace clockmaker::print {

inline constexpr int pointsInInch = 72;

/// "pdf", "svg", "png"
QStringList fileEndings();

/// The files that writeFiles() makes: `path`, and for a PNG of several pages also `name-2.png` and so on.
QStringList filesFor(const Booklet& booklet, const QString& path);

/// The extension of `path` chooses the format. An SVG holds the pages one under another. No file is written
/// until all are ready, and none if it is cancelled.
Failure writeFiles(const Booklet& booklet, const QString& path, const Progress& progress = {});

/// The error returned when a Progress callback cancels the output.
Error cancelled();

} // namespace clockmaker::print
