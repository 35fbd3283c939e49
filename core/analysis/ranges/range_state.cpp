#include "core/analysis/ranges/range_state.h"

#include <algorithm>

namespace clockmaker::ranges {

using engine::Op;

bool RangeState::covers(const RangeState& other) const
{
    if (!silence.covers(other.silence) || !candidates.covers(other.candidates))
        return false;
    for (std::size_t index = values.size(); index-- > 0;) {
        const Operand& own = values[index];
        const Operand& theirs = other.values[index];
        if (!own.range.covers(theirs.range) || (own.formula != 0 && own.formula != theirs.formula) ||
            (own.pile >= 0 && own.pile != theirs.pile))
            return false;
    }
    for (const auto& [id, range] : facts) {
        if (const auto theirs = other.facts.find(id);
            theirs == other.facts.end() || !range.covers(theirs->second))
            return false;
    }
    return std::ranges::equal(globals, other.globals, &Range::covers);
}

void RangeState::absorb(const RangeState& more, int patience, const std::vector<std::set<double>>& stops)
{
    for (std::size_t index = 0; index < values.size(); ++index) {
        Operand& own = values[index];
        const Operand& theirs = more.values[index];
        ranges::absorb(own.range, theirs.range, {patience});
        own.formula = own.formula == theirs.formula ? own.formula : 0;
        own.pile = own.pile == theirs.pile ? own.pile : -1;
    }
    for (std::size_t index = 0; index < globals.size(); ++index)
        ranges::absorb(globals[index], more.globals[index], {patience, &stops[index]});
    std::erase_if(facts, [&more](const auto& fact) { return !more.facts.contains(fact.first); });
    for (auto& [id, range] : facts)
        ranges::absorb(range, more.facts.at(id), {patience});
    ranges::absorb(candidates, more.candidates);
    silence.absorb(more.silence);
}

Range RangeState::rangeOf(const Formulas& formulas, FormulaId id) const
{
    const Formula formula = formulas[id];
    if (id != 0 && formula.op == Op::Push)
        return Range::of(formula.b);
    if (formula.op == Op::LoadSlot)
        return values[formula.a].range;
    if (formula.op == Op::LoadGlobal)
        return globals[formula.a];
    if (const auto fact = facts.find(id); fact != facts.end())
        return fact->second;
    if (isComparison(formula.op) || formula.op == Op::Not)
        return Range::yesOrNo(true, true);
    return {.low = -unbounded, .high = unbounded, .mayBeNone = true};
}

bool RangeState::assume(Formulas& formulas, FormulaId id, const Range& range)
{
    const Range known = rangeOf(formulas, id).within(range);
    const Formula formula = formulas[id];
    if (known.isEmpty() || formula.op == Op::Push)
        return !known.isEmpty();
    for (Operand& value : values) {
        if (value.formula == id)
            value.range = value.range.within(known);
    }
    if (formula.op == Op::LoadSlot)
        values[formula.a].range = known;
    else if (formula.op == Op::LoadGlobal)
        globals[formula.a] = known;
    else
        facts[id] = known;

    if (formula.op == Op::LoadCell && !known.mayBeNone)
        return assume(formulas, formula.left, Range::anyNumber());
    if (formula.op == Op::FindPair && !known.mayBeNone)
        return assume(formulas, formula.left, Range::anyNumber()) &&
               assume(formulas, formula.right, Range::anyNumber()) &&
               assume(formulas, equalityOf(formulas, formula.left, formula.right), Range::of(0));
    if (!known.only())
        return true;
    if (formula.op == Op::Not)
        return assume(formulas, formula.left, Range::truth(!known.mayHold()));
    return !isComparison(formula.op) || assumeComparison(formulas, formula, known.mayHold());
}

bool RangeState::assumeComparison(Formulas& formulas, const Formula& comparison, bool holds)
{
    const Range left = rangeOf(formulas, comparison.left);
    const Range right = rangeOf(formulas, comparison.right);
    if (!assume(formulas, comparison.left, satisfying(comparison.op, holds, left, right)) ||
        !assume(formulas, comparison.right, satisfying(mirrored(comparison.op), holds, right, left)))
        return false;
    if (comparison.op == Op::Equal || left.mayBeNone || right.mayBeNone || left.only() || right.only())
        return true;
    // When both numbers vary, their ranges cannot record the result of the comparison.
    const Op opposite = comparison.op == Op::Less      ? Op::AtLeast
                        : comparison.op == Op::AtMost  ? Op::Greater
                        : comparison.op == Op::Greater ? Op::AtMost
                                                       : Op::Less;
    if (const FormulaId id = formulas.idOf({opposite, 0, 0, comparison.left, comparison.right}))
        facts[id] = Range::yesOrNo(!holds, holds);
    return true;
}

void RangeState::forget(const Formulas& formulas, const std::function<bool(const Formula&)>& changed)
{
    for (Operand& value : values) {
        if (value.formula != 0 && formulas.anyPartOf(value.formula, changed))
            value.formula = 0;
    }
    std::erase_if(facts, [&](const auto& fact) { return formulas.anyPartOf(fact.first, changed); });
}

void RangeState::forgetSlotsFrom(const Formulas& formulas, std::int32_t first)
{
    for (Operand& value : values)
        value.formula = formulas.highestSlotIn(value.formula) < first ? value.formula : 0;
    std::erase_if(facts, [&](const auto& fact) { return formulas.highestSlotIn(fact.first) >= first; });
}

void RangeState::forgetPiles()
{
    for (Operand& value : values)
        value.pile = -1;
}

FormulaId equalityOf(Formulas& formulas, FormulaId left, FormulaId right)
{
    if (left == 0 || right == 0)
        return 0;
    return formulas.idOf({Op::Equal, 0, 0, std::min(left, right), std::max(left, right)});
}

} // namespace clockmaker::ranges
