#pragma once

#include <QRegularExpression>
#include <QStringList>

namespace clockmaker::importing {

struct GridLine {
    QStringList cells; ///< Trimmed.
    int line = 0;

    bool isBlank() const { return std::ranges::all_of(cells, &QString::isEmpty); }
};

/// A table as it is laid out, before it is given a meaning. Its first line may be a header.
struct Grid {
    QStringList prose; ///< The lines between it and the table before.
    QList<GridLine> lines;
    bool isList = false; ///< One column of results that have no numbers.
};

struct TableSurvey {
    QList<Grid> grids;
    QStringList proseAfter;
    bool isCertain = false; ///< The text is marked out as tables, not merely numbered.
};

/// Finds tables in Markdown, in wiki markup, in separated values and in plain lines.
TableSurvey surveyTables(const QString& source);

/// Each finds no grid when the text is not of its kind.
TableSurvey findMarkdownTables(const QStringList& lines);
TableSurvey findWikiTables(const QStringList& lines);
TableSurvey findSeparatedTables(const QString& text, QStringView separators);
/// `onlyUnderDice` passes over numbered lines that no dice introduce.
TableSurvey findListedTables(const QStringList& lines, int firstLine, bool onlyUnderDice);

/// One grid for each dice table. A grid is parted where it names its dice again, or where its rolls begin
/// again under a heading. A header that is only repeated, as on a new page, parts nothing and is taken out.
QList<Grid> withOneTableEach(const QList<Grid>& grids);

/// What begins an item of a list that has no numbers.
const QRegularExpression& listBullet();

/// Whether a cell is a heading such as "D6", "2d6 roll" or "Die".
bool headsRolls(const QString& cell);

/// The same for "Weight", "Chance" or "%".
bool headsChances(const QString& heading);

/// Whether it reads like "3-Jan" or "01/03/2024", as a range does once a spreadsheet has had it.
bool looksLikeDate(const QString& cell);

} // namespace clockmaker::importing
