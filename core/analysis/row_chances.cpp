#include "core/analysis/row_chances.h"

#include "core/analysis/expression_distribution.h"
#include "core/analysis/row_finder.h"
#include "core/base/number_text.h"

#include <QCache>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace clockmaker {
namespace {

constexpr std::size_t maxRollsForDisplay = 20'000;
constexpr qsizetype mostRollsInGrid = 2'500'000; ///< Over all the columns, as each is queried.

/// Empty when there are too many.
QList<PossibleRoll> rollsOf(const dice::Distribution& odds)
{
    QList<PossibleRoll> rolls;
    if (odds.entries.size() <= maxRollsForDisplay) {
        for (const dice::Distribution::Entry& entry : odds.entries)
            rolls.append({entry.value, odds.roughChance(entry)});
    }
    return rolls;
}

/// Empty when the expression has no odds of its own. A flow uses the same few dice again and again.
QList<PossibleRoll> rollsOf(const QString& expression)
{
    thread_local QCache<QString, QList<PossibleRoll>> known(5 * maxRollsForDisplay);
    if (const QList<PossibleRoll>* rolls = known.object(expression))
        return *rolls;
    const auto odds = distributionOf(expression, dice::Budget(workForDisplay));
    const QList<PossibleRoll> rolls = odds ? rollsOf(*odds) : QList<PossibleRoll>{};
    known.insert(expression, new QList<PossibleRoll>(rolls), rolls.size() + 10);
    return rolls;
}

bool canBeCovered(const Step& step, const QList<PossibleRoll>& rolls)
{
    return !rolls.isEmpty() && (rolls.size() + step.rows.size()) * columnCount(step) <= mostRollsInGrid;
}

/// Only `rolls` and `allModifiers`. There are no rolls for another kind of step.
RollCoverage totalsOf(const Step& step)
{
    const auto* rule = std::get_if<RollRule>(&step.rule);
    if (!rule || rollsOf(rule->dice.text).isEmpty() ||
        (rule->against && rollsOf(rule->against->dice.text).isEmpty()))
        return {};
    bool allModifiers = true;
    const auto withModifiers = [&allModifiers](QString total, const QList<Modifier>& modifiers) {
        for (const Modifier& modifier : modifiers) {
            if (modifier.when.isEmpty() && !rollsOf(modifier.amount.text).isEmpty())
                total = QStringLiteral("(%1)+(%2)").arg(total, modifier.amount.text);
            else
                allModifiers = false;
        }
        return total;
    };
    QString total = withModifiers(rule->dice.text, rule->modifiers);
    if (const std::optional<OpposingSide>& other = rule->against)
        total = QStringLiteral("(%1)-(%2)").arg(total, withModifiers(other->dice.text, other->modifiers));
    return {.rolls = rollsOf(total), .allModifiers = allModifiers};
}

/// Fills in the rows that the totals lead to.
std::optional<RollCoverage> coverageOf(const Step& step, qsizetype column, const FaceValues& values,
                                       RollCoverage coverage)
{
    const auto isGiven = [&values](const QString& value) { return values.contains(value); };
    if (!canBeCovered(step, coverage.rolls) || !std::ranges::all_of(faceValuesOf(step, column), isGiven))
        return std::nullopt;
    const RowFinder finder(step, column, values);
    coverage.rows.resize(step.rows.size());
    for (PossibleRoll& roll : coverage.rolls) {
        const QList<int> rows = finder.rowsFor(roll.total);
        if (rows.isEmpty()) {
            coverage.gaps << roll.total;
        } else if (rows.size() > 1) {
            roll.row = PossibleRoll::severalRows;
            coverage.overlaps << roll.total;
        } else {
            roll.row = rows.first();
            coverage.rows[roll.row] += roll.chance;
        }
    }
    return coverage;
}

QList<double> chancesByWeight(const Step& step)
{
    QList<double> weights;
    for (const Row& row : step.rows) {
        const QList<PossibleRoll> weight =
            rollsOf(row.weight.isEmpty() ? QStringLiteral("1") : row.weight.text);
        if (!row.when.isEmpty() || weight.size() != 1 || weight.first().total < 0)
            return {};
        weights << static_cast<double>(weight.first().total);
    }
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    for (double& weight : weights)
        weight = total > 0 ? weight / total : 1 / static_cast<double>(weights.size());
    return weights;
}

} // namespace

QList<PossibleRoll> knownRolls(const Step& step)
{
    const RollCoverage totals = totalsOf(step);
    const bool isKnown =
        totals.allModifiers && canBeCovered(step, totals.rolls) && faceValuesOf(step).isEmpty();
    return isKnown ? totals.rolls : QList<PossibleRoll>{};
}

std::optional<RollCoverage> rollCoverage(const Step& step, qsizetype column, const FaceValues& values)
{
    return coverageOf(step, column, values, totalsOf(step));
}

std::optional<RollCoverage> rollCoverage(const Step& step, qsizetype column, const dice::Distribution& totals,
                                         const FaceValues& values)
{
    return step.uses(RowField::Faces) ? coverageOf(step, column, values, {.rolls = rollsOf(totals)})
                                      : std::nullopt;
}

QList<std::optional<double>> finalChances(const Step& step, const RollCoverage& coverage)
{
    const auto isFinal = [&step](qsizetype row) { return row < 0 || !rollsAgain(step, step.rows[row]); };
    double ending = 0;
    bool repeats = false;
    for (const PossibleRoll& roll : coverage.rolls) {
        ending += isFinal(roll.row) ? roll.chance : 0;
        repeats = repeats || !isFinal(roll.row);
    }
    const double whole = repeats && ending > 0 ? ending : 1;
    QList<std::optional<double>> chances;
    for (qsizetype row = 0; row < coverage.rows.size(); ++row)
        chances << (isFinal(row) ? std::optional(coverage.rows[row] / whole) : std::nullopt);
    return chances;
}

QList<double> rowChances(const Step& step, qsizetype column)
{
    if (step.uses(RowField::Weight))
        return chancesByWeight(step);
    QList<double> chances;
    if (const std::optional<RollCoverage> coverage = rollCoverage(step, column);
        coverage && coverage->allModifiers) {
        for (const std::optional<double>& chance : finalChances(step, *coverage))
            chances << chance.value_or(0);
    }
    return chances;
}

QString chanceLabel(double chance)
{
    return percentageText(chance, chance < 0.1 || chance > 0.99 ? 1 : 0, 1);
}

} // namespace clockmaker
