#pragma once

#include "core/game/journal/entry.h"
#include "editor/kit/game/inline_form.h"

namespace clockmaker {

class OpenGame;

/// Asks a scene's form. A record, or the one field of a form, is chosen by its number.
void askForm(InlineForm& host, const scene::Form& form, const InlineForm::Accept& accept);

/// Makes a move, after asking its form if it has one. Returns the refusal of a move that was made at once.
Failure makeWithForm(InlineForm& host, OpenGame& game, const scene::Move& move);

/// Asks for the subject, the records of loops and the parameters that `start` still lacks, and then calls
/// `begin`. If nothing is missing, it calls `begin` at once and returns its result.
Failure completeStart(InlineForm& host, const game::Position& position, const QString& title,
                      const game::Start& start, const std::function<Failure(const game::Start&)>& begin);

} // namespace clockmaker
