#pragma once

#include "core/game/game.h"
#include "core/odds/sweep.h"

namespace clockmaker {

/// A design to analyse, or a game to forecast from.
struct OddsSource {
    QString name; ///< In the legend, when there are two.
    Design design;
    std::optional<game::Game> game;
};

struct SourceOdds {
    QString name;
    std::shared_ptr<const odds::Experiment> experiment;
    odds::Odds odds; ///< For a sweep, the odds at its least exact point.
    odds::SweepOdds sweep;
};

struct DiceOdds {
    QString expression;
    double mean = 0;
    double deviation = 0;
    QList<odds::Share> shares;
};

/// The results of an analysis so far.
struct OddsReport {
    Analysis analysis;
    std::uint64_t seed = 1;
    QList<SourceOdds> sources;
    QList<DiceOdds> dice;
    QString error;   ///< Why a source or some dice are missing.
    double done = 0; ///< From 0 to 1.
};

/// Whether the result is a chance, and not the mean of a number.
bool followsChance(const odds::Experiment& experiment);

/// Calls `publish` with each intermediate estimate, and then with the final report unless it is cancelled.
/// Safe on any thread.
void workOutReport(OddsReport report, const QList<OddsSource>& sources,
                   const std::function<bool()>& isCancelled,
                   const std::function<void(const OddsReport&)>& publish);

} // namespace clockmaker
