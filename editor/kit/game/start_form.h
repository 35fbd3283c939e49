#pragma once

#include "core/game/journal/entry.h"
#include "editor/kit/game/inline_form.h"

namespace clockmaker {

/// Asks for the subject and parameters that a start still lacks, and hands it on complete. With nothing to
/// ask, it hands it on at once, and returns any refusal.
Failure completeStart(InlineForm& form, const game::Position& position, const QString& title,
                      const game::Start& start, const std::function<Failure(const game::Start&)>& begin);

} // namespace clockmaker
