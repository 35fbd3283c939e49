#pragma once

#include "core/base/result.h"
#include "core/expression/design_names.h"
#include "core/expression/flow_names.h"
#include "core/expression/syntax.h"

namespace clockmaker {

/// An expression with its names and types resolved, or the reason that it does not parse.
using Resolved = Result<Syntax, SyntaxError>;

/// The names that an expression can read where it stands. This alone decides what a name means.
///
/// It reads the design and compiles nothing, so the design may be wrong. Neither it nor what it resolves may
/// outlive the design. Copies are cheap and share what has been worked out, so make one for many expressions,
/// and keep them all on one thread.
class NameScope {
public:
    explicit NameScope(const Design& design, const Flow* flow = nullptr);

    const Design& design() const { return *m_design; }
    /// Null outside a flow.
    const FlowNames* flowNames() const { return m_flow.get(); }

    /// Of a flow of the same design, or with null of no flow, and with nothing added.
    NameScope inFlow(const Flow* flow) const;
    /// In which `local` hides whatever else has its name, or the name of a column that it lends.
    NameScope with(Local local) const;
    /// With a record of a sheet or deck, which lends its columns.
    NameScope withRecord(const QString& name, const Name& table,
                         Local::Role role = Local::Role::Record) const;
    NameScope withParameters(const QList<Variable>& parameters) const;
    /// Of all the rules of a step: the flow's scope, with the record of each loop around the step.
    NameScope inStep(StepId step) const;
    /// Of an effect's filter, count and own fields, which can read each record that it is done for.
    NameScope inEffect(const Effect& effect) const;
    /// Given the scope of a step: that of its rows and exit, which can read the record that it found.
    NameScope inRowsOf(const Step& step) const;
    /// What has been added, the outermost first.
    const FlowNames::LocalList& added() const { return m_added; }

    /// Resolves all of `source`, or the stretch `within`. An `expected` type of Unknown accepts any.
    Resolved resolve(const QString& source, Type expected = {}, std::optional<Span> within = {}) const;

    /// The local, bare column or global with this name.
    Reference findValue(const QString& name) const;
    /// The local or global that an `as` or `=` gives a value of this type to.
    Reference findReceiver(const QString& name, Type type) const;
    bool hasOutcome(const QString& tag) const;

    struct FormulaValue {
        Resolved tree = Syntax{};
        bool isSound = false; ///< It has no problem, and neither has any formula that it reads.
    };
    /// In the scope of the formula's own parameters.
    const FormulaValue& valueOf(const Reference& formula) const;

    /// As cellType() and axisType() for one of the design's look-ups, but worked out only once. Axis 0 is the
    /// rows.
    Type typeOfCells(int lookup) const;
    Type typeOfAxis(int lookup, int axis, Type given = {}) const;

private:
    struct Cache;

    Resolved parse(const QString& source, Type expected, std::optional<Span> within) const;

    const Design* m_design;
    std::shared_ptr<Cache> m_cache;
    std::shared_ptr<const FlowNames> m_flow;
    FlowNames::LocalList m_added;
};

/// Resolves an expression that belongs to no design, so that only the language's own names have a meaning.
Resolved resolveAlone(const QString& source);

} // namespace clockmaker
