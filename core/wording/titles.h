#pragma once

#include "core/model/design.h"
#include "core/model/lookup.h"

namespace clockmaker {

/// `enemy_reserve` becomes "enemy reserve".
QString spokenName(const QString& name);

/// The displayName() of the part of `parts` called `name`, which need not exist.
template <class List>
QString titleIn(const List& parts, const Name& name)
{
    const auto* part = findByName(parts, name.text);
    return part ? displayName(*part) : humanised(name.text);
}

/// The word for one turn of a clock, and for several. An empty name is the main clock.
QString turnWord(const Design& design, const Name& clock);
QString turnsWord(const Design& design, const Name& clock);

/// "a, b and c"
QString listed(QStringList phrases);

} // namespace clockmaker
