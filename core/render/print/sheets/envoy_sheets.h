#pragma once

#include "core/render/print/page/press.h"
#include "core/render/print/sheets/cells.h"

namespace clockmaker::campaign {
class Reading;
}

namespace clockmaker::print {

/// A band for each party of a dashboard's page, with the courts that are barred to it, over a card for each
/// of its envoys. The cards hold every column of the envoys' sheet. Returns false, and prints nothing, if an
/// envoy has no party or would not go on a card.
bool addEnvoySheets(Press& press, const campaign::Reading& reading, const CellWriter& cells);

/// The column of a pair sheet that those bands stand for, so that it needs no matrix. Null if there is none.
const ValueSymbol* bansOnEnvoySheets(const campaign::Reading& reading);

} // namespace clockmaker::print
