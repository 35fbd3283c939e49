#pragma once

#include "core/analysis/expression_distribution.h"
#include "core/model/lookup.h"
#include "core/odds/odds_wording.h"
#include "core/odds/solver.h"
#include "tests/support/scripted_play.h"

namespace clockmaker::testing {

/// For the design's first flow, unless the scenario names another. What cannot be prepared ends the test run.
inline odds::Experiment experimentOf(const Design& design, const QStringList& measures = {},
                                     odds::Scenario scenario = {})
{
    if (!scenario.flow)
        scenario.flow = design.flows.first().id;
    for (const QString& measure : measures)
        scenario.measures << odds::readMeasure(design, measure);
    Result<odds::Experiment> experiment = odds::prepare(design, scenario);
    if (!experiment)
        qFatal("%s", qPrintable(experiment.error().message));
    return *std::move(experiment);
}

inline QString exactly(const odds::Figure& figure)
{
    return figure.exact ? fractionText(*figure.exact) : "about " + QString::number(figure.value);
}

/// "hit 1/2, miss 1/2"
inline QString outcomesOf(const odds::Odds& found)
{
    QStringList parts;
    for (const odds::OutcomeOdds& outcome : found.outcomes)
        parts << outcome.tag + u' ' + exactly(outcome.chance);
    return parts.join(", ");
}

/// "0: 1/2, 1: 1/2"
inline QString sharesOf(const odds::MeasureOdds& measure)
{
    QStringList parts;
    for (const odds::Share& share : measure.distribution)
        parts << (share.value == engine::none ? "none" : QString::number(share.value)) + ": " +
                     exactly(share.chance);
    return parts.join(", ");
}

} // namespace clockmaker::testing
