#pragma once

#include "core/game/journal/entry.h"
#include "core/game/position.h"
#include "core/scene/form.h"

/// The questions that come before a flow is started.
namespace clockmaker::game {

/// A field that takes the literal of a setting, variable, parameter or column.
scene::Form::Field valueField(const Position& position, const ValueSymbol& symbol, engine::Value value);

/// Asks for the subject, if `start` lacks it, for the records of the loops around its step, and for the
/// parameters that the player may know. The fields begin as `last` had them. Fails if a sheet is empty.
Result<scene::Form> formToStart(const Position& position, const Start& start, const Start& last = {});

/// `start` with a value for each field of that form.
Result<Start> startWith(const Position& position, Start start, const std::vector<std::string>& values);

} // namespace clockmaker::game
