#include "core/analysis/expression_distribution.h"

#include "core/base/tr.h"
#include "core/dice/term_distribution.h"
#include "core/engine/frame_operations.h"
#include "core/engine/instruction_table.h"
#include "core/expression/dice_notation.h"
#include "core/expression/functions.h"
#include "core/expression/name_scope.h"

#include <QLocale>

#include <algorithm>
#include <cmath>
#include <functional>

namespace clockmaker {
namespace {

using dice::Distribution;

/// `right` is not zero for a division, and a product fits. An instruction with one operand has it as `right`.
/// None for an instruction that is not arithmetic.
std::int64_t operated(engine::Op op, std::int64_t left, std::int64_t right)
{
    using enum engine::Op;
    switch (op) {
    case Equal: return left == right;
    case NotEqual: return left != right;
    case Less: return left < right;
    case AtMost: return left <= right;
    case Greater: return left > right;
    case AtLeast: return left >= right;
    case Add: return left + right;
    case Subtract: return left - right;
    case Multiply: return left * right;
    case Divide: return engine::dividedDown(left, right);
    case Modulo: return engine::remainderOf(left, right);
    case Least: return std::min(left, right);
    case Most: return std::max(left, right);
    case Negate: return -right;
    case Absolute: return std::abs(right);
    case Not: return right == 0;
    default: return engine::none;
    }
}

Distribution oddsOfChance(std::int64_t percent)
{
    dice::Tally tally;
    tally[1] = static_cast<int>(std::clamp<std::int64_t>(percent, 0, 100));
    tally[0] = 100 - tally[1];
    return std::move(tally).finish();
}

double magnitudeOf(const Distribution& odds)
{
    return static_cast<double>(std::max(-odds.entries.front().value, odds.entries.back().value));
}

template <class Function>
Distribution mapped(const Distribution& odds, const Function& function)
{
    dice::Tally tally;
    for (const auto& [value, weight] : odds.entries)
        tally[function(value)] += weight;
    return std::move(tally).finish();
}

QString limitMessage(dice::Limit limit)
{
    const auto number = [](qint64 value) { return QLocale().toString(value); };
    switch (limit) {
    case dice::Limit::Dice: return Tr::tr("A throw must have from 0 to %1 dice.").arg(number(dice::maxCount));
    case dice::Limit::Sides: return Tr::tr("A die must have from 1 to %1 sides.").arg(number(dice::maxSides));
    case dice::Limit::Results:
        return Tr::tr(
                   "These dice can give more than %1 different results, which is the limit for exact odds.")
            .arg(number(dice::maxResults));
    case dice::Limit::Magnitude:
        return Tr::tr("This can pass %1, which is the largest number.").arg(number(engine::largestNumber));
    case dice::Limit::Work: break;
    }
    return Tr::tr(
        "The exact odds of these dice would pass the limit of about two seconds' work. Use fewer dice "
        "or fewer sides.");
}

/// Computes the odds of one expression. When a function returns nothing, error() has the reason.
class OddsOfExpression {
public:
    using Odds = std::optional<Distribution>;

    explicit OddsOfExpression(dice::Budget budget) : m_budget(budget) {}

    SyntaxError error() const { return m_error.value_or(SyntaxError{}); }

    Odds of(const Syntax& syntax)
    {
        Odds odds = ofKind(syntax);
        if (odds && magnitudeOf(*odds) > engine::largestNumber)
            odds = m_budget.refuse(dice::Limit::Magnitude);
        if (!odds && !m_error)
            m_error = {limitMessage(m_budget.limit().value_or(dice::Limit::Work)), syntax.span};
        return odds;
    }

private:
    std::nullopt_t fail(const QString& message, Span span)
    {
        m_error = {message, span};
        return std::nullopt;
    }

    Odds ofKind(const Syntax& syntax)
    {
        switch (syntax.kind) {
        case Syntax::Kind::Number:
        case Syntax::Kind::YesNo: return Distribution::certain(syntax.number);
        case Syntax::Kind::Dice: return ofDice(syntax, dice::Term::Reading::Total);
        case Syntax::Kind::Negate: return ofUnary(engine::Op::Negate, of(syntax.operands[0]));
        case Syntax::Kind::Not: return ofUnary(engine::Op::Not, of(syntax.operands[0]));
        case Syntax::Kind::Binary: return ofBinary(syntax);
        case Syntax::Kind::Call: return ofCall(syntax);
        case Syntax::Kind::If:
            return mixed(ofUnary(engine::Op::Not, of(syntax.operands[0])),
                         [&](std::int64_t fails) { return of(syntax.operands[fails != 0 ? 2 : 1]); });
        default: return fail(Tr::tr("Only dice and numbers can be used here."), syntax.span);
        }
    }

    Odds ofUnary(engine::Op op, const Odds& operand)
    {
        if (!operand || !m_budget.spend(200.0 * static_cast<double>(operand->entries.size())))
            return std::nullopt;
        return mapped(*operand, std::bind_front(operated, op, 0));
    }

