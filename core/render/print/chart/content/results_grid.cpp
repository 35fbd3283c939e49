#include "core/render/print/chart/content/results_grid.h"

#include "core/model/lookup.h"
#include "core/model/naming.h"
#include "core/render/print/chart/content/joined_words.h"
#include "core/render/print/prose/roll_bands.h"
#include "core/steps/roll.h"

namespace clockmaker::print {
namespace {

constexpr qsizetype lettersAcrossGrid = 80;
constexpr qsizetype lettersOfAnyCell = 12;
constexpr qsizetype mostInitials = 3;

bool haveSameResult(const RowPlan& one, const RowPlan& other)
{
    return one.branch.result.text == other.branch.result.text && one.branch.calls == other.branch.calls &&
           one.branch.ways == other.branch.ways && one.then == other.then;
}

QString initialsOf(const QString& words)
{
    QString initials;
    for (const QString& word : wordsIn(words)) {
        if (word.front().isLetter())
            initials += word.front().toUpper();
    }
    return initials.size() <= mostInitials ? initials : QString();
}

/// Its label or its result if that fits a cell, or else its initials or a letter.
QHash<RowId, QString> namesInCells(std::span<const RowPlan> rows, qsizetype longest)
{
    QHash<RowId, QString> names;
    QHash<QString, const RowPlan*> owners;
    const auto give = [&](const RowPlan& row, const QString& name) {
        if (names.contains(row.place.row) || name.isEmpty() || name.size() > longest || name.contains(u'{') ||
            !haveSameResult(row, *owners.value(name, &row)))
            return;
        names.insert(row.place.row, name);
        owners.insert(name, &row);
    };
    for (const RowPlan& row : rows) {
        give(row, row.row->label);
        give(row, withoutStyle(row.branch.result.text));
        if (row.branch.isSilent() && row.branch.ways.isEmpty() && row.then == RowPlan::Then::Leave)
            give(row, QStringLiteral("–"));
    }
    for (const RowPlan& row : rows) {
        give(row, initialsOf(row.row->label));
        for (qsizetype letter = 0; !names.contains(row.place.row); ++letter)
            give(row, letterAt(letter).toUpper());
    }
    return names;
}

/// Makes the table say that a total beyond it takes the result at that end.
void openEnds(QList<RollBand>& bands)
{
    if (bands.size() < 2 || bands.last().faces == FaceRange{})
        return;
    bands.first().faces.low.reset();
    bands.last().faces.high.reset();
    for (RollBand* end : {&bands.first(), &bands.last()})
        end->rolls = facesLabel(facesFrom({end->faces}));
    const auto extend = [](auto band, const auto& end, qsizetype column) {
        const auto filled = std::find_if(
            band, end, [column](const RollBand& each) { return !each.results[column].isEmpty(); });
        for (; filled != end && band != filled; ++band)
            band->results[column] = filled->results[column];
    };
    for (qsizetype column = 0; column < bands.first().results.size(); ++column) {
        extend(bands.begin(), bands.end(), column);
        extend(bands.rbegin(), bands.rend(), column);
    }
}

} // namespace

std::optional<ResultsGrid> resultsGridOf(const PrintedDesign& printedDesign, const StepPlan& step,
                                         std::span<const RowPlan> rows)
{
    const qsizetype columns = step.words.columns.size();
    if (columns == 0 || !std::ranges::all_of(rows, [](const RowPlan& row) { return row.row != nullptr; }))
        return {};
    const Flow& flow = *findById(printedDesign.design().flows, rows.front().place.flow);
    const Step& roller = step.fusedWith ? *step.fusedWith : *step.step;
    QList<RollBand> bands = rollBandsOf(printedDesign.description(flow, roller));
    if (bands.isEmpty() || bands.first().results.size() != columns)
        return {};

    if (const auto* roll = std::get_if<RollRule>(&roller.rule);
        roll && roll->offTable == RollRule::OffTable::EndRow)
        openEnds(bands);

    ResultsGrid grid{.names = namesInCells(rows, std::max(lettersOfAnyCell, lettersAcrossGrid / columns))};
    for (const RollBand& band : bands) {
        ChartLine line{.when = {plainWords(band.rolls)}};
        for (const QList<RowId>& results : band.results) {
            QStringList cell;
            for (const RowId result : results)
                cell << grid.names.value(result);
            cell.removeAll(QString());
            line.cells << cell.join(", ");
        }
        grid.lines << line;
    }
    return grid;
}

bool makeKeyLines(QList<ChartLine>& lines, const QString& name)
{
    ChartLine& first = lines.first();
    first.when = {plainWords(name)};
    first.cells.clear();
    StyledText& result = first.result.text;
    if (!first.result.isOwn && !result.isEmpty() && result.first().text == name + u'.' && result.size() > 1) {
        result.removeFirst();
        result.first().text.remove(0, result.first().text.startsWith(u' ') ? 1 : 0);
    }
    if (withoutStyle(result) == name &&
        !std::ranges::any_of(result, [](const StyledSpan& span) { return static_cast<bool>(span.cites); }))
        result.clear();
    return lines.size() > 1 || !first.exits.isEmpty() || !result.isEmpty() ||
           !first.result.footnote.isEmpty();
}

} // namespace clockmaker::print
