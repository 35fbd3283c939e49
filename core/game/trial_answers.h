#pragma once

#include "core/game/position.h"

/// Answers that are tried on a copy of a game, to see what its step would ask next.
namespace clockmaker::game {

/// A copy of a game that stands at a yes/no question.
struct AtQuestion {
    Position position;
    QString text;
};

/// What comes of one answer.
struct Trial {
    /// For the row whose condition asked.
    enum class Verdict { Holds, Fails, Undecided };

    Verdict verdict = Verdict::Fails;
    std::optional<AtQuestion> next{}; ///< If the step asks another question, and nothing comes between.
    std::int64_t work = 0;            ///< The engine's, and the records copied.
};

/// Whether the pending request is a yes/no question of a step that is not secret.
bool asksYesOrNo(const Position& position);

/// Whether that question is in the condition of a row that is obeyed if it holds, with no secret among the
/// conditions from there on. Only then may anything be made of a trial's verdict.
bool decidesRowOpenly(const Position& position);

/// It has no next question if a secret may have led there.
Trial tryAnswer(const AtQuestion& at, bool answer);

} // namespace clockmaker::game
