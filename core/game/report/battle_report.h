#pragma once

#include "core/game/game.h"

namespace clockmaker::game {

enum class ReportFormat { Markdown, Html };

/// A story of the game as a document, turn by turn. Whatever the designer or the player wrote stays text.
QString battleReport(const Game& game, const Story& story, ReportFormat format);

/// The passages that mention every one of the words, in any letter case.
Story passagesMentioning(const Story& story, const QString& words);

} // namespace clockmaker::game
