// Dice, and what can be read of them singly.

#include "core/base/tr.h"
#include "core/compile/lowering/expression_compiler.h"
#include "core/compile/lowering/kept_dice.h"
#include "core/engine/instruction_table.h"
#include "core/expression/dice_notation.h"

#include <QScopedValueRollback>

#include <array>
#include <span>

namespace clockmaker::lowering {

void ExpressionCompiler::rollDice(const Expression& dice, const Name& as, int side)
{
    using enum Function::Idiom;
    const QScopedValueRollback options(mode);
    mode.diceSite = SiteInfo::Kind::RollDice;
    mode.side = side;
    const FlowSymbol& flow = m_compilation.symbols().flows.at(m_compilation.flow);
    const std::array locals{keptDiceLocal(flow, as.text, Doubles), keptDiceLocal(flow, as.text, HighestDie),
                            keptDiceLocal(flow, as.text, LowestDie)};
    if (locals == decltype(locals){}) {
        value(dice.text, numberType);
        return;
    }

    const Resolved tree = m_names.resolve(dice.text, numberType);
    mode.keepsDoubles = locals.front() != nullptr;
    int slot = mode.keptSlot = m_emitter.push(0);
    m_emitter.push(engine::none);
    m_emitter.push(engine::none);
    m_emitter.attempt(1, [&] {
        whole(dice.text, tree);
        if (mode.keepsDoubles && tree && !showsEveryDouble(*tree))
            m_compilation.report(Code::InvalidValue,
                                 Tr::tr("“%1” has too many dice in separate parts to look for doubles. Throw "
                                        "them as one part, such as 4d6, or as two parts of one or two dice.")
                                     .arg(dice.text),
                                 dice.text);
    });
    for (const ValueSymbol* local : locals) {
        if (local) {
            const Label isNumber = m_emitter.newLabel();
            m_emitter.add(Op::LoadSlot, slot);
            m_emitter.push(engine::none);
            m_emitter.add(Op::Equal);
            m_emitter.jump(Op::JumpUnless, isNumber);
            m_emitter.push(0);
            m_emitter.add(Op::StoreSlot, slot);
            m_emitter.place(isNumber);
            m_emitter.add(Op::LoadSlot, slot);
            m_emitter.store({.symbol = *local});
            trackStore({.symbol = *local});
        }
        ++slot;
    }
    m_emitter.add(Op::Slide, static_cast<int>(locals.size()));
}

void ExpressionCompiler::roll(const Syntax& node, dice::Term::Reading reading)
{
    using Reading = dice::Term::Reading;
    checkMayAsk(node.span);
    const engine::RollShape shape{.takesCount = node.operands[0].kind != Syntax::Kind::Number,
                                  .takesSides = node.operands[1].kind != Syntax::Kind::Number,
                                  .testValues = static_cast<int>(node.operands.size()) - 2,
                                  .keepsDice = mode.keptSlot >= 0 && reading == Reading::Total &&
                                               mode.diceSite == SiteInfo::Kind::RollDice};
    {
        // Dice that only say how to throw these are not among them.
        const QScopedValueRollback notKept(mode.keptSlot, -1);
        for (const Syntax& operand : std::span(node.operands).first(2)) {
            if (operand.kind != Syntax::Kind::Number)
                compile(operand);
        }
        // A test's value has a line of its own, or it would be taken for the reason of a modifier.
        const QScopedValueRollback unexplained(mode.explains, false);
        for (const Syntax& value : std::span(node.operands).subspan(2)) {
            compile(value);
            if (mode.diceSite == SiteInfo::Kind::RollDice)
                m_emitter.note(
                    {.kind = SiteInfo::Kind::FaceValue, .source = sourceOf(value.span), .type = numberType},
                    {.values = 1, .showsRule = true});
        }
    }
    dice::Term term = node.term;
    term.reading = reading;
    Type type = reading == Reading::Doubles ? yesNoType : numberType;
    if (shape.keepsDice) {
        term.reading = mode.keepsDoubles ? Reading::Everything : Reading::TotalAndEnds;
        type = {};
    }
    if (!term.isWithinLimits())
        m_compilation.report(
            Code::OverLimit,
            Tr::tr("A roll can keep its dice only if none can come to more than %L1.").arg(dice::maxKeptDie),
            *m_source, node.span);
    std::vector<dice::Term>& terms = m_compilation.program().terms;
    terms.push_back(std::move(term));
    m_emitter.addAt(
        m_compilation.addRuleSite(
            {.kind = mode.diceSite, .source = sourceOf(node.span), .type = type, .index = mode.side}),
        Op::Roll, static_cast<int>(terms.size() - 1), shape.operand());
    if (shape.keepsDice)
        gatherDice();
}

/// Moves the doubles, highest and lowest that a Roll has left into those of the terms before it.
void ExpressionCompiler::gatherDice()
{
    const int doubles = mode.keptSlot;
    const int highest = doubles + 1;
    const int lowest = doubles + 2;
    const int own = m_emitter.depth() - 3;
    const auto gather = [this](int slot, Op op) {
        m_emitter.add(Op::LoadSlot, slot);
        m_emitter.add(op);
        m_emitter.add(Op::StoreSlot, slot);
    };
    for (int pair = 0; mode.keepsDoubles && pair < 4; ++pair) {
        // Equal would also hold where neither term has kept a die.
        for (const Op comparison : {Op::AtMost, Op::AtLeast}) {
            m_emitter.add(Op::LoadSlot, highest + (pair / 2));
            m_emitter.add(Op::LoadSlot, own + 1 + (pair % 2));
            m_emitter.add(comparison);
        }
        m_emitter.add(Op::Least);
        gather(doubles, Op::Most);
    }
    gather(lowest, Op::Least);
    gather(highest, Op::Most);
    gather(doubles, Op::Most);
}

/// `doubles`, `highest` or `lowest`, of dice or of a named roll.
void ExpressionCompiler::readDice(const Syntax& call)
{
    const Function::Idiom part = call.refers.function->idiom;
    const Syntax& operand = call.operands[0];
    if (operand.kind == Syntax::Kind::Dice) {
        roll(operand, readingOf(*call.refers.function));
        return;
    }
    const ValueSymbol* local =
        m_compilation.flow < 0
            ? nullptr
            : keptDiceLocal(m_compilation.symbols().flows.at(m_compilation.flow), operand.name, part);
    if (!local) {
        fail(Code::UnknownName,
             Tr::tr("Only the steps of its own flow can read the dice of “%1”.").arg(operand.name),
             operand.span);
        return;
    }
    use(operand.refers, operand.nameSpan);
    if (mode.isRule)
        mark(storageFor(operand.refers, operand.name), &ValueSymbol::isRead);
    load({.symbol = *local});
    explain(call);
}

} // namespace clockmaker::lowering
