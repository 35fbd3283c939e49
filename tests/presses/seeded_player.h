#pragma once

#include "core/game/game.h"
#include "core/scene/prompt.h"
#include "tests/support/window_driver.h"

namespace clockmaker {
class OpenGame;
}

namespace clockmaker::testing {

/// One prompt, and what it took to answer it.
struct Exchange {
    engine::Value turn = 0;
    QString flow; ///< That asked. Empty between turns.
    QString step;
    QString subject;
    int presses = 0;
};

/// Plays a seeded game in the window, by keyboard. The program rolls and draws, and whatever the table is
/// asked is drawn by the assumed odds.
class SeededPlayer {
public:
    SeededPlayer(const Design& design, std::uint64_t seed);

    WindowDriver& user() { return m_user; }
    const game::Game& game() const;

    /// Answers the prompt, or begins the next turn. Nothing if the keys did not move the game.
    std::optional<Exchange> answer();

private:
    QString keysFor(const scene::Prompt& prompt);
    QString keyOfFirstTrueLine();

    WindowDriver m_user;
    OpenGame* m_game;
    dice::Generator m_table;
    QString m_lastKeys;
};

} // namespace clockmaker::testing
