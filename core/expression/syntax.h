#pragma once

#include "core/dice/term.h"
#include "core/model/place.h"

#include <vector>

namespace clockmaker {

/// A parsed expression. It knows nothing of what the names mean.
struct Syntax {
    enum class Kind {
        Number, ///< `number`
        YesNo,  ///< `number` is 1 or 0.
        None,
        Quoted,  ///< `name` is the text between the quotes.
        Name,    ///< `name`
        Member,  ///< `operands[0].name`
        Call,    ///< `name(operands…)`
        Records, ///< `[binder in] name [where operands[0]]`, as the first operand of a Call.
        Dice,    ///< `term`, with its count and its sides as operands.
        Negate,
        Not,
        Binary,
        If, ///< `if operands[0] then operands[1] else operands[2]`, or `if(…, …, …)`.
    };
    enum class Operator {
        Or,
        And,
        Equal,
        NotEqual,
        Less,
        AtMost,
        Greater,
        AtLeast,
        Add,
        Subtract,
        Multiply,
        Divide,
        Modulo,
    };

    Kind kind = Kind::None;
    Span span;     ///< Of all of it, without any brackets around it.
    Span nameSpan; ///< Of `name`, with its quotes.
    QString name;
    QString binder;
    std::int64_t number = 0;
    Operator op = Operator::Or;
    dice::Term term;
    std::vector<Syntax> operands;
};

struct SyntaxError {
    QString message; ///< A translated sentence.
    Span span;
};

} // namespace clockmaker
