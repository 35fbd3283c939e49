#pragma once

#include "core/base/result.h"
#include "core/render/print/page/page.h"

class QPrinter;

namespace clockmaker::print {

/// Prints with the settings of `printer`, which cannot be reused. Nothing is sent until all the pages are
/// ready, and nothing if it is cancelled. Pages are shrunk only if the paper is smaller. Safe on any thread.
Failure sendToPrinter(const Booklet& booklet, QPrinter& printer, const Progress& progress = {});

} // namespace clockmaker::print
