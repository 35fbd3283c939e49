// Dice, choices and questions.

#include "core/analysis/ranges/range_interpreter.h"
#include "core/engine/instruction_table.h"
#include "core/engine/odds_limits.h"

#include <algorithm>
#include <cmath>

namespace clockmaker::ranges {
namespace {

/// What the dice of a term can come to, with any of these numbers of dice and of sides.
struct DiceRanges {
    Range total;
    Range die; ///< Any that is kept. It may be none if none need be.
};

DiceRanges rangesOfDice(const dice::Term& term, const Range& count, const Range& sides)
{
    using Explosion = dice::Term::Explosion;
    const auto throwsIf = [&term](Explosion explosion) {
        return term.explosion == explosion ? dice::maxExplosions + 1 : 1;
    };
    const auto keptOf = [&term](double thrown) {
        return static_cast<double>(term.keptOf(static_cast<std::int64_t>(thrown)));
    };
    const Range kept = Range::between(keptOf(count.low), keptOf(count.high * throwsIf(Explosion::NewDie)));
    Range die = Range::between(1, sides.high);
    if (!term.faces.empty()) {
        const auto [low, high] = std::ranges::minmax(term.faces);
        die = Range::between(static_cast<double>(low), static_cast<double>(high));
    } else if (term.digits > 1) {
        die = term.digits == 2 ? Range::between(11, 66) : Range::between(111, 666);
    }
    die = calculated(engine::Op::Multiply, die, Range::between(1, throwsIf(Explosion::SameDie)));
    const Range total =
        term.success ? Range::between(0, kept.high) : calculated(engine::Op::Multiply, kept, die);
    die.mayBeNone = kept.low == 0;
    return {total, die};
}

/// In the order that a Roll leaves them.
std::vector<Range> resultsOf(const dice::Term& term, const Range& count, const Range& sides)
{
    using enum dice::Term::Reading;
    const auto [total, die] = rangesOfDice(term, count, sides);
    switch (term.reading) {
    case Total: return {total};
    case Doubles: return {Range::yesOrNo(true, true)};
    case HighestDie:
    case LowestDie: return {die.mayBeNone ? die.numbers().joinedWith(Range::of(0)) : die};
    case TotalAndEnds:
    case Everything: break;
    }
    return {total, Range::yesOrNo(true, true), die, die};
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
    const engine::RollShape shape = engine::RollShape::of(instruction);
    for (int test = 0; test < shape.testValues; ++test) {
        if (Operand value = pop(state); !needValue(state, value))
            return false;
    }
    const double perSide = term.largestDie() / static_cast<double>(term.sides);
    const double mostSides = shape.keepsDice ? std::floor(dice::maxKeptDie / perSide) : dice::maxSides;
    const Range sides = operand(shape.takesSides, term.sides, Range::between(1, mostSides));
    const Range count = operand(shape.takesCount, term.count, Range::between(0, dice::maxCount));
    if (sides.isEmpty() || count.isEmpty())
        return false;
    if (count.low > 0)
        state.silence.request();
    for (const Range& result : resultsOf(term, count, sides))
        state.values.push_back({result});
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
