#include "core/odds/odds_wording.h"

#include "core/analysis/expression_distribution.h"
#include "core/base/number_text.h"
#include "core/base/tr.h"
#include "core/model/lookup.h"
#include "core/odds/milestones.h"

#include <QRegularExpression>

#include <cmath>

namespace clockmaker::odds {
namespace {

QString obstacleText(InexactReason inexactReason)
{
    switch (inexactReason) {
    case InexactReason::TurnByTurn: return Tr::tr("Values turn by turn are always simulated.");
    case InexactReason::TooManyPositions:
        return Tr::tr("There are too many different positions to follow them all.");
    case InexactReason::TooManyResults:
        return Tr::tr("A roll has too many different results to follow them all.");
    case InexactReason::LongFractions: return Tr::tr("Exact fractions would take too long to work out.");
    case InexactReason::None: break;
    }
    return {};
}

/// The text of a value that the start has no name for: a record or a name that a run added, or a text that
/// occurs only in the measure's own expression.
std::optional<QString> unnamedText(const Experiment& experiment, const CompiledQuery& query,
                                   engine::Value value)
{
    if (query.type.kind == Type::Kind::Record && value >= experiment.start.tables[query.type.index].size())
        return u'#' + QString::number(value + 1);
    if (query.type.kind == Type::Kind::Text && value == experiment.anyNewText())
        return QStringLiteral("…");
    if (query.type.kind == Type::Kind::Text && value < 0 && value != engine::none)
        return query.texts.value(-1 - value);
    return std::nullopt;
}

} // namespace

QString numberText(double number)
{
    return roundedText(number, std::abs(number) < 0.1 ? 4 : 2);
}

QString chanceText(double chance)
{
    return percentageText(chance, 2, 2);
}

QString detailText(const Figure& figure, QString (*format)(double))
{
    constexpr std::size_t mostDigits = 9;
    if (figure.interval)
        return Tr::tr("%1 to %2").arg(format(figure.interval->low), format(figure.interval->high));
    const bool isShort = figure.exact && figure.exact->get_den() != 1 &&
                         mpz_sizeinbase(figure.exact->get_den_mpz_t(), 10) <= mostDigits;
    return isShort ? fractionText(*figure.exact) : QString();
}

QString figureText(const Figure& figure, QString (*format)(double))
{
    const QString detail = detailText(figure, format);
    return detail.isEmpty() ? format(figure.value) : Tr::tr("%1 (%2)").arg(format(figure.value), detail);
}

QString methodName(Method method)
{
    if (method == Method::Sampled)
        return Tr::tr("Simulated");
    return method == Method::Exact ? Tr::tr("Exact") : Tr::tr("Numeric");
}

QString methodText(const Odds& odds)
{
    QStringList sentences;
    if (odds.method == Method::Exact)
        sentences << Tr::tr("Every roll and answer was followed, in exact fractions.");
    else if (odds.method == Method::Numeric)
        sentences << Tr::tr("Worked out in decimals, not simulated.");
    else
        sentences << Tr::tr("%Ln run(s) with seed %1.", nullptr, static_cast<int>(odds.runs)).arg(odds.seed);
    if (odds.method == Method::Sampled && odds.inexactReason != InexactReason::TurnByTurn)
        sentences << Tr::tr("Ranges are 95% intervals.");
    sentences << obstacleText(odds.inexactReason);
    if (odds.isOutOfTime)
        sentences << Tr::tr("The time limit left %Ln run(s) unplayed.", nullptr,
                            static_cast<int>(odds.runsLeft));
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

QString scenarioText(const Experiment& experiment)
{
    const std::optional<int>& turns = experiment.scenario.turns;
    if (experiment.isForecast())
        return turns ? Tr::tr("The current game, %n more turn(s)", nullptr, *turns)
                     : Tr::tr("The current game, to its end");
    if (experiment.flow < 0)
        return turns ? Tr::tr("A game of %n turn(s)", nullptr, *turns) : Tr::tr("A whole game");
    const FlowSymbol& flow = experiment.compiled->symbols.flows[experiment.flow];
    QString title = flow.title;
    if (experiment.subject != engine::none)
        title = Tr::tr("%1 for %2")
                    .arg(title, displayValue(experiment.words(), {Type::Kind::Record, flow.subjectTable},
                                             experiment.subject));
    return turns ? Tr::tr("%1, once in each of %n turn(s)", nullptr, *turns).arg(title)
                 : Tr::tr("%1, run once").arg(title);
}

Measure readMeasure(const Design& design, const QString& typed)
{
    static const QRegularExpression overSheet(R"(^\s*([^\s.:"]+)\s*[.:](.+)$)");
    const QRegularExpressionMatch match = overSheet.match(typed);
    if (match.hasMatch() && findByName(design.sheets, match.captured(1)))
        return {{match.captured(2).trimmed()}, {match.captured(1)}};
    return {{typed}};
}

QString measureTitle(const Experiment& experiment, int measure)
{
    const Symbols& symbols = experiment.compiled->symbols;
    const auto& [value, sheet, counted] = experiment.scenario.measures[measure];
    if (!counted.isEmpty())
        return Tr::tr("Times that “%1” is reached").arg(milestoneTitle(experiment.compiled->design, counted));
    if (value.text == stepCount)
        return Tr::tr("Steps taken");
    const int table = sheet.isEmpty() ? -1 : indexOfName(symbols.tables, sheet.text);
    const QList<ValueSymbol> values = symbols.tables.value(table).columns + symbols.globals;
    if (const ValueSymbol* named = findByName(values, value.text))
        return named->title;
    static const QRegularExpression isNumber(R"(^(\w+) = (-?\d+)$)");
    const QRegularExpressionMatch match = isNumber.match(value.text);
    if (const ValueSymbol* named = match.hasMatch() ? findByName(values, match.captured(1)) : nullptr)
        return Tr::tr("%1 is %2").arg(named->title, match.captured(2));
    if (const FormulaSymbol* formula = findByName(symbols.formulas, value.text))
        return formula->title;
    return value.text == u"turn" ? Tr::tr("Last turn") : value.text;
}

QString recordText(const Experiment& experiment, const MeasuredValue& measuredValue)
{
    return measuredValue.table < 0
               ? QString()
               : displayValue(experiment.words(), {Type::Kind::Record, measuredValue.table},
                              measuredValue.record);
}

QString splitTitle(const Experiment& experiment)
{
    //: %1 is an outcome, a step or a row.
    return Tr::tr("%1, record by record")
        .arg(milestoneTitle(experiment.compiled->design, experiment.scenario.split));
}

QString recordText(const Experiment& experiment, const RecordOdds& part)
{
    if (part.record != engine::none)
        return displayValue(experiment.words(), part.type, part.record);
    //: %1 is a sheet.
    return Tr::tr("Any added to %1").arg(experiment.compiled->symbols.tables[part.type.index].title);
}

QString valueText(const Experiment& experiment, const MeasuredValue& measuredValue, engine::Value value)
{
    const std::optional<QString> unnamed = unnamedText(experiment, measuredValue.query, value);
    return unnamed ? *unnamed : displayValue(experiment.words(), measuredValue.query.type, value);
}

QString valueKey(const Experiment& experiment, const MeasuredValue& measuredValue, engine::Value value)
{
    const std::optional<QString> unnamed = unnamedText(experiment, measuredValue.query, value);
    return unnamed ? *unnamed : literalOf(experiment.words(), measuredValue.query.type, value).text;
}

} // namespace clockmaker::odds
