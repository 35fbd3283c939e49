// Dice, choices and questions.

#include "core/analysis/ranges/range_interpreter.h"
#include "core/engine/odds_limits.h"

#include <algorithm>

namespace clockmaker::ranges {
namespace {

/// What `term` can come to with any of these numbers of dice and of sides.
Range resultsOf(const dice::Term& term, const Range& count, const Range& sides)
{
    if (term.doubles)
        return Range::yesOrNo(true, true);
    dice::Term fewest = term;
    dice::Term most = term;
    fewest.count = static_cast<std::int64_t>(count.low);
    most.count = static_cast<std::int64_t>(count.high);
    const Range kept = Range::between(static_cast<double>(fewest.kept()), static_cast<double>(most.kept()));
    const double throws = term.explodes ? dice::maxExplosions + 1 : 1;
    if (term.success)
        return Range::between(0, kept.high * throws);

    Range die = Range::between(1, sides.high);
    if (!term.faces.empty()) {
        const auto [low, high] = std::ranges::minmax(term.faces);
        die = Range::between(static_cast<double>(low), static_cast<double>(high));
    } else if (term.digits > 1) {
        die = term.digits == 2 ? Range::between(11, 66) : Range::between(111, 666);
    }
    return calculated(engine::Op::Multiply, kept,
                      calculated(engine::Op::Multiply, die, Range::between(1, throws)));
}

} // namespace

using engine::Op;

void RangeInterpreter::recall(const RangeState& state, const Instruction& instruction)
{
    // The answer may have been given earlier, with any odds.
    RangeState recalled = state;
    drop(recalled, instruction.c);
    if (pushAnswer(recalled, instruction))
        branch(std::move(recalled), instruction.a);
}

void RangeInterpreter::yesOrNo(RangeState& state, bool isEvent)
{
    const Range percent = pop(state).range;
    const auto certain = static_cast<double>(engine::certainPercent);
    watchOdds(percent, certain);
    if (isEvent || Range::between(1, certain - 1).covers(percent))
        state.silence.request();
    state.values.push_back(
        {Range::yesOrNo(isEvent || percent.high > 0, isEvent || percent.low < certain || percent.mayBeNone)});
}

void RangeInterpreter::watchOdds(const Range& odds, double most)
{
    if (odds.low < 0 || odds.high > most)
        notePossibleFault({.silentFault = search::SilentFault::OddsOutOfRange});
}

bool RangeInterpreter::roll(RangeState& state, const Instruction& instruction)
{
    const dice::Term& term = m_program.terms[instruction.a];
    const auto operand = [&](bool isWorkedOut, std::int64_t written, const Range& allowed) {
        if (!isWorkedOut)
            return Range::of(written);
        const Range given = pop(state).range;
        if (!allowed.covers(given))
            notePossibleFault({Fault::BadDice});
        return given.within(allowed);
    };
    const Range sides = operand((instruction.b & 2) != 0, term.sides, Range::between(1, dice::maxSides));
    const Range count = operand((instruction.b & 1) != 0, term.count, Range::between(0, dice::maxCount));
    if (sides.isEmpty() || count.isEmpty())
        return false;
    if (count.low > 0)
        state.silence.request();
    state.values.push_back({resultsOf(term, count, sides)});
    return true;
}

bool RangeInterpreter::choose(RangeState& state, const Instruction& instruction)
{
    const bool playerDecides = pop(state).range.only() == 1;
    Range rows;
    bool mayOfferNone = true;
    int sureOptions = 0;
    for (std::int32_t row = instruction.a; row-- > 0;) {
        const Range weight = pop(state).range;
        watchOdds(weight, engine::largestWeight);
        mayOfferNone = mayOfferNone && weight.mayBeNone;
        sureOptions += !weight.mayBeNone && weight.low > 0 ? 1 : 0;
        if (weight.hasNumbers())
            absorb(rows, Range::of(row));
    }
    if (mayOfferNone)
        notePossibleFault({Fault::NothingToChoose});
    if (playerDecides || sureOptions > 1)
        state.silence.request();
    state.values.push_back({rows});
    return !rows.isEmpty();
}

bool RangeInterpreter::ask(RangeState& state, const Instruction& instruction)
{
    for (int pair = 0; pair < instruction.a; ++pair)
        watchOdds(state.values.end()[-1 - (2 * pair)].range, engine::largestWeight);
    drop(state, instruction.c + engine::weightValuesOf(instruction));
    state.silence.request();
    return pushAnswer(state, instruction);
}

bool RangeInterpreter::pushAnswer(RangeState& state, const Instruction& instruction)
{
    const Range answers = declared(m_play.answers[instruction.b]);
    if (instruction.c == 0)
        return push(state, answers, {Op::Ask, 0, instruction.b});
    state.values.push_back({answers});
    return true;
}

} // namespace clockmaker::ranges