    Odds ofDice(const Syntax& syntax, dice::Term::Reading reading)
    {
        std::vector<Odds> operands;
        for (const Syntax& operand : syntax.operands) {
            if (!operands.emplace_back(of(operand)))
                return std::nullopt;
        }
        dice::Term term = syntax.term;
        term.reading = reading;
        std::vector<std::int64_t*> fields{&term.count, &term.sides};
        term.forEachTest([&fields](dice::FaceTest& test) {
            if (test.takesValue)
                fields.push_back(&test.face);
        });
        const std::function<Odds(std::size_t)> fillingFrom = [&](std::size_t index) {
            if (index == fields.size())
                return dice::distributionOf(term, m_budget);
            return mixed(operands[index], [&](std::int64_t value) {
                *fields[index] = value;
                return fillingFrom(index + 1);
            });
        };
        return fillingFrom(0);
    }

    Odds ofBinary(const Syntax& syntax)
    {
        using enum Syntax::Operator;
        if (syntax.op == And || syntax.op == Or) {
            return mixed(ofUnary(engine::Op::Not, of(syntax.operands[0])), [&](std::int64_t fails) {
                const bool settled = (fails != 0) == (syntax.op == And);
                return settled ? Distribution::certain(1 - fails) : of(syntax.operands[1]);
            });
        }
        const Odds left = of(syntax.operands[0]);
        const Odds right = left ? of(syntax.operands[1]) : std::nullopt;
        return right ? combined(opFor(syntax.op), *left, *right, syntax.operands[1].span) : std::nullopt;
    }

    Odds combined(engine::Op op, const Distribution& left, const Distribution& right, Span rightSpan)
    {
        using enum engine::Op;
        if (op == Add || op == Subtract)
            return dice::sumOf(left, op == Add ? right : mapped(right, std::negate()), m_budget);
        if ((op == Divide || op == Modulo) && right.chanceOf(0) != 0)
            return fail(Tr::tr("This can be zero, and nothing can be divided by zero."), rightSpan);
        if (op == Multiply && magnitudeOf(left) * magnitudeOf(right) > engine::largestNumber)
            return m_budget.refuse(dice::Limit::Magnitude);
        return dice::combinationOf(left, right, std::bind_front(operated, op), m_budget);
    }

    /// Runs the function's code on a stack of distributions.
    Odds ofCall(const Syntax& call)
    {
        const Function* function = call.isBroken ? nullptr : call.refers.function;
        if (function && function->operand(0) == Function::Operand::Dice)
            return ofDice(call.operands[0], readingOf(*function));
        if (!function || std::ranges::max(function->operands) > Function::Operand::Test)
            return fail(
                Tr::tr("With dice you can use abs(a), chance(a), doubles(2d6), highest(2d6), lowest(2d6), "
                       "min(a, b) and max(a, b)."),
                call.span);
        QList<Odds> stack;
        qsizetype given = 0;
        for (const Syntax& operand : call.operands) {
            stack << of(operand);
            if (++given >= function->operands.size()) {
                for (const engine::Instruction& instruction : function->code)
                    stack << (stack.last() ? run(instruction, stack, operand.span) : std::nullopt);
            }
            if (!stack.last())
                return std::nullopt;
        }
        return stack.last();
    }

    /// Takes the instruction's operands off the stack.
    Odds run(const engine::Instruction& instruction, QList<Odds>& stack, Span span)
    {
        using enum engine::Op;
        if (instruction.op == Push)
            return Distribution::certain(instruction.b);
        const Odds top = stack.takeLast();
        if (instruction.op == Chance)
            return mixed(top, oddsOfChance);
        if (operated(instruction.op, 1, 1) == engine::none)
            return fail(Tr::tr("Only dice and numbers can be used here."), span);
        if (engine::infoOf({}, instruction).stack.taken == 1)
            return ofUnary(instruction.op, top);
        return combined(instruction.op, *stack.takeLast(), *top, span);
    }

    /// Combines `first` with the odds that `next` gives for each of its results.
    Odds mixed(const Odds& first, const std::function<Odds(std::int64_t)>& next)
    {
        if (!first)
            return std::nullopt;
        if (first->entries.size() == 1)
            return next(first->entries.front().value);

        std::vector<Distribution> parts;
        Distribution common;
        double entries = 0;
        for (const Distribution::Entry& entry : first->entries) {
            Odds part = next(entry.value);
            if (!part || !m_budget.spend(500 + (50 * common.words() * part->words())))
                return std::nullopt;
            common.total = lcm(common.total, part->total);
            entries += static_cast<double>(part->entries.size());
            parts.push_back(std::move(*part));
        }
        if (!m_budget.spend(entries * (120 + (20 * common.words()))))
            return std::nullopt;
        dice::Tally tally;
        for (std::size_t index = 0; index < parts.size(); ++index) {
            const mpz_class scale = first->entries[index].weight * (common.total / parts[index].total);
            for (const auto& [value, weight] : parts[index].entries)
                tally[value] += weight * scale;
        }
        if (!m_budget.allowsResults(static_cast<double>(tally.size())))
            return std::nullopt;
        return std::move(tally).finish();
    }

    dice::Budget m_budget;
    std::optional<SyntaxError> m_error;
};

} // namespace

Result<Distribution, SyntaxError> distributionOf(const QString& expression, dice::Budget budget)
{
    const Resolved syntax = resolveAlone(expression);
    if (!syntax)
        return syntax.error();
    OddsOfExpression odds(budget);
    if (std::optional<Distribution> result = odds.of(*syntax))
        return std::move(*result);
    return odds.error();
}

QString fractionText(const mpq_class& fraction)
{
    return QString::fromStdString(fraction.get_str());
}

} // namespace clockmaker
