#pragma once

#include "core/model/design.h"

#include <QByteArray>

namespace clockmaker::game {

/// Numbers the entries of a game from 1, in the order that they were made. Zero is no entry.
using EntryId = Id<struct EntryTag>;

/// An entry in stored form. It is parsed only when it is replayed, so a long game opens quickly.
struct StoredEntry {
    EntryId parent;      ///< An earlier entry. Zero only for the first, which begins the game.
    QByteArray body;     ///< UTF-8 text; see entry_json.h.
    QByteArray snapshot; ///< Binary: the position just before this entry, or empty; see snapshot/snapshot.h.

    bool operator==(const StoredEntry&) const = default;
};

/// All that has to be stored of a game. Revisions and entries are only ever appended.
struct GameRecord {
    QString name;
    std::uint64_t seed = 0;
    QList<Design> revisions;    ///< The design that it began with, then each one adopted. Their ids matter.
    QList<StoredEntry> entries; ///< A tree: rewinding and playing on gives an entry a second child.
    EntryId head;               ///< The current position is just after this entry.

    const StoredEntry& entry(EntryId id) const { return entries[id.value - 1]; }
    bool operator==(const GameRecord&) const = default;
};

} // namespace clockmaker::game
