#pragma once

#include "core/model/design.h"

namespace clockmaker {

/// Copies into `design` the parts of `used` whose names it does not already have, with new ids and with
/// `name` as their origin, and records the use. The opening and the worked examples are not copied. An
/// earlier copy under the same name is replaced. The parts bring their pictures; see adoptPictures().
void embedDesign(Design& design, Design used, const QString& name);

/// Removes the parts that were copied in under this name, and the record of their use.
void removeEmbeddedDesign(Design& design, const QString& name);

} // namespace clockmaker
