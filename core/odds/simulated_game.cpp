#include "core/odds/simulated_game.h"

#include "core/base/tr.h"
#include "core/compile/compiler.h"
#include "core/engine/assumed_answer.h"
#include "core/game/secrets.h"
#include "core/odds/forecast/inference.h"
#include "core/odds/run.h"
#include "core/odds/starting_values.h"

namespace clockmaker::odds {
namespace {

QList<game::Amendment> setUpOf(const Experiment& experiment)
{
    const Symbols& symbols = experiment.compiled->symbols;
    QList<game::Amendment> setUp;
    for (const Assignment& assignment : experiment.scenario.set) {
        const StartingValue target = *findStartingValue(experiment, assignment);
        if (target.kind == StartingValue::Kind::Global)
            setUp << game::SetTo{target.symbol.id, assignment.value};
        for (const engine::Value record : target.records)
            setUp << game::SetTo{target.symbol.id, assignment.value, symbols.tables[target.table].id, record};
    }
    return setUp;
}

game::Start startOf(const Experiment& experiment)
{
    const FlowSymbol& flow = experiment.compiled->symbols.flows[experiment.flow];
    game::Start start{.flow = flow.id, .subject = experiment.subject};
    for (const Assignment& assignment : experiment.scenario.set) {
        if (findStartingValue(experiment, assignment)->kind == StartingValue::Kind::Parameter)
            start.parameters.append({assignment.name.text, assignment.value});
    }
    return start;
}

Result<game::Game> gameAtStart(const Experiment& experiment, std::uint64_t seed, const game::Game* from,
                               std::size_t world)
{
    if (!experiment.isForecast()) {
        game::Begin how{setUpOf(experiment)};
        if (experiment.flow >= 0)
            how.only = startOf(experiment);
        return game::Game::begin({}, compile(experiment.compiled->design), seed, how,
                                 game::Game::Secrets::LeftToCaller);
    }
    Result<game::Game> game = gameInWorld(*from, experiment.belief->worlds[world]);
    if (!game || experiment.scenario.set.isEmpty())
        return game;
    if (const Failure failure = game->playOne(game::Correction{setUpOf(experiment)}))
        return *failure;
    return game;
}

/// Repeats the actions of a run in a Game.
class RunReplayer : private RunWatcher {
public:
    RunReplayer(const Experiment& experiment, game::Game& game, const SolverCallbacks& callbacks)
        : m_experiment(experiment), m_game(game), m_callbacks(callbacks), m_run(experiment, *this)
    {}

    Failure follow(std::size_t world, dice::Generator generator)
    {
        m_run.begin(world);
        for (const engine::Request* request = m_run.advance(); request && !interrupts();
             request = m_run.advance()) {
            if (m_game.position().request.kind != request->kind)
                return Error{Tr::tr("In play, this run stops at a fault in a text.")};
            const bool isSecret = game::asksInSecret(m_game.position());
            dice::Generator twin = generator;
            const engine::Value value = engine::assumedAnswer(*request, generator);
            game::Answer answer =
                game::assumedAnswer(m_game.position(), twin,
                                    isSecret ? game::Answer::Giver::Secret : game::Answer::Giver::Program);
            if (request->kind == engine::Request::Kind::Question)
                giveValue(answer, *request, value);
            m_failure = m_game.playOne(answer, isSecret);
            m_run.answer(value);
        }
        return m_failure;
    }

private:
    /// The game knows nothing of the answers that the run has fixed.
    void giveValue(game::Answer& answer, const engine::Request& request, engine::Value value) const
    {
        const CompiledDesign& compiled = *m_experiment.compiled;
        if (compiled.symbols.questions[compiled.site(request.site).index].type.kind == Type::Kind::Text)
            answer.text = m_experiment.texts.value(value);
        else
            answer.value = value;
    }

    void flowStarted() override
    {
        // The game began by starting it.
        if (!m_failure && m_run.progress().turn > 1)
            m_failure = m_game.playOne(startOf(m_experiment), true);
    }

    void clockTicked(int clock) override
    {
        if (!m_failure)
            m_failure = m_game.playOne(game::NextTurn{
                clock == 0 ? ItemId{} : m_experiment.compiled->symbols.clocks[clock].id, true});
    }

    bool interrupts() override { return m_failure || m_callbacks.cancelled(); }

    const Experiment& m_experiment;
    game::Game& m_game;
    const SolverCallbacks& m_callbacks;
    Run m_run;
    Failure m_failure;
};

} // namespace

Result<game::Game> simulatedGame(const Experiment& experiment, std::uint64_t seed, std::int64_t number,
                                 const game::Game* from, const SolverCallbacks& callbacks)
{
    dice::Generator generator(seed, static_cast<std::uint64_t>(number));
    const std::size_t world = experiment.drawWorld(generator);
    Result<game::Game> game = gameAtStart(experiment, seed + static_cast<std::uint64_t>(number), from, world);
    if (!game)
        return game;
    game->rename(Tr::tr("Simulated run %1").arg(number));
    if (const Failure failure = RunReplayer(experiment, *game, callbacks).follow(world, generator))
        return *failure;
    return game;
}

std::optional<std::int64_t> findRun(const Experiment& experiment, std::uint64_t seed, const QString& outcome,
                                    std::int64_t first, const SolverCallbacks& callbacks)
{
    struct Limit : RunWatcher {
        bool interrupts() override
        {
            return callbacks->cancelled() || std::chrono::steady_clock::now() > deadline;
        }

        const SolverCallbacks* callbacks = nullptr;
        std::chrono::steady_clock::time_point deadline =
            std::chrono::steady_clock::now() + std::chrono::seconds(3);
    } limit;
    limit.callbacks = &callbacks;
    const auto mark = static_cast<int>(experiment.outcomes.indexOf(outcome));
    Run run(experiment, limit);
    AssumptionLog unused;
    for (std::int64_t number = first; number <= maxRuns && !limit.interrupts(); ++number) {
        dice::Generator generator(seed, static_cast<std::uint64_t>(number));
        run.begin(experiment.drawWorld(generator));
        run.playOut(generator, unused);
        if (std::ranges::find(run.marks(), mark) != run.marks().end())
            return number;
    }
    return std::nullopt;
}

} // namespace clockmaker::odds
