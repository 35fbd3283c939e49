#include "core/game/pass_counts.h"

#include <algorithm>
#include <array>

namespace clockmaker::game {
namespace {

using engine::Op;

/// How a counted loop begins. Its fourth instruction leaves it.
constexpr std::array countingOff{Op::LoadSlot, Op::Push, Op::Greater, Op::JumpUnless, Op::Push, Op::Subtract};

bool countsOffAt(const engine::Program& program, engine::Address head)
{
    const auto rest = std::span(program.code).subspan(static_cast<std::size_t>(head));
    return rest.size() >= countingOff.size() &&
           std::ranges::equal(rest.first(countingOff.size()), countingOff, {}, &engine::Instruction::op);
}

std::pair<engine::TrailId, int> passCountKey(const Position& position, const engine::Frame& frame)
{
    const std::vector<engine::Frame>& frames = position.state().frames;
    int depth = 0;
    for (int parent = frame.parent; parent >= 0 && frames[parent].trail == frame.trail;
         parent = frames[parent].parent)
        ++depth;
    return {frame.trail, depth};
}

} // namespace

/// After a pass, the code only tidies the stack and jumps back to the head of its loop.
std::vector<RunningLoop> loopsOfCaller(const engine::Program& program, const engine::Frame& caller)
{
    std::vector<RunningLoop> loops;
    for (engine::Address at = caller.next;;) {
        const engine::Instruction& now = program.code[at];
        if (now.op == Op::Drop) {
            ++at;
        } else if (now.op == Op::Jump && now.a > at) {
            at = now.a;
        } else if (now.op == Op::Jump && now.a < caller.next && countsOffAt(program, now.a)) {
            loops.push_back({true, now.a, program.code[now.a].a, program.code[now.a + 5].finder});
            at = program.code[now.a + 3].a;
        } else {
            if (now.op == Op::Jump && program.code[now.a].op == Op::NextCandidate)
                loops.push_back(
                    {false, now.a, static_cast<int>(program.code[now.a].b), program.code[now.a].finder});
            return loops;
        }
    }
}

std::optional<PassCount> passCountOf(const Position& position, const engine::Frame& frame)
{
    const auto found = position.passCounts.find(passCountKey(position, frame));
    return found == position.passCounts.end() ? std::nullopt : std::optional(*found);
}

void countPass(Position& position, const engine::Frame& caller)
{
    const std::vector<RunningLoop> loops = loopsOfCaller(position.compiled->program, caller);
    if (loops.empty() || !loops.front().isCounted)
        return;
    const engine::Value left = caller.values[loops.front().slot];
    const std::optional<PassCount> before = passCountOf(position, caller);
    const bool goesOn = before && (before->total == 0 || before->left > left);
    position.passCounts.insert(passCountKey(position, caller), {goesOn ? before->total : left + 1, left});
}

void forgetPassCounts(Position& position, engine::TrailId trail)
{
    if (position.passCounts.isEmpty())
        return;
    const engine::Frame* frame = position.frameOf(trail);
    auto each = position.passCounts.lowerBound(frame ? passCountKey(position, *frame) : std::pair(trail, 0));
    while (each != position.passCounts.end() && each.key().first == trail)
        each = position.passCounts.erase(each);
}

void markPassCountsUnknown(Position& position)
{
    // A frame comes after its callers.
    QMap<engine::TrailId, int> depths;
    for (const engine::Frame& frame : position.state().frames)
        position.passCounts.insert({frame.trail, depths[frame.trail]++}, {});
}

} // namespace clockmaker::game
