#include "core/render/print/chart/content/reference_boxes.h"

#include "core/base/tr.h"
#include "core/render/map/space_map.h"
#include "core/render/print/chart/content/joined_words.h"
#include "core/render/print/chart/content/record_boxes.h"
#include "core/render/print/sheets/value_uses.h"
#include "core/wording/standing_rules.h"

namespace clockmaker::print {
namespace {

constexpr qsizetype longestListedTrack = 12;

ChartWords wordsOfPart(const PrintedDesign& printedDesign, const Item& part, Paper::Slot slot,
                       const QString& generated)
{
    return wordsFor(printedDesign, *part.paper, {{{.item = part.id}}, slot}, plainWords(generated));
}

void addLookup(BoxList& boxes, const LookupTable& lookup, int frame)
{
    const PrintedDesign& printed = boxes.printed();
    const QList<QStringList> cells = cellsOfLookup(printed.design(), lookup, facesLabel);
    const bool isGrid = !lookup.columns.isEmpty();
    //: Says what the columns of a chart go by: "Across: Chaos".
    const QString across =
        isGrid && !lookup.columnTitle.isEmpty() ? Tr::tr("Across: %1").arg(lookup.columnTitle) : QString();
    ChartBox box{.key = {{.item = lookup.id}},
                 .parent = frame,
                 .kind = kindOf<SayRule>,
                 .title = wordsOfPart(printed, lookup, Paper::Slot::Title, displayName(lookup)),
                 .badge = wordsOfPart(printed, lookup, Paper::Slot::Dice, isGrid ? across : lookup.rowTitle),
                 .lead = wordsOfPart(printed, lookup, Paper::Slot::Lead, {})};
    if (isGrid) {
        box.corner = cells.value(0).value(0);
        box.columns = cells.value(0).mid(1);
    }
    for (const QStringList& line : cells.mid(1)) {
        box.lines << ChartLine{.when = {plainWords(capitalised(line.value(0)))}};
        if (isGrid)
            box.lines.last().cells = line.mid(1);
        else
            box.lines.last().result.text = {StyledSpan{line.value(1), true}};
    }
    boxes.add(box, lookup.paper->places);
}

void addMap(BoxList& boxes, const Sheet& links)
{
    const PrintedDesign& printed = boxes.printed();
    const auto map = std::make_shared<const SpaceMap>(spaceMapOf(printed.design(), links));
    if (map->bounds().isEmpty())
        return;
    boxes.add({.shape = ChartBox::Shape::Map,
               .key = {{.item = links.id}},
               .title = wordsOfPart(printed, links, Paper::Slot::Title, displayName(links)),
               .lead = wordsOfPart(printed, links, Paper::Slot::Lead, map->legend),
               .map = map},
              links.paper->places);
}

/// Those that start at nothing, or that no rule reads, need no words. A setting that rules change is not
/// folded in.
QStringList startingValues(const PrintedDesign& printed, const QHash<ItemId, int>& used)
{
    QStringList values;
    const ValueUseIndex index(*printed.position().compiled);
    QList<Variable> variables = printed.design().settings;
    variables.removeIf(
        [&index](const Variable& setting) { return index.usesOf(setting.id).writes.isEmpty(); });
    variables += printed.design().variables;
    for (const Variable& variable : std::as_const(variables)) {
        if (!used.contains(variable.id) || variable.paper->isLeftOut || variable.value.isEmpty() ||
            std::ranges::none_of(index.usesOf(variable.id).reads, [&used](const Usage* read) {
                return read->place.flow || used.contains(read->place.item);
            }))
            continue;
        const QString name =
            withoutStyle(wordsOfPart(printed, variable, Paper::Slot::Title, displayName(variable)).text);
        const QString value = printed.shownValue(variable);
        const bool isNothing =
            value.isEmpty() || value == u"0" || value == printed.position().display({Type::Kind::YesNo}, 0);
        if (!isNothing && value != hiddenMark)
            values << Tr::tr("%1: %2").arg(name, value);
    }
    for (const Sheet& sheet : printed.design().sheets) {
        if (!sheet.ordered || !used.contains(sheet.id) || sheet.paper->isLeftOut || sheet.records.isEmpty() ||
            sheet.records.size() > longestListedTrack)
            continue;
        QStringList names;
        for (const Record& record : sheet.records)
            names << record.name;
        values << Tr::tr("%1: %2").arg(displayName(sheet), names.join(", "));
    }
    return values;
}

void addSetUp(BoxList& boxes, const QHash<ItemId, int>& used, const QStringList& elsewhere)
{
    const PrintedDesign& printed = boxes.printed();
    StyledText said;
    if (const QStringList values = startingValues(printed, used); !values.isEmpty())
        said = {StyledSpan{Tr::tr("At the start."), true}, StyledSpan{u' ' + values.join(". ")}};

    if (!elsewhere.isEmpty()) {
        //: %1 is a list of the sheets and decks that a chart's rules read, and that are too large for it.
        addSentence(said, plainWords(Tr::tr("Printed separately: %1").arg(elsewhere.join(", "))));
    }

    const Flow* chosen = printed.isWholeDesign() ? nullptr : printed.printedFlow(printed.settings().flow);
    const Paper& paper = chosen ? *chosen->paper : *printed.design().paper;
    const Place owner{chosen ? chosen->id : FlowId()};
    const ChartWords lead = wordsFor(printed, paper, {{owner}, Paper::Slot::Result}, said);
    if (!lead.isEmpty())
        boxes.add(
            {.shape = ChartBox::Shape::Note, .key = {owner, static_cast<int>(FlowPart::SetUp)}, .lead = lead},
            paper.places);
}

} // namespace

void addReferenceBoxes(BoxList& boxes, const QHash<ItemId, int>& used)
{
    const Design& design = boxes.printed().design();
    const QStringList elsewhere = addRecordBoxes(boxes, used);
    for (const LookupTable& lookup : design.lookups) {
        if (used.contains(lookup.id) && !lookup.paper->isLeftOut && !lookup.rows.isEmpty())
            addLookup(boxes, lookup, used.value(lookup.id));
    }
    for (const Sheet& sheet : design.sheets) {
        if (sheet.kind == Sheet::Kind::Links && used.contains(sheet.id) && !sheet.paper->isLeftOut)
            addMap(boxes, sheet);
    }
    addSetUp(boxes, used, elsewhere);
}

} // namespace clockmaker::print
