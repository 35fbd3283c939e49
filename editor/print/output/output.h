#pragma once

#include "core/base/result.h"
#include "editor/print/page/page.h"

class QPrinter;

/// Puts a booklet into files or on a printer. All of it is safe on any thread.
namespace clockmaker::print {

/// "pdf", "svg", "png"
QStringList fileEndings();

/// The files that writeFiles() makes: `path`, and for a PNG of several pages also `name-2.png` and so on.
QStringList filesFor(const Booklet& booklet, const QString& path);

/// The ending of `path` chooses the format. An SVG holds the pages one under another. No file is touched
/// until all are ready, and none if it is cancelled.
Failure writeFiles(const Booklet& booklet, const QString& path, const Progress& progress = {});

/// Keeps to the printer's range of pages. Pages are shrunk only if its paper is smaller.
Failure sendToPrinter(const Booklet& booklet, QPrinter& printer, const Progress& progress = {});

} // namespace clockmaker::print
