#include "app/commands/odds_output.h"
#include "core/analysis/expression_distribution.h"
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

QJsonObject gaugeJson(const odds::Experiment& experiment, const odds::Gauge& gauge,
                      const odds::MeasureOdds& measure, FigureWriter write)
{
    QJsonObject distribution;
    for (const odds::Share& share : measure.distribution)
        distribution[odds::valueKey(experiment, gauge, share.value)] = write(share.chance);
    QJsonObject json{{"distribution", distribution}};
    if (measure.mean)
        json["mean"] = write(*measure.mean);
    if (measure.average && measure.average->value != measure.mean->value)
        json["mean_of_ended"] = write(*measure.average);
    if (measure.tail.value > 0)
        json["tail"] = write(measure.tail);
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
        const odds::Gauge& gauge = experiment.gauges[index];
        const QJsonObject json = gaugeJson(experiment, gauge, found.measures[index], write);
        if (gauge.table < 0)
            byMeasure[gauge.measure] = json;
        else
            byMeasure[gauge.measure]
                     [literalOf(experiment.words(), {Type::Kind::Record, gauge.table}, gauge.record).text] =
                         json;
    }
    QJsonObject measures;
    for (qsizetype index = 0; index < names.size(); ++index) {
        const bool overSheet = !experiment.scenario.measures[index].sheet.isEmpty();
        measures[names[index]] = overSheet ? QJsonObject{{"records", byMeasure[index]}} : byMeasure[index];
    }
    return {{"unresolved", write(found.unresolved)}, {"outcomes", outcomes}, {"measures", measures}};
}

} // namespace

QJsonObject oddsJson(const odds::Experiment& experiment, const odds::Odds& found, const QStringList& names)
{
    constexpr std::array methods{"exact", "numeric", "sampled"};
    constexpr std::array reasons{"turn-limit", "endless", "fault", "unexplored"};
    QJsonObject json = figuresJson(experiment, found, names, figureJson);
    json["method"] = methods.at(static_cast<std::size_t>(found.method));
    if (found.method == odds::Method::Sampled) {
        json["runs"] = static_cast<qint64>(found.runs);
        json["seed"] = QString::number(found.seed);
        json["intervals"] = figuresJson(experiment, found, names, intervalJson);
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
    return json;
}

} // namespace clockmaker
