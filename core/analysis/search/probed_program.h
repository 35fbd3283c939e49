#pragma once

#include "core/compile/compiled_design.h"
#include "core/engine/request.h"

#include <QSet>

#include <functional>

namespace clockmaker::search {

/// Stands in the state for a value that the search has not had to choose yet.
inline constexpr engine::Value undecided = engine::none + 1;

/// A copy of a program that makes a request wherever a search must step in: before it reads an undecided
/// value, and at fences. So the engine that plays also searches, and only what a rule reads is ever varied.
/// Any answer to such a request lets the program go on.
class ProbedProgram {
public:
    /// The design, compiled at Detail::Path, must outlive it.
    explicit ProbedProgram(const CompiledDesign& compiled);

    const CompiledDesign& compiled() const { return m_compiled; }
    const engine::Program& program() const { return m_program; }

    /// Puts a fence before each step and row of a flow that `wanted` accepts, and takes all others away.
    void setFences(FlowId flow, const std::function<bool(const SiteInfo&)>& wanted);
    bool isFenced(engine::Address address) const { return m_fences.contains(address); }

    /// Has the observer given a note just before this instruction runs. It cannot be mixed with fences.
    void watch(engine::Address address);
    /// The address that a note is from, if it is such a one.
    std::optional<engine::Address> watchedBy(engine::Site site) const;
    /// Where in the design's own program a frame is.
    engine::Address originOf(engine::Address address) const;

    /// Whether a rule of the flow gives this parameter or local a value.
    bool changesSlot(FlowId flow, int slot) const { return m_changedSlots.contains({flow, slot}); }

    /// The original instruction that a probe stands before: a Note at a fence, and otherwise one that reads
    /// an undecided value. Null for the design's own requests.
    const engine::Instruction* probedBy(const engine::Request& request) const;

private:
    /// Sends the instruction at `address` through `test`, which skips the request if it leaves no.
    void insertProbe(engine::Address address, std::vector<engine::Instruction> test);

    const CompiledDesign& m_compiled;
    engine::Program m_program;
    std::size_t m_sizeWithoutFences = 0;
    QHash<FlowId, QList<engine::Address>> m_pathNotes;
    QSet<engine::Address> m_fences;
    QSet<engine::Address> m_watched;
    QSet<std::pair<FlowId, int>> m_changedSlots;
};

} // namespace clockmaker::search
