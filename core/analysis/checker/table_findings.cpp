#include "core/analysis/checker/table_findings.h"

#include "core/analysis/checker/fixes.h"
#include "core/analysis/row_chances.h"
#include "core/analysis/row_finder.h"
#include "core/analysis/search/case_description.h"
#include "core/base/tr.h"
#include "core/wording/titles.h"

#include <algorithm>
#include <cmath>

namespace clockmaker {
namespace {

using search::numberText;
using Rolls = QList<std::int64_t>;

/// "9", "−1 or 0", "3 to 6 or 10".
QString rollsText(const Rolls& rolls)
{
    constexpr qsizetype mostParts = 6;
    QStringList parts;
    for (qsizetype first = 0; first < rolls.size();) {
        qsizetype last = first;
        while (last + 1 < rolls.size() && rolls[last + 1] == rolls[last] + 1)
            ++last;
        last = last - first < 2 ? first : last;
        parts << (last == first ? numberText(rolls[first])
                                : Tr::tr("%1 to %2").arg(numberText(rolls[first]), numberText(rolls[last])));
        first = last + 1;
    }
    if (parts.size() > mostParts)
        return Tr::tr("%1 and so on").arg(parts.first(mostParts).join(Tr::tr(", ")));
    const QString last = parts.takeLast();
    return parts.isEmpty() ? last : Tr::tr("%1 or %2").arg(parts.join(Tr::tr(", ")), last);
}

QString frequencyText(double chance)
{
    const double times = chance > 0 ? 1 / chance : 0;
    if (std::abs(times - 1) < 1e-9)
        return Tr::tr("every time");
    if (times > 1 && times < 1e6 && std::abs(times - std::round(times)) < 1e-6)
        return Tr::tr("one time in %1").arg(std::lround(times));
    return Tr::tr("%1 of the time").arg(chanceLabel(chance));
}

QString claimantsText(const Step& step, qsizetype column, std::int64_t roll)
{
    QStringList letters;
    for (const int row : RowFinder(step, column).rowsFor(roll))
        letters << step.rows[row].letter;
    return listed(letters);
}

/// A column of -1 is unknown, and then there is no obvious fix.
Finding rollFinding(bool isGap, const Place& place, const Step& step, qsizetype column, const Rolls& rolls,
                    Problem::Severity severity, const QString& detail)
{
    const QList<Literal>& columns = std::get<RollRule>(step.rule).columns;
    const QString where =
        columnCount(step) == 1 || column < 0
            ? Tr::tr("step %1").arg(step.label)
            : Tr::tr("step %1, column “%2”").arg(step.label, humanised(columns[column].text));
    const QString headline = isGap ? Tr::tr("In %1, a roll of %2 leads nowhere.")
                                   : Tr::tr("In %1, a roll of %2 has more than one row.");
    Finding finding = makeFinding(isGap ? Problem::Code::Gap : Problem::Code::Overlap, severity, place,
                                  headline.arg(where, rollsText(rolls)), detail);
    finding.problem.values = rolls;
    if (column >= 0 && faceValuesOf(step, column).isEmpty())
        finding.fixes = (isGap ? gapFixes : overlapFixes)(place, step, column, rolls);
    return finding;
}

/// The one column in which all these rolls are faulty, or -1.
qsizetype faultyColumn(const Step& step, const Rolls& rolls, bool isGap)
{
    QList<qsizetype> columns;
    for (qsizetype column = 0; column < columnCount(step); ++column) {
        const RowFinder finder(step, column);
        if (std::ranges::all_of(rolls, [&](std::int64_t roll) {
                return isGap ? finder.rowsFor(roll).isEmpty() : finder.rowsFor(roll).size() > 1;
            }))
            columns << column;
    }
    return columns.size() == 1 ? columns.first() : -1;
}

QString caseText(const Step& step, const search::Counterexample& counterexample, qsizetype column)
{
    const QString total = numberText(counterexample.value);
    const QString event = counterexample.roll && *counterexample.roll != counterexample.value
                              ? Tr::tr("a roll of %1 becomes %2").arg(numberText(*counterexample.roll), total)
                              : Tr::tr("the roll can come to %1").arg(total);
    QString result = Tr::tr("which has no row");
    if (counterexample.fault == engine::Fault::SeveralRowsForRoll) {
        result = column < 0
                     ? Tr::tr("which several rows claim")
                     : Tr::tr("which is in rows %1").arg(claimantsText(step, column, counterexample.value));
    }
    return counterexample.caseDescription.isEmpty()
               ? Tr::tr("In play %1, %2.").arg(event, result)
               : Tr::tr("When %1, %2, %3.").arg(counterexample.caseDescription, event, result);
}

} // namespace

bool hasKnownRolls(const Step& step)
{
    return !knownRolls(step).isEmpty();
}

bool mayMissItsTable(const Step& step)
{
    if (!std::get<RollRule>(step.rule).column.isEmpty() || !faceValuesOf(step).isEmpty())
        return true;
    if (hasKnownRolls(step))
        return false;
    const RowFinder finder(step, 0);
    return finder.isReadable() && !finder.isWatertight();
}

QList<Finding> checkKnownRolls(const Flow& flow, const Step& step)
{
    QList<Finding> findings;
    for (qsizetype column = 0; column < columnCount(step); ++column) {
        const RollCoverage coverage = rollCoverage(step, column).value();
        if ((coverage.gaps.isEmpty() && coverage.overlaps.isEmpty()) || !RowFinder(step, column).isReadable())
            continue;
        const auto howOften = [&coverage](int row) {
            double chance = 0;
            for (const PossibleRoll& roll : coverage.rolls)
                chance += roll.row == row ? roll.chance : 0;
            return frequencyText(chance);
        };
        const auto report = [&](bool isGap, const Rolls& rolls, const QString& detail) {
            findings << rollFinding(isGap, {flow.id, step.id}, step, column, rolls, Problem::Severity::Error,
                                    detail);
        };
        if (!coverage.gaps.isEmpty())
            report(true, coverage.gaps,
                   Tr::tr("No row covers that, so play would stop there %1.")
                       .arg(howOften(PossibleRoll::noRow)));
        if (!coverage.overlaps.isEmpty()) {
            const std::int64_t first = coverage.overlaps.first();
            report(false, coverage.overlaps,
                   Tr::tr("Rows %1 each claim %2. Play would stop there %3.")
                       .arg(claimantsText(step, column, first), numberText(first),
                            howOften(PossibleRoll::severalRows)));
        }
    }
    return findings;
}

Finding tableFinding(const Step& step, QList<search::Counterexample> counterexamples,
                     Problem::Severity severity)
{
    // Play gives its earliest case first.
    const search::Counterexample first =
        counterexamples.first().isFromPlay
            ? counterexamples.first()
            : std::ranges::min(counterexamples, {}, &search::Counterexample::value);
    std::ranges::sort(counterexamples, {}, &search::Counterexample::value);
    const Place place{first.place.flow, step.id};
    if (first.fault == engine::Fault::NoColumn) {
        return makeFinding(Problem::Code::Gap, severity, place,
                           Tr::tr("The grid of step %1 lacks a column.").arg(step.label),
                           first.caseDescription.isEmpty()
                               ? QString()
                               : Tr::tr("None applies when %1.").arg(first.caseDescription));
    }
    Rolls rolls;
    for (const search::Counterexample& counterexample : std::as_const(counterexamples))
        rolls << counterexample.value;
    const bool isGap = first.fault == engine::Fault::NoRowForRoll;
    const qsizetype column = faultyColumn(step, rolls, isGap);
    return rollFinding(isGap, place, step, column, rolls, severity, caseText(step, first, column));
}

} // namespace clockmaker
