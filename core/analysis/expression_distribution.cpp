#include "core/analysis/expression_distribution.h"

#include "core/base/tr.h"
#include "core/dice/term_distribution.h"
#include "core/engine/value.h"
#include "core/expression/parser.h"

#include <QLocale>

#include <algorithm>
#include <cmath>
#include <functional>

namespace clockmaker {
namespace {

using dice::Distribution;

/// `right` is not zero for a division, and a product fits.
std::int64_t operated(Syntax::Operator op, std::int64_t left, std::int64_t right)
{
    const auto roundedDown = [&] {
        return (left / right) - (left % right != 0 && (left < 0) != (right < 0));
    };
    switch (op) {
    case Syntax::Operator::Or: return left != 0 || right != 0;
    case Syntax::Operator::And: return left != 0 && right != 0;
    case Syntax::Operator::Equal: return left == right;
    case Syntax::Operator::NotEqual: return left != right;
    case Syntax::Operator::Less: return left < right;
    case Syntax::Operator::AtMost: return left <= right;
    case Syntax::Operator::Greater: return left > right;
    case Syntax::Operator::AtLeast: return left >= right;
    case Syntax::Operator::Add: return left + right;
    case Syntax::Operator::Subtract: return left - right;
    case Syntax::Operator::Multiply: return left * right;
    case Syntax::Operator::Divide: return roundedDown();
    case Syntax::Operator::Modulo: return left - (roundedDown() * right);
    }
    return 0;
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

/// Works out one expression. Whatever gives nothing has left the reason in error().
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
        case Syntax::Kind::Dice: return ofDice(syntax, false);
        case Syntax::Kind::Negate: return ofUnary(syntax, std::negate());
        case Syntax::Kind::Not: return ofUnary(syntax, std::logical_not());
        case Syntax::Kind::Binary: return ofBinary(syntax);
        case Syntax::Kind::Call: return ofCall(syntax);
        case Syntax::Kind::If:
            return mixed(ofUnary(syntax, std::logical_not()),
                         [&](std::int64_t fails) { return of(syntax.operands[fails != 0 ? 2 : 1]); });
        default: return fail(Tr::tr("Only dice and numbers can be used here."), syntax.span);
        }
    }

    Odds ofUnary(const Syntax& syntax, const std::function<std::int64_t(std::int64_t)>& function)
    {
        const Odds operand = of(syntax.operands.front());
        if (!operand || !m_budget.spend(200.0 * static_cast<double>(operand->entries.size())))
            return std::nullopt;
        return mapped(*operand, function);
    }

    Odds ofDice(const Syntax& syntax, bool doubles)
    {
        const Odds sides = of(syntax.operands[1]);
        if (!sides)
            return std::nullopt;
        return mixed(of(syntax.operands[0]), [&](std::int64_t count) {
            return mixed(sides, [&](std::int64_t sideCount) {
                dice::Term term = syntax.term;
                term.count = count;
                term.sides = sideCount;
                term.doubles = doubles;
                return dice::distributionOf(term, m_budget);
            });
        });
    }

    Odds ofBinary(const Syntax& syntax)
    {
        using enum Syntax::Operator;
        if (syntax.op == And || syntax.op == Or) {
            return mixed(ofUnary(syntax, std::logical_not()), [&](std::int64_t fails) {
                const bool settled = (fails != 0) == (syntax.op == And);
                return settled ? Distribution::certain(1 - fails) : of(syntax.operands[1]);
            });
        }
        const Odds left = of(syntax.operands[0]);
        const Odds right = left ? of(syntax.operands[1]) : std::nullopt;
        if (!right)
            return std::nullopt;
        if (syntax.op == Add || syntax.op == Subtract)
            return dice::sumOf(*left, syntax.op == Add ? *right : mapped(*right, std::negate()), m_budget);
        if ((syntax.op == Divide || syntax.op == Modulo) && right->chanceOf(0) != 0)
            return fail(Tr::tr("This can be zero, and nothing can be divided by zero."),
                        syntax.operands[1].span);
        if (syntax.op == Multiply && magnitudeOf(*left) * magnitudeOf(*right) > engine::largestNumber)
            return m_budget.refuse(dice::Limit::Magnitude);
        return paired(*left, *right, std::bind_front(operated, syntax.op));
    }

    Odds ofCall(const Syntax& syntax)
    {
        const std::size_t count = syntax.operands.size();
        if (syntax.name == u"abs" && count == 1)
            return ofUnary(syntax, [](std::int64_t value) { return std::abs(value); });
        if (syntax.name == u"doubles" && count == 1 && syntax.operands[0].kind == Syntax::Kind::Dice)
            return ofDice(syntax.operands[0], true);
        if (syntax.name == u"chance" && count == 1) {
            return mixed(of(syntax.operands[0]), [](std::int64_t percent) {
                dice::Tally tally;
                tally[1] = static_cast<int>(std::clamp<std::int64_t>(percent, 0, 100));
                tally[0] = 100 - tally[1];
                return std::move(tally).finish();
            });
        }
        if ((syntax.name != u"min" && syntax.name != u"max") || count < 2)
            return fail(
                Tr::tr("With dice you can use abs(a), chance(a), doubles(2d6), min(a, b) and max(a, b)."),
                syntax.span);

        const auto pick = [least = syntax.name == u"min"](std::int64_t one, std::int64_t other) {
            return least ? std::min(one, other) : std::max(one, other);
        };
        Odds result = of(syntax.operands[0]);
        for (std::size_t index = 1; result && index < count; ++index) {
            const Odds next = of(syntax.operands[index]);
            result = next ? paired(*result, *next, pick) : std::nullopt;
        }
        return result;
    }

    Odds paired(const Distribution& left, const Distribution& right,
                const std::function<std::int64_t(std::int64_t, std::int64_t)>& function)
    {
        const auto pairs = static_cast<double>(left.entries.size() * right.entries.size());
        if (!m_budget.spend(pairs * (120 + (left.words() * right.words()))))
            return std::nullopt;
        dice::Tally tally;
        for (const Distribution::Entry& one : left.entries) {
            for (const Distribution::Entry& other : right.entries)
                tally[function(one.value, other.value)] += one.weight * other.weight;
            if (!m_budget.allowsResults(static_cast<double>(tally.size())))
                return std::nullopt;
        }
        return std::move(tally).finish();
    }

    /// Throws `first`, and then whatever `next` gives for its result.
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

Result<Distribution, SyntaxError> distributionOf(const Syntax& syntax, dice::Budget budget)
{
    OddsOfExpression odds(budget);
    if (std::optional<Distribution> result = odds.of(syntax))
        return std::move(*result);
    return odds.error();
}

Result<Distribution, SyntaxError> distributionOf(const QString& expression, dice::Budget budget)
{
    const Result<Syntax, SyntaxError> syntax = parseExpression(expression);
    if (!syntax)
        return syntax.error();
    return distributionOf(*syntax, budget);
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

QString fractionText(const mpq_class& fraction)
{
    return QString::fromStdString(fraction.get_str());
}

} // namespace clockmaker
