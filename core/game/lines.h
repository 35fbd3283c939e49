#pragma once

#include "core/game/game.h"

namespace clockmaker::game {

/// One of the yes/no questions that a step is about to ask, or several that a row needs together.
struct Line {
    /// One question, with the answer that makes the line true.
    struct Part {
        int question = 0;
        QString text;   ///< The question, filled in.
        QString record; ///< The candidate that it is asked for, in a search.
        Answer answer;
        engine::Value argument = engine::none; ///< Its first, if it has one.
    };

    int number = 1;                  ///< Its key, which it keeps as the lines above it are passed over.
    engine::Value highestNumber = 0; ///< As Prompt::highestKey.
    QList<Part> parts;

    /// The answers that say that it is true, or that it is not.
    QList<Answer> answers(bool isTrue) const;
};

/// The pending yes/no question, and those that its step would go on to ask if each line were untrue. They are
/// found by trying answers on a copy of the game. The list ends where anything else would happen: an order, a
/// roll, another step, or the reading of a secret. It is empty where a plain yes or no is all there is to
/// give.
QList<Line> openLines(const Game& game);

} // namespace clockmaker::game
