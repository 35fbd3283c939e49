#include "app/commands/command.h"
#include "core/analysis/expression_distribution.h"
#include "core/analysis/row_chances.h"
#include "core/base/tr.h"

#include <QLocale>

namespace clockmaker {
namespace {

/// Written by hand, to keep the values in rising order. Numbers and fractions need no escaping.
void printDiceJson(QTextStream& out, const dice::Distribution& odds)
{
    out << "{\n    \"mean\": \"" << fractionText(odds.mean()) << "\",\n    \"distribution\": {";
    const char* separator = "\n";
    for (const dice::Distribution::Entry& entry : odds.entries) {
        out << std::exchange(separator, ",\n") << "        \"" << QString::number(entry.value) << "\": \""
            << fractionText(odds.chanceOf(entry.value)) << '"';
    }
    out << "\n    }\n}\n";
}

void printDiceTable(QTextStream& out, const dice::Distribution& odds)
{
    constexpr int barWidth = 30;
    constexpr int chanceWidth = 10;
    const QString heading = Tr::tr("Result");
    const qsizetype width = std::max({heading.size(), QString::number(odds.entries.front().value).size(),
                                      QString::number(odds.entries.back().value).size()});
    const auto printLine = [&](const QString& value, const QString& chance, const QString& atLeast,
                               const QString& bar, const QString& exact) {
        out << value.rightJustified(width) << chance.rightJustified(chanceWidth)
            << atLeast.rightJustified(chanceWidth) << "  " << bar.leftJustified(barWidth) << "  " << exact
            << '\n';
    };
    printLine(heading, Tr::tr("Chance"), Tr::tr("At least"), {}, Tr::tr("Exactly"));

    const double highest = odds.roughChance(
        *std::ranges::max_element(odds.entries, std::less(), &dice::Distribution::Entry::weight));
    dice::Distribution::Entry rest{0, odds.total};
    for (const dice::Distribution::Entry& entry : odds.entries) {
        const double chance = odds.roughChance(entry);
        // Rounding must not show an uncertain result as 0% or 100%.
        const auto label = [&odds](const dice::Distribution::Entry& share) {
            return chanceLabel(
                share.weight == odds.total ? 1 : std::clamp(odds.roughChance(share), 1e-6, 1 - 1e-6));
        };
        printLine(QString::number(entry.value), label(entry), label(rest),
                  QString(qRound(barWidth * chance / highest), u'#'),
                  fractionText(odds.chanceOf(entry.value)));
        rest.weight -= entry.weight;
    }
    const mpq_class mean = odds.mean();
    const QString rough = QLocale().toString(mean.get_d(), 'f', 2);
    out << '\n'
        << (mean.get_den() == 1 ? Tr::tr("Mean: %1").arg(fractionText(mean))
                                : Tr::tr("Mean: %1 (exactly %2)").arg(rough, fractionText(mean)))
        << '\n';
}

ExitStatus runDice(Invocation& call)
{
    const QString expression = call.operands().join(u' ');
    const Result<dice::Distribution, SyntaxError> odds = distributionOf(expression);
    if (!odds) {
        constexpr int mostQuoted = 60;
        const auto [start, length] = odds.error().span;
        const QString word = expression.mid(start, std::min(length, mostQuoted));
        const QString where = word.isEmpty()
                                  ? Tr::tr("At character %1").arg(start + 1)
                                  : Tr::tr("At character %1, “%2”").arg(QString::number(start + 1), word);
        return call.fail({Tr::tr("%1: %2").arg(where, odds.error().message)});
    }
    (call.wantsJson() ? printDiceJson : printDiceTable)(call.out(), *odds);
    return ExitStatus::Done;
}

} // namespace

Command diceCommand()
{
    return {.name = "dice",
            .operands = "EXPRESSION...",
            .summary = Tr::tr("Gives the exact odds of dice, such as 2d6 or 4d6dl1."),
            .options = {jsonOption()},
            .run = runDice};
}

} // namespace clockmaker
