#pragma once

#include "app/commands/invocation.h"
#include "app/terminal/transcript.h"
#include "core/game/offers.h"

namespace clockmaker {

/// Plays a game in the terminal: shows the same prompts as the window, and reads one line for each.
class TerminalPlayer {
public:
    struct Options {
        QList<std::int64_t> dice; ///< Used up before anything is rolled or asked for.
        bool automatic = false;
        std::optional<engine::Value> lastTurn; ///< A turn of the main clock.
        bool hasTurnCount = false;             ///< The user has asked for that many turns.
    };

    /// `save` is called after every player action. Prompts are written to `talk`.
    TerminalPlayer(game::Game& game, Transcript& transcript, QTextStream& in, QTextStream& talk,
                   Options options, std::function<Failure()> save);

    /// Plays until the game, the turns or the input end. Fails on an impossible die, or if it cannot save.
    Failure play();

private:
    /// These return false when play is to stop.
    Result<bool> takeStep();
    Result<bool> useGivenDice();
    bool playUnattended();
    bool askAnswer();
    bool askWhatNext();

    std::optional<game::NextTurn> nextTurn() const;
    /// Returns nothing at the end of the input, on "quit", and after a command that has changed the game.
    std::optional<QString> readLine(const QString& prompt);
    bool completeStart(game::Start& start);
    void list(const QStringList& labels);
    void attempt(const game::GameOperation& operation);

    game::Game& m_game;
    Transcript& m_transcript;
    QTextStream& m_in;
    QTextStream& m_talk;
    Options m_options;
    std::function<Failure()> m_save;
    bool m_leaving = false;
    /// Entries made automatically since the player last typed or the main clock was last advanced.
    std::int64_t m_unattended = 0;
};

} // namespace clockmaker
