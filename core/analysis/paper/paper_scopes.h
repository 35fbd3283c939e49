#pragma once

#include "core/expression/name_scope.h"
#include "core/model/paper_address.h"

#include <map>

namespace clockmaker {

/// The names that the words and the rules of a Paper's owner can read. It must not outlive the design.
class PaperScopes {
public:
    explicit PaperScopes(const Design& design) : m_global(design) {}

    const Design& design() const { return m_global.design(); }
    NameScope of(const PaperOwner& owner);

private:
    NameScope m_global;
    std::map<FlowId, NameScope> m_flows;
};

/// What to select in order to show the owner: for a column, a parameter, a local or a phase, the part that
/// has it.
Place enclosingPlace(const Design& design, const PaperOwner& owner);

} // namespace clockmaker
