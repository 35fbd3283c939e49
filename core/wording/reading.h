#pragma once

#include "core/expression/syntax.h"
#include "core/model/design.h"

namespace clockmaker {

/// Puts the parsed form of `source` into words. Wording is the way in for other code.
class Reading {
public:
    Reading(const Design& design, const Flow* flow, QString source)
        : m_design(design), m_flow(flow), m_source(std::move(source))
    {}

    QString phrase(const Syntax& syntax) const;
    /// As a qualification of something done: "if wounded", "on a D6 of 1–2", "60% of the time".
    QString condition(const Syntax& syntax) const;

private:
    /// In brackets, if it binds less tightly than `rank`.
    QString operand(const Syntax& syntax, int rank) const;
    QString binary(const Syntax& syntax) const;
    QString member(const Syntax& syntax) const;
    QString call(const Syntax& syntax) const;
    QString aggregate(const Syntax& syntax) const;
    QString records(const Syntax& syntax) const;
    QString dice(const Syntax& syntax) const;
    QString faces(const Syntax& comparison) const;

    const Design& m_design;
    const Flow* m_flow;
    QString m_source;
};

} // namespace clockmaker
