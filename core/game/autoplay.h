#pragma once

#include "core/game/game.h"

namespace clockmaker::game {

/// Which decisions the program makes itself, using the assumed odds.
struct Sides {
    bool all = false;
    QStringList named; ///< Values of Flow::side.
    bool dice = false; ///< Every roll and draw, for any side.

    bool isEmpty() const { return !all && !dice && named.isEmpty(); }
    /// Whether the program should answer the pending request.
    bool cover(const Position& position) const;
    bool operator==(const Sides&) const = default;
};

/// Every side that a flow of the design names, in order.
QStringList sidesOf(const Design& design);

/// A run of automatic play, made one entry at a time so that the caller can show it and cancel it. All its
/// entries are undone together.
class Autoplay {
public:
    enum class Reach {
        Step,    ///< One answer, or one clock tick if nothing is asked.
        Answers, ///< All pending requests, but no tick. Undone with the previous gesture.
        Turn,    ///< To the end of the current turn, or of the next if nothing is asked.
        Game,
    };
    enum class Stop { Reached, PlayersMove, NothingLeft, Fault, Over, Limit };

    static constexpr int mostTurns = 200;
    static constexpr int mostEntries = 100'000;

    Autoplay(Reach reach, Sides sides) : m_reach(reach), m_sides(std::move(sides)) {}

    /// Makes one entry, or says why it has stopped.
    std::optional<Stop> advance(Game& game);

    /// A translated sentence, or empty if the reason is evident from the game.
    static QString explain(Stop stop);

private:
    Reach m_reach;
    Sides m_sides;
    int m_entries = 0;
    int m_turns = 0;
};

} // namespace clockmaker::game
