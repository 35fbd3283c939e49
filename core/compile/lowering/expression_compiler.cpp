// Whole expressions, operators and dice.

#include "core/compile/lowering/expression_compiler.h"

#include "core/base/tr.h"
#include "core/compile/values.h"
#include "core/expression/parser.h"

#include <QScopeGuard>
#include <QScopedValueRollback>

namespace clockmaker::lowering {
namespace {

engine::Op opFor(Syntax::Operator op)
{
    using engine::Op;
    constexpr std::array ops{Op::JumpIf,   Op::JumpUnless, Op::Equal,   Op::NotEqual, Op::Less,
                             Op::AtMost,   Op::Greater,    Op::AtLeast, Op::Add,      Op::Subtract,
                             Op::Multiply, Op::Divide,     Op::Modulo};
    return ops.at(static_cast<std::size_t>(op));
}

/// The comparison that means the same with its sides exchanged.
Syntax::Operator mirrored(Syntax::Operator op)
{
    using enum Syntax::Operator;
    switch (op) {
    case Less: return Greater;
    case AtMost: return AtLeast;
    case Greater: return Less;
    case AtLeast: return AtMost;
    default: return op;
    }
}

} // namespace

ExpressionCompiler::Scope::Scope(ExpressionCompiler& compiler)
    : m_compiler(compiler), m_bindings(compiler.m_bindings.size()), m_firstVisible(compiler.m_firstVisible),
      m_manner(compiler.manner), m_muted(compiler.m_compilation.muted)
{}

ExpressionCompiler::Scope::~Scope()
{
    m_compiler.m_bindings.resize(m_bindings);
    m_compiler.m_firstVisible = m_firstVisible;
    m_compiler.manner = m_manner;
    m_compiler.m_compilation.muted = m_muted;
}

void ExpressionCompiler::Scope::isolate()
{
    m_compiler.m_firstVisible = m_compiler.m_bindings.size();
    m_compiler.m_compilation.muted = true;
    m_compiler.manner.explains = false;
}

void ExpressionCompiler::bindToTop(const QList<ValueSymbol>& parameters)
{
    int slot = m_emitter.depth() - static_cast<int>(parameters.size());
    for (const ValueSymbol& parameter : parameters)
        bind({parameter.name, parameter.type, slot++, false, &parameter});
}

Type ExpressionCompiler::value(const QString& source, Type expected, std::optional<Span> within)
{
    const QScopedValueRollback current(m_source, &source);
    const SecretTracker::Rule rule(m_compilation.secrets);
    const engine::Address start = m_emitter.here();
    const int depth = m_emitter.depth();
    const int errors = m_compilation.errorCount();
    const Span whole{0, static_cast<int>(source.size())};

    const std::optional stretch = within ? std::optional(parseExpression(source, within)) : std::nullopt;
    const Result<Syntax, SyntaxError>& syntax = stretch ? *stretch : m_compilation.parsed(source);
    Type type;
    const bool isOneWord = syntax && syntax->kind == Syntax::Kind::Name;
    if (!within && !isOneWord && expected.index >= 0 && !constantsNamed(source, expected).isEmpty())
        // A name with spaces or signs in it needs no quotes when it is all there is.
        type = compileAs({.kind = Syntax::Kind::Quoted, .span = whole, .nameSpan = whole, .name = source},
                         expected);
    else if (syntax)
        type = compileAs(*syntax, expected);
    else
        fail(Code::Syntax,
             source.trimmed().isEmpty() ? Tr::tr("A value is missing.") : syntax.error().message,
             syntax.error().span);

    if (m_compilation.errorCount() == errors)
        return type;
    m_emitter.truncate(start);
    m_emitter.failWithLastError(depth + 1);
    return {};
}

void ExpressionCompiler::valueOr(const Expression& expression, Type expected, engine::Value usual)
{
    if (expression.isEmpty())
        m_emitter.push(usual);
    else
        value(expression.text, expected);
}

void ExpressionCompiler::jumpUnless(const Expression& condition, Label target)
{
    if (condition.isEmpty())
        return;
    const Scope scope(*this);
    manner.explains = manner.conceals = true;
    value(condition.text, yesNoType);
    m_emitter.note(Detail::Narration,
                   {.kind = SiteInfo::Kind::Tested, .source = condition.text, .type = yesNoType},
                   {.values = 1, .endsConcealment = true, .showsRule = true});
    m_emitter.jump(Op::JumpUnless, target);
}

Type ExpressionCompiler::compile(const Syntax& syntax, Type hint)
{
    // Inside a formula, each open part has a null entry, so that inlined() can bound the whole recursion.
    const qsizetype open = m_inlining.size();
    const auto close = qScopeGuard([this, open] { m_inlining.resize(open); });
    if (open > 0) {
        m_inlining << ItemId{};
        --m_compilation.inliningBudget;
    }
    switch (syntax.kind) {
    case Syntax::Kind::Number: m_emitter.push(syntax.number); return numberType;
    case Syntax::Kind::YesNo: m_emitter.push(syntax.number); return yesNoType;
    case Syntax::Kind::None: m_emitter.push(engine::none); return {Type::Kind::None};
    case Syntax::Kind::Quoted: return constant(syntax, hint);
    case Syntax::Kind::Name: return named(syntax, hint);
    case Syntax::Kind::Member: return explained(syntax, member(syntax));
    case Syntax::Kind::Call: return call(syntax, hint);
    case Syntax::Kind::Dice: return roll(syntax, false);
    case Syntax::Kind::Binary: return binary(syntax);
    case Syntax::Kind::If: return conditional(syntax, hint);
    case Syntax::Kind::Negate:
        if (syntax.operands[0].kind == Syntax::Kind::Number) {
            m_emitter.push(-syntax.operands[0].number);
        } else {
            compileAs(syntax.operands[0], numberType);
            m_emitter.add(Op::Negate);
        }
        return numberType;
    case Syntax::Kind::Not:
        compileAs(syntax.operands[0], yesNoType);
        m_emitter.add(Op::Not);
        return yesNoType;
    case Syntax::Kind::Records: break;
    }
    return fail(Code::Syntax,
                Tr::tr("Records can only be searched by count, any, all, first, sum, min or max."),
                syntax.span);
}

Type ExpressionCompiler::compileAs(const Syntax& syntax, Type expected)
{
    const Type type = compile(syntax, expected);
    if (fits(type, expected))
        return type;
    const Symbols& symbols = m_compilation.symbols();
    m_compilation.report(
        Code::WrongType,
        Tr::tr("“%1” is %2, but %3 is needed here.")
            .arg(sourceOf(syntax.span), describeType(symbols, type), describeType(symbols, expected)),
        *m_source, syntax.span);
    return {};
}

/// The code of a wrong expression is thrown away, so the value pushed only keeps the depth in step.
Type ExpressionCompiler::fail(Code code, const QString& message, Span span)
{
    m_compilation.report(code, message, *m_source, span);
    m_emitter.push(0);
    return {};
}

void ExpressionCompiler::use(const Usage& usage, Span span)
{
    Usage inExpression = usage;
    inExpression.inExpression = true;
    m_compilation.use(inExpression, *m_source, span);
}

Type ExpressionCompiler::explained(const Syntax& syntax, Type type)
{
    if (manner.explains)
        m_emitter.note(Detail::Narration,
                       {.kind = SiteInfo::Kind::Read, .source = sourceOf(syntax.span), .type = type},
                       {.values = 1, .showsRule = true});
    return type;
}

Type ExpressionCompiler::binary(const Syntax& syntax)
{
    using Operator = Syntax::Operator;
    if (syntax.op >= Operator::Add) {
        compileAs(syntax.operands[0], numberType);
        compileAs(syntax.operands[1], numberType);
        m_emitter.add(opFor(syntax.op));
        return numberType;
    }
    if (syntax.op >= Operator::Equal)
        return comparison(syntax);

    const Label decided = m_emitter.newLabel();
    const Label done = m_emitter.newLabel();
    compileAs(syntax.operands[0], yesNoType);
    m_emitter.jump(opFor(syntax.op), decided);
    compileAs(syntax.operands[1], yesNoType);
    m_emitter.jump(Op::Jump, done);
    m_emitter.setDepth(m_emitter.depth() - 1);
    m_emitter.place(decided);
    m_emitter.push(engine::Value{syntax.op == Operator::Or});
    m_emitter.place(done);
    return yesNoType;
}

Type ExpressionCompiler::comparison(const Syntax& syntax)
{
    const bool asksEquality = syntax.op <= Syntax::Operator::NotEqual;
    // What is quoted takes its type from the other side, so that side goes first.
    const bool swapped = syntax.operands[0].kind == Syntax::Kind::Quoted;
    const Syntax& left = syntax.operands[swapped ? 1 : 0];
    const Syntax& right = syntax.operands[swapped ? 0 : 1];

    Type type = compile(left);
    if (type == textType && left.kind == Syntax::Kind::Name && left.name == u"outcome" && m_readsOutcomes &&
        right.kind == Syntax::Kind::Quoted)
        checkOutcome(right);
    type = compileAs(right, type.kind == Type::Kind::None ? Type{} : type);
    if (!asksEquality && (type == yesNoType || type == textType))
        m_compilation.report(Code::WrongType,
                             Tr::tr("“%1” is %2, which can only be equal or not.")
                                 .arg(sourceOf(left.span), describeType(m_compilation.symbols(), type)),
                             *m_source, left.span);
    m_emitter.add(opFor(swapped ? mirrored(syntax.op) : syntax.op));
    return yesNoType;
}

Type ExpressionCompiler::conditional(const Syntax& syntax, Type hint)
{
    const Label otherwise = m_emitter.newLabel();
    const Label done = m_emitter.newLabel();
    compileAs(syntax.operands[0], yesNoType);
    m_emitter.jump(Op::JumpUnless, otherwise);
    const Type type = compile(syntax.operands[1], hint);
    m_emitter.jump(Op::Jump, done);
    m_emitter.setDepth(m_emitter.depth() - 1);
    m_emitter.place(otherwise);
    const bool isNone = type.kind == Type::Kind::None;
    const Type other = isNone ? compile(syntax.operands[2], hint) : compileAs(syntax.operands[2], type);
    m_emitter.place(done);
    return isNone ? other : type;
}

Type ExpressionCompiler::roll(const Syntax& syntax, bool doubles)
{
    checkMayAsk(syntax.span);
    engine::Value workedOut = 0;
    for (const int operand : {0, 1}) {
        if (syntax.operands[operand].kind != Syntax::Kind::Number) {
            compileAs(syntax.operands[operand], numberType);
            workedOut += operand + 1;
        }
    }
    std::vector<dice::Term>& terms = m_compilation.program().terms;
    terms.push_back(syntax.term);
    terms.back().doubles = doubles;
    const Type type = doubles ? yesNoType : numberType;
    m_emitter.addAt(
        m_compilation.addRuleSite({.kind = manner.diceSite, .source = sourceOf(syntax.span), .type = type}),
        Op::Roll, static_cast<int>(terms.size() - 1), workedOut);
    return type;
}

bool ExpressionCompiler::checkMayAsk(Span span)
{
    if (!manner.mayAsk)
        m_compilation.report(
            Code::WrongType,
            Tr::tr("“%1” rolls dice or asks the player, which cannot be done here.").arg(sourceOf(span)),
            *m_source, span);
    return manner.mayAsk;
}

} // namespace clockmaker::lowering
