#pragma once

#include "core/compile/compiled_design.h"
#include "core/engine/request.h"

#include <QSet>

#include <functional>

namespace clockmaker::search {

/// A placeholder in the state for a value that the search has not yet chosen.
inline constexpr engine::Value undecided = engine::none + 1;

/// A copy of a program that makes a request wherever a search must intervene: before it reads an undecided
/// value, and at fences (breakpoints). So the ordinary engine does the search, and only values that a rule
/// reads are varied. Any answer to such a request lets the program continue.
class ProbedProgram {
public:
    /// The design, compiled at Detail::Path, must outlive it.
    explicit ProbedProgram(const CompiledDesign& compiled);

    const CompiledDesign& compiled() const { return m_compiled; }
    const engine::Program& program() const { return m_program; }

    /// Replaces all fences with one before each step and row of the flow that `wanted` accepts.
    void setFences(FlowId flow, const std::function<bool(const SiteInfo&)>& wanted);
    bool isFenced(engine::Address address) const { return m_fences.contains(address); }

    struct Watch {
        engine::Address address = 0;
        bool isAfter = false;
    };

    /// Sends the observer a note with the top two values just before this instruction runs, and perhaps
    /// another just after. Cannot be combined with fences.
    void watch(engine::Address address, bool alsoAfter = false);
    /// The watched instruction that this site belongs to, if any.
    std::optional<Watch> watchedBy(engine::Site site) const;
    /// Maps an address in the probed program to the design's own program.
    engine::Address originOf(engine::Address address) const;

    /// Whether a rule of the flow gives this parameter or local a value.
    bool changesSlot(FlowId flow, int slot) const { return m_changedSlots.contains({flow, slot}); }

    /// The original instruction that follows a probe: a Note at a fence, and otherwise one that reads an
    /// undecided value. Null for the design's own requests.
    const engine::Instruction* probedBy(const engine::Request& request) const;

private:
    /// Runs `test` before the instruction at `address`. The probe's request is skipped if the result is no.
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
