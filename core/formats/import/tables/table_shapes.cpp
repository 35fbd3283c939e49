#include "core/formats/import/tables/table_shapes.h"

#include "core/base/tr.h"
#include "core/dice/term.h"
#include "core/formats/import/text/dice_words.h"
#include "core/formats/import/text/prose.h"

#include <numeric>

namespace clockmaker::importing {
namespace {

/// One way to read a table.
struct Shape : Interpretation {
    ImportedTable table; ///< Turned or rearranged as `add` needs it.
    std::function<void(const ImportedTable&, Draft&)> add;
    bool isLikely = true;
    bool isCertain = false;
};

bool isDash(const QString& cell)
{
    return cell.isEmpty() || scannable(cell).count(u'-') == cell.size() ||
           cell.compare("n/a", Qt::CaseInsensitive) == 0;
}

/// Returns nothing if more than `strays` of the cells hold something else.
std::optional<QList<FaceRanges>> facesOfCells(const QStringList& cells, qsizetype strays = 0)
{
    QList<FaceRanges> rows;
    for (const QString& cell : cells) {
        if (const std::optional<FaceRanges> faces = readFaces(cell))
            rows << *faces;
        else if (!isDash(cell) && --strays < 0)
            return std::nullopt;
    }
    return rows.isEmpty() ? std::nullopt : std::optional(rows);
}

/// Whether the rows cover the rolls of some dice, allowing for a small mistake.
bool sharesOutDice(const QList<FaceRanges>& rows)
{
    const auto [least, most] = extentOf(rows);
    std::int64_t covered = 0;
    for (const FaceRanges& row : rows) {
        for (const FaceRange& range : row)
            covered += range.high.value_or(most) - range.low.value_or(least) + 1;
    }
    const std::int64_t rolls = least == 11 && most == 66 && covered <= 40 ? 36 : most - least + 1;
    return (least <= 5 || least == 11) && rolls >= 2 && std::abs(covered - rolls) * 5 <= rolls;
}

ImportedTable withColumnFirst(const ImportedTable& table, qsizetype key, bool keepsIt = true)
{
    QList<qsizetype> order(table.width());
    std::iota(order.begin(), order.end(), 0);
    order.removeAt(key);
    return table.withColumns(keepsIt ? QList<qsizetype>{key} + order : order);
}

/// Two columns such as "From" and "To" become one of ranges.
ImportedTable withBoundsJoined(ImportedTable table)
{
    static const QRegularExpression bounds =
        anyCase(R"(^(?:from|min|low|start)\w{0,5}\|(?:to|max|high|end)\w{0,5}$)");
    if (table.width() < 3 || !table.header.first(2).join(u'|').contains(bounds))
        return table;
    table.header.removeFirst();
    table.header.first() = "Roll";
    for (GridLine& row : table.rows) {
        const QString low = row.cells.takeFirst();
        row.cells.first() = row.cells.first().isEmpty() ? low : low + u'-' + row.cells.first();
    }
    return table;
}

/// A broad table may give its rolls again at the right.
ImportedTable withoutRepeatedKeys(const ImportedTable& table)
{
    const qsizetype last = table.width() - 1;
    const bool repeats =
        last > 2 && table.header.first() == table.header.last() && table.column(0) == table.column(last);
    return repeats ? withColumnFirst(table, last, false) : table;
}

qsizetype keyColumnOf(const ImportedTable& table)
{
    for (qsizetype column = 0; column < table.width(); ++column) {
        const auto faces = headsRolls(table.header[column])
                               ? facesOfCells(table.column(column), table.rows.size() / 2)
                               : std::nullopt;
        // A roster may have a column called Range or Dice.
        if (faces && (column == 0 ||
                      (sharesOutDice(*faces) && extentOf(faces->first(1)).first == extentOf(*faces).first &&
                       extentOf(*faces).second >= 4)))
            return column;
    }
    const auto last =
        table.width() == 2 && !facesOfCells(table.column(0)) ? facesOfCells(table.column(1)) : std::nullopt;
    return last && sharesOutDice(*last) && !std::ranges::all_of(*last, isOneFace) ? 1 : 0;
}

std::optional<Shape> keyedShape(const ImportedTable& table, const Interpretation& interpretation)
{
    static const QRegularExpression counts =
        anyCase(R"(\b(?:level|id|turn|year|no|rank|age|day|tier|cost|qty)\b)");
    const QString& heading = table.header.first();
    const bool namesRolls = headsRolls(heading) || (heading.size() < 30 && !diceNamedIn(heading).isEmpty());
    const auto faces = facesOfCells(table.column(0), table.rows.size() / (namesRolls ? 2 : 5));
    if (!faces || table.width() < 2 || (!namesRolls && faces->size() < 2))
        return std::nullopt;
    const bool onlyChances = std::ranges::all_of(table.header.mid(1), headsChances);
    const bool hasRanges = !std::ranges::all_of(*faces, isOneFace);
    const bool looksRolled = sharesOutDice(*faces) && !heading.contains(counts) &&
                             (hasRanges || table.width() == 2 ||
                              !diceNamedIn(table.title + u' ' + table.note.right(200)).isEmpty());
    const bool isPlain = (namesRolls && heading != u"#") || !table.hasHeader();
    return Shape{interpretation, table, addKeyedTable, !onlyChances && (isPlain || looksRolled),
                 !onlyChances && isPlain};
}

std::optional<Shape> gridShape(const ImportedTable& table, const Interpretation& interpretation)
{
    if (table.width() < 3 || table.width() > maxColumns || table.rows.size() < 2 || !table.hasHeader())
        return std::nullopt;
    qsizetype shared = 0;
    bool hasRanges = false;
    for (qsizetype column = 1; column < table.width(); ++column) {
        const auto faces = facesOfCells(table.column(column));
        if (!faces)
            return std::nullopt;
        shared += int{sharesOutDice(*faces)};
        hasRanges = hasRanges || !std::ranges::all_of(*faces, isOneFace);
    }
    if (!hasRanges || shared * 2 <= table.width() - 1)
        return std::nullopt;
    return Shape{interpretation, table, addFacesGrid};
}

/// In lowest terms if any has a fraction.
std::optional<Weights> weightsOf(const QString& heading, const QStringList& cells)
{
    static const QRegularExpression number(R"(^(\d{1,6}(?:[.,]\d{1,3})?) ?%?$)");
    QList<std::int64_t> weights;
    std::int64_t divisor = 1000;
    for (const QString& cell : cells) {
        const QRegularExpressionMatch match = number.match(cell);
        if (!match.hasMatch())
            return std::nullopt;
        weights << qRound64(match.captured(1).replace(u',', u'.').toDouble() * 1000);
        divisor = std::gcd(divisor, weights.last());
    }
    for (std::int64_t& weight : weights)
        weight /= divisor;
    const std::int64_t total = std::accumulate(weights.begin(), weights.end(), std::int64_t{0});
    const bool arePercentages = (heading + cells.join(QString())).contains(u'%') ||
                                heading.startsWith("percent", Qt::CaseInsensitive);
    if (total <= 0 || total > dice::maxSides)
        return std::nullopt;
    return Weights{weights, arePercentages ? 100'000 / divisor : total};
}

std::optional<Shape> weightedShape(const ImportedTable& table)
{
    const bool isBarePair = !table.hasHeader() && table.width() == 2;
    const qsizetype column =
        isBarePair ? 1 : std::ranges::find_if(table.header, headsChances) - table.header.begin();
    const auto weights = column < table.width() && table.width() > 1
                             ? weightsOf(table.header[column], table.column(column))
                             : std::nullopt;
    if (!weights)
        return std::nullopt;
    const ImportedTable results = withColumnFirst(table, column, false);
    bool hasFigures = false;
    for (qsizetype other = 0; other < results.width(); ++other)
        hasFigures = hasFigures || facesOfCells(results.column(other));
    return Shape{
        {"weights", Tr::tr("A dice table, by its weights")},
        results,
        [weights](const ImportedTable& rest, Draft& draft) { addWeightedTable(rest, *weights, draft); },
        !hasFigures && results.width() <= 2};
}

/// Six rows by six columns, with a die for each.
std::optional<Shape> squareShape(const ImportedTable& table)
{
    static const QStringList faces{"1", "2", "3", "4", "5", "6"};
    if (table.header.mid(1) != faces || table.column(0) != faces)
        return std::nullopt;
    ImportedTable listed{table.title, table.note, table.line, {"d66", {}}};
    for (const GridLine& row : table.rows) {
        for (qsizetype column = 1; column < table.width(); ++column)
            listed.rows << GridLine{{row.cells.first() + table.header[column], row.cells[column]}, row.line};
    }
    const QString corner = table.header.first();
    return Shape{{"d66", Tr::tr("D66: one die gives the row, and one the column")},
                 listed,
                 addKeyedTable,
                 corner.isEmpty() || (corner + table.title).contains("d66", Qt::CaseInsensitive) ||
                     diceNamedIn(corner).size() > 1};
}

Failure refuseDates(const ImportedTable& table, const Draft& draft)
{
    for (qsizetype column = 0; column < table.width(); ++column) {
        const bool namesRolls = headsRolls(table.header[column]);
        if (!namesRolls && (column > 0 || table.isList))
            continue;
        const QStringList cells = table.column(column);
        const auto date = std::ranges::find_if(cells, looksLikeDate);
        const bool hasFaces = std::ranges::any_of(
            cells, [](const QString& cell) { return !looksLikeDate(cell) && readFaces(cell); });
        const bool onlySerial = date != cells.end() && date->toInt() > 0 && !namesRolls;
        if (date != cells.end() && !onlySerial && (namesRolls || hasFaces || !table.hasHeader()))
            return draft.error(
                table.rows[date - cells.begin()].line,
                Tr::tr("“%1” is a date where a roll should be. A spreadsheet turns a range such as 1-3 "
                       "into a date: format the column as text and type it again, or write “1 to 3”.")
                    .arg(*date));
    }
    return {};
}

/// The likeliest first, among equals.
QList<Shape> shapesOf(const ImportedTable& table)
{
    ImportedTable across = table.transposed();
    if (std::ranges::all_of(table.header, isFaces))
        across.makeHeaderRow();
    const bool mayTurn = table.hasHeader() && table.rows.size() < maxColumns;
    const qsizetype key = keyColumnOf(table);
    QList<Shape> shapes;
    const auto offer = [&shapes](const std::optional<Shape>& shape) {
        if (shape)
            shapes << *shape;
    };
    offer(squareShape(table));
    if (isPriorityList(table))
        shapes << Shape{
            {"priorities", Tr::tr("A list of priorities, tried from the top")}, table, addPriorityList};
    const bool isInDoubt = !shapes.isEmpty();
    offer(weightedShape(table));
    if (mayTurn)
        offer(gridShape(across, {"grid-across", Tr::tr("A grid: each line is one case")}));
    const Interpretation grid{"grid", Tr::tr("A grid: each column is one case")};
    const bool resultsComeLast =
        facesOfCells(table.column(0)) && !facesOfCells(table.column(table.width() - 1));
    offer(gridShape(resultsComeLast ? withColumnFirst(table, table.width() - 1) : table, grid));
    offer(keyedShape(withColumnFirst(table, key), {"down", Tr::tr("A dice table")}));
    if (mayTurn)
        offer(keyedShape(across, {"across", Tr::tr("A dice table that runs across")}));
    if (table.width() > 1 || !table.isList)
        shapes << Shape{{"sheet", Tr::tr("A sheet of records")}, table, addRoster, table.width() > 1};
    shapes << Shape{
        {"list", Tr::tr("A dice table with equal rows")}, table, addUnnumberedTable, true, table.isList};
    for (Shape& shape : shapes)
        shape.isCertain = shape.isCertain && !isInDoubt;
    return shapes;
}

} // namespace

Failure readTable(const ImportedTable& found, Draft& draft)
{
    const ImportedTable table = withoutRepeatedKeys(withBoundsJoined(withHeaderConfirmed(found, draft)));
    const bool hasResults = table.width() == 1 || std::ranges::any_of(table.rows, [](const GridLine& row) {
                                return !GridLine{row.cells.mid(1)}.isBlank();
                            });
    if (table.rows.isEmpty() || !hasResults) {
        QStringList lines{table.title, table.note, table.header.join(" | ")};
        for (const GridLine& row : table.rows)
            lines << row.cells.first();
        draft.addNote(lines.join(u'\n').trimmed());
        draft.remark(Remark::Kind::Kept, table.line,
                     Tr::tr("“%1” has no results, and is kept in the design's note.").arg(table.name()));
        return {};
    }
    if (const Failure dates = refuseDates(table, draft))
        return dates;
    if (const Failure dates = headsRolls(table.header.first())
                                  ? refuseDates(table.transposed().withColumns({0}), draft)
                                  : Failure())
        return dates;

    const QList<Shape> shapes = shapesOf(table);
    auto chosen = std::ranges::find_if(shapes, &Shape::isCertain);
    if (chosen == shapes.end()) {
        const QString value = draft.guess(
            {table.line, {}, "shape", Tr::tr("“%1” could be read in several ways.").arg(table.name())},
            {shapes.begin(), shapes.end()}, std::ranges::find_if(shapes, &Shape::isLikely)->value);
        chosen = std::ranges::find(shapes, value, &Shape::value);
    }
    chosen->add(chosen->table, draft);
    return draft.reasonToStop();
}

} // namespace clockmaker::importing
