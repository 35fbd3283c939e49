// The faces of a Roll step's rows.

#include "core/steps/roll.h"
#include "core/wording/wording.h"

namespace clockmaker {

QString Wording::faces(const RollRule& /*roll*/, const Faces& faces) const
{
    return facesLabel(faces);
}

} // namespace clockmaker
