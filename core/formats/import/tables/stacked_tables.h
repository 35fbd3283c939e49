#pragma once

#include "core/formats/import/tables/grid.h"

namespace clockmaker::importing {

/// One grid for each dice table. A grid is parted where it names its dice again, or where its rolls begin
/// again under a heading. A header that is only repeated, as on a new page, parts nothing and is taken out.
QList<Grid> withOneTableEach(const QList<Grid>& grids);

} // namespace clockmaker::importing
