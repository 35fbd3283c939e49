#include "core/edits/page_edits.h"

#include "core/analysis/paper/paper_stamps.h"
#include "core/base/tr.h"
#include "core/edits/paper_words.h"
#include "core/model/lookup.h"
#include "core/model/print_settings.h"

#include <QSet>

namespace clockmaker {
namespace {

/// The flow or the design, whose Paper lists the chart's page items.
struct ChosenChart {
    Name name;
    PaperOwner owner;
};

ChosenChart chosenChart(const Design& design)
{
    const Name& name = design.print->flow;
    const Flow* flow = name.isEmpty() ? nullptr : findByName(design.flows, name.text);
    return flow ? ChosenChart{name, {{flow->id}}} : ChosenChart{};
}

/// Edits the place of a box on the chosen chart, which is empty while the box is placed automatically.
void editPlaceOf(Design& design, const BoxKey& box, const std::function<void(std::optional<BoxPlace>&)>& edit)
{
    const Name chart = chosenChart(design).name;
    editPaper(design, {box.owner}, [&](Paper& paper) {
        PageItem* item = findById(paper.items, box.owner.item);
        QList<BoxPlace>& places = item ? item->places : paper.places;
        const auto stored = std::ranges::find_if(
            places, [&](const BoxPlace& place) { return place.chart == chart && place.part == box.part; });
        std::optional<BoxPlace> place = stored == places.end() ? std::nullopt : std::optional(*stored);
        const auto position = place ? places.erase(stored) : stored;
        edit(place);
        if (!place)
            return;
        place->chart = chart;
        place->part = box.part;
        places.insert(position, *place);
    });
}

bool isSheetColumn(const Design& design, ItemId id)
{
    const auto hasIt = [id](const auto& table) { return findById(table.columns, id) != nullptr; };
    return std::ranges::any_of(design.sheets, hasIt) || std::ranges::any_of(design.decks, hasIt);
}

QString describePaperOwner(const Design& design, const PaperOwner& owner)
{
    for (const Clock& clock : design.clocks) {
        if (const Phase* phase = findById(clock.phases, owner.place.item))
            return Tr::tr("Phase “%1”").arg(phase->title);
    }
    const QString place = describePlace(design, owner.place);
    const QString number = QString::number(owner.index + 1);
    switch (owner.inner) {
    case PaperOwner::Inner::Jump: return Tr::tr("%1, jump %2").arg(place, number);
    case PaperOwner::Inner::Modifier: return Tr::tr("%1, modifier %2").arg(place, number);
    case PaperOwner::Inner::Priority: return Tr::tr("%1, priority %2").arg(place, number);
    case PaperOwner::Inner::None: break;
    }
    const Step* step = owner.place.row ? nullptr : findStep(design, owner.place.flow, owner.place.step);
    return step && !step->title.isEmpty() ? QString("%1 (%2)").arg(place, step->title) : place;
}

} // namespace

void placeBox(Design& design, const BoxKey& box, const BoxPlace& place)
{
    editPlaceOf(design, box, [&place](std::optional<BoxPlace>& stored) { stored = place; });
}

void moveBoxPlace(Design& design, const BoxKey& box, const BoxPlace& place)
{
    editPlaceOf(design, box, [&place](std::optional<BoxPlace>& stored) {
        stored =
            BoxPlace{.page = place.page, .area = {place.area.topLeft(), stored.value_or(place).area.size()}};
    });
}

void holdBox(Design& design, const BoxKey& box, const BoxPlace& place)
{
    editPlaceOf(design, box, [&place](std::optional<BoxPlace>& stored) {
        stored = BoxPlace{.page = place.page, .area = stored.value_or(place).area};
    });
}

const PageItem* findPageItem(const Design& design, ItemId id)
{
    const Paper* paper = id ? paperOf(design, {{.item = id}}) : nullptr;
    return paper ? findById(paper->items, id) : nullptr;
}

BoxKey addPageItem(Design& design, PageItem item, const std::optional<BoxPlace>& place)
{
    item.id = design.newId<ItemId>();
    editPaper(design, chosenChart(design).owner, [&item](Paper& paper) { paper.items << item; });
    const BoxKey box{{.item = item.id}};
    if (place)
        placeBox(design, box,
                 {.page = place->page, .area = {place->area.topLeft(), QSize(place->area.width(), 0)}});
    return box;
}

void removePageItem(Design& design, ItemId id)
{
    editPaper(design, {{.item = id}}, [id](Paper& paper) {
        paper.items.removeIf([id](const PageItem& item) { return item.id == id; });
    });
}

void typeOver(Design& design, const PaperAddress& address, const Text& words)
{
    const PageItem* item = findPageItem(design, address.owner.place.item);
    if (item && words.isEmpty() && item->picture.isEmpty())
        removePageItem(design, item->id);
    else
        setPaperWords(design, address, words);
}

QList<PaperAddress> staleWordsIn(const Design& design)
{
    QList<PaperAddress> stale;
    RuleDigests digests(design);
    forEachPaper(design, [&](const PaperOwner& owner, const Paper& paper) {
        for (const PaperClaim claim : claimsOf(paper)) {
            if (claim && isStale(digests, owner, paper, claim))
                stale << PaperAddress{owner, *claim};
        }
    });
    return stale;
}

QList<LeftOutPart> partsLeftOut(const Design& design)
{
    QList<LeftOutPart> parts;
    forEachPaper(design, [&](const PaperOwner& owner, const Paper& paper) {
        if (paper.isLeftOut && !isSheetColumn(design, owner.place.item))
            parts << LeftOutPart{owner, describePaperOwner(design, owner)};
    });
    return parts;
}

void resetPlace(Design& design, const BoxKey& box)
{
    editPlaceOf(design, box, [](std::optional<BoxPlace>& stored) { stored.reset(); });
}

void resetLayout(Design& design)
{
    const auto isOnChart = [chart = chosenChart(design).name](const BoxPlace& place) {
        return place.chart == chart;
    };
    editEachPaper(design, [&isOnChart](const PaperOwner& /*owner*/, Paper& paper) {
        paper.places.removeIf(isOnChart);
        for (PageItem& item : paper.items)
            item.places.removeIf(isOnChart);
    });
}

void resetChart(Design& design, const QList<PaperOwner>& shown)
{
    const ChosenChart chart = chosenChart(design);
    resetLayout(design);
    editPaper(design, chart.owner, [](Paper& paper) { paper.items.clear(); });

    QSet<FlowId> flows{chart.owner.place.flow};
    for (const PaperOwner& owner : shown)
        flows << owner.place.flow;
    const Design before = design;
    forEachPaper(before, [&](const PaperOwner& owner, const Paper& paper) {
        const Place& place = owner.place;
        const bool isInFlow = place.flow && (chart.name.isEmpty() || flows.contains(place.flow));
        const bool isOffWholeChart =
            chart.name.isEmpty() && paper.isLeftOut && !isSheetColumn(before, place.item);
        if (!isInFlow && !isOffWholeChart && !shown.contains(owner))
            return;
        for (const PaperClaim claim : claimsOf(paper))
            withdrawClaim(design, owner, claim);
    });
}

} // namespace clockmaker
