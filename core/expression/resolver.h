#pragma once

#include "core/expression/functions.h"
#include "core/expression/name_scope.h"

namespace clockmaker {

/// Fills in the types, references and problems of one parsed expression, for NameScope.
///
/// Each method returns the type to check the rest against. That is Unknown for a part that is wrong, so that
/// one mistake gives one problem.
class Resolver {
public:
    Resolver(NameScope scope, const QString& source)
        : m_scope(std::move(scope)), m_design(m_scope.design()), m_source(source)
    {}

    Type resolveAs(Syntax& node, Type expected);
    /// Whether nothing is wrong so far, in the expression or in the formulas that it reads.
    bool isSound() const { return m_isSound; }

private:
    using Code = Problem::Code;

    // resolver.cpp
    Type resolve(Syntax& node, Type hint = {});
    Type checkFits(Syntax& node, Type type, Type expected);
    Type resolveKind(Syntax& node, Type hint);
    Type named(Syntax& node, Type hint);
    Type member(Syntax& node);
    Type constant(Syntax& node, Type hint);
    Type comparison(Syntax& node);
    Type conditional(Syntax& node, Type hint);
    Type refer(Syntax& node, Reference reference);
    void guessColumn(Syntax& node, int table);
    void checkOutcome(Syntax& tag);
    Type report(Syntax& node, Code code, const QString& message, Span span);
    Type fail(Syntax& node, Code code, const QString& message, Span span);
    QString sourceOf(const Syntax& node) const { return m_source.mid(node.span.start, node.span.length); }

    // resolver_calls.cpp
    Type call(Syntax& node, Type hint);
    Type declaredCall(Syntax& node, Type hint);
    Type lookupCall(Syntax& node);
    Type functionCall(Syntax& node, const Function& function, Type hint);
    Type search(Syntax& node, const Function& function);
    NameScope records(Syntax& node);
    Type valueOperand(Syntax& node, Function::Operand kind, Type hint = {});
    void nameOperand(Syntax& node, Function::Operand kind, const Syntax& first);
    bool hasOperands(Syntax& node, qsizetype least, qsizetype most);
    void resolveOperands(Syntax& node);

    // resolver_operands.cpp. Each takes an operand, and gives the type that it implies for the result.
    Type storedOperand(Syntax& node);
    Type trackedOperand(Syntax& node);
    Type trackOperand(Syntax& node);
    Type linksOperand(Syntax& node);
    bool diceOperand(Syntax& node);

    NameScope m_scope;
    const Design& m_design;
    const QString& m_source;
    bool m_isSound = true;
};

} // namespace clockmaker
