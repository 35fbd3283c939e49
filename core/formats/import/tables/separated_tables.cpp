#include "core/formats/import/tables/cell_grid.h"
#include "core/formats/import/text/dice_words.h"
#include "core/formats/import/text/prose.h"

#include <QHash>

namespace clockmaker::importing {
namespace {

/// The position of the quote that closes the field opened at `open`, or -1 if the field is not quoted after
/// all.
qsizetype closingQuote(const QString& text, qsizetype open, QChar separator)
{
    for (qsizetype at = text.indexOf(u'"', open + 1); at >= 0; at = text.indexOf(u'"', at + 2)) {
        qsizetype next = at + 1;
        if (next < text.size() && text[next] == u'"')
            continue;
        while (next < text.size() && text[next] == u' ')
            ++next;
        return next == text.size() || text[next] == separator || text[next] == u'\n' ? at : -1;
    }
    return -1;
}

qsizetype filledCells(const GridLine& record)
{
    return std::ranges::count_if(record.cells, [](const QString& cell) { return !cell.trimmed().isEmpty(); });
}

QString firstFilled(const GridLine& record)
{
    for (const QString& cell : record.cells) {
        if (!cell.trimmed().isEmpty())
            return cell.trimmed();
    }
    return {};
}

/// From 0 to 1: how well the separator explains the first lines.
double fitOf(const QString& text, QChar separator)
{
    static const QRegularExpression numberedLine =
        dicePattern(R"(^\s*(?:[-*] )?FACES(?![\d,])[.:)]?\s+(?!to\b|or\b)[^\s,\d])");
    int filled = 0;
    int keyed = 0;
    int numbered = 0;
    int sentences = 0;
    int alike = 0; // The most lines of one width.
    bool hasHeader = false;
    QHash<qsizetype, int> widths;
    for (const GridLine& record : splitRecords(text, separator, 400)) {
        if (filledCells(record) == 0)
            continue;
        ++filled;
        if (record.cells.size() < 2)
            continue;
        const QString first = firstFilled(record);
        alike = std::max(alike, ++widths[record.cells.size()]);
        hasHeader = hasHeader || headsRolls(first);
        keyed +=
            int{filledCells(record) > 1 && (readFaces(first) || looksLikeDate(first) || headsRolls(first))};
        numbered += int{scannable(record.cells.join(separator).left(200)).contains(numberedLine)};
        sentences += int{record.cells[1].startsWith(u' ') && record.cells.last().endsWith(u'.')};
    }
    // "1,2 Nothing" is a row of a plain list, and prose has commas too.
    const bool inProse = separator == u',' || separator == u';';
    if (inProse && !hasHeader && (numbered * 2 > alike || (keyed < 2 && sentences * 2 > alike)))
        return 0;
    const int explained = std::max(alike, keyed);
    if (explained < 2 || (explained * 5 < filled * (keyed > 1 || !inProse ? 2 : 3)))
        return 0;
    return (explained + (hasHeader ? 1.0 : 0.0)) / (filled + 1);
}

/// Handles unquoted commas: "1,3,5,Attack" and "2,Halt, and fire".
void mendWidth(GridLine& record, qsizetype width, QChar separator)
{
    QStringList& cells = record.cells;
    while (cells.size() > width && cells.last().trimmed().isEmpty())
        cells.removeLast();
    for (int joined = 0; joined < 100 && separator == u',' && cells.size() > width && readFaces(cells[0]) &&
                         readFaces(cells[1]);
         ++joined)
        cells[0] += u',' + cells.takeAt(1);
    if (cells.size() > width && cells[width].startsWith(u' ') && !cells[1].startsWith(u' '))
        cells = cells.first(width - 1) << cells.mid(width - 1).join(separator);
    static const QRegularExpression guard(R"(^'(?=[-+=@]))");
    for (QString& cell : cells)
        cell = cell.trimmed().remove(guard);
}

bool beginsAnother(const CellGrid& grid, const GridLine& record, bool afterGap)
{
    const QString first = firstFilled(record);
    const QString previous = firstFilled(grid.lines.last());
    if (headsRolls(first))
        return true;
    if (!afterGap || grid.lines.size() < 2)
        return false;
    if (readFaces(first))
        return first == firstFilled(grid.lines[0]) || first == firstFilled(grid.lines[1]);
    return (readFaces(previous) && !looksLikeDate(first) && !record.cells.first().trimmed().isEmpty()) ||
           record.cells.size() > grid.lines.first().cells.size();
}

TableSurvey gridsAmong(const QList<GridLine>& records, QChar separator)
{
    TableSurvey survey;
    bool afterGap = true;
    bool isOpen = false;
    qsizetype width = 2;
    for (GridLine record : records) {
        const qsizetype filled = filledCells(record);
        const bool isRow = isOpen && (readFaces(firstFilled(record)) ||
                                      (!afterGap && record.cells.size() > 1 &&
                                       !readFaces(firstFilled(survey.grids.last().lines.last()))) ||
                                      (!afterGap && record.cells.first().trimmed().isEmpty()));
        if (filled == 1 && !isRow && !headsRolls(firstFilled(record))) {
            survey.proseAfter << firstFilled(record);
            isOpen = false;
        } else if (filled > 0) {
            if (!isOpen || beginsAnother(survey.grids.last(), record, afterGap)) {
                // One line by itself was a title with a comma in it.
                if (isOpen && survey.grids.last().lines.size() == 1) {
                    const CellGrid title = survey.grids.takeLast();
                    survey.proseAfter = title.prose + QStringList{title.lines.first().cells.join(u' ')};
                }
                survey.grids << CellGrid{.prose = std::exchange(survey.proseAfter, {})};
                const auto numbers = std::ranges::find_if_not(record.cells, isFaces) - record.cells.begin();
                width = std::max<qsizetype>(2, record.cells.size() -
                                                   (separator == u',' && numbers < record.cells.size()
                                                        ? std::max<qsizetype>(0, numbers - 1)
                                                        : 0));
            }
            mendWidth(record, width, separator);
            survey.grids.last().lines << record;
            isOpen = true;
        }
        afterGap = filled == 0;
    }
    return survey;
}

} // namespace

QList<GridLine> splitRecords(const QString& text, QChar separator, qsizetype most)
{
    QList<GridLine> records{{{}, 1}};
    int line = 1;
    for (qsizetype at = 0; at <= text.size() && records.size() <= most; ++at) {
        qsizetype first = at;
        while (first < text.size() && text[first] == u' ')
            ++first;
        const qsizetype close =
            first < text.size() && text[first] == u'"' ? closingQuote(text, first, separator) : -1;
        qsizetype end = std::max(at, close);
        while (end < text.size() && text[end] != separator && text[end] != u'\n')
            ++end;
        records.last().cells << (close < 0 ? text.mid(at, end - at)
                                           : text.mid(first + 1, close - first - 1).replace("\"\"", "\""));
        line += static_cast<int>(records.last().cells.last().count(u'\n'));
        if (end < text.size() && text[end] == u'\n')
            records << GridLine{{}, ++line};
        at = end;
    }
    return records;
}

TableSurvey findSeparatedTables(const QString& text, QStringView separators)
{
    static const QRegularExpression declared = anyCase(R"(\A\x22?sep=(.)\x22?\n)");
    if (const QRegularExpressionMatch match = declared.match(text); match.hasMatch()) {
        const QChar separator = match.capturedView(1).front();
        return gridsAmong(splitRecords(text, separator, text.size()).mid(1), separator);
    }
    QChar best;
    double bestFit = 0;
    for (const QChar separator : separators) {
        // Earlier separators are rarer in prose, so a later one must fit clearly better.
        if (const double fit = text.contains(separator) ? fitOf(text, separator) : 0; fit > bestFit * 1.25) {
            best = separator;
            bestFit = fit;
        }
    }
    return best.isNull() ? TableSurvey() : gridsAmong(splitRecords(text, best, text.size() + 1), best);
}

} // namespace clockmaker::importing
