#include "core/formats/text_form/target_index.h"

#include "core/model/lookup.h"

namespace clockmaker {
namespace {

QString labelOfRow(const Step& step, const Row& row)
{
    const Step alone{.label = step.label, .rows = {row}};
    return targetLabel(&alone, {.row = row.id});
}

} // namespace

TargetIndex::TargetIndex(const Flow& flow) : m_steps(flow.steps)
{
    const auto offer = [this](const QString& label, const Target& target) {
        if (!m_byLabel.contains(label))
            m_byLabel.insert(label, target);
    };
    for (qsizetype position = 0; position < flow.steps.size(); ++position) {
        const Step& step = flow.steps[position];
        m_positions.insert(step.id, position);
        offer(step.label, {step.id});
    }
    for (const Step& step : flow.steps) {
        for (const Row& row : step.rows) {
            offer(labelOfRow(step, row), {step.id, row.id});
            offer(step.label + u'.' + row.letter, {step.id, row.id});
        }
    }
}

Target TargetIndex::find(const TargetSpelling& spelling) const
{
    const Target broken{.lost = spelling.label};
    if (spelling.lost || spelling.stepNumber > std::ssize(m_steps))
        return broken;
    Target target = spelling.stepNumber > 0 ? Target{m_steps[spelling.stepNumber - 1].id}
                                            : m_byLabel.value(spelling.label, broken);
    if (target.step && spelling.rowNumber > 0) {
        const QList<Row>& rows = m_steps[m_positions.value(target.step)].rows;
        if (spelling.rowNumber > rows.size())
            return broken;
        target.row = rows[spelling.rowNumber - 1].id;
    }
    return target;
}

TargetSpelling TargetIndex::spell(const Target& target) const
{
    const qsizetype position = m_positions.value(target.step, -1);
    if (position < 0)
        return {.label = target.lost, .lost = m_byLabel.contains(target.lost)};
    const Step& step = m_steps[position];
    const int row = indexOfId(step.rows, target.row);
    if (row >= 0) {
        const QString label = labelOfRow(step, step.rows[row]);
        if (m_byLabel.value(label).row == target.row)
            return {.label = label};
    }
    const bool labelServes = m_byLabel.value(step.label).step == step.id;
    return {.label = step.label, .stepNumber = labelServes ? 0 : position + 1, .rowNumber = row + 1};
}

} // namespace clockmaker
