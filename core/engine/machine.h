#pragma once

#include "core/engine/observer.h"
#include "core/engine/program.h"
#include "core/engine/request.h"
#include "core/engine/way_cache.h"

#include <span>

namespace clockmaker::engine {

/// The most work allowed between requests: about one second. See Machine::work().
inline constexpr std::int64_t maxWorkUnasked = 400'000'000;
/// How many cells all the tables together may grow to.
inline constexpr std::int64_t maxCellsInPlay = 20'000'000;

struct TurnOptions {
    /// Asks about each event that a trail waits for. Otherwise an event is asked about only where it would
    /// beat a time-out that is due, since the player reports events himself.
    bool assumeEvents = false;
    bool runPhases = true;
};

/// Lets a driver answer rolls while the machine runs, which is much quicker than a request for each.
class Roller {
public:
    virtual ~Roller() = default;

    /// The result, or `none` to have the machine stop and request it.
    virtual Value roll(const dice::Term& term) = 0;
};

enum class Stop : std::uint8_t;

/// Runs a program until it needs something. It never rolls, asks or reads a clock. Once its buffers have
/// grown, running allocates nothing. Every call that changes the state is followed by run().
class Machine {
public:
    /// The program and the observer must outlive the machine, which starts in the program's initial state.
    explicit Machine(const Program& program, Observer* observer = nullptr);

    const Program& program() const { return *m_program; }
    const State& state() const { return m_state; }
    /// For settings and corrections. Do not change the frames.
    State& state() { return m_state; }
    void setState(const State& state);
    void setObserver(Observer* observer) { m_observer = observer; }
    /// While set, answers are kept when a step moves to its next record, card or pass.
    void setReusesAnswers(bool reuses) { m_reusesAnswers = reuses; }

    /// Rebuilds every deck. Call it once the settings have their values, before anything else runs.
    void buildDecks();
    /// Starts the opening flow and the first turn's phases.
    void beginGame();
    /// Starts a routine as a new trail, at its entry or at `from`. Missing parameters keep their defaults.
    /// Returns zero if the game is over or has too many trails.
    TrailId start(std::int32_t routine, Value subject = none, std::span<const Value> parameters = {},
                  std::optional<Address> from = std::nullopt);

    /// Runs trails, oldest first, until one needs something or none can run. A fault pauses only its own
    /// trail. The request is valid until the next call that changes anything.
    const Request& run(Roller* roller = nullptr);
    /// Answers the request that run() gives for the current state. The caller checks that it is possible.
    void answer(Value value);
    /// Lands the pending changes, and tests no trigger. Returns whether there were any.
    bool land();
    /// Ticks a clock, wakes the trails that wait on it, and then runs its phases. For the main clock, the
    /// pending changes land first.
    void nextTurn(std::int32_t clock = 0, TurnOptions options = {});

    /// These return false, and change nothing, if the trail's state does not allow the operation.
    bool reportEvent(TrailId trail, std::int32_t event);
    bool close(TrailId trail);
    bool focus(TrailId trail);
    /// Moves a trail's innermost frame to a step or row of the same flow, to resume after a fault.
    bool redirect(TrailId trail, Address address);
    void endGame();
    /// For an observer that has seen enough of a trial: run() returns at the next step or loop, and the state
    /// is of no further use.
    void abandon();

    /// The value of a query, or nothing if it faults or is concealed. It leaves the state, and any pending
    /// request, as they were. Once the queries on one state have done maxWorkUnasked in all, only brief ones
    /// succeed.
    std::optional<Value> evaluate(const Query& query, std::span<const Value> arguments = {});

    /// After an EndlessLoop fault: the sites of the steps in the loop, in order.
    const std::vector<Site>& loop() const { return m_loop; }
    /// The number of instructions run, plus the values processed in bulk. Drivers limit themselves by this
    /// rather than by time, so that they stop at the same place on every computer.
    std::int64_t work() const { return m_work; }

private:
    // machine_execution.cpp. `index` is that of the frame, or -1 for the scratch frame, which only
    // calculates.
    Stop execute(Frame& frame, std::int32_t index, const Instruction* code);
    [[gnu::always_inline]] inline Stop perform(Frame& frame, std::int32_t index, const Instruction& now,
                                               Address& next);
    inline Stop addToGlobal(Frame& frame, std::int32_t global);
    inline Stop addConstant(Frame& frame, const Instruction& instruction, Address& next);
    inline Stop subtract(Frame& frame, std::int32_t index, const Instruction& instruction);
    inline Stop nextRecord(Frame& frame, const Instruction& instruction, Address& next);
    inline void readFused(Frame& frame, const Instruction& instruction, Address& next);
    inline void testFused(const Frame& frame, const Instruction& instruction, Address& next);
    inline Stop search(Frame& frame, const Instruction& instruction, Address& next);
    inline Stop roll(Frame& frame, std::int32_t index, const Instruction& instruction);
    inline Stop enterStep(Frame& frame, Site site);
    Stop watchForLoop(Frame& frame, Site site);
    void note(Frame& frame, const Instruction& instruction);
    /// Pauses the frame if too much has been done without a request.
    inline Stop checkWork(Frame& frame);
    /// Adds to the work and checks it. False if the frame has paused.
    bool spend(Frame& frame, std::int64_t work);
    Stop pauseAsEndless(Frame& frame);

