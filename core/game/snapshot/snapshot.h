#pragma once

#include "core/game/position.h"

#include <QJsonObject>

namespace clockmaker::game {

/// A position with everything named by stable id, so that it means the same under an edited design or another
/// compiler. It is compressed JSON, whose keys are part of the project format.
QByteArray takeSnapshot(const Position& position);

struct Restored {
    Position position;    ///< Its request has not been computed yet.
    QStringList stranded; ///< A sentence for each thing that no longer exists in the design.
};

class Snapshot {
public:
    /// Returns nothing if the bytes are empty or damaged.
    static std::optional<Snapshot> read(const QByteArray& bytes);

    /// The revision of the design that it was taken under.
    int revision() const;
    /// False for one of version 1, from which every trail's name is restored as the player's own.
    bool knowsRenamedTrails() const;
    /// Under the program that it was taken from, this gives back exactly the same state.
    Restored restore(const std::shared_ptr<const CompiledDesign>& compiled, int revisionNumber) const;

private:
    explicit Snapshot(QJsonObject root) : m_root(std::move(root)) {}

    QJsonObject m_root;
};

} // namespace clockmaker::game
