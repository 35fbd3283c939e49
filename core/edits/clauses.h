#pragma once

#include "core/model/variable.h"

#include <QList>

#include <optional>

/// A condition as a list of simple tests, which is how the pickers show one.
namespace clockmaker {

struct Clause {
    enum class Test { Holds, Fails, Equal, NotEqual, Less, AtMost, Greater, AtLeast, Chance };

    QString subject; ///< Any expression. Empty for Chance.
    Test test = Test::Holds;
    QString value; ///< What the subject is compared with, or the percentage. Empty for Holds and Fails.
    bool isGroup = false; ///< The subject is itself several tests, and is shown as such.

    bool hasValue() const { return test != Test::Holds && test != Test::Fails; }
    bool operator==(const Clause&) const = default;
};

struct Clauses {
    QList<Clause> list;
    bool any = false; ///< One is enough; otherwise all must hold.

    bool operator==(const Clauses&) const = default;
};

/// Any condition that parses has clauses; at worst the whole condition is one clause.
std::optional<Clauses> clausesOf(const Expression& condition);
Expression conditionOf(const Clauses& clauses);

/// The comparisons that suit a value of this type, the likeliest first. With no type, all of them.
QList<Clause::Test> comparisonsFor(const std::optional<ValueType>& type);

/// "is at least".
QString testLabel(Clause::Test test);

} // namespace clockmaker
