#pragma once

#include "core/game/dashboard/bound_page.h"
#include "core/game/journal/entry.h"
#include "core/game/position.h"

namespace clockmaker::campaign {

using engine::none;
using engine::Value;

/// A page's roles as they stand at one moment of a game. A role that is not bound, a value that faults and
/// one that is hidden, or worked out from a hidden one, all read as none.
class Reading {
public:
    /// The page must be bound to the position's design.
    Reading(std::shared_ptr<const BoundPage> page, game::Position position);

    const BoundPage& page() const { return *m_page; }
    const game::Position& position() const { return m_position; }
    /// The turn of the page's clock.
    Value turn() const;

    /// The present records of the sheet in a role.
    QList<Value> records(Role sheet) const;
    QString name(Role sheet, Value record) const;
    /// The record of Role::Pairs for two parties.
    Value pair(Value first, Value second) const;
    QString label(Role role) const;

    Value value(const BoundRole& role, Value record = none, Value other = none) const;
    Value value(Role role, Value record = none, Value other = none) const;
    /// Zero in place of none.
    Value number(Role role, Value record = none, Value other = none) const;
    /// A column or a value in words. Empty for none.
    QString shown(Role role, Value record) const;

    /// Whether the condition of words or an action holds, and for an action its own too.
    bool offers(const BoundRole& role, Value record = none, Value other = none) const;
    /// For an action whose flow takes one record: those that it is offered with.
    QList<Value> targets(const BoundRole& action, Value record) const;

    struct Words {
        QString text;
        RoleBinding::Mark mark = RoleBinding::Mark::None;
    };
    QString text(const BoundRole& role, Value record = none) const;
    /// From the first binding of the role whose condition holds.
    Words words(Role role, Value record = none) const;

    game::Start start(const BoundRole& action, Value record = none, Value target = none) const;
    /// Sets the column in a role, which must be bound.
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
