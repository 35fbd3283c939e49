#pragma once

#include "core/game/autoplay.h"
#include "core/scene/roll_table.h"

namespace clockmaker::testing {

/// A new game with a fixed seed. One that cannot begin ends the test run.
game::Game gameOf(const Design& design, std::uint64_t seed = 1, const game::Begin& how = {});

/// Gives each of the answers as a player would type it. Returns the first refusal, or nothing.
QString say(game::Game& game, const QStringList& answers);

/// Advances the program's play until it stops.
game::Autoplay::Stop playOut(game::Game& game, game::Autoplay::Reach reach,
                             const game::Sides& sides = {.all = true});

/// The value of an expression, as a literal.
QString valueIn(const game::Game& game, const QString& expression);

/// What the card says of the dice that are asked for, with the chances of its rows. Empty if none are.
scene::DiceCall diceCallOf(const game::Game& game);

/// Every word of a story, its reasons included.
QString wordsOf(const game::Story& story);

} // namespace clockmaker::testing
