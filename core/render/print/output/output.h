#pragma once

#include "core/base/result.h"
#include "core/render/print/page/page.h"

/// Puts a booklet into files. All of it is safe on any thread.
namespace clockmaker::print {

inline constexpr int pointsInInch = 72;

/// "pdf", "svg", "png"
QStringList fileEndings();

/// The files that writeFiles() makes: `path`, and for a PNG of several pages also `name-2.png` and so on.
QStringList filesFor(const Booklet& booklet, const QString& path);

/// The ending of `path` chooses the format. An SVG holds the pages one under another. No file is touched
/// until all are ready, and none if it is cancelled.
Failure writeFiles(const Booklet& booklet, const QString& path, const Progress& progress = {});

/// What a delivery returns when its Progress has said no.
Error cancelled();

} // namespace clockmaker::print
