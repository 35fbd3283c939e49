#pragma once

#include "core/model/design.h"
#include "core/model/lookup.h"

namespace clockmaker {

/// `enemy_reserve` becomes "enemy reserve".
QString spokenName(const QString& name);

/// What a part is called in the middle of a sentence: its title as written, or else its spoken name.
template <class IdType>
QString spokenName(const Named<IdType>& part)
{
    return part.title.isEmpty() ? spokenName(part.name) : part.title;
}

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
