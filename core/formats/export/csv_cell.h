#pragma once

#include <QString>

namespace clockmaker {

/// Words as one cell of a CSV file, quoted if need be. Where a spreadsheet would take them for a formula, an
/// apostrophe goes in front.
QString csvTextCell(QString words);

} // namespace clockmaker
