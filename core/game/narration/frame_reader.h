#pragma once

#include "core/compile/query.h"
#include "core/game/position.h"

#include <optional>
#include <vector>

namespace clockmaker::game {

/// Evaluates expressions in a frame's scope, provided that they need no dice, questions or hidden values.
class FrameReader {
public:
    FrameReader(const Position& position, const engine::Frame& frame);

    std::optional<engine::Value> read(const Expression& expression);
    /// Zero if it does not apply.
    std::optional<engine::Value> amountOf(const Modifier& modifier);
    std::optional<qsizetype> columnOf(const RollRule& rule);

    /// The row, with the frame's records written by name into its label and text. It runs no code, so an
    /// observer may call it.
    Row withRecordsNamed(Row row) const;

private:
    QString withRecordsNamed(const QString& text) const;
    /// Empty unless `name` holds a record that the player may know.
    QString recordCalled(const QString& name) const;

    const Position& m_position;
    QList<QueryParameter> m_names;
    std::vector<engine::Value> m_values;
    Type m_lastType;
};

} // namespace clockmaker::game
