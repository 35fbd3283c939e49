#include "core/game/offers.h"

#include "core/analysis/row_chances.h"
#include "core/base/tr.h"
#include "core/game/narration/frame_reader.h"
#include "core/game/secrets.h"
#include "core/model/lookup.h"
#include "core/steps/roll.h"
#include "core/wording/wording.h"

namespace clockmaker::game {

QList<OfferedMove> faultRemedies(const Position& position, const Trail& trail)
{
    const Design& design = position.design();
    const Step* step = findStep(design, trail.place.flow, trail.place.step);
    QList<OfferedMove> ways;
    if (step) {
        ways << OfferedMove{Tr::tr("Try step %1 again").arg(step->label),
                            ResumeTrail{trail.id, step->id, {}}};
        const Wording wording(design, findById(design.flows, trail.place.flow));
        for (const Row& row : step->secret ? QList<Row>{} : step->rows) {
            if (row.id != trail.place.row && (step->rows.size() > 1 || step->uses(RowField::Faces)))
                ways << OfferedMove{
                    Tr::tr("Take line %1: %2").arg(row.letter, wording.rowCaption(*step, row)),
                    ResumeTrail{trail.id, step->id, row.id}};
        }
    }
    return ways << OfferedMove{Tr::tr("Close the trail"), CloseTrail{trail.id}};
}

QList<OfferedMove> eventReports(const Position& position, const Trail& trail)
{
    QList<OfferedMove> reports;
    for (const int event : trail.events)
        reports << OfferedMove{eventReport(*position.compiled, event),
                               ReportEvent{trail.id, position.symbols().events[event].id}};
    return reports;
}

QList<OfferedMove> availableActions(const Position& position)
{
    const Design& design = position.design();
    QList<OfferedMove> offers;
    for (const Action& action : design.actions) {
        const Flow* flow = findByName(design.flows, action.flow.text);
        if (flow && !position.state().over && position.holds(action.when))
            offers << OfferedMove{displayName(action), Start{.flow = flow->id, .action = action.id}};
    }
    return offers;
}

PendingRollTable pendingRollTable(const Position& position)
{
    const engine::Request& request = position.request;
    if (request.kind != engine::Request::Kind::Roll)
        return {};
    const Design& design = position.design();
    const SiteInfo& site = position.requestSite();
    const Step* step = findStep(design, site.place.flow, site.place.step);
    const RollRule* rule = step && site.kind == SiteInfo::Kind::RollDice && !asksInSecret(position)
                               ? std::get_if<RollRule>(&step->rule)
                               : nullptr;
    if (!rule)
        return {};
    FrameReader reader(position, position.state().frames[request.frame]);
    const std::optional<qsizetype> column = reader.columnOf(*rule);
    if (!column)
        return {};

    const Wording wording(design, findById(design.flows, site.place.flow));
    PendingRollTable table;
    // The request is only one term of the step's dice, unless that is all there is to them.
    bool isKnown = site.source.trimmed() == rule->dice.text.trimmed();
    engine::Value sum = 0;
    for (const Modifier& modifier : rule->modifiers) {
        const std::optional<engine::Value> amount = reader.amountOf(modifier);
        isKnown = isKnown && amount;
        if (amount.value_or(0) == 0)
            continue;
        sum += *amount;
        table.modifiers.append(
            {modifier.label.isEmpty() ? capitalised(wording.condition(modifier.when)) : modifier.label,
             *amount});
    }
    const auto coverage = isKnown ? rollCoverage(*step, *column, request.term, sum) : std::nullopt;
    table.modifier = coverage ? sum : 0;
    for (qsizetype index = 0; index < step->rows.size(); ++index) {
        const Row& row = step->rows[index];
        if (const Faces faces = row.faces.value(*column); !faces.isEmpty())
            table.rows << PendingRollRow{
                facesLabel(faces), wording.rowCaption(*step, reader.withRecordsNamed(row)),
                coverage ? std::optional(coverage->rows.value(index)) : std::nullopt};
    }
    return table;
}

} // namespace clockmaker::game
