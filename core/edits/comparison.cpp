#include "core/edits/comparison.h"

#include "core/base/tr.h"
#include "core/edits/parts.h"
#include "core/edits/renumber.h"
#include "core/model/change.h"
#include "core/model/design_strings.h"
#include "core/model/lookup.h"
#include "core/wording/step_describer.h"
#include "core/wording/step_phrases.h"

namespace clockmaker {
namespace {

/// The id of the step, else the flow, else the item; zero for the design's own page.
std::uint32_t ownerOf(const Place& place)
{
    if (place.step)
        return place.step.value;
    return place.flow ? place.flow.value : place.item.value;
}

/// What is written in each of the places that differ.
QHash<std::uint32_t, QStringList> writingsIn(const Design& design, const QList<Difference>& differences)
{
    QHash<std::uint32_t, QStringList> writings;
    for (const Difference& found : differences) {
        QStringList& lines = writings[ownerOf(found.place)];
        const Flow* flow = findById(design.flows, found.place.flow);
        if (const Step* step = flow ? findById(flow->steps, found.place.step) : nullptr) {
            const StepDescription described = StepDescriber(design, *flow).describe(*step);
            for (const RowDescription& row : described.rows)
                lines << plainText(exitPhrases(row.ownExit));
            lines << plainText(exitPhrases(described.sharedExit));
            lines.removeAll(QString());
        }
    }
    forEachString(design, [&writings](const QString& text, const StringSite& where) {
        if (const auto lines = writings.find(ownerOf(where.place));
            lines != writings.end() && !text.isEmpty())
            *lines << text;
    });
    return writings;
}

Design withoutParts(Design design)
{
    forEachPartList([](PartKind, auto& list) { list.clear(); }, design);
    return design;
}

QList<Difference> differingParts(const Design& earlier, const Design& later)
{
    QList<Difference> differences;
    if (withoutParts(earlier) != withoutParts(later))
        differences << Difference{};
    const auto note = [&differences](Difference::Kind kind, auto id) {
        const Referent part = referentOf(id);
        differences << Difference{kind, {.flow = part.flow, .item = part.item}};
    };
    forEachPartList(
        [&note](PartKind, const auto& before, const auto& after) {
            for (const auto& part : after) {
                if (const auto* old = findById(before, part.id); !old || *old != part)
                    note(old ? Difference::Kind::Changed : Difference::Kind::Added, part.id);
            }
            for (const auto& part : before) {
                if (!findById(after, part.id))
                    note(Difference::Kind::Removed, part.id);
            }
        },
        earlier, later);
    return differences;
}

std::optional<Difference::Kind> kindOfSwap(Change::StepSwap swap)
{
    if (!swap.before || !swap.after)
        return swap.after ? Difference::Kind::Added : Difference::Kind::Removed;
    swap.before->position = swap.after->position;
    return swap.before == swap.after ? std::nullopt : std::optional(Difference::Kind::Changed);
}

/// Gives the steps of `earlier` the labels that they have in `later`, and says what that took in each flow.
QList<Difference> adoptLabels(Design& earlier, const Design& later)
{
    constexpr qsizetype mostListed = 8;
    QList<Difference> renumberings;
    for (const Flow& flow : later.flows) {
        const Flow* old = findById(std::as_const(earlier).flows, flow.id);
        if (!old)
            continue;
        QHash<StepId, QString> labels;
        for (const Step& step : flow.steps)
            labels.insert(step.id, step.label);
        QStringList moves;
        for (const Step& step : old->steps) {
            if (const QString label = labels.value(step.id, step.label); label != step.label)
                moves << step.label + QStringLiteral(" → ") + label;
        }
        if (moves.isEmpty())
            continue;
        if (moves.size() > mostListed)
            moves = moves.first(mostListed) << QStringLiteral("…");
        relabelSteps(earlier, flow.id, labels);
        renumberings << Difference{.place = {flow.id},
                                   .where = describePlace(later, {flow.id}),
                                   .after = {Tr::tr("Renumbered: %1").arg(moves.join(", "))}};
    }
    return renumberings;
}

} // namespace

QList<Difference> compareDesigns(const Design& earlier, const Design& later)
{
    Design relabelled = earlier;
    const QList<Difference> renumberings = adoptLabels(relabelled, later);
    QList<Difference> differences = differingParts(withoutSteps(relabelled), withoutSteps(later));
    for (const Change::StepSwap& swap : difference(relabelled, later).steps) {
        const bool flowInBoth = findById(relabelled.flows, swap.flow) && findById(later.flows, swap.flow);
        if (const auto kind = kindOfSwap(swap); kind && flowInBoth)
            differences << Difference{*kind, {swap.flow, swap.id()}};
    }

    const auto before = writingsIn(relabelled, differences);
    const auto after = writingsIn(later, differences);
    for (Difference& found : differences) {
        found.where = describePlace(found.kind == Difference::Kind::Removed ? earlier : later, found.place);
        if (found.kind != Difference::Kind::Changed)
            continue;
        found.after = after.value(ownerOf(found.place));
        for (const QString& text : before.value(ownerOf(found.place))) {
            if (!found.after.removeOne(text))
                found.before << text;
        }
    }
    return renumberings + differences;
}

} // namespace clockmaker
