#include "editor/design/outline/flow_text_model.h"

#include "core/model/change.h"
#include "core/model/lookup.h"
#include "core/steps/loops.h"

namespace clockmaker {

void FlowTextModel::follow(const Design& design, FlowId flow)
{
    const Change change = difference(m_design, design);
    if (change.isEmpty() && flow == m_flow.id)
        return;
    const Flow* shown = findById(design.flows, flow);
    // A change to one step can move others into a loop, or out of it.
    if (change.frame || !Loops(m_flow).isEmpty() || (shown && !Loops(*shown).isEmpty()))
        forgetHeights();
    for (const Change::StepSwap& swap : change.steps)
        m_heights.remove(swap.id());

    QList<FlowTextLine> lines = shown ? flowTextLines(*shown) : QList<FlowTextLine>();
    const bool sameLines = lines == m_lines;
    if (sameLines)
        emit layoutAboutToBeChanged();
    else
        beginResetModel();
    m_design = design;
    m_flow = shown ? *shown : Flow();
    m_lines = std::move(lines);
    m_describer.emplace(m_design, m_flow);
    m_described = {};
    if (sameLines)
        emit layoutChanged();
    else
        endResetModel();
}

FlowTextWords FlowTextModel::words(const QModelIndex& index) const
{
    const FlowTextLine& wanted = line(index);
    if (m_described.id != wanted.step)
        m_described = m_describer->describe(m_flow.steps.at(wanted.stepIndex));
    return wordsOf(m_described, wanted, wanted.step == m_flow.start);
}

QModelIndex FlowTextModel::indexOf(StepId step, RowId row) const
{
    const auto found = std::ranges::find_if(m_lines, [&](const FlowTextLine& candidate) {
        return candidate.step == step && candidate.row == row;
    });
    return index(static_cast<int>(found - m_lines.begin()));
}

int FlowTextModel::height(const QModelIndex& index, int width, const std::function<int()>& measure) const
{
    if (std::exchange(m_measuredWidth, width) != width)
        m_heights.clear();
    const FlowTextLine& wanted = line(index);
    int& known = m_heights[wanted.step][{wanted.kind, wanted.row}];
    if (known == 0)
        known = measure();
    return known;
}

int FlowTextModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_lines.size());
}

QVariant FlowTextModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || role != Qt::AccessibleTextRole)
        return {};
    const FlowTextWords all = words(index);
    QString text = all.margin.text;
    for (const FlowTextRun& run : all.runs)
        text += u' ' + run.text;
    return text.simplified();
}

} // namespace clockmaker
