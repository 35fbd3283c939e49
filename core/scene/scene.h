#pragma once

#include "core/scene/card.h"
#include "core/scene/pieces.h"
#include "core/scene/progress.h"
#include "core/scene/prompt.h"
#include "core/scene/route.h"

namespace clockmaker::scene {

/// What the player sees of a game at one moment, and may do next. It is a plain value that refers to nothing
/// else. Its texts are plain UTF-8, translated and free of secrets, so a view only has to draw them.
struct Scene {
    Card card;
    Prompt prompt;
    Route route;
    Progress progress;
    Pieces pieces;

    bool operator==(const Scene&) const = default;
};

} // namespace clockmaker::scene
