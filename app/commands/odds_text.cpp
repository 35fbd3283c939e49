#include "app/commands/command.h"
#include "app/commands/odds_output.h"
#include "core/base/tr.h"
#include "core/odds/odds_wording.h"

namespace clockmaker {
namespace {

using OddsLines = QList<std::pair<QString, QString>>;

QString oddsSection(const QString& heading, const OddsLines& lines)
{
    return lines.isEmpty() ? QString() : u'\n' + heading + u'\n' + twoColumns(lines);
}

OddsLines distributionLines(const odds::Experiment& experiment, const odds::Gauge& gauge,
                            const odds::MeasureOdds& measure)
{
    // A long list leaves out what would be printed as next to nothing.
    constexpr qsizetype shortList = 40;
    const double slight = measure.distribution.size() > shortList ? 0.0001 : 0;
    OddsLines lines;
    double rest = measure.tail.value;
    for (const odds::Share& share : measure.distribution) {
        if (share.chance.value < slight)
            rest += share.chance.value;
        else
            lines.emplaceBack(odds::valueText(experiment, gauge, share.value),
                              odds::figureText(share.chance));
    }
    if (rest > 0)
        lines.emplaceBack(Tr::tr("any other"), odds::chanceText(rest));
    return lines;
}

QString averageText(const odds::Gauge& gauge, const odds::Figure& average)
{
    return odds::figureText(average,
                            gauge.query.type.kind == Type::Kind::YesNo ? odds::chanceText : odds::numberText);
}

QString measureSection(const odds::Experiment& experiment, const odds::Odds& found, int measure)
{
    const QString title = odds::measureTitle(experiment, measure);
    const QString ofEnded =
        found.unresolved.value > 0 ? u' ' + Tr::tr("(of the runs that ended)") : QString();
    QString text;
    OddsLines byRecord;
    for (qsizetype index = 0; index < found.measures.size(); ++index) {
        const odds::Gauge& gauge = experiment.gauges[index];
        const odds::MeasureOdds& values = found.measures[index];
        if (gauge.measure != measure)
            continue;
        const QString record = odds::recordText(experiment, gauge);
        if (gauge.table >= 0 && values.average) {
            byRecord.emplaceBack(record, averageText(gauge, *values.average));
            continue;
        }
        OddsLines lines = distributionLines(experiment, gauge, values);
        if (values.average && gauge.query.type.kind == Type::Kind::Number)
            lines.emplaceBack(Tr::tr("mean"), averageText(gauge, *values.average) + ofEnded);
        if (lines.isEmpty())
            lines.emplaceBack(Tr::tr("unknown"), Tr::tr("No run came to an end."));
        text += oddsSection(record.isEmpty() ? title : Tr::tr("%1: %2").arg(record, title), lines);
    }
    return text + oddsSection(Tr::tr("%1, on average").arg(title) + ofEnded, byRecord);
}

} // namespace

QString oddsForPeople(const odds::Experiment& experiment, const odds::Odds& found)
{
    QString text = odds::scenarioText(experiment) + u'\n' +
                   Tr::tr("%1: %2").arg(odds::methodName(found.method), odds::methodText(found)) + u'\n';
    OddsLines lines;
    for (const odds::OutcomeOdds& outcome : found.outcomes)
        lines.emplaceBack(outcome.tag, odds::figureText(outcome.chance));
    text += oddsSection(Tr::tr("Outcomes, reached at least once"), lines);
    for (int measure = 0; measure < experiment.scenario.measures.size(); ++measure)
        text += measureSection(experiment, found, measure);
    if (found.outcomes.isEmpty() && experiment.scenario.measures.isEmpty())
        text += u'\n' + Tr::tr("No row here has an outcome tag. Name a variable with --measure.") + u'\n';

    lines.clear();
    for (const odds::CutOff& cutOff : found.cutOffs)
        lines.emplaceBack(odds::figureText(cutOff.chance), cutOff.message);
    text += oddsSection(Tr::tr("Cut off"), lines);
    lines.clear();
    for (const odds::Assumption& assumption : found.assumptions)
        lines.emplaceBack(assumption.subject, assumption.odds);
    return printable(text + oddsSection(Tr::tr("Assumed"), lines));
}

} // namespace clockmaker
