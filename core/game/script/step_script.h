#pragma once

#include "core/game/script/script.h"

namespace clockmaker::game {

/// What a row's label is to the player, when the row has no text.
enum class LabelRole {
    Answer,  ///< The result itself: "Engine out".
    Aside,   ///< Worth a glance on the way to one: "Wings", which has the next table rolled on.
    Routing, ///< It only says which way the rules went: "Wounded? No".
};

struct RowScript {
    LabelRole role = LabelRole::Answer;
    bool runsFlow = false;
    bool isFallback = false; ///< It is obeyed when no record or card is found.
};

struct StepScript {
    /// The first sentence of a step that has a text and no title, with "…" for its values. Else empty.
    QString opening;
    QHash<RowId, RowScript> rows;
};

} // namespace clockmaker::game
