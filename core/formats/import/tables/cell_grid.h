#pragma once

#include <QRegularExpression>
#include <QStringList>

namespace clockmaker::importing {

struct GridLine {
    QStringList cells; ///< Trimmed.
    int line = 0;

    bool isBlank() const { return std::ranges::all_of(cells, &QString::isEmpty); }
};

/// A table's raw cells, before interpretation. Its first line may be a header.
struct CellGrid {
    QStringList prose; ///< The lines between it and the table before.
    QList<GridLine> lines;
    bool isList = false; ///< One column of results that have no numbers.
};

struct TableSurvey {
    QList<CellGrid> grids;
    QStringList proseAfter;
    bool isCertain = false; ///< The text has table markup, and not only numbered lines.
};

/// Finds tables in Markdown, in wiki markup, in separated values and in plain lines.
TableSurvey surveyTables(const QString& source);

/// Each finds no grid when the text is not of its kind.
TableSurvey findMarkdownTables(const QStringList& lines);
TableSurvey findWikiTables(const QStringList& lines);
TableSurvey findSeparatedTables(const QString& text, QStringView separators);
/// With `onlyUnderDice`, numbered lines are ignored unless a line that names dice comes first.
TableSurvey findListedTables(const QStringList& lines, int firstLine, bool onlyUnderDice);

/// Reads separated values whose lines end in `\n`, and stops once it has more than `most` records. Cells keep
/// their spaces, unless they are quoted.
QList<GridLine> splitRecords(const QString& text, QChar separator, qsizetype most);

/// One grid for each dice table. A grid is split where it names its dice again, or where its rolls restart
/// under a heading. A repeated header row, as on a new page, is removed and does not start a new table.
QList<CellGrid> withOneTableEach(const QList<CellGrid>& grids);

/// Matches the bullet of an unnumbered list.
const QRegularExpression& listBullet();

/// Whether a cell is a heading such as "D6", "2d6 roll" or "Die".
bool headsRolls(const QString& cell);

/// The same for "Weight", "Chance" or "%".
bool headsChances(const QString& heading);

/// Whether it looks like "3-Jan" or "01/03/2024", as a range does after a spreadsheet has converted it.
bool looksLikeDate(const QString& cell);

} // namespace clockmaker::importing
