#pragma once

#include "core/engine/state.h"

namespace clockmaker::engine {

/// Something that has happened. The compiler's description of the site says what the values mean.
struct Note {
    Site site{};
    TrailId trail{};
    Value value = none;
    Value before = none;
    Value record = none;
    bool concealed = false; ///< It would reveal a hidden value.
};

class Observer {
public:
    virtual ~Observer() = default;

    virtual void noted(const Note& note) = 0;
    /// A fork or a flow run alongside; `from` is zero when the turn sequence or the player started it.
    virtual void trailBegan(TrailId /*trail*/, TrailId /*from*/) {}
    /// Just before trailEnded(), unless the trail is closed from outside. The frame is at its last
    /// instruction.
    virtual void trailFinishing(const Frame& /*frame*/) {}
    virtual void trailEnded(TrailId /*trail*/) {}
};

} // namespace clockmaker::engine
