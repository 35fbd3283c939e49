#pragma once

#include "core/compile/audience.h"
#include "core/game/position.h"

namespace clockmaker::game {

/// The calendar's name for a turn, "Spring 1704", or empty if the clock has no calendar.
QString calendarName(const CompiledDesign& compiled, int clock, engine::Value turn);

/// The calendar's name, or else the clock's word and the number: "Move 9".
QString turnName(const CompiledDesign& compiled, int clock, engine::Value turn);

/// The clock's word for a turn, as used inside a sentence: "move".
QString turnWord(const CompiledDesign& compiled, int clock);

/// Whether the clock's own condition lets it be advanced.
bool clockRuns(const Position& position, int clock);

/// The clock to advance when no trail can run: the last whose `runsWhile` is given and holds, or else the
/// main clock.
int activeClock(const Position& position);

/// Whether another turn could have any effect: a trail waits for it, or a phase may run. For the player, a
/// secret step that can wait is assumed to be waiting.
bool turnsMatter(const Position& position, Audience audience);

} // namespace clockmaker::game
