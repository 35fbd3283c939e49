#pragma once

#include "core/compile/site_info.h"
#include "core/engine/observer.h"
#include "core/game/journal/game_record.h"

namespace clockmaker::game {

/// What the player has lately seen happen to values, records and cards. It forgets the oldest.
class PieceLog {
public:
    struct Change {
        EntryId entry;
        int table = -1; ///< Or -1 for a variable.
        engine::Value record = engine::none;
        QString title; ///< Of the value. Empty for a record that was added.
    };

    /// The note must not be secret.
    void add(EntryId entry, const engine::Note& note, const SiteInfo& site);

    QList<Change> changesSince(EntryId first) const;
    /// The cards of a deck that were last drawn or moved face up, the latest first.
    QList<engine::Value> cardsSeen(int table) const { return m_cards.value(table); }

private:
    QList<Change> m_changes;
    QHash<int, QList<engine::Value>> m_cards;
};

} // namespace clockmaker::game
