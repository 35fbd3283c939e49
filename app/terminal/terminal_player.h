#pragma once

#include "app/terminal/transcript.h"

namespace clockmaker {

struct TerminalOptions {
    QList<std::int64_t> dice; ///< Used up before anything is rolled or asked for.
    bool automatic = false;
    std::optional<engine::Value> lastTurn; ///< A turn of the main clock.
    bool hasTurnCount = false;             ///< The user has asked for that many turns.
};

/// Plays until the game, the turns or the input end. It writes the same prompts as the window to `talk`,
/// reads one line for each, and calls `save` after every action. Fails on an impossible die, or if it cannot
/// save.
Failure playInTerminal(game::Game& game, Transcript& transcript, QTextStream& in, QTextStream& talk,
                       TerminalOptions options, const std::function<Failure()>& save);

} // namespace clockmaker
