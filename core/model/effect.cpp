#include "core/model/effect.h"

namespace clockmaker {

Footprint footprintOf(const Effect& effect)
{
    return std::visit([](const auto& operation) { return operation.footprint(); }, effect.operation);
}

bool hasFields(const Effect::Operation& operation)
{
    return std::visit([]<class Held>(const Held&) { return !std::is_empty_v<Held>; }, operation);
}

} // namespace clockmaker
