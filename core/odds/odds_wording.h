#pragma once

#include "core/odds/experiment.h"

/// Odds in translated words.
namespace clockmaker::odds {

/// "26.39%", or "27.42" for a mean. A chance that is neither 0 nor 1 is never rounded to either.
QString chanceText(double chance);
QString numberText(double number);
/// A figure's detail: "19/72" if the fraction is short enough to read, or "25.5% to 27.3%". Often empty.
QString detailText(const Figure& figure, QString (*format)(double) = chanceText);
/// The two together: "26.39% (19/72)".
QString figureText(const Figure& figure, QString (*format)(double) = chanceText);

/// "Exact", "Numeric" or "Simulated".
QString methodName(Method method);
/// Sentences that say how the odds were found, and why not by a better method.
QString methodText(const Odds& odds);
/// "Negotiations, once in each of 12 turns"
QString scenarioText(const Experiment& experiment);

/// A measure as it is typed: `fled`, `relations.level`, or `relations: level = 6`.
Measure readMeasure(const Design& design, const QString& typed);
QString measureTitle(const Experiment& experiment, int measure);
/// The record that a measured value reads, or empty.
QString recordText(const Experiment& experiment, const MeasuredValue& measuredValue);
/// "Routs, record by record". The experiment must have a split.
QString splitTitle(const Experiment& experiment);
QString recordText(const Experiment& experiment, const RecordOdds& part);
QString valueText(const Experiment& experiment, const MeasuredValue& measuredValue, engine::Value value);
/// The same for scripts, and never translated.
QString valueKey(const Experiment& experiment, const MeasuredValue& measuredValue, engine::Value value);

} // namespace clockmaker::odds
