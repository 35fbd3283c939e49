#pragma once

#include "core/analysis/ranges/program_outline.h"
#include "core/analysis/ranges/range_analysis.h"
#include "core/analysis/ranges/range_state.h"

namespace clockmaker::ranges {

/// Results of one run that make the next more precise.
struct Hints {
    /// For each global and column, the bounds to try when its range keeps growing.
    std::vector<std::set<double>> globals;
    std::map<ColumnKey, std::set<double>> columns;
    /// The columns that a loop uses to mark its records as done, and whether they increase.
    std::map<ColumnKey, bool> tallies;
};

/// Runs a program on ranges until they stop growing. Slots and globals are tracked per instruction. A column
/// has one range for all its records and all of play, and a routine has one for all calls.
class RangeInterpreter {
public:
    /// The first two arguments must outlive it.
    RangeInterpreter(const CompiledDesign& compiled, const search::PlayOutline& play, Hints hints);

    /// Call it once.
    PossibleFaults run(std::int64_t work, const std::function<bool()>& isCancelled);
    /// After run().
    Hints hintsLearnt() const;

private:
    using Address = engine::Address;
    using Instruction = engine::Instruction;
    using Fault = engine::Fault;

    /// A state that is kept at a junction.
    struct Arrival {
        RangeState state;
        bool isFollowed = false;
    };

    /// Ranges that are not tied to one instruction. Empty until a path gives them values.
    struct Summary {
        std::vector<Range> ranges;
        std::set<Address> readers; ///< The junctions to follow again when it grows.
    };

    /// The condition of a clock or an action, as code after the program's own.
    struct Gate {
        Address entry = 0;
        std::int32_t clock = -1;
        std::int32_t flow = -1;
        ItemId owner;
    };

    // range_interpreter.cpp
    std::vector<Instruction> codeWithGates();
    void findStops();
    void follow(RangeState state, Address address);
    /// Queues a path from the current instruction to `address`.
    void branch(RangeState state, Address address);
    void arrive(RangeState state, Address address, int patience);
    const std::vector<Range>& read(Summary& summary);
    void followAgain(const Summary& summary);
    void notePossibleFault(search::Hazard hazard);

    // range_trails.cpp
    void beginPlay(const RangeState& dealt);
    RangeState frameOf(std::int32_t routine, std::vector<Range> globals) const;
    void startByHand(std::int32_t flow, std::vector<Range> globals);
    void enter(RangeState callee, bool isTrail);
    void passGate(RangeState& state, const Gate& gate);
    void letOthersRun(const std::vector<Range>& globals);
    bool resumeAfterOthers(RangeState& state);
    bool yield(RangeState& state);
    void sleep(RangeState& state, std::int32_t wait);
    bool runRoutine(RangeState& state, const Instruction& instruction);
    bool returnFrom(RangeState& state, std::int32_t callee);
    void finish(const RangeState& state);
    void fork(RangeState& state, Address address);

    // range_passes.cpp
    void runPass(RangeState& state, Address body);
    void endPass(RangeState& state, Address resume);
    void countOffPass(const RangeState& state);
    bool repeatsTooOften(const RangeState& state) const;
    /// Within a loop whose passes fork, each trail may see the locals that any other has handed back.
    void handBackLocals(const RangeState& state);
    void takeSharedLocals(RangeState& state);
    StepId currentStep() const;

    // range_values.cpp. Each that returns a bool says whether the path goes on to the next instruction.
    bool execute(RangeState& state, const Instruction& now);
    void slide(RangeState& state, std::int32_t count);
    bool loadGlobal(RangeState& state, std::int32_t global);
    bool addToGlobal(RangeState& state, std::int32_t global);
    void storeTop(RangeState& state, const Derivation& variable);
    /// Stores a number from 0 to `most`.
    void storeUpTo(RangeState& state, const Derivation& variable, double most);
    void fail(const RangeState& state, const Instruction& instruction);
    Operand pop(RangeState& state);
    void drop(RangeState& state, engine::Value count);
    /// Pushes a value, narrowed by what is known of its formula, if that is known in full.
    bool push(RangeState& state, Range range, const Derivation& derivation, bool isKnown = true);
    bool assume(RangeState& state, const Operand& value, const Range& range);
    bool needValue(RangeState& state, Operand& value);
    std::uint64_t bitOf(const Derivation& variable);
    /// Marks an unbounded value as coming from `variable`, or one that depends on itself as overflowing.
    Range loaded(Range range, const Derivation& variable);
    Range stored(Range range, const Derivation& variable);
    void loadSlot(RangeState& state, std::int32_t slot);
    void store(RangeState& state, const Derivation& variable, const Operand& value, const Range& step);
    Range stepOf(const RangeState& state, const Derivation& variable, const Operand& value);
    bool calculate(RangeState& state, engine::Op op);
    bool jumpOn(RangeState& state, const Instruction& instruction);
    void lookUp(RangeState& state, const Instruction& instruction);
    void forgetAnswers(RangeState& state);
    void enterStep(RangeState& state);

