#include "core/base/tr.h"
#include "core/render/print/sheets/sheet_parts.h"
#include "core/wording/titles.h"
#include "core/wording/wording.h"

#include <algorithm>

namespace clockmaker::print {
namespace {

constexpr qreal narrowestTurnBox = 38;
constexpr int turnsOnTrack = 20;
constexpr int linesForWaits = 14;

bool anyStepWaits(const Manuscript& manuscript)
{
    const auto waits = [](const Step& step) {
        return !step.exit.waits.isEmpty() ||
               std::ranges::any_of(step.rows, [](const Row& row) { return !row.exit.waits.isEmpty(); });
    };
    return std::ranges::any_of(manuscript.flows(),
                               [&](const Flow* flow) { return std::ranges::any_of(flow->steps, waits); });
}

} // namespace

Strips turnTracks(const Press& press, const Manuscript& manuscript, const CellWriter& cells)
{
    const Design& design = cells.position().compiled->design;
    const std::vector<engine::Value>& turns = cells.position().state().turns;
    const int across = std::min(turnsOnTrack, press.columnsOf(narrowestTurnBox, 0));
    Strips strips;
    for (qsizetype clock = 0; clock < std::min<qsizetype>(design.clocks.size(), std::ssize(turns)); ++clock) {
        if (design.clocks[clock].phases.isEmpty() && !anyStepWaits(manuscript))
            continue;
        const engine::Value present = cells.isBlank() ? 0 : turns[clock];
        Table track{
            .caption = {{capitalised(turnsWord(design, {design.clocks[clock].name})), TextRole::Strong}},
            .widths = QList<qreal>(across, press.width() / across),
            .toWriteIn = true};
        engine::Value turn = std::max<engine::Value>(0, present - 1) / across * across;
        while (track.rows.size() * across < turnsOnTrack) {
            Table::Cells& row = track.rows.emplace_back();
            while (row.size() < across) {
                const QString number = QString::number(++turn);
                row << Runs{turn == present ? ringed(number, Tone::Plain) : quiet(number)};
            }
        }
        append(strips, floating(setTable(press.type(), track)), Press::sectionGap);
    }
    return strips;
}

Strips waitingList(const Press& press, const Manuscript& manuscript)
{
    if (!anyStepWaits(manuscript))
        return {};
    const qreal width = press.width();
    return setTable(press.type(), {.caption = {{Tr::tr("Trails that wait"), TextRole::Strong}},
                                   .headings = {{strong(Tr::tr("Who or where"))},
                                                {strong(Tr::tr("Waits for"))},
                                                {strong(Tr::tr("Then go to"))}},
                                   .rows = QList<Table::Cells>(linesForWaits),
                                   .widths = {width * 0.4, width * 0.4, width * 0.2},
                                   .toWriteIn = true});
}

Strips linesForNotes(const Press& press)
{
    const auto withLines = [&press](qsizetype count) {
        return setTable(press.type(),
                        {.caption = {{Tr::tr("Notes", "blank lines on a sheet"), TextRole::Strong}},
                         .rows = QList<Table::Cells>(count),
                         .widths = {press.width()},
                         .toWriteIn = true});
    };
    const qreal room = press.room() - press.colophonHeight();
    if (press.pagesOfAid() == 0 || room < press.height() / 4)
        return {};
    const qreal first = heightOf(withLines(1));
    return withLines(1 + static_cast<qsizetype>((room - first) / (heightOf(withLines(2)) - first)));
}

} // namespace clockmaker::print
