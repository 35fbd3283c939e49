// The effects on decks.

#include "core/base/tr.h"
#include "core/compile/lowering/effect_compiler.h"

#include <QScopedValueRollback>

#include <array>

namespace clockmaker::lowering {

void EffectCompiler::operation(const MoveCard& move)
{
    const Type type = m_expressions.value(move.card.text, anyRecordType);
    if (type.kind == Type::Kind::Unknown)
        return;
    if (type.kind != Type::Kind::Record || m_compilation.symbols().tables.at(type.index).deck < 0) {
        m_compilation.report(Code::WrongType, Tr::tr("“%1” is not a card.").arg(move.card.text),
                             move.card.text);
        return;
    }
    const TableSymbol& deck = m_compilation.symbols().tables.at(type.index);
    const int from =
        m_compilation.findPile(type.index, move.from, m_expressions.isTopCard(move.card) ? 0 : 1);
    const int to = m_compilation.findPile(type.index, move.to, 0);
    constexpr std::array ops{Op::MoveCard, Op::PutOnTop, Op::PutAtBottom};
    m_emitter.duplicate();
    m_emitter.add(ops.at(static_cast<std::size_t>(move.position)), deck.deck, from, to);
    m_emitter.note({.kind = SiteInfo::Kind::CardMoved,
                    .source = deck.piles.value(to),
                    .type = type,
                    .index = static_cast<int>(move.position),
                    .faceDown = deck.isFaceDown(from) && deck.isFaceDown(to)},
                   {.values = 1, .dropped = 1});
}

void EffectCompiler::operation(const RebuildDeck& rebuild)
{
    const int table = m_compilation.findDeck(rebuild.deck);
    const ExpressionCompiler::IsolatedScope scope(m_expressions);
    if (table >= 0)
        rebuildDeck(table);
}

void EffectCompiler::rebuildDeck(int table)
{
    const QScopedValueRollback mode(m_expressions.mode, {.mayAsk = false});
    const int deck = m_compilation.symbols().tables.at(table).deck;
    const QList<Record>& cards = m_compilation.design().decks[deck].cards;
    const SecretTracker::Rule copies(m_compilation.secrets);
    for (int card = 0; card < m_compilation.program().decks[deck].cards; ++card) {
        m_expressions.valueOr(cards[card].copies, numberType, 1);
        m_emitter.add(Op::SetCopies, deck, card);
    }
    m_compilation.secrets.countCopies(table);
}

void EffectCompiler::operation(const ShuffleDeck& shuffle)
{
    const int table = m_compilation.findDeck(shuffle.deck);
    const int pile = m_compilation.findPile(table, shuffle.pile, 0);
    if (pile < 0)
        return;
    const TableSymbol& deck = m_compilation.symbols().tables.at(table);
    m_emitter.add(Op::Shuffle, deck.deck, pile);
    m_emitter.note({.kind = SiteInfo::Kind::Shuffled,
                    .source = pile == 0 ? QString() : deck.piles[pile],
                    .type = recordType(table)});
}

} // namespace clockmaker::lowering
