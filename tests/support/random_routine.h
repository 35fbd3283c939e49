#pragma once

#include <QList>
#include <QString>

#include <cstdint>

namespace clockmaker::testing {

/// One sentence of a routine. Its numbers are small, and mean what the comment on its kind says.
struct Statement {
    enum class Kind {
        Note,    ///< Folds `amount`, the local and the innermost loop's record into the local and the log.
        Wound,   ///< Adds 1 to the hits of each man with fewer than `limit`, `amount` times.
        Table,   ///< A D6 gives the local its roll plus `amount`; a roll above `limit` + 2 is rolled again.
        Attempt, ///< If the log is even, 60% of the time adds `amount` to it; else goes to `body`.
        Wait,    ///< One turn.
        Fork,    ///< Into `body` and `second`, within a single pass.
        Repeat,  ///< `body`, `amount` times.
        Each,    ///< `body` for each man with fewer hits than `limit`, the fewest first.
        UpTo,    ///< The same for up to `amount` of them.
        EachJudged, ///< The same as Each, the nearest first.
    };

    Kind kind = Kind::Note;
    int amount = 0;
    int limit = 0;
    QList<Statement> body{};
    QList<Statement> second{};
};

/// A sound design that uses every idiom of control, with the structure that it was written from.
/// Its flow `main` ends by adding its local to `log`. It has three `men`, and perhaps these two triggers:
/// when the log becomes a multiple of 5, `bells` grows by one more than the men's hits; and once, when those
/// come to 4, `bells` is doubled.
struct RandomRoutine {
    QList<Statement> statements;
    bool hasTriggers = false;
    QString text;
};

RandomRoutine randomRoutine(std::uint64_t seed);

} // namespace clockmaker::testing
