#pragma once

#include "core/compile/compiled_design.h"
#include "core/engine/instruction_table.h"

#include <QSet>

#include <set>

namespace clockmaker::ranges {

/// A table, and the slot of one of its columns.
using ColumnKey = std::pair<std::int32_t, engine::Value>;

/// In a ColumnKey, it stands for the order of the table's records.
inline constexpr engine::Value orderColumn = -1;

/// The effects of running a routine, including everything that it calls.
struct RoutineEffects {
    std::set<std::int32_t> globals;
    std::set<ColumnKey> columns;
    std::set<std::int32_t> growingTables;
    bool movesCards = false;
    /// It waits, forks or starts a trail, so other trails may run before it has ended.
    bool sharesPlay = false;
    std::set<std::int32_t> callees;    ///< Direct or indirect, including flows run alongside.
    std::set<std::int32_t> ownCallees; ///< The same, without those that only triggers run.
};

/// Static facts about a program's code. The analysis treats each clock's turn, the size of each pile and
/// each pending change as extra globals, after the design's own.
class ProgramOutline {
public:
    /// `code` is the program's code, possibly with more appended. Both must outlive this object.
    ProgramOutline(const CompiledDesign& compiled, const std::vector<engine::Instruction>& code);

    std::int32_t turnGlobal(std::int32_t clock) const { return m_firstTurn + clock; }
    std::int32_t pileGlobal(std::int32_t deck, engine::Value pile) const
    {
        return m_firstPiles[deck] + static_cast<std::int32_t>(pile);
    }
    /// The globals that describe the change that is pending for one of Program::deferred.
    struct PendingGlobals {
        std::int32_t isSet = 0; ///< Whether it is a Set.
        std::int32_t value = 0; ///< If so, what to.
        std::int32_t sum = 0;   ///< If not, the sum of the Adds. None if there are none.
    };
    PendingGlobals pendingGlobals(std::int32_t deferred) const
    {
        const std::int32_t first = m_firstPiles.back() + (3 * deferred);
        return {first, first + 1, first + 2};
    }
    std::int32_t globalCount() const
    {
        return pendingGlobals(static_cast<std::int32_t>(m_program.deferred.size())).isSet;
    }

    /// Whether several paths lead to the instruction.
    bool isJunction(engine::Address address) const { return m_waysIn[address] > 1; }
    /// Whether a later instruction jumps back to the step that is entered here.
    bool beginsLoop(engine::Address address) const { return m_loopSteps.contains(address); }

    std::vector<RoutineEffects> routines;
    std::set<std::int32_t> growingTables;
    std::set<std::int32_t> shrinkingTables;
    /// The globals, and the slots of any routine, that some rule adds to.
    std::set<std::int32_t> countingGlobals;
    std::set<std::int32_t> countingSlots;
    QHash<StepId, QSet<StepId>> bodies; ///< Of each Each that has one.
    /// For each loop in whose body a trail may fork, and each step in it: the outermost such loop.
    QHash<StepId, StepId> forkingLoops;

private:
    void findLoops(const Flow& flow);
    void scan(std::int32_t routine);
    void noteEffects(RoutineEffects& effects, engine::Address address);
    void noteWrite(RoutineEffects& effects, engine::Address address, const engine::InstructionInfo& info);
    void notePending(RoutineEffects& effects, std::int32_t deferred) const;
    void addEffectsOfCallees();

    const engine::Program& m_program;
    const std::vector<engine::Instruction>& m_code;
    std::int32_t m_firstTurn;
    std::vector<std::int32_t> m_firstPiles;
    std::vector<int> m_waysIn;
    std::set<engine::Address> m_loopSteps;
    std::vector<std::int32_t> m_scannedFor;
};

} // namespace clockmaker::ranges
