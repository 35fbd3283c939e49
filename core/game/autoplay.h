#pragma once

#include "core/game/game.h"

namespace clockmaker::game {

/// What the program plays, by the assumed odds.
struct Sides {
    bool all = false;
    QStringList named; ///< Of Flow::side.
    bool dice = false; ///< Every roll and draw, whoever's it is.

    bool isEmpty() const { return !all && !dice && named.isEmpty(); }
    /// Whether the request in hand is the program's to answer.
    bool cover(const Position& position) const;
    bool operator==(const Sides&) const = default;
};

/// Every side that a flow of the design names, in order.
QStringList sidesOf(const Design& design);

/// A stretch of play by the program, made one entry at a time so that the caller can show it and cancel it.
/// All its entries are one gesture.
class Autoplay {
public:
    enum class Reach {
        Step,    ///< One answer, or one tick if nothing is asked.
        Answers, ///< Whatever is asked, but no tick. It follows on from the gesture before it.
        Turn,    ///< To the end of the turn in hand, or through the next if nothing is asked.
        Game,
    };
    enum class Stop { Reached, PlayersMove, NothingLeft, Fault, Over, Limit };

    static constexpr int mostTurns = 200;
    static constexpr int mostEntries = 100'000;

    Autoplay(Reach reach, Sides sides) : m_reach(reach), m_sides(std::move(sides)) {}

    /// Makes one entry, or says why it has stopped.
    std::optional<Stop> advance(Game& game);

    /// A translated sentence, or empty for a stop that the game itself shows.
    static QString explain(Stop stop);

private:
    Reach m_reach;
    Sides m_sides;
    int m_entries = 0;
    int m_turns = 0;
};

} // namespace clockmaker::game
