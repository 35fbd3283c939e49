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
    QString order{};   ///< The standing order of one that waits.
};

/// Oldest first. A turn sequence is included only when it is paused. Trails that wait unseen are omitted.
QList<Trail> trailsOf(const Position& position);

/// Whether a frame is the one that stands for its trail in that list.
bool isListed(const Position& position, const engine::Frame& frame);
bool isListedAsWaiting(const Position& position, const engine::Frame& frame);

/// What the player says when an event happens: "A unit has broken".
QString eventReport(const CompiledDesign& compiled, int event);

/// With `{{` and `}}` as single braces.
QString labelInPlay(const Row& row);

/// The row's label, else the step's title, else the step's label in words.
QString placeTitle(const Design& design, const Place& place);

} // namespace clockmaker::game
