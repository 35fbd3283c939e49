#pragma once

#include "core/game/position.h"

/// A position written in the expression language, for worked examples.
namespace clockmaker::game {

/// The expression that stands for a value.
Expression expressionFor(const Position& position, Type type, engine::Value value);

/// A SetValue for each variable and cell that differs between two positions of the same design.
QList<SetValue> valuesChanged(const Position& before, const Position& after);

/// The effects that lead from the design's opening position to this one, as far as effects can.
QList<Effect> effectsLeadingTo(const Position& position);

} // namespace clockmaker::game
