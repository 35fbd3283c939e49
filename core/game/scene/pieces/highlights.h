#pragma once

#include "core/game/narration/piece_log.h"
#include "core/game/position.h"

#include <set>

namespace clockmaker::game {

/// Which records a trail is working for, and what the last move changed, as far as the player may know.
class Highlights {
public:
    Highlights() = default;
    Highlights(const Position& position, engine::TrailId trail, const QList<PieceLog::Change>& changes);

    /// The record of the innermost loop or flow that is run for one of this table; or none.
    engine::Value acting(int table) const { return m_acting.value(table, engine::none); }
    /// `table` is -1 for a variable.
    bool isChanged(const QString& title, int table = -1, engine::Value record = engine::none) const
    {
        return m_changed.contains({table, record, title});
    }
    bool isAdded(int table, engine::Value record) const { return isChanged({}, table, record); }

private:
    void noteActing(const Position& position, const engine::Frame& frame);

    QHash<int, engine::Value> m_acting;
    std::set<std::tuple<int, engine::Value, QString>> m_changed;
};

} // namespace clockmaker::game
