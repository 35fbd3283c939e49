#pragma once

#include "core/analysis/paper/paper_scopes.h"

#include <set>

namespace clockmaker {

/// Something that a Paper says about its owner's rules, and that a change to them can make wrong: the words
/// of a slot or, with no slot, that the part can be left out.
using PaperClaim = std::optional<Paper::Slot>;

/// Digests of the rules that claims stand for. A digest is the same on every machine, and does not depend on
/// ids or on the labels of steps, but does on names. It must not outlive the design.
class RuleDigests {
public:
    explicit RuleDigests(const Design& design) : m_scopes(design) {}

    /// Six hexadecimal digits. They also cover the formulas, the settings and the small or omitted flows that
    /// the rules use, except for those that `words` show in braces.
    QString of(const PaperOwner& owner, PaperClaim claim, const Text& words);

private:
    using Ids = std::set<std::uint32_t>;

    struct Dependency {
        QString text;
        Ids dependencies;
    };

    const Dependency& dependency(std::uint32_t id);
    Dependency spellFlow(const Flow& flow);
    Ids withIndirect(Ids ids);

    PaperScopes m_scopes;
    std::map<std::uint32_t, Dependency> m_dependencies;
};

} // namespace clockmaker
