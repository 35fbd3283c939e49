#pragma once

#include "core/engine/program.h"
#include "core/expression/type.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace clockmaker::game {

/// An expression of a flow, compiled so that it can be read in any frame of that flow without moving the
/// game.
struct FrameQuery {
    engine::Query query;
    std::vector<int> arguments; ///< The slots of the frame that it is given.
    Type type;
    QStringList texts; ///< As in CompiledQuery.
};

/// A text of a flow, whose values are filled in from a frame.
struct FrameText {
    struct Piece {
        QString words; ///< For a value: what stands for it while it is unknown.
        bool isValue = false;
        std::optional<FrameQuery> query{};
    };

    std::vector<Piece> pieces;
};

} // namespace clockmaker::game
