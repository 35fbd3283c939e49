#pragma once

#include "core/dice/term.h"
#include "core/expression/reference.h"
#include "core/model/problem.h"

#include <algorithm>
#include <vector>

namespace clockmaker {

struct SyntaxError {
    QString message; ///< A translated sentence.
    Span span;
    Problem::Code code = Problem::Code::Syntax;
};

/// An expression's tree, or a node of it. The parser gives its form, and NameScope::resolve() its meaning.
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
        Dice,    ///< `term`, with its count, its sides and any values of its tests as operands.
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
    Span span;     ///< The whole node, without any enclosing brackets.
    Span nameSpan; ///< The span of `name`, with its quotes.
    QString name;
    QString binder;
    std::int64_t number = 0;
    Operator op = Operator::Or;
    dice::Term term;
    std::vector<Syntax> operands;

    Type type;
    Reference refers;            ///< What `name` stands for.
    QList<SyntaxError> problems; ///< Of this node, without those of its operands.
    /// It has no value, so `type` and `refers` are only the likeliest guess, for putting it into words.
    bool isBroken = false;

    bool is(Operator operation) const { return kind == Kind::Binary && op == operation; }
    bool isNumber(std::int64_t value) const { return kind == Kind::Number && number == value; }
    bool isComparison() const
    {
        return kind == Kind::Binary && op >= Operator::Equal && op <= Operator::AtLeast;
    }
};

/// The comparison that means the same with its sides exchanged.
constexpr Syntax::Operator mirrored(Syntax::Operator op)
{
    using enum Syntax::Operator;
    switch (op) {
    case Less: return Greater;
    case AtMost: return AtLeast;
    case Greater: return Less;
    case AtLeast: return AtMost;
    default: return op;
    }
}

/// Whether `test` holds for the expression or for any part of it.
template <class Test>
bool anyPart(const Syntax& syntax, const Test& test)
{
    return test(syntax) ||
           std::ranges::any_of(syntax.operands, [&test](const Syntax& part) { return anyPart(part, test); });
}

} // namespace clockmaker
