#pragma once

#include "core/model/dashboard.h"

/// What each kind of panel needs from a design. The compiler, the panels and their editor all use this.
namespace clockmaker {

struct RoleInfo {
    /// Which members of a RoleBinding are used. Sorts from Words on may be bound several times.
    enum class Sort {
        Sheet,   ///< `name`
        Column,  ///< `name`. The player can correct it from the panel.
        Value,   ///< `value`
        Words,   ///< `text`, of the first binding whose `value` holds.
        Action,  ///< `name`, offered where `value` holds. `other` is then the flow's first parameter.
        Outcome, ///< `name` and `mark`
        Entry,   ///< `label`, with a `value` if the role has a kind, and otherwise a `text`.
    };

    QString title;
    Sort sort = Sort::Value;
    /// The role of the sheet that it is evaluated for. The record is `it`, and its columns need no prefix.
    std::optional<DashboardRole> readFor;
    std::optional<ValueType::Kind> kind;   ///< The kind of its value. Unset accepts any.
    std::optional<DashboardRole> recordOf; ///< For OneOf: the role of the sheet.
    bool readsTwo = false;                 ///< A second record of the same sheet is `other`.

    bool repeats() const { return sort >= Sort::Words; }
};

RoleInfo roleInfo(DashboardRole role);

struct PanelInfo {
    QString title;
    QList<DashboardRole> needs; ///< Without one of these it shows nothing.
    QList<DashboardRole> uses;
};

PanelInfo panelInfo(DashboardPanel::Kind kind);
QList<DashboardRole> rolesOfEveryPage();

/// The first binding of a role, or null.
const RoleBinding* bindingOf(const DashboardPage& page, DashboardRole role);

} // namespace clockmaker
