#pragma once

#include "core/engine/machine.h"
#include "core/odds/assumption_log.h"
#include "core/odds/experiment.h"
#include "core/odds/odds.h"

namespace clockmaker::odds {

/// The most answers, and ticks of any clock but the main one, in a turn before it counts as endless.
inline constexpr int maxAnswersInTurn = 100'000;
inline constexpr int maxTicksInTurn = 1'000;

/// Why a run was cut off. Equal ones are reported together.
struct StopCause {
    CutOff::Reason reason = CutOff::Reason::TurnLimit;
    engine::Address address = 0;
    engine::Fault fault = engine::Fault::None;

    auto operator<=>(const StopCause&) const = default;
};

/// Is notified of what a run does between its answers.
class RunWatcher {
public:
    virtual ~RunWatcher() = default;

    virtual void flowStarted() {}
    virtual void turnEnded() {}
    virtual void clockTicked(int /*clock*/) {}
    /// Asked before each tick, and each answer of Run::playOut(). The run then ends at once, and means
    /// nothing.
    virtual bool interrupts() { return false; }
};

/// One run of an experiment: it starts the flow, advances the turns, and stops wherever an answer is needed.
/// Every method of finding odds uses this, so that they agree on what a run is. It can be reused.
class Run : private engine::Observer, private engine::Roller {
public:
    /// With the engine's state, all that the rest of a run depends on.
    struct Progress {
        int turn = 1;
        int ticks = 0; ///< Ticks of clocks other than the main one, in this turn.
        bool startIsDue = false;
    };

    /// The experiment and the watcher must outlive it.
    Run(const Experiment& experiment, RunWatcher& watcher)
        : Run(experiment, watcher, experiment.compiled->program)
    {}
    /// With an optimised copy of the experiment's program, which must outlive it too.
    Run(const Experiment& experiment, RunWatcher& watcher, const engine::Program& program);
    Run(const Run&) = delete;
    Run& operator=(const Run&) = delete;

    /// A forecast begins in one of the worlds that the player may be in.
    void begin(std::size_t world = 0);
    void resume(const engine::State& state, Progress progress);
    /// The next request that wants an answer, or null once the run has ended or been cut off, and what was
    /// pending has landed. A question whose answer is fixed has only that option.
    const engine::Request* advance();
    void answer(engine::Value value)
    {
        ++m_answersInTurn;
        m_machine.answer(value);
    }
    /// Gives every answer by the dice and the assumed odds, until the run ends or is interrupted.
    void playOut(dice::Generator& generator, AssumptionLog& assumptions);

    const engine::State& state() const { return m_machine.state(); }
    Progress progress() const { return m_progress; }
    /// Since it was begun or resumed: the marks reached, each once, and the count of each tally.
    const std::vector<int>& marks() const { return m_marks; }
    engine::Value tally(int index) const { return m_tallies[index]; }
    std::int64_t work() const { return m_machine.work(); }
    /// None if the measured value's expression faults.
    engine::Value read(const MeasuredValue& measuredValue);

    const std::optional<StopCause>& stopCause() const { return m_stopCause; }
    /// Describes why the run stopped. The chance is not set.
    CutOff cutOff() const;

private:
    void noted(const engine::Note& note) override;
    engine::Value roll(const dice::Term& term) override;
    void mark(int mark);
    const engine::Request* withFixedAnswer(const engine::Request* request);
    const engine::Frame* faultedFrame() const;
    bool passTime();
    void endTurn();
    bool isAnythingLeft();
    int activeClock();
    bool clockRuns(std::size_t clock);

    const Experiment& m_experiment;
    RunWatcher& m_watcher;
    engine::Machine m_machine;
    dice::Generator* m_generator = nullptr; ///< During playOut().
    Progress m_progress;
    int m_answersInTurn = 0;
    std::vector<int> m_marks;
    std::vector<char> m_isMarked;
    std::vector<engine::Value> m_tallies;
    engine::Request m_fixedRequest;
    std::optional<StopCause> m_stopCause;
};

} // namespace clockmaker::odds
