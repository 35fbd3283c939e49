// The functions that read pending changes, and the order of cards and records.

#include "core/base/tr.h"
#include "core/compile/lowering/deferred_values.h"
#include "core/compile/lowering/expression_compiler.h"
#include "core/compile/pending_values.h"

#include <QScopedValueRollback>

namespace clockmaker::lowering {

bool ExpressionCompiler::positionFunction(const Syntax& call)
{
    using Idiom = Function::Idiom;
    switch (call.refers.function->idiom) {
    case Idiom::Coming: coming(call.operands[0]); break;
    case Idiom::Top: topCard(call); break;
    case Idiom::Place:
        compile(call.operands[0]);
        m_emitter.add(Op::PlaceOf, call.operands[0].type.index);
        break;
    case Idiom::AtPlace:
        use(call.operands[0].refers, call.operands[0].span);
        compile(call.operands[1]);
        m_emitter.add(Op::RecordAt, call.operands[0].refers.index);
        break;
    case Idiom::Distance:
    case Idiom::Toward: way(call); break;
    default: return false;
    }
    // An operand that only names something is not compiled, so its problems have not been reported.
    if (!hasIdiom(call, Idiom::Coming) && !hasIdiom(call, Idiom::Place))
        report(call.operands[0]);
    explain(call);
    return true;
}

void ExpressionCompiler::coming(const Syntax& stored)
{
    const QScopedValueRollback explains(mode.explains, false);
    if (stored.isBroken || !stored.refers.isStored()) {
        compile(stored);
        return;
    }
    const Storage storage = reach(stored);
    if (storage.kind == Storage::Kind::Cell)
        m_emitter.duplicate();
    else
        m_emitter.push(engine::none);
    load(storage);
    // A query cannot add to the program, and nothing is ever pending for a value that is not listed there.
    const int deferred = ownTexts ? findDeferred(m_compilation.program(), storage.table, storage.symbol.slot)
                                  : deferredIndexOf(m_compilation, storage);
    m_emitter.add(Op::LoadComing, storage.table, storage.symbol.slot, deferred);
    report(stored);
}

void ExpressionCompiler::topCard(const Syntax& call)
{
    const Syntax& deck = call.operands[0];
    use(deck.refers, deck.span);
    m_readsFace = true;
    if (!mode.mayAsk)
        m_compilation.report(
            Code::WrongType,
            Tr::tr("“%1” looks at a card, which cannot be done here.").arg(sourceOf(call.span)), *m_source,
            call.span);
    m_emitter.addAt(m_compilation.addSite({.kind = SiteInfo::Kind::Records,
                                           .source = sourceOf(call.span),
                                           .type = recordType(deck.refers.index),
                                           .faceDown = true}),
                    Op::PeekCard, m_compilation.symbols().tables.value(deck.refers.index).deck);
}

bool ExpressionCompiler::isTopCard(const Expression& expression) const
{
    const Resolved tree = m_names.resolve(expression.text, anyRecordType);
    return tree && hasIdiom(*tree, Function::Idiom::Top);
}

} // namespace clockmaker::lowering
