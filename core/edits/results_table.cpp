#include "core/edits/results_table.h"

#include "core/analysis/row_finder.h"
#include "core/base/tr.h"
#include "core/edits/new_parts.h"
#include "core/edits/roll_faces.h"
#include "core/model/edits.h"
#include "core/model/lookup.h"
#include "core/model/naming.h"

#include <set>

namespace clockmaker {
namespace {

constexpr qsizetype mostResultCells = 5'000;

/// The rolls at which a line begins.
std::set<std::int64_t> lineStarts(const Step& step)
{
    constexpr std::int64_t mostSingleRolls = 24;
    std::set<std::int64_t> starts;
    for (qsizetype column = 0; column < faceColumns(step); ++column) {
        for (const Row& row : step.rows) {
            const auto ranges =
                facesOf(std::get<RollRule>(step.rule), row, column).value_or(QList<FaceRange>());
            for (const auto& [low, high] : ranges) {
                if (low)
                    starts.insert(*low);
                if (high)
                    starts.insert(*high + 1);
            }
        }
    }
    if (const std::optional<RollCoverage> coverage = facesCovered(step, 0))
        starts.insert({coverage->rolls.first().total, coverage->rolls.last().total + 1});
    if (!starts.empty() && *starts.rbegin() - *starts.begin() <= mostSingleRolls) {
        for (std::int64_t roll = *starts.begin(); roll < *starts.rbegin(); ++roll)
            starts.insert(roll);
    }
    return starts;
}

/// The line for all the rolls beyond one end is dropped if it is blank, and joins its neighbour if they
/// agree.
void settleOpenEnds(QList<ResultsLine>& lines)
{
    const auto isBlank = [](const ResultsLine& line) {
        return std::ranges::all_of(line.rows, &QList<int>::isEmpty);
    };
    if (isBlank(lines.first())) {
        lines.removeFirst();
    } else if (lines.size() > 2 && lines[0].rows == lines[1].rows) {
        lines.removeFirst();
        lines.first().rolls.low.reset();
    }
    if (isBlank(lines.last())) {
        lines.removeLast();
    } else if (lines.size() > 2 && lines.last().rows == lines[lines.size() - 2].rows) {
        lines.removeLast();
        lines.last().rolls.high.reset();
    }
}

/// Makes several changes to a table's cells, and then removes the rows that they have left with no purpose.
class ResultsEdit {
public:
    ResultsEdit(Design& design, FlowId flow, StepId step) : m_design(design), m_flow(flow), m_id(step)
    {
        for (const Row& row : std::as_const(table().rows)) {
            if (hasFaces(row))
                m_hadFaces << row.id;
        }
    }

    static bool suits(const Design& design, FlowId flow, StepId step)
    {
        const Step* found = findStep(design, flow, step);
        return found && found->uses(RowField::Faces);
    }

    Step& table() { return *findStep(m_design, m_flow, m_id); }

    /// Empty unless the text is faces.
    QList<FaceRange> rollsIn(const QString& text)
    {
        return facesOf(std::get<RollRule>(table().rule), {.faces = {{text}}}).value_or(QList<FaceRange>());
    }

    void set(qsizetype column, const FaceRange& rolls, const QString& result)
    {
        const qsizetype row = result.simplified().isEmpty() ? -1 : rowCalled(result.simplified());
        giveRolls(table(), column, rolls, row);
    }

    void finish()
    {
        QSet<RowId> targets;
        for (const Step& step : std::as_const(findById(m_design.flows, m_flow)->steps))
            forEachJump(step, [&targets](const Jump& jump) { targets << jump.to.row; });
        const QList<Row> rows = table().rows;
        for (const Row& row : rows) {
            const bool isBare =
                row == Row{.id = row.id, .letter = row.letter, .label = row.label, .faces = row.faces};
            if (isBare && m_hadFaces.contains(row.id) && !hasFaces(row) && !targets.contains(row.id) &&
                table().rows.size() > 1)
                removeRow(m_design, m_flow, m_id, row.id);
        }
        // The rows that were added take the first letters that are free.
        for (const RowId id : std::as_const(m_added)) {
            Row& row = *findById(table().rows, id);
            row.letter.clear();
            qsizetype free = 0;
            while (std::ranges::count(table().rows, letterAt(free), &Row::letter) > 0)
                ++free;
            row.letter = letterAt(free);
        }
    }

private:
    static bool hasFaces(const Row& row) { return !std::ranges::all_of(row.faces, &Faces::isEmpty); }

    qsizetype rowCalled(const QString& result)
    {
        const QList<Row>& rows = table().rows;
        const auto found = std::ranges::find(rows, result, resultName);
        if (found != rows.end())
            return found - rows.begin();
        m_added << addRow(m_design, m_flow, m_id,
                          {.label = result, .faces = QList<Faces>(faceColumns(table()))});
        return table().rows.size() - 1;
    }

