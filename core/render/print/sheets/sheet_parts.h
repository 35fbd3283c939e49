#pragma once

#include "core/render/print/page/page_composer.h"
#include "core/render/print/page/printed_table.h"
#include "core/render/print/sheets/cells.h"

namespace clockmaker::campaign {
class PageValues;
}

/// What the sheets are made of.
namespace clockmaker::print {

// Sheets as tables, with no widths yet. One that is left blank says how its cells start.

/// How many empty lines follow the records of a sheet: more if rules add to it, and none for a table that is
/// only read, or whose records are tied to a map or a square table.
qsizetype spareLinesOf(const Design& design, const Sheet& sheet, const QList<const ValueSymbol*>& columns);

/// Whether an effect adds records to the sheet.
bool growsInPlay(const Design& design, const Sheet& sheet);

/// A line for each of these records, and then `spareLines` more. An empty sheet gets a page of them.
PrintedTable rosterOf(const CellWriter& cells, int table, QList<engine::Value> records,
                      const QList<const ValueSymbol*>& columns, qsizetype spareLines);

/// One column of a pair sheet. If it is left blank and its starting values differ, a second table lists them.
QList<PrintedTable> matricesOf(const CellWriter& cells, int table, const QList<engine::Value>& parties,
                               const ValueSymbol& column);

/// The variables, `across` to a line.
PrintedTable countersOf(const CellWriter& cells, const QList<const ValueSymbol*>& variables, int across);

// Paper tracks for what the program would otherwise remember for the player.

/// A numbered box for each turn of each clock that has phases, with the current one ringed unless it is
/// blank.
Strips turnTracks(const PageComposer& composer, const PrintedDesign& printedDesign, const CellWriter& cells);

/// Lines on which to note the trails that wait. Empty if no printed step waits.
Strips waitingList(const PageComposer& composer, const PrintedDesign& printedDesign);

/// The changes that are pending in the game, and lines on which to note more. Empty if no printed step puts a
/// change off.
Strips pendingList(const PageComposer& composer, const PrintedDesign& printedDesign);

/// A numbered box for each place on an ordered sheet, with these records in them.
Strips recordTrack(const PageComposer& composer, const CellWriter& cells, int table,
                   const QList<engine::Value>& records);

/// Ruled lines that fill the rest of the current page. Empty if little room is left.
Strips linesForNotes(const PageComposer& composer);

struct PrintedMap {
    Strips strips;
    bool isReadable = false;
};

/// A sheet of links as it is when a game begins, across the page, with how to measure a distance. The
/// composer is told if the names come out too small to read.
PrintedMap mapOf(PageComposer& composer, const Design& design, const Sheet& links);

// The sheets of a dashboard.

/// A hit sheet for each commander of a dashboard's page, or spare ones while no battle is being fought.
/// `blank` leaves out the hits and the losses.
void addHitSheets(PageComposer& composer, const campaign::PageValues& pageValues, bool blank);

/// Whether the hit sheets show every unit and all its columns, so that the units need no roster.
bool hitSheetsHoldUnits(const campaign::PageValues& pageValues);

/// A band for each party of a dashboard's page, with the courts that are barred to it, over a card for each
/// of its envoys. The cards hold every printed column of the envoys' sheet. Returns false, and prints
/// nothing, if an envoy has no party or would not go on a card.
bool addEnvoySheets(PageComposer& composer, const campaign::PageValues& pageValues, const CellWriter& cells);

/// The pair sheet's column that those bands show, so that it needs no matrix. Null if there is none.
const ValueSymbol* bansOnEnvoySheets(const campaign::PageValues& pageValues);

} // namespace clockmaker::print
