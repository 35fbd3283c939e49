#pragma once

#include "core/analysis/search/moves.h"

namespace clockmaker::search {

/// The values, answers and choices among `moves`, as a translated clause: "Wounded is yes and “Enemy near” is
/// answered no". Empty when only chance had a say. `state` gives the names of records.
QString circumstancesOf(const CompiledDesign& compiled, const engine::State& state,
                        const std::vector<Move>& moves);

/// The same, a clause at a time.
QStringList clausesOf(const CompiledDesign& compiled, const engine::State& state,
                      const std::vector<Move>& moves);

/// "a, b and c", in the language of the interface and not of the system.
QString listed(const QStringList& items);

/// With a true minus sign.
QString numberText(std::int64_t number);

} // namespace clockmaker::search
