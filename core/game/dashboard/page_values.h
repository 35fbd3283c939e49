#pragma once

#include "core/game/dashboard/bound_page.h"
#include "core/game/journal/entry.h"
#include "core/game/position.h"

namespace clockmaker::campaign {

using engine::none;
using engine::Value;

/// The values of a page's roles at one moment of a game. An unbound role, a value that faults, and a value
/// that is hidden or computed from a hidden one all read as none.
class PageValues {
public:
    /// The page must be bound to the position's design.
    PageValues(std::shared_ptr<const BoundPage> page, game::Position position);

    const BoundPage& page() const { return *m_page; }
    const game::Position& position() const { return m_position; }
    /// The turn of the page's clock.
    Value turn() const;

    /// The present records of the sheet that a role names or is read for.
    QList<Value> records(Role sheet) const;
    /// The present records whose column in this role holds `owner`.
    QList<Value> recordsOf(Value owner, Role column) const;
    QString name(Role sheet, Value record) const;
    /// The record of Role::Pairs for two parties.
    Value pair(Value first, Value second) const;
    QString label(Role role) const;

    Value value(const BoundRole& role, Value record = none, Value other = none) const;
    Value value(Role role, Value record = none, Value other = none) const;
    /// As value(), for a column, but once the pending changes have landed.
    Value coming(Role column, Value record) const;
    /// As value(), but returns zero instead of none.
    Value number(Role role, Value record = none, Value other = none) const;
    /// A column or a value in words. Empty for none.
    QString shown(Role role, Value record) const;

    /// Whether the binding's condition holds, and for an action also the action's own condition.
    bool offers(const BoundRole& role, Value record = none, Value other = none) const;
    /// For an action whose flow takes one record: the records that it is available for.
    QList<Value> targets(const BoundRole& action, Value record) const;

    struct Words {
        QString text;
        RoleBinding::Mark mark = RoleBinding::Mark::None;
    };
    QString text(const BoundRole& role, Value record = none) const;
    /// The text of the role's first binding whose condition holds.
    Words words(Role role, Value record = none) const;

    game::Start start(const BoundRole& action, Value record = none, Value target = none) const;
    /// The amendment that sets the column bound to a role. The role must be bound.
    game::SetTo change(Role column, Value record, const QString& literal) const;

private:
    std::optional<Value> evaluate(const CompiledQuery& query, qsizetype arguments, Value record,
                                  Value other) const;
    QString display(const CompiledQuery& query, Value result) const;

    std::shared_ptr<const BoundPage> m_page;
    game::Position m_position;
    mutable QHash<const Action*, bool> m_allowed;
};

} // namespace clockmaker::campaign
