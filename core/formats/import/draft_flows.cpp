#include "core/analysis/row_chances.h"
#include "core/base/short_text.h"
#include "core/base/tr.h"
#include "core/edits/new_parts.h"
#include "core/edits/roll_faces.h"
#include "core/expression/text_template.h"
#include "core/formats/import/draft.h"
#include "core/formats/import/text/dice_words.h"
#include "core/model/lookup.h"
#include "core/steps/roll.h"

namespace clockmaker::importing {
namespace {

/// "3, 7–9"
QString rollsLabel(const QList<std::int64_t>& rolls)
{
    QList<FaceRange> ranges;
    for (const std::int64_t roll : rolls)
        appendFaces(ranges, {{roll, roll}});
    return shortened(facesLabel(facesFrom(ranges)), 80);
}

} // namespace

void Draft::addFlow(const DraftFlow& drafted)
{
    Flow flow;
    flow.id = m_design.newId<FlowId>();
    const QString title = drafted.title.isEmpty() ? sourceTitle() : drafted.title;
    flow.name = m_flowNames.take(nameFromWords(title).replace(u'_', u'-'));
    if (displayName(flow) != title)
        flow.title = title;
    flow.note = drafted.note;
    for (const DraftStep& each : drafted.steps) {
        Step& step = flow.steps.emplace_back(each.step);
        step.id = m_design.newId<StepId>();
        for (qsizetype index = 0; index < step.rows.size(); ++index) {
            Row& row = step.rows[index];
            row.id = m_design.newId<RowId>();
            row.label = literalText(row.label).text;
            if (row.letter.isEmpty())
                row.letter = letterAt(index);
        }
        if (!flow.start || step.label == drafted.start)
            flow.start = step.id;
        if (!reasonToStop())
            reportCoverage(step, each.line);
    }
    joinJumps(flow, drafted);
    m_steps += flow.steps.size();
    m_design.flows << flow;
    m_added << AddedFlow{flow.id, m_source, drafted.isTable, drafted.calls};
    if (!drafted.id.isEmpty())
        m_flowsById.insert(drafted.id, {flow.name});
}

void Draft::joinJumps(Flow& flow, const DraftFlow& drafted)
{
    QHash<QString, Target> targets;
    for (const Step& step : std::as_const(flow.steps)) {
        if (step.label.isEmpty() || !step.label.back().isDigit())
            continue;
        for (const Row& row : step.rows)
            targets.insert(step.label + row.letter, {step.id, row.id});
    }
    for (const Step& step : std::as_const(flow.steps))
        targets.insert(step.label, {step.id});

    for (qsizetype index = 0; index < flow.steps.size(); ++index) {
        Step& step = flow.steps[index];
        forEachJump(step, [&](Jump& jump) {
            jump.to = targets.value(jump.to.lost, jump.to);
            if (!jump.to.step)
                remark(
                    Remark::Kind::Fault, drafted.steps[index].line,
                    Tr::tr("“%1” leads to “%2”, which is not in the source.").arg(step.label, jump.to.lost),
                    jump.to.lost);
        });
    }
}

void Draft::reportCoverage(const Step& step, int line)
{
    const auto* roll = std::get_if<RollRule>(&step.rule);
    for (qsizetype column = 0; roll && column < faceColumns(step); ++column) {
        const std::optional<RollCoverage> coverage = rollCoverage(step, column);
        if (!coverage)
            return;
        const QString name = (step.title.isEmpty() ? step.label : step.title) +
                             (roll->columns.isEmpty() ? "" : ", " + roll->columns[column].text);
        if (!coverage->gaps.isEmpty())
            remark(Remark::Kind::Fault, line,
                   Tr::tr("“%1” has a gap: no row covers %2.").arg(name, rollsLabel(coverage->gaps)));
        if (!coverage->overlaps.isEmpty())
            remark(Remark::Kind::Fault, line,
                   Tr::tr("“%1” has an overlap: several rows cover %2.")
                       .arg(name, rollsLabel(coverage->overlaps)));
        QStringList beyond;
        for (qsizetype row = 0;
             row < coverage->rows.size() && coverage->overlaps.isEmpty() && coverage->allModifiers; ++row) {
            if (coverage->rows[row] <= 0 && !step.rows[row].faces.value(column).isEmpty())
                beyond << facesLabel(step.rows[row].faces[column]);
        }
        if (!beyond.isEmpty())
            remark(Remark::Kind::Fault, line,
                   Tr::tr("“%1” has rows that %2 cannot reach: %3.")
                       .arg(name, diceLabel(roll->dice), shortened(beyond.join(", "), 80)));
    }
}

void Draft::joinTableCalls()
{
    QHash<QString, Name> byTitle;
    for (const Flow& flow : m_options.host.flows + m_design.flows)
        byTitle.insert(displayName(flow).toLower(), {flow.name});
    m_origins.clear();
    m_partLine = 0;
    for (const AddedFlow& added : std::as_const(m_added)) {
        m_source = added.source;
        Flow& flow = *findById(m_design.flows, added.id);
        for (const TableCall& call : added.calls) {
            const Name called = m_flowsById.value(call.id, byTitle.value(call.title.toLower()));
            if (called.isEmpty())
                remark(Remark::Kind::Kept, call.line,
                       Tr::tr("The table “%1” is not among the sources, so its row only names it. Import the "
                              "files together to have it rolled.")
                           .arg(call.title),
                       call.title);
            else
                flow.steps.first().rows[call.row].effects << Effect{RunFlow{.flow = called}};
        }
    }
}

/// With several flows, each becomes an action, since only one can open the game.
void Draft::offerFlows()
{
    if (m_added.isEmpty() || (m_design.flows.size() == 1 && m_options.host.flows.isEmpty()))
        return;
    if (const Flow* opening = openingFlow(m_design); opening && opening->id != m_added.first().id)
        m_design.opening = {opening->name};
    for (const AddedFlow& added : std::as_const(m_added)) {
        const Flow& flow = *findById(std::as_const(m_design.flows), added.id);
        if (!added.isTable && m_design.opening.isEmpty())
            m_design.opening = {flow.name};
        m_design.actions << Action{{.id = m_design.newId<ItemId>(), .name = flow.name, .title = flow.title},
                                   {flow.name}};
    }
}

} // namespace clockmaker::importing
