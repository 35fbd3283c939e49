#pragma once

#include "core/game/narration/passage.h"
#include "core/game/position.h"

#include <utility>

namespace clockmaker::game {

struct SearchScript;
struct SearchStage;

/// One search of a sheet, at the moment that the engine tells of it.
struct Sifting {
    const Position& position;
    const engine::Frame& frame;
    const SearchScript& script;
};

/// Puts a search into words as it goes: one line for how it narrowed, and reasons for the records that lost.
class Sieve {
public:
    /// The frame's candidates must be those that have just passed the filter.
    explicit Sieve(const Sifting& search);

    /// Call it before each instruction that uses the candidates. It may be called again for the same one.
    void reach(const Sifting& search, engine::Address address);
    /// The player, or the lot, has chosen a record at that instruction.
    void choose(const Sifting& search, engine::Address address, engine::Value record);
    /// It adds nothing from now on.
    void stop() { m_isSettled = true; }

    /// "8 spaces, 2 with a base, tied on people, Sierra by lot", or "None of the 8 spaces has a base".
    QString line() const;
    /// Those that have come since the last call.
    QList<Reason> takeReasons() { return std::exchange(m_reasons, {}); }

private:
    void keepBest(const Sifting& search, const SearchStage& stage);
    void addPart(const QString& part);

    QStringList m_parts;
    QStringList m_ties; ///< The priorities that have parted nothing since the last part.
    QString m_judged;   ///< What the player was last asked to judge. If the search goes on, it was a tie.
    QList<Reason> m_reasons;
    engine::Address m_reached = -1;
    bool m_isSettled = false;
};

} // namespace clockmaker::game
