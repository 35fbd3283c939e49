#include "tests/support/reloading_play.h"

#include "core/compile/compiler.h"
#include "core/compile/fault_message.h"
#include "core/compile/query.h"
#include "core/engine/assumed_answer.h"
#include "core/game/snapshot/snapshot.h"
#include "core/game/snapshot/soundness.h"

namespace clockmaker::testing {
namespace {

game::Restored throughSnapshot(const game::Position& position,
                               const std::shared_ptr<const CompiledDesign>& compiled)
{
    const std::optional<game::Snapshot> snapshot = game::Snapshot::read(game::takeSnapshot(position));
    return snapshot ? snapshot->restore(compiled, 1)
                    : game::Restored{position, {QStringLiteral("The snapshot cannot be read.")}};
}

} // namespace

ReloadingPlay::ReloadingPlay(const Design& design, std::uint64_t seed)
    : answerer([generator = dice::Generator(seed)](const engine::Request& request) mutable {
          return engine::assumedAnswer(request, generator);
      }),
      m_position(compile(design), 1)
{
    for (const Problem& problem : m_position.compiled->problems)
        mistakes << problem.message;
    m_position.machine.buildDecks();
}

void ReloadingPlay::run(const QString& flow, const QStringList& parameters)
{
    const int routine = indexOfName(m_position.symbols().flows, flow);
    std::vector<engine::Value> arguments;
    for (qsizetype index = 0; index < parameters.size(); ++index) {
        const Type type = m_position.symbols().flows.at(routine).parameters.at(index).type;
        const Result<engine::Value> argument = parseValue(m_position.words(), type, {parameters[index]});
        if (!argument)
            mistakes << argument.error().message;
        arguments.push_back(argument ? *argument : engine::none);
    }
    m_position.machine.start(routine, engine::none, arguments);
    runOn();
}

void ReloadingPlay::nextTurn()
{
    m_position.machine.nextTurn();
    reload();
    runOn();
}

QStringList ReloadingPlay::adopt(const Design& edited)
{
    game::Restored restored = throughSnapshot(m_position, compile(edited));
    m_position = std::move(restored.position);
    runOn();
    return restored.stranded;
}

QString ReloadingPlay::value(const QString& expression) const
{
    const auto query = compileQuery(*m_position.compiled, {expression});
    if (!query)
        return query.error().message;
    const std::optional<engine::Value> result = m_position.machine.evaluate(query->query);
    return result ? literalOf(m_position.words(), query->type, *result).text : QStringLiteral("fault");
}

void ReloadingPlay::runOn()
{
    for (;;) {
        const engine::Request request = m_position.machine.run();
        reload();
        if (!request.wantsAnswer())
            break;
        m_position.machine.answer(answerer(request));
    }
    for (const engine::Frame& frame : m_position.state().frames) {
        if (frame.status == engine::Frame::Status::Faulted)
            mistakes << faultMessage(*m_position.compiled, frame, {});
    }
    mistakes.removeDuplicates();
}

void ReloadingPlay::reload()
{
    game::Restored restored = throughSnapshot(m_position, m_position.compiled);
    const engine::State& state = restored.position.state();
    mistakes += restored.stranded;
    if (state != m_position.state() || hashOf(state) != hashOf(m_position.state()))
        mistakes << QStringLiteral("The snapshot has changed the state.");
    if (!game::isSound(restored.position))
        mistakes << QStringLiteral("The snapshot is unsound.");
    m_position = std::move(restored.position);
}

} // namespace clockmaker::testing