    Design& m_design;
    FlowId m_flow;
    StepId m_id;
    QSet<RowId> m_hadFaces;
    QList<RowId> m_added;
};

/// Gives the step these columns and no faces. If nothing picks a column yet, the player is asked.
void replaceColumns(Design& design, Step& step, const QStringList& headings)
{
    auto& rule = std::get<RollRule>(step.rule);
    QStringList names;
    for (const QString& heading : headings) {
        const auto known = std::ranges::find_if(rule.columns, [&heading](const Literal& column) {
            return humanised(column.text).compare(humanised(heading.simplified()), Qt::CaseInsensitive) == 0;
        });
        const QString name = known == rule.columns.end() ? heading.simplified() : known->text;
        names << uniqueName(name.isEmpty() ? Tr::tr("Column %1").arg(names.size() + 1) : name, names, u' ');
    }
    for (Row& row : step.rows)
        row.faces.clear();
    if (names.size() == 1 && rule.columns.isEmpty())
        return;
    QList<Literal> columns;
    for (const QString& name : std::as_const(names))
        columns << Literal{name};
    setGridColumns(step, columns);
    if (!rule.column.isEmpty())
        return;
    const QString title = step.title.isEmpty() ? Tr::tr("Table %1").arg(step.label) : step.title;
    //: The name of a list: the columns of the table %1.
    NameList list{newItem(design, Tr::tr("%1 columns").arg(title))};
    list.names = names;
    design.lists << list;
    rule.column = {addQuestion(design, Tr::tr("Which column?"), {ValueType::Kind::OneOf, {list.name}}).text};
}

} // namespace

QList<ResultsLine> resultsLinesOf(const Step& step)
{
    const qsizetype columns = faceColumns(step);
    const std::set<std::int64_t> starts = columns > 0 ? lineStarts(step) : std::set<std::int64_t>();
    if (starts.empty() || std::ssize(starts) * columns > mostResultCells)
        return {};
    QList<ResultsLine> lines(1);
    for (const std::int64_t start : starts) {
        lines.last().rolls.high = start - 1;
        lines << ResultsLine{{start, std::nullopt}, {}};
    }
    Step asWritten = step;
    std::get<RollRule>(asWritten.rule).offTable = RollRule::OffTable::Stop;
    for (qsizetype column = 0; column < columns; ++column) {
        const RowFinder finder(asWritten, column);
        if (!finder.isReadable())
            return {};
        for (ResultsLine& line : lines)
            line.rows << finder.rowsFor(line.rolls.low.value_or(line.rolls.high.value_or(0)));
    }
    settleOpenEnds(lines);
    return lines;
}

QString resultName(const Row& row)
{
    return row.label.isEmpty() ? row.letter : row.label;
}

void setResult(Design& design, FlowId flow, StepId step, qsizetype column, const FaceRange& rolls,
               const QString& result)
{
    if (!ResultsEdit::suits(design, flow, step))
        return;
    ResultsEdit edit(design, flow, step);
    edit.set(column, rolls, result);
    edit.finish();
}

void setLineRolls(Design& design, FlowId flow, StepId step, const ResultsLine& line, const QString& rolls)
{
    if (!ResultsEdit::suits(design, flow, step))
        return;
    ResultsEdit edit(design, flow, step);
    const QList<FaceRange> ranges = edit.rollsIn(rolls);
    if (ranges.isEmpty() || ranges.contains(FaceRange{}))
        return;
    for (qsizetype column = 0; column < line.rows.size(); ++column) {
        giveRolls(edit.table(), column, line.rolls, -1);
        for (const FaceRange& range : ranges)
            giveRolls(edit.table(), column, range, line.rows[column].value(0, -1));
    }
    edit.finish();
}

QStringList pasteResults(Design& design, FlowId flow, StepId step, QList<QStringList> cells, int line,
                         int column)
{
    if (!ResultsEdit::suits(design, flow, step) || cells.isEmpty())
        return {};
    if (cells.size() * cells.first().size() > mostResultCells)
        return {Tr::tr("A table of results can have at most %L1 cells.").arg(mostResultCells)};
    ResultsEdit edit(design, flow, step);
    const QList<ResultsLine> lines = resultsLinesOf(edit.table());
    const auto beginsWithRolls = [&edit](const QStringList& pasted) {
        return !edit.rollsIn(pasted.value(0)).isEmpty();
    };
    // Results can be numbers too, so away from the rolls it takes more to pass for a whole table.
    const bool isWhole = cells.size() > (column == 0 ? 1 : 3) && cells.first().size() > 1 &&
                         !beginsWithRolls(cells.first()) &&
                         std::ranges::all_of(cells.mid(1), beginsWithRolls);
    const bool hasRolls = isWhole || (column == 0 && std::ranges::all_of(cells, beginsWithRolls));
    if (isWhole)
        replaceColumns(design, edit.table(), cells.takeFirst().mid(1));

    int leftOut = 0;
    for (qsizetype index = 0; index < cells.size(); ++index) {
        QStringList results = cells[index];
        QList<FaceRange> rolls;
        if (hasRolls)
            rolls = edit.rollsIn(results.takeFirst());
        else if (line + index < lines.size())
            rolls = {lines[line + index].rolls};
        qsizetype target = hasRolls ? 0 : std::max(0, column - 1);
        for (const QString& result : std::as_const(results)) {
            if (rolls.isEmpty() || target >= faceColumns(edit.table())) {
                leftOut += int{!result.isEmpty()};
                continue;
            }
            for (const FaceRange& range : std::as_const(rolls))
                edit.set(target, range, result);
            ++target;
        }
    }
    edit.finish();

    QStringList remarks;
    if (leftOut > 0)
        remarks
            << Tr::tr("Cells that fell outside the grid, and are still on the clipboard: %1.").arg(leftOut);
    if (isWhole && !uncoveredFaces(edit.table(), 0).isEmpty())
        remarks << Tr::tr("The table has no result for a roll of %1. Check the dice.")
                       .arg(facesLabel(uncoveredFaces(edit.table(), 0)));
    return remarks;
}

} // namespace clockmaker
