#pragma once

#include "core/render/print/chart/edits/chart_handles.h"

namespace clockmaker::print {

/// A quick stand-in for the pages until they are composed again. The box and all that is in it are carried to
/// `to`, which must be on one of the pages, and its arrows stretch after it. Its words are not set afresh.
Booklet withBoxMoved(Booklet booklet, const ShownBox& box, const PageArea& to);

} // namespace clockmaker::print
