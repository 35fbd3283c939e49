#pragma once

#include "app/commands/invocation.h"
#include "app/terminal/transcript.h"
#include "core/game/offers.h"

namespace clockmaker {

/// Plays a game in the terminal: it puts the same prompts as the window, and reads one line for each.
class TerminalTable {
public:
    struct Options {
        QList<std::int64_t> dice; ///< Used up before anything is rolled or asked for.
        bool automatic = false;
        std::optional<engine::Value> lastTurn; ///< Of the main clock.
        bool hasTurnCount = false;             ///< The user has asked for that many turns.
    };

    /// `save` is called after every gesture. Prompts go to `talk`.
    TerminalTable(game::Game& game, Transcript& transcript, QTextStream& in, QTextStream& talk,
                  Options options, std::function<Failure()> save);

    /// Until the game, the turns or the input end. Fails on a die that cannot be, and when it cannot save.
    Failure play();

private:
    /// These return false when play is to stop.
    Result<bool> takeStep();
    Result<bool> useGivenDice();
    bool playUnattended();
    bool askAnswer();
    bool askWhatNext();

    std::optional<game::NextTurn> nextTurn() const;
    /// Nothing at the end of the input, on "quit", and after a command that has changed the game.
    std::optional<QString> readLine(const QString& prompt);
    bool completeStart(game::Start& start);
    void list(const QStringList& labels);
    void attempt(const game::Deed& deed);

    game::Game& m_game;
    Transcript& m_transcript;
    QTextStream& m_in;
    QTextStream& m_talk;
    Options m_options;
    std::function<Failure()> m_save;
    bool m_leaving = false;
    /// Entries made by the program since the player last typed, or it ticked the main clock itself.
    std::int64_t m_unattended = 0;
};

} // namespace clockmaker
