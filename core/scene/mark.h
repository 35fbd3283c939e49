#pragma once

#include <string>

namespace clockmaker::scene {

/// The chip that stands before a step, or before anything else that happened.
struct Mark {
    enum class Kind { None, Step, Clock, Event, Note, Correction, Fault, Remark };

    Kind kind = Kind::None;
    std::string label{};    ///< A step's number. Empty if it is too long for a chip.
    std::string stepKind{}; ///< The key of a step's kind: "roll".

    bool operator==(const Mark&) const = default;
};

} // namespace clockmaker::scene
