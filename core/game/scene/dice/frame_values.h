#pragma once

#include "core/game/position.h"
#include "core/game/script/frame_query.h"

namespace clockmaker::game {

/// Reads a script's queries and texts in the frame that makes the pending request.
class FrameValues {
public:
    explicit FrameValues(const Position& position)
        : m_position(position), m_frame(position.state().frames[position.request.frame])
    {}

    /// Nothing if there is no query, or if its value is hidden or none.
    std::optional<engine::Value> valueOf(const std::optional<FrameQuery>& query) const;
    std::optional<engine::Value> valueOf(const FrameQuery& query) const;
    /// The same as the player reads it.
    std::optional<QString> wordsOf(const std::optional<FrameQuery>& query) const;
    /// `given` stand for its first values, unless they are null.
    QString filledIn(const FrameText& text, const QStringList& given = {}) const;

private:
    const Position& m_position;
    const engine::Frame& m_frame;
};

} // namespace clockmaker::game