    // machine_changes.cpp
    Stop storeCell(Frame& frame, const Instruction& instruction);
    Stop addRecord(Frame& frame, std::int32_t table);
    Stop removeRecord(Frame& frame, std::int32_t table);
    Stop nextInOrder(Frame& frame, const Instruction& instruction);
    Stop useOrder(Frame& frame, const Instruction& instruction);
    Stop makeText(Frame& frame, const Instruction& instruction);

    // machine_pending.cpp
    Stop putOff(Frame& frame, const Instruction& instruction);
    void loadComing(Frame& frame, const Instruction& instruction);
    bool landFor(TrailId trail);
    void noteLanding(TrailId trail, const PendingChange& landed);

    // machine_ways.cpp
    void findPair(Frame& frame, std::int32_t table);
    /// Returns whether to jump.
    bool recallWays(Frame& frame, const Instruction& instruction);
    Stop markTerrain(Frame& frame, const Instruction& instruction);
    void keepWays(Frame& frame, const Instruction& instruction);
    Stop findWay(Frame& frame, const Instruction& instruction);

    // machine_cards.cpp
    Stop countCards(Frame& frame, const Instruction& instruction);
    Stop requestCard(std::int32_t index, const Instruction& instruction);
    void takeTopCard(std::int32_t index, const Instruction& draw, Value card);
    Stop shuffle(Frame& frame, const Instruction& instruction);
    Stop refill(Frame& frame, const Instruction& instruction);
    Stop moveCard(Frame& frame, const Instruction& instruction);
    Stop setCopies(Frame& frame, const Instruction& instruction);

    // machine_requests.cpp
    Stop request(std::int32_t index, Request::Kind kind, Site site);
    Stop requestRoll(std::int32_t index, const Instruction& instruction);
    Stop requestYesOrNo(std::int32_t index, Request::Kind kind, Site site);
    Stop requestChoice(std::int32_t index, const Instruction& instruction);
    Stop requestAnswer(std::int32_t index, const Instruction& instruction);
    Stop requestCandidate(std::int32_t index, const Instruction& instruction);
    /// These two return whether to jump.
    bool recall(std::int32_t index, const Instruction& instruction);
    bool nextCandidate(std::int32_t index, const Instruction& instruction);
    void keepBestCandidates(Frame& frame, std::int32_t index);
    void tellSifting(std::int32_t index);
    std::vector<Value>& memoryOf(std::int32_t index, Value question);
    void noteFind(std::int32_t index, const Instruction& instruction);

    // machine_trails.cpp
    std::int32_t frameToRun();
    std::int32_t innermostFrame(TrailId trail) const;
    Frame& keeperOfAnswers(std::int32_t index);
    Frame& insertFrame(std::int32_t index, std::int32_t routine);
    void removeFrame(std::int32_t index);
    TrailId beginTrail(Frame& frame, TrailId from);
    Stop runRoutine(std::int32_t index, const Instruction& instruction);
    Stop branch(std::int32_t index, Address address);
    Stop sleep(std::int32_t index);
    void releaseCaller(std::int32_t caller);
    Stop finish(std::int32_t index);
    /// Whether the frame's parent is waiting for it in an instruction of this kind.
    bool isRunBy(std::int32_t index, Op op) const;

    // machine_passes.cpp
    Stop runPass(std::int32_t index, const Instruction& instruction);
    void handBackLocals(std::int32_t index);
    void shareLocal(std::int32_t index, std::size_t slot, Value value);
    void markPasses(std::int32_t index);
    Stop fire(std::int32_t index, const Instruction& instruction);

    /// Runs a routine that makes no request, in the scratch frame.
    void runAside(std::int32_t routine);
    void resetLoopCounts();
    Frame& frameAt(std::int32_t index) { return m_state.frames[static_cast<std::size_t>(index)]; }
    std::int32_t frameCount() const { return static_cast<std::int32_t>(m_state.frames.size()); }

    const Program* m_program;
    Observer* m_observer;
    Roller* m_roller = nullptr; ///< During run().
    bool m_reusesAnswers = false;
    State m_state;
    Request m_request;
    Frame m_scratch;
    std::vector<Frame> m_spareFrames; ///< Ended frames, kept for their buffers.
    std::vector<Site> m_loop;
    std::vector<PendingChange> m_landing;
    WayCache m_ways; ///< A driver may have changed the state, so each of its calls begins by forgetting this.
    WayFinder::Terrain m_terrain;
    std::size_t m_positionInOrder = 0; ///< Where the latest search of an ordered table had got to.
    std::int64_t m_stepsUnasked = 0;
    std::int64_t m_loopsUnasked = 0;
    std::int64_t m_work = 0;
    std::int64_t m_workAllowed = maxWorkUnasked;
    std::int64_t m_queryWork = 0;
};

} // namespace clockmaker::engine
