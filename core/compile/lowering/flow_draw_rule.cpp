// How a Draw step finds its card, and which cards the player has not seen.

#include "core/compile/lowering/flow_compiler.h"
#include "core/model/lookup.h"

namespace clockmaker::lowering {
namespace {

/// A card that is drawn and put back on the first pile has been seen.
bool drawsUnseen(const DrawRule& rule, const TableSymbol& deck)
{
    const auto to = static_cast<int>(rule.to.isEmpty() ? 1 : deck.piles.indexOf(rule.to.text));
    return to > 0 && deck.isFaceDown(to);
}

int slotOfLocal(const Reference& value)
{
    const bool isLocal = value.kind == Reference::Kind::Local && value.local->role == Local::Role::FlowValue;
    return isLocal ? engine::Frame::FirstParameter + value.local->index : -1;
}

} // namespace

void FlowCompiler::findRow(const Step& step, const DrawRule& rule)
{
    const int table = m_compilation.findDeck(rule.deck);
    const int from = m_compilation.findPile(table, rule.from, 0);
    const int to = m_compilation.findPile(table, rule.to, 1);
    const bool isUnseen = table >= 0 && drawsUnseen(rule, m_compilation.symbols().tables.at(table));
    // Whatever other steps put in the local, the rest of this one reads a card that has been turned up.
    if (!isUnseen)
        m_expressions.unseenCards.remove(slotOfCard(rule, table));
    if (from < 0 || to < 0) {
        m_emitter.failWithLastError(m_frameSize + 1);
    } else {
        const int deck = m_compilation.symbols().tables.at(table).deck;
        const bool refills = std::ranges::none_of(step.rows, &Row::fallback);
        if (refills) {
            const Label stocked = m_emitter.newLabel();
            m_emitter.add(Op::Refill, deck, from, to);
            m_emitter.add(Op::CountCards, deck, from);
            m_emitter.jump(Op::JumpIf, stocked);
            m_emitter.add(Op::Fail, static_cast<int>(engine::Fault::EmptyDeck));
            m_emitter.place(stocked);
        }
        m_emitter.addAt(
            m_compilation.addSite(
                {.kind = SiteInfo::Kind::Records, .type = recordType(table), .faceDown = isUnseen}),
            Op::DrawCard, deck, from, to);
        m_emitter.setFinder(Op::DrawCard, m_emitter.here() - 1);
    }
    findRowForRecord(step, table, isUnseen);
}

int FlowCompiler::slotOfCard(const DrawRule& rule, int table) const
{
    const std::optional<BoundName> card = rule.footprint().binds;
    const NameScope& names = m_compilation.namesInFlows.at(m_compilation.flow);
    return card ? slotOfLocal(names.findReceiver(card->name, recordType(table))) : -1;
}

QSet<int> FlowCompiler::unseenCards() const
{
    if (m_compilation.design().decks.isEmpty())
        return {};
    const NameScope& names = m_compilation.namesInFlows.at(m_compilation.flow);
    const QList<TableSymbol>& tables = m_compilation.symbols().tables;
    QSet<int> found;
    const auto give = [&](const QString& target, const Expression& value) {
        if (!target.isEmpty() && m_expressions.isTopCard(value))
            found << slotOfLocal(names.findValue(target.trimmed()));
    };
    const auto carryOut = [&](const QList<Effect>& effects) {
        for (const Effect& effect : effects) {
            if (const auto* set = std::get_if<SetValue>(&effect.operation))
                give(set->target.text, set->value);
        }
    };
    for (const Step& step : m_flow.steps) {
        if (const auto* draw = std::get_if<DrawRule>(&step.rule)) {
            const int table = indexOfName(tables, draw->deck.text);
            if (table >= 0 && drawsUnseen(*draw, tables[table]))
                found << slotOfCard(*draw, table);
        }
        carryOut(step.effects);
        for (const Row& row : step.rows) {
            give(step.gives.text, row.value);
            carryOut(row.effects);
        }
    }
    found.remove(-1);
    return found;
}

} // namespace clockmaker::lowering
