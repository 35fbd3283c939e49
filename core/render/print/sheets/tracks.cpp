#include "core/base/tr.h"
#include "core/compile/pending_values.h"
#include "core/render/print/sheets/sheet_parts.h"
#include "core/wording/standing_rules.h"
#include "core/wording/titles.h"
#include "core/wording/wording.h"

#include <algorithm>

namespace clockmaker::print {
namespace {

constexpr qreal narrowestTurnBox = 38;
constexpr int turnsOnTrack = 20;
constexpr int linesForWaits = 14;
constexpr int linesForChanges = 5;
constexpr qreal narrowestPlaceBox = 84;

bool anyStepWaits(const PrintedDesign& printedDesign)
{
    const auto waits = [](const Step& step) {
        return !step.exit.waits.isEmpty() ||
               std::ranges::any_of(step.rows, [](const Row& row) { return !row.exit.waits.isEmpty(); });
    };
    return std::ranges::any_of(printedDesign.flows(),
                               [&](const Flow* flow) { return std::ranges::any_of(flow->steps, waits); });
}

} // namespace

Strips turnTracks(const PageComposer& composer, const PrintedDesign& printedDesign, const CellWriter& cells)
{
    const Design& design = cells.position().compiled->design;
    const std::vector<engine::Value>& turns = cells.position().state().turns;
    const int across = std::min(turnsOnTrack, composer.columnsOf(narrowestTurnBox, 0).count);
    Strips strips;
    for (qsizetype clock = 0; clock < std::min<qsizetype>(design.clocks.size(), std::ssize(turns)); ++clock) {
        if (design.clocks[clock].phases.isEmpty() && !anyStepWaits(printedDesign))
            continue;
        const engine::Value present = cells.isBlank() ? 0 : turns[clock];
        PrintedTable track{
            .caption = {{capitalised(turnsWord(design, {design.clocks[clock].name})), TextRole::Strong}},
            .widths = QList<qreal>(across, composer.width() / across),
            .toWriteIn = true};
        engine::Value turn = std::max<engine::Value>(0, present - 1) / across * across;
        while (track.rows.size() * across < turnsOnTrack) {
            PrintedTable::Cells& row = track.rows.emplace_back();
            while (row.size() < across) {
                const QString number = QString::number(++turn);
                row << TextRuns{turn == present ? ringed(number, Tone::Plain) : quiet(number)};
            }
        }
        append(strips, floating(setTable(composer.type(), track)), PageComposer::sectionGap);
    }
    return strips;
}

Strips waitingList(const PageComposer& composer, const PrintedDesign& printedDesign)
{
    if (!anyStepWaits(printedDesign))
        return {};
    const qreal width = composer.width();
    return setTable(composer.type(), {.caption = {{Tr::tr("Trails that wait"), TextRole::Strong}},
                                      .headings = {{strong(Tr::tr("Who or where"))},
                                                   {strong(Tr::tr("Waits for"))},
                                                   {strong(Tr::tr("Then go to"))}},
                                      .rows = QList<PrintedTable::Cells>(linesForWaits),
                                      .widths = {width * 0.4, width * 0.4, width * 0.2},
                                      .toWriteIn = true});
}

Strips pendingList(const PageComposer& composer, const PrintedDesign& printedDesign)
{
    if (pendingRules(printedDesign.words(), printedDesign.flows()).isEmpty())
        return {};
    const qreal width = composer.width();
    //: Head the columns of a list of pending changes.
    const PrintedTable::Cells headings{{strong(Tr::tr("What changes"))}, {strong(Tr::tr("Add, or set to"))}};
    const game::Position& position = printedDesign.position();
    QList<PrintedTable::Cells> rows;
    for (const PendingValue& pending : pendingValues(*position.compiled, position.state())) {
        if (position.hides(*pending.symbol, pending.table, pending.record))
            continue;
        if (rows.isEmpty() || rows.last().size() == 2 * headings.size())
            rows.emplaceBack();
        QString what = pending.symbol->title;
        if (pending.table >= 0)
            what = Tr::tr("%1: %2").arg(position.recordName(pending.table, pending.record), what);
        //: What a pending change will make of a value: "becomes 4".
        const QString change =
            Tr::tr("becomes %1").arg(position.display(pending.symbol->type, pending.coming));
        rows.last() << TextRuns{{what}} << TextRuns{{change}};
    }
    rows.resize(rows.size() + linesForChanges);
    return setTable(composer.type(), {.caption = {{Tr::tr("Pending changes"), TextRole::Strong}},
                                      .headings = headings + headings,
                                      .rows = rows,
                                      .widths = {width * 0.3, width * 0.2, width * 0.3, width * 0.2},
                                      .toWriteIn = true});
}

Strips recordTrack(const PageComposer& composer, const CellWriter& cells, int table,
                   const QList<engine::Value>& records)
{
    if (records.isEmpty())
        return {};
    const qsizetype across =
        std::min<qsizetype>(records.size(), composer.columnsOf(narrowestPlaceBox, 0).count);
    PrintedTable track{
        .caption = {{cells.sheet(table).title, TextRole::Strong},
                    quiet(Tr::tr("Place 1 is the front. When one moves, the others close the gap."))},
        .widths = QList<qreal>(across, composer.width() / static_cast<qreal>(across)),
        .toWriteIn = true};
    for (qsizetype place = 0; place < records.size(); ++place) {
        if (place % across == 0)
            track.rows.emplaceBack();
        const QString name = cells.position().recordName(table, records[place]);
        track.rows.last() << TextRuns{ringed(QString::number(place + 1), Tone::Plain),
                                      cells.isBlank() ? quiet(Tr::tr("At first: %1").arg(name))
                                                      : strong(name)};
    }
    while (track.rows.last().size() < across)
        track.rows.last() << PrintedTable::voidCell();
    // Under each line there is room to pencil in the present order.
    for (qsizetype line = track.rows.size(); cells.isBlank() && line > 0; --line)
        track.rows.insert(line, PrintedTable::Cells());
    return setTable(composer.type(), track);
}

Strips linesForNotes(const PageComposer& composer)
{
    const auto withLines = [&composer](qsizetype count) {
        return setTable(composer.type(),
                        {.caption = {{Tr::tr("Notes", "blank lines on a sheet"), TextRole::Strong}},
                         .rows = QList<PrintedTable::Cells>(count),
                         .widths = {composer.width()},
                         .toWriteIn = true});
    };
    const qreal room = composer.room() - composer.colophonHeight();
    if (composer.pagesOfAid() == 0 || room < composer.height() / 4)
        return {};
    const qreal first = heightOf(withLines(1));
    return withLines(1 + static_cast<qsizetype>((room - first) / (heightOf(withLines(2)) - first)));
}

} // namespace clockmaker::print
