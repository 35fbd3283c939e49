// Functions of the language, and the formulas, questions and pair sheets that are written like them.

#include "core/base/tr.h"
#include "core/compile/lowering/expression_compiler.h"

#include <ranges>
#include <utility>

namespace clockmaker::lowering {
namespace {

/// Whether the code so far may have begun a concealment that no note has ended.
bool mayBeConcealing(const std::vector<engine::Instruction>& code)
{
    for (const engine::Instruction& instruction : std::views::reverse(code)) {
        if (instruction.op == Op::Conceal)
            return true;
        if (instruction.op == Op::EnterStep || (instruction.op == Op::Note && instruction.c != 0))
            break;
    }
    return false;
}

} // namespace

/// Those that the call leaves out have their defaults.
void ExpressionCompiler::pushArguments(const Syntax& call, const QList<ValueSymbol>& parameters)
{
    m_compilation.inliningBudget -= static_cast<int>(parameters.size() - std::ssize(call.operands));
    for (const Syntax& argument : call.operands)
        compile(argument);
    for (const ValueSymbol& parameter : parameters.mid(std::ssize(call.operands)))
        m_emitter.push(parameter.initial);
}

/// Inlines a formula's or question's own expressions. Their errors are reported at the declaration, and here
/// only if this use causes them.
void ExpressionCompiler::inlined(const Syntax& call, const std::function<void()>& body)
{
    constexpr int mostFormulas = 24;
    constexpr int mostParts = 1'000;
    use(call.refers, call.nameSpan);
    const ItemId item = call.refers.part->id;
    const int errors = m_compilation.errorCount();
    const int depth = m_emitter.depth();
    {
        const IsolatedScope scope(*this);
        if (m_inlining.contains(item)) {
            fail(Code::EndlessLoop, Tr::tr("“%1” is worked out from itself.").arg(call.name), call.nameSpan);
        } else if (m_inlining.size() - m_inlining.count(ItemId{}) >= mostFormulas ||
                   m_inlining.size() >= mostParts || m_compilation.inliningBudget <= 0) {
            m_compilation.inliningBudget = std::max(m_compilation.inliningBudget, 0);
            fail(Code::OverLimit, Tr::tr("Too many formulas are worked out from one another."),
                 call.nameSpan);
        } else {
            m_inlining << item;
            body();
            m_inlining.removeLast();
        }
    }
    if (m_compilation.errorCount() == errors)
        return;
    m_emitter.setDepth(depth);
    const QString cause = m_compilation.lastError();
    fail(Code::InvalidValue,
         m_inlining.isEmpty() ? Tr::tr("“%1” cannot be worked out. %2").arg(call.name, cause) : cause,
         call.nameSpan);
}

void ExpressionCompiler::formula(const Syntax& call)
{
    const int index = call.refers.index;
    const QList<ValueSymbol>& parameters = m_compilation.symbols().formulas.at(index).parameters;
    pushArguments(call, parameters);
    inlined(call, [&] {
        bindToTop(parameters);
        whole(m_compilation.design().formulas[index].value.text, m_names.valueOf(call.refers).tree);
    });
    if (!parameters.isEmpty())
        m_emitter.add(Op::Slide, static_cast<int>(parameters.size()));
}

void ExpressionCompiler::question(const Syntax& call)
{
    const int index = call.refers.index;
    const QuestionSymbol& symbol = m_compilation.symbols().questions.at(index);
    const auto arguments = static_cast<int>(symbol.parameters.size());
    checkMayAsk(call.span);
    checkHasType(symbol.name, symbol.type);
    pushArguments(call, symbol.parameters);
    const int depth = m_emitter.depth() - arguments;
    const Label answered = m_emitter.newLabel();
    m_emitter.jump(Op::Recall, answered, index, arguments);
    inlined(call, [&] {
        // The player must be able to read a question, whatever hidden values led to it.
        const bool showsValues = m_compilation.gives(Detail::Narration) &&
                                 m_compilation.design().questions[index].text.text.contains(u'{');
        const bool concealsAgain = showsValues && mayBeConcealing(m_compilation.program().code);
        if (showsValues)
            m_emitter.note({}, {.endsConcealment = true});
        const int answers = prepareQuestion(index);
        m_emitter.addAt(m_compilation.addSite({.kind = SiteInfo::Kind::Question,
                                               .source = symbol.name,
                                               .type = symbol.type,
                                               .index = index}),
                        Op::Ask, answers, index, arguments);
        if (concealsAgain) {
            m_emitter.push(1);
            m_emitter.add(Op::Conceal);
        }
    });
    m_emitter.place(answered);
    m_emitter.setDepth(depth + 1);
}

void ExpressionCompiler::function(const Syntax& call)
{
    using enum Function::Operand;
    const Function& called = *call.refers.function;
    if (called.isSearch()) {
        search(call);
        explain(call);
        return;
    }
    if (positionFunction(call))
        return;
    QList<int> indices;
    for (std::size_t index = 0; index < call.operands.size(); ++index) {
        const Syntax& operand = call.operands[index];
        if (std::cmp_greater_equal(index, called.operands.size()))
            runCode(call);
        switch (const Function::Operand kind = called.operand(index)) {
        case Number:
        case Ordered:
        case Test:
        case Tracked:
        case Space:
        case Records: compile(operand); break;
        case Track:
        case Stored:
        case Links: Q_UNREACHABLE();
        case Dice: readDice(call); break;
        case Outcome: indices << reachedBit(operand); break;
        case Deck:
        case Pile:
        case Clock:
            report(operand);
            use(operand.refers, operand.span);
            indices << (kind == Deck ? m_compilation.symbols().tables.value(operand.refers.index).deck
                                     : operand.refers.index);
            break;
        }
    }
    runCode(call, indices);
    // What is worked out from its operands alone needs no note of its own.
    if (!indices.isEmpty() || call.operands.empty())
        explain(call);
}

void ExpressionCompiler::runCode(const Syntax& call, const QList<int>& indices)
{
    QList<engine::Instruction> code = call.refers.function->code;
    if (!indices.isEmpty()) {
        code.last().a = indices.first();
        code.last().b = indices.value(1);
    }
    for (const engine::Instruction& instruction : std::as_const(code)) {
        if (instruction.op == Op::Chance) {
            checkMayAsk(call.span);
            m_emitter.chance(sourceOf(call.span));
        } else {
            m_emitter.add(instruction.op, instruction.a, instruction.b, instruction.c);
        }
    }
}

void ExpressionCompiler::forEachRecord(int table, const QString& name,
                                       const std::function<void(int, Label, Label)>& body)
{
    const Scope scope(*this);
    mode.explains = false;
    const int slot = m_emitter.push(-1);
    bind({name, recordType(table), slot, true});
    const Label next = m_emitter.placedLabel();
    const Label done = m_emitter.newLabel();
    m_emitter.jump(Op::NextRecord, done, slot, table);
    body(slot, next, done);
    m_emitter.jump(Op::Jump, next);
    m_emitter.place(done);
    m_emitter.drop(1);
}

void ExpressionCompiler::search(const Syntax& call)
{
    const Function& called = *call.refers.function;
    const Syntax& records = call.operands[0];
    use(records.refers, records.nameSpan);
    const bool tests = called.operands.contains(Function::Operand::Test);
    const Syntax* filter = records.operands.empty() ? nullptr : records.operands.data();
    const Syntax* each = call.operands.size() > 1 ? &call.operands[1] : nullptr;
    if (tests && !each)
        std::swap(filter, each);
    const auto pushEach = [&] {
        if (each)
            compile(*each);
        else
            m_emitter.push(1);
    };

    const int result = m_emitter.push(called.start);
    forEachRecord(records.refers.index, records.refers.local->name, [&](int record, Label next, Label done) {
        if (filter) {
            compile(*filter);
            m_emitter.jump(Op::JumpUnless, next);
        }
        if (!called.code.isEmpty()) {
            m_emitter.add(Op::LoadSlot, result);
            pushEach();
            runCode(call);
            m_emitter.add(Op::StoreSlot, result);
            return;
        }
        if (tests) {
            pushEach();
            m_emitter.jump(Op::JumpIf, next);
        }
        if (called.result == yesNoType)
            m_emitter.push(1 - called.start);
        else
            m_emitter.add(Op::LoadSlot, record);
        m_emitter.add(Op::StoreSlot, result);
        m_emitter.jump(Op::Jump, done);
    });
}

/// Gives the tag a bit in the outcomes that a frame remembers.
int ExpressionCompiler::reachedBit(const Syntax& tag)
{
    constexpr qsizetype bits = 62;
    report(tag);
    readOutcomes();
    if (tag.problems.isEmpty() && !m_reachedTags.contains(tag.name)) {
        if (m_reachedTags.size() < bits)
            m_reachedTags << tag.name;
        else
            m_compilation.report(
                Code::OverLimit,
                Tr::tr("A design can ask about at most %1 outcomes with “reached”.").arg(bits), *m_source,
                tag.span);
    }
    return static_cast<int>(m_reachedTags.indexOf(tag.name));
}

} // namespace clockmaker::lowering
