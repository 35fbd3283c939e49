#include "core/base/tr.h"
#include "core/engine/tables.h"
#include "core/render/print/sheets/sheet_parts.h"

namespace clockmaker::print {
namespace {

constexpr qsizetype linesOfEmptySheet = 28;
constexpr qsizetype linesForPlay = 8;
constexpr qsizetype linesForPlayer = 3;

bool areAlike(const QStringList& starts)
{
    return starts.count(starts.value(0)) == starts.size();
}

TextRuns startsLine(const QStringList& starts)
{
    return {quiet(Tr::tr("At first: %1").arg(starts.join(" · ")))};
}

} // namespace

bool growsInPlay(const Design& design, const Sheet& sheet)
{
    const auto adds = [&sheet](const auto& part) {
        return std::ranges::any_of(part.effects, [&sheet](const Effect& effect) {
            const auto* addition = std::get_if<AddRecord>(&effect.operation);
            return addition && addition->sheet.text == sheet.name;
        });
    };
    return std::ranges::any_of(design.flows, [&adds](const Flow& flow) {
        return std::ranges::any_of(flow.steps, [&adds](const Step& step) {
            return adds(step) || std::ranges::any_of(step.rows, adds);
        });
    });
}

qsizetype spareLinesOf(const Design& design, const Sheet& sheet, const QList<const ValueSymbol*>& columns)
{
    if (growsInPlay(design, sheet))
        return linesForPlay;
    const bool isFixed = sheet.kind != Sheet::Kind::Plain || sheet.ordered ||
                         std::ranges::count(design.sheets, Name{sheet.name}, &Sheet::of) > 0;
    return !isFixed && std::ranges::any_of(columns, &ValueSymbol::isChanged) ? linesForPlayer : 0;
}

PrintedTable rosterOf(const CellWriter& cells, int table, QList<engine::Value> records,
                      const QList<const ValueSymbol*>& columns, qsizetype spareLines)
{
    const qsizetype filled = records.size();
    records.insert(filled, filled == 0 ? linesOfEmptySheet : spareLines, engine::none);
    const Sheet& sheet = cells.position().design().sheets[table];
    const bool isLinks = sheet.kind == Sheet::Kind::Links;
    PrintedTable roster{
        .caption = {{cells.sheet(table).title, TextRole::Strong}},
        .headings = {{strong(isLinks ? Tr::tr("Between", "heads a list of links") : Tr::tr("Name"))}},
        .toWriteIn = true};
    for (const engine::Value record : std::as_const(records)) {
        const QString name = record == engine::none ? QString() : cells.position().recordName(table, record);
        roster.rows.append(PrintedTable::Cells{{strong(name)}});
    }
    QStringList sharedStarts;
    for (const ValueSymbol* column : columns) {
        QStringList starts;
        for (const engine::Value record : std::as_const(records))
            starts << cells.start(*column, table, record);
        if (!areAlike(starts.first(filled))) {
            roster.headings << TextRuns{quiet(Tr::tr("%1 at first").arg(column->title))};
            for (qsizetype row = 0; row < records.size(); ++row)
                roster.rows[row] << TextRuns{quiet(starts[row])};
        } else if (!starts.first().isEmpty()) {
            sharedStarts << Tr::tr("%1: %2").arg(column->title, starts.first());
        }
        roster.headings << TextRuns{strong(column->title)};
        for (qsizetype row = 0; row < records.size(); ++row)
            roster.rows[row] << TextRuns{cells.cell(*column, table, records[row])};
    }
    if (!sharedStarts.isEmpty())
        roster.caption += startsLine(sharedStarts);
    return roster;
}

QList<PrintedTable> matricesOf(const CellWriter& cells, int table, const QList<engine::Value>& parties,
                               const ValueSymbol& column)
{
    const engine::TableLayout& layout = cells.position().layout(table);
    const bool isDirected = layout.kind == engine::TableLayout::Kind::Directed;
    PrintedTable matrix{
        .caption = {{Tr::tr("%1: %2").arg(cells.sheet(table).title, column.title), TextRole::Strong}},
        .headings = {TextRuns()},
        .toWriteIn = true};
    if (isDirected)
        matrix.caption << quiet(Tr::tr("(from the row to the column)"));
    for (const engine::Value party : parties)
        matrix.headings << TextRuns{strong(cells.position().recordName(layout.of, party))};

    // A pair that has one cell to keep up to date is given only one.
    const bool isHalved = !isDirected && cells.isBlank() && column.isChanged;
    PrintedTable opening = matrix;
    QStringList starts;
    for (qsizetype row = 0; row < parties.size(); ++row) {
        matrix.rows.append(PrintedTable::Cells{matrix.headings[row + 1]});
        opening.rows << matrix.rows.last();
        for (qsizetype other = 0; other < parties.size(); ++other) {
            if (other == row || (other < row && isHalved)) {
                matrix.rows.last() << PrintedTable::voidCell();
                opening.rows.last() << PrintedTable::voidCell();
                continue;
            }
            const engine::Value pair = engine::pairRecord(layout, parties[row], parties[other]);
            starts << cells.start(column, table, pair);
            matrix.rows.last() << TextRuns{cells.cell(column, table, pair)};
            opening.rows.last() << TextRuns{{starts.last()}};
        }
    }
    if (areAlike(starts)) {
        if (!starts.value(0).isEmpty())
            matrix.caption += startsLine({starts.first()});
        return {matrix};
    }
    opening.caption.first().text = Tr::tr("%1 at first").arg(opening.caption.first().text);
    return {matrix, opening};
}

PrintedTable countersOf(const CellWriter& cells, const QList<const ValueSymbol*>& variables, int across)
{
    PrintedTable counters{.caption = {{Tr::tr("Counters"), TextRole::Strong}}, .toWriteIn = true};
    for (qsizetype i = 0; i < variables.size(); ++i) {
        if (i % across == 0)
            counters.rows.emplace_back();
        const QString start = cells.start(*variables[i], -1, engine::none);
        counters.rows.last() << TextRuns{strong(variables[i]->title)} +
                                    (start.isEmpty() ? TextRuns() : startsLine({start}))
                             << TextRuns{cells.cell(*variables[i], -1, engine::none)};
    }
    return counters;
}

} // namespace clockmaker::print
