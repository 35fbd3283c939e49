#include "core/odds/run.h"

#include "core/base/tr.h"
#include "core/compile/fault_message.h"
#include "core/dice/throwing.h"
#include "core/engine/assumed_answer.h"

namespace clockmaker::odds {

Run::Run(const Experiment& experiment, RunWatcher& watcher, const engine::Program& program)
    : m_experiment(experiment), m_watcher(watcher), m_machine(program, this),
      m_isMarked(experiment.markCount()), m_tallies(experiment.tallyCount)
{}

void Run::begin(std::size_t world)
{
    resume(world == 0 ? m_experiment.start : m_experiment.belief->worlds[world].state,
           {.turn = m_experiment.isForecast() ? 0 : 1, .startIsDue = m_experiment.flow >= 0});
    if (world != 0)
        m_experiment.assignTo(m_machine.state());
    if (m_experiment.flow < 0 && !m_experiment.isForecast())
        m_machine.beginGame();
}

void Run::resume(const engine::State& state, Progress progress)
{
    m_machine.setState(state);
    m_progress = progress;
    m_answersInTurn = 0;
    std::ranges::fill(m_tallies, 0);
    m_stopCause.reset();
    for (const int mark : m_marks)
        m_isMarked[mark] = 0;
    m_marks.clear();
}

const engine::Request* Run::advance()
{
    do {
        const engine::Request& request = m_machine.run(m_generator ? this : nullptr);
        if (!request.wantsAnswer())
            continue;
        if (m_answersInTurn < maxAnswersInTurn)
            return withFixedAnswer(&request);
        m_stopCause = {CutOff::Reason::Endless};
    } while (!m_stopCause && passTime());
    m_machine.land();
    return nullptr;
}

const engine::Request* Run::withFixedAnswer(const engine::Request* request)
{
    if (request->kind != engine::Request::Kind::Question)
        return request;
    const auto fixed = m_experiment.fixedAnswers.find(m_experiment.compiled->site(request->site).index);
    if (fixed == m_experiment.fixedAnswers.end())
        return request;
    m_fixedRequest = *request;
    m_fixedRequest.options.assign({{fixed->second, 1}});
    return &m_fixedRequest;
}

void Run::playOut(dice::Generator& generator, AssumptionLog& assumptions)
{
    m_generator = &generator;
    for (const engine::Request* request = advance(); request && !m_watcher.interrupts();
         request = advance()) {
        assumptions.record(*request);
        answer(engine::assumedAnswer(*request, generator));
    }
    m_generator = nullptr;
}

engine::Value Run::roll(const dice::Term& term)
{
    if (m_answersInTurn >= maxAnswersInTurn || m_watcher.interrupts())
        return engine::none;
    ++m_answersInTurn;
    return dice::roll(term, *m_generator);
}

/// Called when no trail can run. Returns false if the run has ended.
bool Run::passTime()
{
    if (const engine::Frame* frame = faultedFrame()) {
        m_stopCause = {CutOff::Reason::Fault, frame->next, frame->fault};
        return false;
    }
    // As in a turn sequence, the trails that the tick woke have gone first.
    if (std::exchange(m_progress.startIsDue, false) && !state().over) {
        if (m_machine.start(m_experiment.flow, m_experiment.subject, m_experiment.parameters) !=
            engine::TrailId{})
            m_watcher.flowStarted();
        return true;
    }
    if (!isAnythingLeft() || m_watcher.interrupts())
        return false;

    const std::optional<int>& turns = m_experiment.scenario.turns;
    const int clock = activeClock();
    if (clock == 0) {
        endTurn();
        if (m_progress.turn == turns.value_or(usualTurnLimit)) {
            if (!turns)
                m_stopCause = {CutOff::Reason::TurnLimit};
            return false;
        }
        m_progress = {.turn = m_progress.turn + 1, .startIsDue = turns && m_experiment.flow >= 0};
        m_answersInTurn = 0;
    } else if (++m_progress.ticks > (m_experiment.flow >= 0 ? usualTurnLimit - 1 : maxTicksInTurn)) {
        m_stopCause = {m_experiment.flow >= 0 ? CutOff::Reason::TurnLimit : CutOff::Reason::Endless};
        return false;
    }
    m_machine.nextTurn(clock, {.assumeEvents = true, .runPhases = m_experiment.runsPhases});
    m_watcher.clockTicked(clock);
    return true;
}

/// The watcher sees the pending changes landed. They stay pending for the tick, which also tests the
/// triggers.
void Run::endTurn()
{
    if (!m_experiment.scenario.byTurn || state().pending.empty()) {
        m_watcher.turnEnded();
        return;
    }
    const engine::State before = state();
    m_machine.land();
    m_watcher.turnEnded();
    m_machine.setState(before);
}

bool Run::isAnythingLeft()
{
    if (state().over)
        return false;
    if (m_experiment.flow >= 0)
        return m_experiment.scenario.turns || !state().frames.empty();
    const auto clock = static_cast<std::size_t>(activeClock());
    const bool hasPhases = m_experiment.runsPhases && m_machine.program().clocks[clock].sequence >= 0;
    return clockRuns(clock) && (hasPhases || !state().frames.empty());
}

/// A game uses its clocks' conditions, as in play. A flow run alone uses only its waits.
int Run::activeClock()
{
    const engine::Program& program = m_machine.program();
    for (std::size_t clock = m_experiment.clockConditions.size(); clock-- > 1;) {
        if (m_experiment.clockConditions[clock] && clockRuns(clock))
            return static_cast<int>(clock);
    }
    if (m_experiment.flow < 0 || program.clocks.size() == 1)
        return 0;
    for (const engine::Frame& frame : state().frames) {
        if (frame.status != engine::Frame::Status::Waiting)
            continue;
        const std::vector<engine::WaitBranch>& branches = program.waits[program.code[frame.next].a];
        if (std::ranges::find(branches, 0, &engine::WaitBranch::clock) == branches.end())
            return branches.front().clock;
    }
    return 0;
}

bool Run::clockRuns(std::size_t clock)
{
    const std::vector<std::optional<engine::Query>>& conditions = m_experiment.clockConditions;
    return clock >= conditions.size() || !conditions[clock] || m_machine.evaluate(*conditions[clock]) == 1;
}

const engine::Frame* Run::faultedFrame() const
{
    const auto found =
        std::ranges::find(state().frames, engine::Frame::Status::Faulted, &engine::Frame::status);
    return found == state().frames.end() ? nullptr : &*found;
}

engine::Value Run::read(const MeasuredValue& measuredValue)
{
    if (measuredValue.tally >= 0)
        return tally(measuredValue.tally);
    const std::span<const engine::Value> arguments(&measuredValue.record, measuredValue.table < 0 ? 0 : 1);
    const engine::Value value =
        m_machine.evaluate(measuredValue.query.query, arguments).value_or(engine::none);
    return measuredValue.query.type.kind == Type::Kind::Text ? std::min(value, m_experiment.anyNewText())
                                                             : value;
}

CutOff Run::cutOff() const
{
    CutOff cut{.reason = m_stopCause->reason};
    if (cut.reason == CutOff::Reason::Fault) {
        cut.place = m_experiment.compiled->siteOf(*faultedFrame()).place;
        cut.message = faultMessage(*m_experiment.compiled, *faultedFrame(), m_machine.loop());
    } else if (cut.reason == CutOff::Reason::TurnLimit) {
        cut.message = Tr::tr("Still going after %n turn(s).", nullptr, usualTurnLimit);
    } else {
        cut.message = Tr::tr("One turn went on past %L1 rolls and answers, or %L2 turns of another clock.")
                          .arg(maxAnswersInTurn)
                          .arg(maxTicksInTurn);
    }
    return cut;
}

void Run::noted(const engine::Note& note)
{
    const auto site = static_cast<std::size_t>(note.site);
    mark(m_experiment.markOfSite[site]);
    for (const int index : m_experiment.talliesOfSite[site])
        ++m_tallies[index];
    if (!m_experiment.split)
        return;
    if (const int part = m_experiment.split->partOf(note, m_machine.program(), state()); part >= 0)
        mark(m_experiment.firstSplitMark() + part);
}

void Run::mark(int mark)
{
    if (mark >= 0 && std::exchange(m_isMarked[mark], 1) == 0)
        m_marks.push_back(mark);
}

} // namespace clockmaker::odds
