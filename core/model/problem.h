#pragma once

#include "core/model/place.h"

#include <QList>

namespace clockmaker {

/// Something wrong with a design, found by the compiler or the checker.
struct Problem {
    enum class Code {
        Syntax,
        UnknownName,
        DuplicateName,
        WrongType,
        InvalidValue,
        OverLimit,
        BrokenJump,
        Gap,
        Overlap,
        UnreachableRow,
        UnreachableStep,
        DeadEnd,
        EndlessLoop,
        NoEnding,
        WorkedExample,
        SearchCutShort,
        StrayJump,
        UnusedJump,
        NoWay,
        EmptyDeck,
        StaleWords,
    };
    enum class Severity { Error, Warning, Remark };

    Code code = Code::Syntax;
    Severity severity = Severity::Error;
    Place place;
    QString message;            ///< A translated sentence.
    QString source;             ///< The expression, text or name at fault, if one is…
    Span span;                  ///< …and the word in it.
    QList<std::int64_t> values; ///< The rolls of a gap or an overlap.

    bool operator==(const Problem&) const = default;
};

/// The names that scripts see: "unknown-name", "warning".
QString keyOf(Problem::Code code);
QString keyOf(Problem::Severity severity);

bool hasErrors(const QList<Problem>& problems);

} // namespace clockmaker
