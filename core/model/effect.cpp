#include "core/model/effect.h"

namespace clockmaker {

Footprint footprintOf(const Effect& effect)
{
    return std::visit([](const auto& deed) { return deed.footprint(); }, effect.deed);
}

bool hasFields(const Effect::Deed& deed)
{
    return std::visit([]<class Held>(const Held&) { return !std::is_empty_v<Held>; }, deed);
}

} // namespace clockmaker
