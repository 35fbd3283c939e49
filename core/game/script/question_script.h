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
    /// One rule asks it, and its answer is soon forgotten, so no other rule can depend on that.
    bool isOfOneRule = false;
};

} // namespace clockmaker::game
