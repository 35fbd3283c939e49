#pragma once

#include "core/model/paper.h"
#include "core/model/place.h"

namespace clockmaker {

/// The part of a design that holds a Paper.
struct PaperOwner {
    /// A part of a step that has no id of its own.
    enum class Inner { None, Jump, Modifier, Priority };

    /// A row, a step or a flow; or by `item` alone any named part, column, phase or page item. Empty is the
    /// design.
    Place place;
    Inner inner = Inner::None;
    /// Jumps are counted over the whole step as by forEachJump(), and an opposing side's modifiers after the
    /// first side's.
    int index = 0;

    bool operator==(const PaperOwner&) const = default;
};

/// Where the words for one thing on a chart are stored. A page item has only its text, whatever the slot.
struct PaperAddress {
    PaperOwner owner;
    Paper::Slot slot = Paper::Slot::Title;

    bool operator==(const PaperAddress&) const = default;
};

/// Identifies a box of a chart through edits of the design.
struct BoxKey {
    Place owner;
    int part = 0; ///< As BoxPlace::part.

    bool operator==(const BoxKey&) const = default;
};

} // namespace clockmaker
