#pragma once

#include "core/render/print/page/press.h"

namespace clockmaker::campaign {
class Reading;
}

namespace clockmaker::print {

/// A hit sheet for each commander of a dashboard's page, or spare ones while no battle is being fought.
/// `blank` leaves out the hits and the losses.
void addHitSheets(Press& press, const campaign::Reading& reading, bool blank);

/// Whether the hit sheets show every unit and all its columns, so that the units need no roster.
bool hitSheetsHoldUnits(const campaign::Reading& reading);

} // namespace clockmaker::print
