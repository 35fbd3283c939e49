#include "app/commands/odds_output.h"

#include "app/commands/command.h"
#include "core/analysis/expression_distribution.h"
#include "core/base/tr.h"
#include "core/odds/odds_wording.h"

#include <QJsonArray>

namespace clockmaker {
namespace {

using FigureWriter = QJsonValue (*)(const odds::Figure&);

QJsonValue figureJson(const odds::Figure& figure)
{
    return figure.exact ? QJsonValue(fractionText(*figure.exact)) : QJsonValue(figure.value);
}

QJsonValue intervalJson(const odds::Figure& figure)
{
    return figure.interval ? QJsonArray{figure.interval->low, figure.interval->high} : QJsonValue();
}

QJsonObject measuredValueJson(const odds::Experiment& experiment, const odds::MeasuredValue& measuredValue,
                              const odds::MeasureOdds& measure, FigureWriter write)
{
    QJsonObject distribution;
    for (const odds::Share& share : measure.distribution)
        distribution[odds::valueKey(experiment, measuredValue, share.value)] = write(share.chance);
    QJsonObject json{{"distribution", distribution}};
    if (measure.mean)
        json["mean"] = write(*measure.mean);
    if (measure.average && measure.average->value != measure.mean->value)
        json["mean_of_ended"] = write(*measure.average);
    if (measure.tail.value > 0)
        json["tail"] = write(measure.tail);
    return json;
}

QJsonObject splitJson(const odds::Experiment& experiment, const odds::Odds& found, FigureWriter write)
{
    QMap<QString, QJsonObject> records;
    QJsonObject added;
    for (const odds::RecordOdds& part : found.split) {
        const QString& sheet = experiment.compiled->symbols.tables[part.type.index].name;
        if (part.record == engine::none)
            added[sheet] = write(part.chance);
        else
            records[sheet][literalOf(experiment.words(), part.type, part.record).text] = write(part.chance);
    }
    QJsonObject sheets;
    for (auto sheet = records.cbegin(); sheet != records.cend(); ++sheet)
        sheets[sheet.key()] = *sheet;
    QJsonObject json{{"records", sheets}};
    if (!added.isEmpty())
        json["added"] = added;
    return json;
}

/// The figures and their intervals have the same shape.
QJsonObject figuresJson(const odds::Experiment& experiment, const odds::Odds& found, const QStringList& names,
                        FigureWriter write)
{
    QJsonObject outcomes;
    for (const odds::OutcomeOdds& outcome : found.outcomes)
        outcomes[outcome.tag] = write(outcome.chance);
    QList<QJsonObject> byMeasure(names.size());
    for (qsizetype index = 0; index < found.measures.size(); ++index) {
        const odds::MeasuredValue& measuredValue = experiment.measuredValues[index];
        const QJsonObject json = measuredValueJson(experiment, measuredValue, found.measures[index], write);
        if (measuredValue.table < 0)
            byMeasure[measuredValue.measure] = json;
        else
            byMeasure[measuredValue.measure]
                     [literalOf(experiment.words(), {Type::Kind::Record, measuredValue.table},
                                measuredValue.record)
                          .text] = json;
    }
    QJsonObject measures;
    QJsonObject counts;
    for (qsizetype index = 0; index < names.size(); ++index) {
        const odds::Measure& measure = experiment.scenario.measures[index];
        (measure.counted.isEmpty() ? measures : counts)[names[index]] =
            measure.sheet.isEmpty() ? byMeasure[index] : QJsonObject{{"records", byMeasure[index]}};
    }
    QJsonObject json{{"unresolved", write(found.unresolved)}, {"outcomes", outcomes}, {"measures", measures}};
    if (!counts.isEmpty())
        json["counts"] = counts;
    if (experiment.split)
        json["split"] = splitJson(experiment, found, write);
    return json;
}

/// How the odds were found, what was cut off and what was assumed.
void addMethodJson(const odds::Odds& found, QJsonObject& json)
{
    constexpr std::array methods{"exact", "numeric", "sampled"};
    constexpr std::array reasons{"turn-limit", "endless", "fault", "unexplored"};
    json["method"] = methods.at(static_cast<std::size_t>(found.method));
    if (found.method == odds::Method::Sampled) {
        json["runs"] = static_cast<qint64>(found.runs);
        json["seed"] = QString::number(found.seed);
    }
    QJsonArray cutOffs;
    for (const odds::CutOff& cutOff : found.cutOffs)
        cutOffs << QJsonObject{{"reason", reasons.at(static_cast<std::size_t>(cutOff.reason))},
                               {"chance", figureJson(cutOff.chance)},
                               {"message", cutOff.message}};
    json["cut_off"] = cutOffs;
    QJsonArray assumptions;
    for (const odds::Assumption& assumption : found.assumptions)
        assumptions << QJsonObject{{"subject", assumption.subject}, {"odds", assumption.odds}};
    json["assumptions"] = assumptions;
}

using OddsLines = QList<std::pair<QString, QString>>;

QString oddsSection(const QString& heading, const OddsLines& lines)
{
    return lines.isEmpty() ? QString() : u'\n' + heading + u'\n' + twoColumns(lines);
}

OddsLines distributionLines(const odds::Experiment& experiment, const odds::MeasuredValue& measuredValue,
                            const odds::MeasureOdds& measure)
{
    // A long list omits chances that would round to almost zero.
    constexpr qsizetype shortList = 40;
    const double slight = measure.distribution.size() > shortList ? 0.0001 : 0;
    OddsLines lines;
    double rest = measure.tail.value;
    for (const odds::Share& share : measure.distribution) {
        if (share.chance.value < slight)
            rest += share.chance.value;
        else
            lines.emplaceBack(odds::valueText(experiment, measuredValue, share.value),
                              odds::figureText(share.chance));
    }
    if (rest > 0)
        lines.emplaceBack(Tr::tr("any other"), odds::chanceText(rest));
    return lines;
}

QString averageText(const odds::MeasuredValue& measuredValue, const odds::Figure& average)
{
    return odds::figureText(average, measuredValue.query.type.kind == Type::Kind::YesNo ? odds::chanceText
                                                                                        : odds::numberText);
}

QString measureSection(const odds::Experiment& experiment, const odds::Odds& found, int measure)
{
    const QString title = odds::measureTitle(experiment, measure);
    const QString ofEnded =
        found.unresolved.value > 0 ? u' ' + Tr::tr("(of the runs that ended)") : QString();
    QString text;
    OddsLines byRecord;
    for (qsizetype index = 0; index < found.measures.size(); ++index) {
        const odds::MeasuredValue& measuredValue = experiment.measuredValues[index];
        const odds::MeasureOdds& values = found.measures[index];
        if (measuredValue.measure != measure)
            continue;
        const QString record = odds::recordText(experiment, measuredValue);
        if (measuredValue.table >= 0 && values.average) {
            byRecord.emplaceBack(record, averageText(measuredValue, *values.average));
            continue;
        }
        OddsLines lines = distributionLines(experiment, measuredValue, values);
        if (values.average && measuredValue.query.type.kind == Type::Kind::Number)
            lines.emplaceBack(Tr::tr("mean"), averageText(measuredValue, *values.average) + ofEnded);
        if (lines.isEmpty())
            lines.emplaceBack(Tr::tr("unknown"), Tr::tr("No run came to an end."));
        text += oddsSection(record.isEmpty() ? title : Tr::tr("%1: %2").arg(record, title), lines);
    }
    return text + oddsSection(Tr::tr("%1, on average").arg(title) + ofEnded, byRecord);
}

QString methodHeading(const odds::Experiment& experiment, const odds::Odds& found)
{
    return odds::scenarioText(experiment) + u'\n' +
           Tr::tr("%1: %2").arg(odds::methodName(found.method), odds::methodText(found)) + u'\n';
}

QString caveatSections(const odds::Odds& found)
{
    OddsLines cutOffs;
    for (const odds::CutOff& cutOff : found.cutOffs)
        cutOffs.emplaceBack(odds::figureText(cutOff.chance), cutOff.message);
    OddsLines assumed;
    for (const odds::Assumption& assumption : found.assumptions)
        assumed.emplaceBack(assumption.subject, assumption.odds);
    return oddsSection(Tr::tr("Cut off"), cutOffs) + oddsSection(Tr::tr("Assumed"), assumed);
}

QString splitSection(const odds::Experiment& experiment, const odds::Odds& found)
{
    OddsLines lines;
    for (const odds::RecordOdds& part : found.split)
        lines.emplaceBack(odds::recordText(experiment, part), odds::figureText(part.chance));
    return oddsSection(odds::splitTitle(experiment), lines);
}

} // namespace

QJsonObject oddsJson(const odds::Experiment& experiment, const odds::Odds& found, const QStringList& names)
{
    QJsonObject json = figuresJson(experiment, found, names, figureJson);
    if (found.method == odds::Method::Sampled)
        json["intervals"] = figuresJson(experiment, found, names, intervalJson);
    addMethodJson(found, json);
    return json;
}

QJsonObject sweepJson(const odds::Experiment& experiment, const odds::SweepOdds& swept)
{
    QJsonArray points;
    for (const odds::SweepPoint& point : swept.points) {
        QJsonObject json{{"value", literalOf(experiment.words(), swept.varied.type, point.value).text},
                         {"result", figureJson(point.result)}};
        if (point.result.interval)
            json["interval"] = intervalJson(point.result);
        points << json;
    }
    QJsonObject json{{"sweep", points}, {"unresolved", figureJson(swept.roughest.unresolved)}};
    addMethodJson(swept.roughest, json);
    return json;
}

QString sweepForPeople(const odds::Experiment& experiment, const odds::SweepOdds& swept,
                       const QString& outcome)
{
    OddsLines lines;
    for (const odds::SweepPoint& point : swept.points)
        lines.emplaceBack(point.label, outcome.isEmpty()
                                           ? averageText(experiment.measuredValues.front(), point.result)
                                           : odds::figureText(point.result));
    const QString result = outcome.isEmpty() ? Tr::tr("%1, on average").arg(odds::measureTitle(experiment, 0))
                                             : Tr::tr("Chance of %1").arg(outcome);
    return printable(methodHeading(experiment, swept.roughest) +
                     oddsSection(Tr::tr("%1, against %2").arg(result, swept.varied.title), lines) +
                     caveatSections(swept.roughest));
}

QString oddsForPeople(const odds::Experiment& experiment, const odds::Odds& found)
{
    QString text = methodHeading(experiment, found);
    OddsLines lines;
    for (const odds::OutcomeOdds& outcome : found.outcomes)
        lines.emplaceBack(outcome.tag, odds::figureText(outcome.chance));
    text += oddsSection(Tr::tr("Outcomes, reached at least once"), lines);
    if (experiment.split)
        text += splitSection(experiment, found);
    for (int measure = 0; measure < experiment.scenario.measures.size(); ++measure)
        text += measureSection(experiment, found, measure);
    if (found.outcomes.isEmpty() && !experiment.split && experiment.scenario.measures.isEmpty())
        text += u'\n' + Tr::tr("No row here has an outcome tag. Name a variable with --measure.") + u'\n';
    return printable(text + caveatSections(found));
}

} // namespace clockmaker
