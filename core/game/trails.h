#pragma once

#include "core/game/position.h"

namespace clockmaker::game {

/// What a trail's card shows.
struct Trail {
    enum class Status {
        Asking, ///< It made the pending request.
        Ready,  ///< It can run once the older trails wait.
        Waiting,
        Paused, ///< Stopped by a fault.
    };

    struct Countdown {
        int clock = 0;
        engine::Value total = 0;
        engine::Value left = 0;
    };

    engine::TrailId id{};
    QString name;
    Status status = Status::Ready;
    Place place;       ///< Empty inside a secret step.
    QList<int> events; ///< The events that it waits for, as indices into Symbols::events.
    std::optional<Countdown> countdown;
    QString condition; ///< In words: what it needs, what it waits for, or why it is paused.
    QString passFor{}; ///< The record whose pass of a loop it is in, if any.
};

/// Oldest first. A turn sequence is included only when it is paused. Trails that wait unseen are omitted.
QList<Trail> trailsOf(const Position& position);

bool isListedAsWaiting(const Position& position, const engine::Frame& frame);

/// The name that the trail has been given, or else that of its subject or its flow.
QString trailName(const Position& position, engine::TrailId trail);

/// Names each trail that waits for the first time after what it is doing, and forgets those that have ended.
/// The frames, from Narrator::takeDecoys(), join the position's decoys and are named with them.
void nameWaitingTrails(Position& position, const std::vector<engine::Frame>& newDecoys);

/// What the player says when an event happens: "A unit has broken".
QString eventReport(const CompiledDesign& compiled, int event);

/// With `{{` and `}}` as single braces.
QString labelInPlay(const Row& row);

/// The row's label, else the step's title, else the step's label in words.
QString placeTitle(const Design& design, const Place& place);

} // namespace clockmaker::game
