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
    /// A frame has just begun to wait for a call or a pass.
    virtual void calling(const Frame& /*caller*/) {}
    /// The instruction at `address` is about to use a frame's candidates: to take the first of them, to keep
    /// the best, or to have one picked or drawn. A request tells this again each time that it is made.
    virtual void sifting(const Frame& /*frame*/, Address /*address*/) {}
    /// The request at `address` is answered with one of the candidates, which the frame still holds.
    virtual void candidateChosen(const Frame& /*frame*/, Address /*address*/, Value /*record*/) {}
};

} // namespace clockmaker::engine
