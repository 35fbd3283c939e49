#pragma once

#include <QString>

namespace clockmaker::game {

/// A yes/no question as a line of a list.
struct QuestionScript {
    /// For the middle of a sentence: "a leader is in range", and its opposite. Both are empty unless the
    /// question has a title that says it in full; its text is then used.
    QString statement;
    QString denial;
    bool textSaysMore = false; ///< The player needs the text as well as the statement.
    /// It is asked in one place, as one of the things that a row needs all of, and is soon forgotten. So once
    /// that row is known to fail, its answer can make no difference.
    bool isOnePlainCondition = false;
};

} // namespace clockmaker::game
