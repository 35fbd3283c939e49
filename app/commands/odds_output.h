#pragma once

#include "core/odds/sweep.h"

#include <QJsonObject>

namespace clockmaker {

/// `names` are the scenario's measures as they were typed.
QJsonObject oddsJson(const odds::Experiment& experiment, const odds::Odds& found, const QStringList& names);

QString oddsForPeople(const odds::Experiment& experiment, const odds::Odds& found);

QJsonObject sweepJson(const odds::Experiment& experiment, const odds::SweepOdds& swept);
/// `outcome` is the one that was followed, or empty for the experiment's measure.
QString sweepForPeople(const odds::Experiment& experiment, const odds::SweepOdds& swept,
                       const QString& outcome);

} // namespace clockmaker
