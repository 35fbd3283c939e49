// Functions of the language, and the formulas, questions and pair sheets that are written like them.

#include "core/base/tr.h"
#include "core/compile/lowering/declarations.h"
#include "core/compile/lowering/expression_compiler.h"

#include <QScopedValueRollback>

#include <ranges>
#include <span>

namespace clockmaker::lowering {
namespace {

/// Whether the code so far may have begun a concealment that no note has ended.
bool mayBeConcealing(const std::vector<engine::Instruction>& code)
{
    using engine::Op;
    for (const engine::Instruction& instruction : std::views::reverse(code)) {
        if (instruction.op == Op::Conceal)
            return true;
        if (instruction.op == Op::EnterStep || (instruction.op == Op::Note && instruction.c != 0))
            break;
    }
    return false;
}

} // namespace

Type ExpressionCompiler::call(const Syntax& syntax, Type hint)
{
    const QString& name = syntax.name;
    if (const std::optional<Type> type = declaredCall(syntax, hint))
        return explained(syntax, *type);
    if (name == u"count" || name == u"any" || name == u"all" || name == u"first" || name == u"sum")
        return explained(syntax, search(syntax));
    if (name == u"min" || name == u"max")
        return extreme(syntax, hint);
    if (name == u"cards")
        return explained(syntax, cards(syntax));
    if (name == u"turn")
        return explained(syntax, turn(syntax));
    if (name == u"reached")
        return explained(syntax, reached(syntax));
    if (name != u"abs" && name != u"chance" && name != u"doubles")
        return fail(Code::UnknownName,
                    Tr::tr("There is no formula, question or function called “%1”.").arg(name),
                    syntax.nameSpan);

    if (!takesArguments(syntax, 1, 1))
        return {};
    const Syntax& argument = syntax.operands[0];
    if (name == u"doubles") {
        return argument.kind == Syntax::Kind::Dice
                   ? roll(argument, true)
                   : fail(Code::WrongType, Tr::tr("Only dice can show a double."), argument.span);
    }
    compileAs(argument, numberType);
    if (name == u"abs") {
        m_emitter.add(Op::Absolute);
        return numberType;
    }
    checkMayAsk(syntax.span);
    m_emitter.addAt(m_compilation.addRuleSite(
                        {.kind = SiteInfo::Kind::Dice, .source = sourceOf(syntax.span), .type = yesNoType}),
                    Op::Chance);
    return yesNoType;
}

/// The design's own names come before the language's, so that a new function breaks no old design.
std::optional<Type> ExpressionCompiler::declaredCall(const Syntax& syntax, Type hint)
{
    const Symbols& symbols = m_compilation.symbols();
    if (const int index = indexOfName(symbols.formulas, syntax.name); index >= 0)
        return formula(syntax, index, hint);
    if (const int index = indexOfName(symbols.questions, syntax.name); index >= 0)
        return question(syntax, index);
    const int table = indexOfName(symbols.tables, syntax.name);
    if (table >= 0 && syntax.kind == Syntax::Kind::Call && m_compilation.program().tables[table].of >= 0)
        return pair(syntax, table);
    return std::nullopt;
}

/// Otherwise it has failed, with a value in the call's place.
bool ExpressionCompiler::takesArguments(const Syntax& syntax, std::size_t least, std::size_t most)
{
    const std::size_t given = syntax.operands.size();
    if (given < least)
        fail(Code::WrongType,
             Tr::tr("“%1” needs %n value(s) in brackets.", nullptr, static_cast<int>(least)).arg(syntax.name),
             syntax.span);
    else if (given > most)
        fail(Code::WrongType,
             Tr::tr("“%1” takes at most %n value(s).", nullptr, static_cast<int>(most)).arg(syntax.name),
             syntax.span);
    return given >= least && given <= most;
}

bool ExpressionCompiler::pushArguments(const Syntax& syntax, const QList<ValueSymbol>& parameters)
{
    // Parameters at the end may be left to their defaults, but a record has none.
    std::size_t needed = parameters.size();
    while (needed > 0 && parameters[static_cast<qsizetype>(needed) - 1].initial != engine::none)
        --needed;
    if (!takesArguments(syntax, needed, parameters.size()))
        return false;
    m_compilation.inliningBudget -= static_cast<int>(parameters.size() - syntax.operands.size());
    std::size_t index = 0;
    for (const ValueSymbol& parameter : parameters) {
        if (index < syntax.operands.size())
            compileAs(syntax.operands[index++], parameter.type);
        else
            m_emitter.push(parameter.initial);
    }
    return true;
}

/// Compiles a formula's or question's own expressions in place. What is wrong with them is reported where
/// they are declared, and here only if it comes of this use.
Type ExpressionCompiler::inlined(const Syntax& syntax, ItemId item, const std::function<Type()>& body)
{
    constexpr int mostFormulas = 24;
    constexpr int mostParts = 1'000;
    use({.item = item}, syntax.nameSpan);
    const int errors = m_compilation.errorCount();
    const int depth = m_emitter.depth();
    Type type;
    {
        Scope scope(*this);
        scope.isolate();
        if (m_inlining.contains(item)) {
            fail(Code::EndlessLoop, Tr::tr("“%1” is worked out from itself.").arg(syntax.name),
                 syntax.nameSpan);
        } else if (m_inlining.size() - m_inlining.count(ItemId{}) >= mostFormulas ||
                   m_inlining.size() >= mostParts || m_compilation.inliningBudget <= 0) {
            m_compilation.inliningBudget = std::max(m_compilation.inliningBudget, 0);
            fail(Code::OverLimit, Tr::tr("Too many formulas are worked out from one another."),
                 syntax.nameSpan);
        } else {
            m_inlining << item;
            type = body();
            m_inlining.removeLast();
        }
    }
    if (m_compilation.errorCount() == errors)
        return type;
    m_emitter.setDepth(depth);
    const QString cause = m_compilation.lastError();
    return fail(Code::InvalidValue,
                m_inlining.isEmpty() ? Tr::tr("“%1” cannot be worked out. %2").arg(syntax.name, cause)
                                     : cause,
                syntax.nameSpan);
}

Type ExpressionCompiler::formula(const Syntax& syntax, int index, Type hint)
{
    const FormulaSymbol& symbol = m_compilation.symbols().formulas.at(index);
    if (!pushArguments(syntax, symbol.parameters))
        return {};
    const Type type = inlined(syntax, symbol.id, [&] {
        bindToTop(symbol.parameters);
        // A formula that is only a quoted name has the type that its use calls for.
        return value(m_compilation.design().formulas[index].value.text,
                     hint.kind == Type::Kind::Name ? hint : Type{});
    });
    if (!symbol.parameters.isEmpty())
        m_emitter.add(Op::Slide, static_cast<int>(symbol.parameters.size()));
    return type;
}

Type ExpressionCompiler::question(const Syntax& syntax, int index)
{
    const QuestionSymbol& symbol = m_compilation.symbols().questions.at(index);
    const auto arguments = static_cast<int>(symbol.parameters.size());
    checkMayAsk(syntax.span);
    if (symbol.type.kind == Type::Kind::Unknown) {
        // It is listed where the question is declared.
        const QScopedValueRollback muted(m_compilation.muted, true);
        m_compilation.report(
            Code::UnknownName,
            Tr::tr("“%1” is one of a list, sheet or deck that does not exist.").arg(symbol.name));
    }
    if (!pushArguments(syntax, symbol.parameters))
        return {};
    const int depth = m_emitter.depth() - arguments;
    const Label answered = m_emitter.newLabel();
    m_emitter.jump(Op::Recall, answered, index, arguments);
    inlined(syntax, symbol.id, [&] {
        // The player must be able to read a question, whatever hidden values led to it.
        const bool showsValues = m_compilation.gives(Detail::Narration) &&
                                 m_compilation.design().questions[index].text.text.contains(u'{');
        const bool concealsAgain = showsValues && mayBeConcealing(m_compilation.program().code);
        if (showsValues)
            m_emitter.note(Detail::Narration, {}, {.endsConcealment = true});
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
        return symbol.type;
    });
    m_emitter.place(answered);
    m_emitter.setDepth(depth + 1);
    return symbol.type;
}

Type ExpressionCompiler::pair(const Syntax& syntax, int table)
{
    use({.item = m_compilation.symbols().tables.at(table).id}, syntax.nameSpan);
    if (!takesArguments(syntax, 2, 2))
        return {};
    for (const Syntax& record : syntax.operands)
        compileAs(record, recordType(m_compilation.program().tables[table].of));
    m_emitter.add(Op::FindPair, table);
    return recordType(table);
}

void ExpressionCompiler::forEachRecord(int table, const QString& name,
                                       const std::function<void(int, Label, Label)>& body)
{
    const Scope scope(*this);
    manner.explains = false;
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

Type ExpressionCompiler::search(const Syntax& syntax)
{
    const QString& function = syntax.name;
    const bool takesValue = function == u"sum" || function == u"min" || function == u"max";
    if (!takesArguments(syntax, takesValue ? 2 : 1, takesValue || function == u"all" ? 2 : 1))
        return {};
    const Syntax& records = syntax.operands[0];
    const bool namesSheet = records.kind == Syntax::Kind::Records || records.kind == Syntax::Kind::Name;
    const int table = namesSheet ? indexOfName(m_compilation.symbols().tables, records.name) : -1;
    if (table < 0)
        return fail(
            Code::UnknownName,
            Tr::tr("There is no sheet called “%1”.").arg(namesSheet ? records.name : sourceOf(records.span)),
            namesSheet ? records.nameSpan : records.span);
    use({.item = m_compilation.symbols().tables.at(table).id}, records.nameSpan);

    const Syntax* filter = records.operands.empty() ? nullptr : records.operands.data();
    const Syntax* each = syntax.operands.size() > 1 ? &syntax.operands[1] : nullptr;
    if (function == u"all" && !each)
        std::swap(filter, each);
    const bool startsAtNone = function == u"first" || function == u"min" || function == u"max";
    const int result = m_emitter.push(startsAtNone ? engine::none : engine::Value{function == u"all"});
    Type type = function == u"first" ? recordType(table)
                                     : (function == u"any" || function == u"all" ? yesNoType : numberType);

    forEachRecord(table, nameOr({records.binder}), [&](int record, Label next, Label done) {
        if (filter) {
            compileAs(*filter, yesNoType);
            m_emitter.jump(Op::JumpUnless, next);
        }
        if (type == numberType) {
            m_emitter.add(Op::LoadSlot, result);
            if (each)
                type = startsAtNone ? orderedValue(*each, {}) : compileAs(*each, numberType);
            else
                m_emitter.push(1);
            m_emitter.add(startsAtNone ? (function == u"min" ? Op::Least : Op::Most) : Op::Add);
            m_emitter.add(Op::StoreSlot, result);
            return;
        }
        if (function == u"all" && each)
            compileAs(*each, yesNoType);
        else if (function == u"all")
            m_emitter.push(1);
        if (function == u"all")
            m_emitter.jump(Op::JumpIf, next);
        if (function == u"first")
            m_emitter.add(Op::LoadSlot, record);
        else
            m_emitter.push(engine::Value{function == u"any"});
        m_emitter.add(Op::StoreSlot, result);
        m_emitter.jump(Op::Jump, done);
    });
    return type;
}

Type ExpressionCompiler::orderedValue(const Syntax& syntax, Type hint)
{
    const Type type = compile(syntax, hint);
    if (type != yesNoType && type != textType)
        return type;
    m_compilation.report(Code::WrongType, Tr::tr("“%1” has no least or most.").arg(sourceOf(syntax.span)),
                         *m_source, syntax.span);
    return {};
}

Type ExpressionCompiler::extreme(const Syntax& syntax, Type hint)
{
    if (!takesArguments(syntax, 2, SIZE_MAX))
        return {};
    const Syntax& first = syntax.operands[0];
    // A value may share its name with a sheet, and then comes first: max(it in sheet, …) still searches.
    const auto namesOnlyASheet = [&] {
        const Symbols& symbols = m_compilation.symbols();
        if (indexOfName(symbols.tables, first.name) < 0 || indexOfName(symbols.formulas, first.name) >= 0 ||
            indexOfName(symbols.questions, first.name) >= 0)
            return false;
        const QScopedValueRollback muted(m_compilation.muted, true);
        const engine::Address start = m_emitter.here();
        const int depth = m_emitter.depth();
        const bool isStored = findStorage(first).has_value();
        m_emitter.truncate(start);
        m_emitter.setDepth(depth);
        return !isStored;
    };
    if (first.kind == Syntax::Kind::Records || (first.kind == Syntax::Kind::Name && namesOnlyASheet()))
        return explained(syntax, search(syntax));
    Type type = orderedValue(first, hint);
    for (const Syntax& other : std::span(syntax.operands).subspan(1)) {
        if (type.kind == Type::Kind::None)
            type = orderedValue(other, hint);
        else
            compileAs(other, type);
        m_emitter.add(syntax.name == u"min" ? Op::Least : Op::Most);
    }
    return type;
}

Type ExpressionCompiler::cards(const Syntax& syntax)
{
    if (!takesArguments(syntax, 1, 2))
        return {};
    const QList<TableSymbol>& tables = m_compilation.symbols().tables;
    const int table = indexOfName(tables, sourceOf(syntax.operands[0].span));
    if (table < 0 || tables[table].deck < 0)
        return fail(Code::UnknownName,
                    Tr::tr("There is no deck called “%1”.").arg(sourceOf(syntax.operands[0].span)),
                    syntax.operands[0].span);
    const TableSymbol& deck = tables[table];
    use({.item = deck.id}, syntax.operands[0].span);
    qsizetype pile = 0;
    if (syntax.operands.size() > 1) {
        const Syntax& pileName = syntax.operands[1];
        pile = pileName.operands.empty() ? deck.piles.indexOf(pileName.name) : -1;
        if (pile < 0)
            return fail(Code::UnknownName,
                        Tr::tr("%1 has no pile called “%2”.").arg(deck.title, sourceOf(pileName.span)),
                        pileName.span);
        use({.item = deck.id, .member = pileName.name}, pileName.span);
    }
    m_emitter.add(Op::CountCards, deck.deck, pile);
    return numberType;
}

Type ExpressionCompiler::turn(const Syntax& syntax)
{
    if (!takesArguments(syntax, 0, 1))
        return {};
    int clock = 0;
    if (!syntax.operands.empty()) {
        const Span span = syntax.operands[0].span;
        clock = indexOfName(m_compilation.symbols().clocks, sourceOf(span));
        if (clock < 0)
            return fail(Code::UnknownName, Tr::tr("There is no clock called “%1”.").arg(sourceOf(span)),
                        span);
        use({.item = m_compilation.symbols().clocks.at(clock).id}, span);
    }
    m_emitter.add(Op::LoadTurn, clock);
    return numberType;
}

Type ExpressionCompiler::reached(const Syntax& syntax)
{
    constexpr qsizetype bits = 62;
    if (!m_compilation.place.flow || m_firstVisible > 0)
        return fail(Code::UnknownName, Tr::tr("Only a flow's own steps can ask what a call reached."),
                    syntax.nameSpan);
    if (!takesArguments(syntax, 1, 1))
        return {};
    const Syntax& tag = syntax.operands[0];
    if (checkOutcome(tag) && !m_reachedTags.contains(tag.name)) {
        if (m_reachedTags.size() == bits)
            return fail(Code::OverLimit,
                        Tr::tr("A design can ask about at most %1 outcomes with “reached”.").arg(bits),
                        tag.span);
        m_reachedTags << tag.name;
    }
    m_readsOutcomes = true;
    m_compilation.secrets.readLocal(SecretTracker::outcomes);
    m_emitter.add(Op::HasReached, static_cast<int>(m_reachedTags.indexOf(tag.name)));
    return yesNoType;
}

bool ExpressionCompiler::checkOutcome(const Syntax& tag)
{
    const bool known = tag.operands.empty() && m_compilation.symbols().outcomes.contains(tag.name);
    if (!known)
        m_compilation.report(Code::UnknownName, Tr::tr("No row has the outcome %1.").arg(sourceOf(tag.span)),
                             *m_source, tag.span);
    return known;
}

} // namespace clockmaker::lowering
