// Whole expressions and operators.

#include "core/compile/lowering/expression_compiler.h"

#include "core/base/tr.h"

#include <QScopedValueRollback>

#include <utility>

namespace clockmaker::lowering {

ExpressionCompiler::Scope::Scope(ExpressionCompiler& compiler)
    : m_names(compiler.m_names), m_bindings(compiler.m_bindings), m_mode(compiler.mode),
      m_muted(compiler.m_compilation.muted)
{}

ExpressionCompiler::IsolatedScope::IsolatedScope(ExpressionCompiler& compiler) : Scope(compiler)
{
    compiler.m_names = compiler.m_compilation.names;
    compiler.m_bindings = {};
    compiler.m_compilation.muted = true;
    compiler.mode.explains = false;
}

void ExpressionCompiler::bind(const SlotBinding& binding)
{
    const bool isParameter = binding.symbol && !binding.opensColumns;
    m_bindings.push_back(binding);
    m_names = m_names.with({.name = binding.name,
                            .type = binding.type,
                            .role = isParameter ? Local::Role::Parameter : Local::Role::Record,
                            .lendsColumns = binding.opensColumns});
}

void ExpressionCompiler::bindToTop(const QList<ValueSymbol>& parameters)
{
    int slot = m_emitter.depth() - static_cast<int>(parameters.size());
    for (const ValueSymbol& parameter : parameters)
        bind({parameter.name, parameter.type, slot++, false, &parameter});
}

/// Last to first, so that the first parameter's columns hide the others', and no column hides a name.
void ExpressionCompiler::bindQueryParameters(const QList<QueryParameter>& parameters, int firstSlot)
{
    const auto count = static_cast<int>(parameters.size());
    for (int index = count - 1; index >= 0; --index)
        bind({{}, parameters[index].type, firstSlot + index, true});
    for (int index = count - 1; index >= 0; --index)
        bind({parameters[index].name, parameters[index].type, firstSlot + index});
    m_emitter.setDepth(firstSlot + count);
}

Type ExpressionCompiler::value(const QString& source, Type expected, std::optional<Span> within)
{
    return whole(source, m_names.resolve(source, expected, within));
}

Type ExpressionCompiler::whole(const QString& source, const Resolved& tree)
{
    const QScopedValueRollback current(m_source, &source);
    const SecretTracker::Rule rule(m_compilation.secrets);
    const bool isSound = m_emitter.attempt(1, [&] {
        if (tree)
            compile(*tree);
        else
            fail(Code::Syntax,
                 source.trimmed().isEmpty() ? Tr::tr("A value is missing.") : tree.error().message,
                 tree.error().span);
    });
    return isSound ? tree->type : Type{};
}

void ExpressionCompiler::valueOr(const Expression& expression, Type expected, engine::Value usual)
{
    if (expression.isEmpty())
        m_emitter.push(usual);
    else
        value(expression.text, expected);
}

Type ExpressionCompiler::valueFor(const std::optional<Storage>& storage, const QString& source,
                                  std::optional<Span> within)
{
    const QScopedValueRollback secret(m_compilation.secret,
                                      m_compilation.secret || (storage && storage->mayBeHidden()));
    return value(source, storage ? storage->symbol.type : Type{}, within);
}

void ExpressionCompiler::jumpUnless(const Expression& condition, Label target)
{
    if (condition.isEmpty())
        return;
    const QScopedValueRollback options(mode);
    mode.explains = mode.conceals = true;
    value(condition.text, yesNoType);
    m_emitter.note({.kind = SiteInfo::Kind::Tested, .source = condition.text, .type = yesNoType},
                   {.values = 1, .endsConcealment = true, .showsRule = true});
    m_emitter.jump(Op::JumpUnless, target);
}

void ExpressionCompiler::compile(const Syntax& node)
{
    // Inside a formula, each open part has a null entry, so that inlined() can bound the whole recursion.
    const qsizetype open = m_inlining.size();
    if (open > 0) {
        m_inlining << ItemId{};
        --m_compilation.inliningBudget;
    }
    const bool earlierPartReadsFace = std::exchange(m_readsFace, false);
    // The code of a wrong expression is thrown away, so a broken part only keeps the depth in step.
    if (!node.isBroken)
        compileKind(node);
    else if (node.kind == Syntax::Kind::Member)
        compile(node.operands[0]);
    else
        m_emitter.push(0);
    if (node.isBroken && node.kind != Syntax::Kind::Records && !node.refers.isStored())
        use(node.refers, node.nameSpan);
    report(node);
    m_inlining.resize(open);
    m_readsFace = m_readsFace || earlierPartReadsFace;
}

void ExpressionCompiler::compileKind(const Syntax& node)
{
    switch (node.kind) {
    case Syntax::Kind::Number:
    case Syntax::Kind::YesNo: m_emitter.push(node.number); break;
    case Syntax::Kind::None: m_emitter.push(engine::none); break;
    case Syntax::Kind::Quoted: constant(node); break;
    case Syntax::Kind::Name:
    case Syntax::Kind::Member:
    case Syntax::Kind::Call:
    case Syntax::Kind::Records: named(node); break;
    case Syntax::Kind::Dice: roll(node); break;
    case Syntax::Kind::Binary: binary(node); break;
    case Syntax::Kind::If: conditional(node); break;
    case Syntax::Kind::Negate:
        if (node.operands[0].kind == Syntax::Kind::Number) {
            m_emitter.push(-node.operands[0].number);
            break;
        }
        [[fallthrough]];
    case Syntax::Kind::Not:
        compile(node.operands[0]);
        m_emitter.add(node.kind == Syntax::Kind::Not ? Op::Not : Op::Negate);
        break;
    }
}

void ExpressionCompiler::report(const Syntax& node)
{
    for (const SyntaxError& problem : node.problems)
        m_compilation.report(problem.code, problem.message, *m_source, problem.span);
}

/// With a value in the place of what has failed.
void ExpressionCompiler::fail(Code code, const QString& message, Span span)
{
    m_compilation.report(code, message, *m_source, span);
    m_emitter.push(0);
}

void ExpressionCompiler::explain(const Syntax& node)
{
    if (mode.explains)
        m_emitter.note({.kind = SiteInfo::Kind::Read,
                        .source = sourceOf(node.span),
                        .type = node.type,
                        .faceDown = m_readsFace},
                       {.values = 1, .showsRule = true});
}

void ExpressionCompiler::binary(const Syntax& node)
{
    if (node.op < Syntax::Operator::Equal) {
        conditional(node);
        return;
    }
    const bool isSwapped = node.isComparison() && node.operands[0].kind == Syntax::Kind::Quoted;
    compile(node.operands[isSwapped ? 1 : 0]);
    compile(node.operands[isSwapped ? 0 : 1]);
    m_emitter.add(opFor(isSwapped ? mirrored(node.op) : node.op));
}

/// An `if`; or an `and` or `or`, whose other branch is a plain no or yes.
void ExpressionCompiler::conditional(const Syntax& node)
{
    const bool isIf = node.kind == Syntax::Kind::If;
    const Label otherwise = m_emitter.newLabel();
    const Label done = m_emitter.newLabel();
    compile(node.operands[0]);
    m_emitter.jump(isIf ? Op::JumpUnless : opFor(node.op), otherwise);
    compile(node.operands[1]);
    m_emitter.jump(Op::Jump, done);
    m_emitter.setDepth(m_emitter.depth() - 1);
    m_emitter.place(otherwise);
    if (isIf)
        compile(node.operands[2]);
    else
        m_emitter.push(engine::Value{node.op == Syntax::Operator::Or});
    m_emitter.place(done);
}

void ExpressionCompiler::checkMayAsk(Span span)
{
    if (!mode.mayAsk)
        m_compilation.report(
            Code::WrongType,
            Tr::tr("“%1” rolls dice or asks the player, which cannot be done here.").arg(sourceOf(span)),
            *m_source, span);
}

} // namespace clockmaker::lowering
