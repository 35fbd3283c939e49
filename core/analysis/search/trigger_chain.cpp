#include "core/analysis/search/trigger_chain.h"

#include "core/dice/generator.h"

#include <algorithm>

namespace clockmaker::search {
namespace {

/// Null unless the frame is waiting for a trigger's flow.
const engine::Instruction* firingIn(const engine::Program& program, const engine::Frame& frame)
{
    const bool isFiring =
        frame.status == engine::Frame::Status::Calling && program.code[frame.next - 1].op == engine::Op::Fire;
    return isFiring ? &program.code[frame.next - 1] : nullptr;
}

bool isFiringTrigger(const engine::Program& program, const engine::State& state)
{
    return std::ranges::any_of(
        state.frames, [&](const engine::Frame& frame) { return firingIn(program, frame) != nullptr; });
}

bool triggersNeverStop(const ProbedProgram& probed, Moves& moves, const engine::State& state)
{
    constexpr int runs = 4;
    constexpr int longestRun = 50 * engine::maxTriggerDepth;
    engine::Machine machine(probed.program());
    dice::Generator generator(0);
    const auto hasFaulted = [&machine] {
        return std::ranges::count(machine.state().frames, engine::Fault::EndlessTriggers,
                                  &engine::Frame::fault) > 0;
    };
    for (int run = 0; run < runs; ++run) {
        machine.setState(state);
        for (int length = 0;; ++length) {
            const engine::Request& request = machine.run();
            if (hasFaulted())
                break;
            if (length == longestRun || !isFiringTrigger(probed.program(), machine.state()))
                return false;
            const std::vector<Move> possible = moves.from(machine, request);
            if (possible.empty())
                return false;
            moves.make(machine, possible[generator.below(std::ssize(possible))]);
        }
    }
    return true;
}

} // namespace

QList<int> repeatingTriggers(const CompiledDesign& compiled, const engine::State& state,
                             const engine::Frame& frame)
{
    // The first to fire may only have set the others off.
    QList<int> triggers;
    for (std::int32_t index = frame.parent; index >= 0 && triggers.size() < engine::maxTriggerDepth / 2;
         index = state.frames[index].parent) {
        if (const engine::Instruction* firing = firingIn(compiled.program, state.frames[index]))
            triggers << compiled.site(firing->site).index;
    }
    std::ranges::sort(triggers);
    triggers.erase(std::ranges::unique(triggers).begin(), triggers.end());
    return triggers;
}

bool wereTriggersBoundToGoOn(const ProbedProgram& probed, Moves& moves, const SearchPositions& positions,
                             int parent, const std::optional<Move>& last)
{
    const auto isFiring = [&](int index) {
        return index >= 0 && isFiringTrigger(probed.program(), positions[index].state);
    };
    const auto isInput = [](const std::optional<Move>& move) {
        return move && move->kind == Move::Kind::Input;
    };
    if (!isFiring(parent) || isInput(last))
        return true;
    // Go back no further than the choice of the last value that they need.
    int first = parent;
    while (isFiring(positions[first].parent) && !isInput(positions[first].move))
        first = positions[first].parent;
    return triggersNeverStop(probed, moves, positions[first].state);
}

} // namespace clockmaker::search