    // range_requests.cpp
    void recall(const RangeState& state, const Instruction& instruction);
    void yesOrNo(RangeState& state, bool isEvent);
    void watchOdds(const Range& odds, double most);
    bool roll(RangeState& state, const Instruction& instruction);
    bool choose(RangeState& state, const Instruction& instruction);
    bool ask(RangeState& state, const Instruction& instruction);
    bool pushAnswer(RangeState& state, const Instruction& instruction);

    // range_records.cpp
    bool removeRecord(RangeState& state, std::int32_t table);
    bool nextCandidate(RangeState& state, Address done);
    Summary& column(std::int32_t table, engine::Value slot);
    void putInColumn(std::int32_t table, engine::Value slot, const Range& range);
    Range recordsOf(std::int32_t table) const;
    /// What a setting, a parameter or a column can be given before any rule changes it.
    Range declared(const ValueSymbol& symbol) const;
    bool storeCell(RangeState& state, const Instruction& instruction);
    void countTally(RangeState& state, const Derivation& cell, const Operand& value);
    void consider(RangeState& state);
    bool drawLot(RangeState& state, const Instruction& instruction);
    bool loadCell(RangeState& state, const Instruction& instruction);
    bool mayNotBeFound(const RangeState& state, const Operand& record) const;
    bool findPair(RangeState& state, std::int32_t table);
    bool nextRecord(RangeState& state, const Instruction& instruction);
    /// The table whose records the current Add is summing, if any.
    std::optional<std::int32_t> tableBeingSummed(const RangeState& state) const;
    void addRecord(RangeState& state, std::int32_t table);
    void makeText(RangeState& state, engine::Value parts);

    // range_pending.cpp
    bool putOff(RangeState& state, const Instruction& instruction);
    void loadComing(RangeState& state, const Instruction& instruction);
    /// What a global may be once its pending change has landed.
    Range coming(const RangeState& state, std::int32_t deferred, const Range& present) const;
    void land(RangeState& state);

    // range_positions.cpp
    bool readOrder(RangeState& state, const Instruction& instruction);
    bool moveRecord(RangeState& state, std::int32_t table);
    void forgetOrder(RangeState& state, std::int32_t table);
    bool openLink(RangeState& state);
    bool findWay(RangeState& state, const Instruction& instruction);
    /// For each starting space, a number that it shares with those to which some way leads.
    const std::vector<engine::Value>& regionsOf(std::int32_t links);

    // range_decks.cpp
    bool peekCard(RangeState& state, std::int32_t deck);
    void shuffle(RangeState& state, const Instruction& instruction);
    /// What two piles of a deck must hold between them.
    Range cardsInBoth(const RangeState& state, std::int32_t deck, engine::Value one, engine::Value other);
    bool moveCard(RangeState& state, const Instruction& instruction);
    bool drawCard(RangeState& state, const Instruction& instruction);
    void setPile(RangeState& state, std::int32_t deck, engine::Value pile, const Range& cards);
    void transfer(RangeState& state, const Instruction& instruction);
    void refill(RangeState& state, const Instruction& instruction);
    void setCopies(RangeState& state, const Instruction& instruction);

    const CompiledDesign& m_compiled;
    const engine::Program& m_program;
    const search::PlayOutline& m_play;
    std::map<Address, Gate> m_gates; ///< By the address of their last instruction.
    std::vector<Instruction> m_code;
    ProgramOutline m_outline;
    Hints m_hints;
    Derivations m_derivations;

    std::map<Address, std::vector<Arrival>> m_junctions;
    std::set<Address> m_unfollowed;
    std::vector<std::pair<RangeState, Address>> m_branches;
    Address m_junction = 0; ///< Where the current path began.
    Address m_address = 0;
    std::int64_t m_work = 0;

    Summary m_between;                       ///< The globals at each switch between trails.
    std::map<std::int32_t, Summary> m_exits; ///< A routine's globals, its outcome, and whether it is silent.
    std::map<ColumnKey, Summary> m_columns;
    std::map<std::int32_t, Summary> m_deckSizes;
    /// For a step and a table: the cells of the records that pass the step's filter.
    std::map<std::pair<StepId, std::int32_t>, Summary> m_candidates;
    std::map<Address, Summary> m_loops;       ///< The counter and the candidates of an Each that waits there.
    std::map<StepId, Summary> m_sharedLocals; ///< See ProgramOutline::forkingLoops.
    std::map<std::int32_t, std::vector<engine::Value>> m_regions;
    std::map<ColumnKey, bool> m_talliesSeen;
    std::set<std::int32_t> m_trails; ///< The routines that run as trails of their own.
    std::vector<Range> m_storedGlobals;
    std::map<ColumnKey, Range> m_storedColumns;
    std::map<Derivation, std::uint64_t> m_bits;
    std::map<std::pair<std::int32_t, Derivation>, bool> m_countsUp;
    PossibleFaults m_possibleFaults;
};

} // namespace clockmaker::ranges
