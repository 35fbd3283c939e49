// How a Draw step finds its card.

#include "core/compile/lowering/flow_compiler.h"

namespace clockmaker::lowering {

void FlowCompiler::findRow(const Step& step, const DrawRule& rule)
{
    const int table = m_compilation.findDeck(rule.deck);
    const int from = m_compilation.findPile(table, rule.from, 0);
    const int to = m_compilation.findPile(table, rule.to, 1);
    // A card that is drawn and put back has been seen.
    const bool isUnseen = to > 0 && m_compilation.symbols().tables.at(table).isFaceDown(to);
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

} // namespace clockmaker::lowering
