#pragma once

#include "core/odds/experiment.h"

#include <QJsonObject>

namespace clockmaker {

/// `names` are the scenario's measures as they were typed.
QJsonObject oddsJson(const odds::Experiment& experiment, const odds::Odds& found, const QStringList& names);

QString oddsForPeople(const odds::Experiment& experiment, const odds::Odds& found);

} // namespace clockmaker
