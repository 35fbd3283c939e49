#pragma once

#include "core/wording/step_describer.h"
#include "editor/design/outline/flow_text_line.h"

#include <QAbstractListModel>

namespace clockmaker {

/// The lines of the displayed flow. It keeps its own copy of the design, which only follow() updates.
class FlowTextModel : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    void follow(const Design& design, FlowId flow);

    const Flow& flow() const { return m_flow; }
    const FlowTextLine& line(const QModelIndex& index) const { return m_lines.at(index.row()); }
    FlowTextWords words(const QModelIndex& index) const;
    /// The line of the row, or with none the step's heading.
    QModelIndex indexOf(StepId step, RowId row) const;
    /// The line's height, which `measure` works out again only when its step or the width has changed.
    int height(const QModelIndex& index, int width, const std::function<int()>& measure) const;
    void forgetHeights() { m_heights.clear(); }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    Design m_design;
    Flow m_flow;
    QList<FlowTextLine> m_lines;
    std::optional<StepDescriber> m_describer;
    mutable StepDescription m_described; ///< The latest, since the lines of a step are asked for together.
    mutable QHash<StepId, QMap<std::pair<FlowTextLine::Kind, RowId>, int>> m_heights;
    mutable int m_measuredWidth = 0;
};

} // namespace clockmaker
