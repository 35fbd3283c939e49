#include "core/game/report/put_back.h"

#include "core/base/tr.h"
#include "core/compile/pending_values.h"
#include "core/engine/piles.h"
#include "core/game/amendments.h"
#include "core/game/clocks.h"
#include "core/game/face_down.h"
#include "core/game/snapshot/snapshot.h"

namespace clockmaker::game {
namespace {

/// Compares two positions of the same design.
class Comparison {
public:
    Comparison(const Position& from, const Position& to) : m_from(from), m_to(to) {}

    QStringList lines()
    {
        if (m_from.turn() != m_to.turn())
            m_lines
                << Tr::tr("Set the table as it stood in %1").arg(turnName(*m_to.compiled, 0, m_to.turn()));
        for (const ValueSymbol& global : m_to.symbols().globals)
            compare(global);
        for (int table = 0; table < m_to.symbols().tables.size(); ++table) {
            compareRecords(table);
            if (m_to.layout(table).isOrdered)
                compareOrder(table);
            if (m_to.symbols().tables[table].deck >= 0)
                comparePiles(table);
        }
        return m_lines;
    }

private:
    void compare(const ValueSymbol& symbol, int table = -1, engine::Value record = engine::none)
    {
        const engine::Value before = m_from.valueOf(symbol, table, record);
        const engine::Value after = m_to.valueOf(symbol, table, record);
        const auto coming = [&](const Position& position) {
            return comingValue(*position.compiled, position.state(), symbol, table, record);
        };
        const std::optional<engine::Value> pending = coming(m_to);
        if ((before == after && coming(m_from) == pending) || m_from.hides(symbol, table, record) ||
            m_to.hides(symbol, table, record) ||
            holdsUnseenCard(m_from, symbol.title, symbol.type, table, before) ||
            holdsUnseenCard(m_to, symbol.title, symbol.type, table, after))
            return;
        // A record's changes share a line, as they are all made to one piece on the table.
        const bool continues = table >= 0 && m_lastRecord == std::pair(table, record);
        m_lastRecord = {table, record};
        QString change =
            describeChange(m_to, table < 0 || continues ? QString() : m_to.recordName(table, record), table,
                           symbol, before, after);
        const QString name = table < 0 || continues
                                 ? symbol.title
                                 : Tr::tr("%1: %2").arg(m_to.recordName(table, record), symbol.title);
        if (before == after && !pending)
            change = Tr::tr("%1 has no change pending").arg(name);
        else if (pending)
            change = Tr::tr("%1 is %2, with a change to %3 pending")
                         .arg(name, m_to.display(symbol.type, after), m_to.display(symbol.type, *pending));
        if (continues)
            m_lines.last() += QStringLiteral(" · ") + change;
        else
            m_lines << change;
    }

    void compareRecords(int table)
    {
        const engine::Value records = std::max(m_from.cells(table).size(), m_to.cells(table).size());
        const bool ofPairs = m_to.layout(table).of >= 0;
        for (engine::Value record = 0; record < records; ++record) {
            const bool wasIn = m_from.hasRecord(table, record);
            const bool isIn = m_to.hasRecord(table, record);
            if (wasIn && isIn) {
                for (const ValueSymbol& column : m_to.symbols().tables[table].columns)
                    compare(column, table, record);
            } else if (wasIn && !ofPairs) {
                m_lines << Tr::tr("Take %1 off").arg(m_from.recordName(table, record));
            } else if (isIn && !ofPairs) {
                m_lines << Tr::tr("Put %1 back").arg(m_to.recordName(table, record));
            }
        }
    }

    void compareOrder(int table)
    {
        if (m_from.cells(table).order == m_to.cells(table).order)
            return;
        QStringList names;
        for (const engine::Value record : m_to.records(table))
            names << m_to.recordName(table, record);
        m_lines << Tr::tr("Put %1 in this order: %2")
                       .arg(m_to.symbols().tables[table].title, names.join(QStringLiteral(", ")));
    }

    /// Where the player cannot tell the face-down piles apart, their cards all go back by way of the first.
    void comparePiles(int table)
    {
        if (isDealtInSecret(*m_to.compiled, table))
            return;
        const TableSymbol& symbol = m_to.symbols().tables[table];
        const engine::DeckLayout& deck = m_to.compiled->program.decks[symbol.deck];
        const auto copies = [&](const Position& position, int pile, engine::Value card) {
            return pile == 0 ? faceDownCopies(position, table, card)
                             : position.state().cards[deck.indexOf(pile, card)];
        };
        for (int pile = 0; pile < deck.piles; ++pile) {
            if (pile > 0 && symbol.isFaceDown(pile)) {
                if (const auto size = static_cast<int>(engine::pileSize(m_to.state(), deck, pile));
                    size != engine::pileSize(m_from.state(), deck, pile))
                    m_lines << Tr::tr("Leave %n card(s) face down in the %1 pile of %2", nullptr, size)
                                   .arg(symbol.piles[pile], symbol.title);
                continue;
            }
            for (engine::Value card = 0; card < deck.cards; ++card) {
                if (const auto more = static_cast<int>(copies(m_to, pile, card) - copies(m_from, pile, card));
                    more > 0) {
                    m_lines << returnPattern(symbol.deck, pile, card, more)
                                   .arg(symbol.piles[pile], symbol.title, m_to.recordName(table, card));
                }
            }
        }
    }

    QString returnPattern(int deck, int pile, engine::Value card, int copies) const
    {
        const std::vector<engine::StackedCard>& stacked = m_to.state().stacked;
        if (std::ranges::find(stacked, engine::StackedCard{deck, pile, true, card}) != stacked.end())
            return Tr::tr("Return %n × %3 to the bottom of the %1 pile of %2", nullptr, copies);
        return pile == 0 ? Tr::tr("Return %n × %3 to the top of the %1 pile of %2", nullptr, copies)
                         : Tr::tr("Return %n × %3 to the %1 pile of %2", nullptr, copies);
    }

    const Position& m_from;
    const Position& m_to;
    QStringList m_lines;
    std::pair<int, engine::Value> m_lastRecord{-1, engine::none};
};

} // namespace

QStringList whatToPutBack(const Position& from, const Position& to)
{
    if (from.compiled == to.compiled)
        return Comparison(from, to).lines();
    const std::optional<Snapshot> snapshot = Snapshot::read(takeSnapshot(from));
    return snapshot ? Comparison(snapshot->restore(to.compiled, to.revision).position, to).lines()
                    : QStringList{};
}

} // namespace clockmaker::game
