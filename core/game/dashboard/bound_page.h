#pragma once

#include "core/compile/role_scope.h"

#include <QMap>

#include <memory>

namespace clockmaker::campaign {

using Role = DashboardRole;

/// A binding with its names resolved and its expressions compiled.
struct BoundRole {
    struct Piece {
        QString words;
        std::optional<CompiledQuery> value;
    };

    RoleBinding written;
    QString label;  ///< Its own, or else the title of what it names.
    int table = -1; ///< The sheet that it names or is evaluated for.
    qsizetype arguments = 0;
    const ValueSymbol* column = nullptr;
    const Action* action = nullptr;
    const FlowSymbol* flow = nullptr;
    std::optional<CompiledQuery> value;
    QList<Piece> text;
};

/// A dashboard page compiled against one design. Invalid bindings are left out.
class BoundPage {
public:
    BoundPage(std::shared_ptr<const CompiledDesign> compiled, DashboardPage page);

    const DashboardPage& page() const { return m_page; }
    int clock() const { return m_clock; }
    bool isWhollyBound() const { return m_whollyBound; }

    const QList<BoundRole>& all(Role role) const;
    /// The first binding of a role, or null.
    const BoundRole* find(Role role) const;
    /// The titles of the roles that a panel needs and the page does not give it.
    QStringList lacking(DashboardPanel::Kind kind) const;

private:
    std::optional<BoundRole> bind(const RoleBinding& binding) const;
    bool bindName(BoundRole& bound, Type type) const;

    std::shared_ptr<const CompiledDesign> m_compiled;
    DashboardPage m_page;
    int m_clock;
    bool m_whollyBound = true;
    QMap<Role, QList<BoundRole>> m_roles;
};

/// Binds a page of the current design to each revision that a game has been played under. If the names do not
/// resolve in that revision, the revision's own copy of the page is used.
class PageBinder {
public:
    explicit PageBinder(DashboardPage page) : m_page(std::move(page)) {}

    std::shared_ptr<const BoundPage> boundTo(const std::shared_ptr<const CompiledDesign>& compiled);

private:
    DashboardPage m_page;
    QHash<const CompiledDesign*, std::shared_ptr<const BoundPage>> m_bound;
};

} // namespace clockmaker::campaign
