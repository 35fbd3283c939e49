#pragma once

#include "core/game/journal/entry.h"
#include "core/game/narration/passage.h"
#include "core/game/position.h"

namespace clockmaker::game {

/// Refuses an answer that is not for the pending request, or is not a possible answer to it.
Failure checkAnswer(const Position& position, const Answer& answer);

/// The line that an answer to the pending request adds to a "why". Its text is empty where the row or record
/// that follows makes it redundant.
Reason reasonFor(const Position& position, const Answer& answer, const QString& questionText);

/// "Attacker rolled 7", for a side of an opposed roll.
QString sideRolled(const QString& side, engine::Value total);
/// "Attacker: 2 pass", where its dice are a pool.
QString sidePassed(const QString& side, engine::Value passes, const QString& passing);
/// Whether the text of a reason is that of an unopposed roll with this result.
bool isRollOf(const QString& text, engine::Value total, const QString& passing);
/// The RollRule::passing of the step whose own dice or total a site is for. Otherwise empty.
QString passingWordAt(const Position& position, const SiteInfo& site);

} // namespace clockmaker::game
