#include "core/render/print/prose/player_view.h"

#include "core/model/hidden_values.h"
#include "core/model/lookup.h"

namespace clockmaker::print {
namespace {

class DesignMasker {
public:
    DesignMasker(const game::Position& opening, const game::Position& now) : m_opening(opening), m_now(now) {}

    void maskSetting(Variable& setting)
    {
        const ValueSymbol* symbol = findById(m_now.symbols().globals, setting.id);
        if (!symbol)
            return;
        const engine::Value value = m_now.state().globals[static_cast<std::size_t>(symbol->slot)];
        if (m_now.hides(*symbol))
            setting.value = {hiddenMark};
        else if (value != symbol->initial)
            setting.value = literalOf(m_now.words(), symbol->type, value);
    }

    void maskVariable(Variable& variable)
    {
        if (hides(findById(m_now.symbols().globals, variable.id)))
            variable.value = {hiddenMark};
    }

    /// `table` is the deck's.
    void maskCards(Deck& deck, int table)
    {
        const TableSymbol& symbol = m_now.symbols().tables[table];
        for (const Variable& column : std::as_const(deck.columns)) {
            for (qsizetype card = 0; canBeHidden(column) && card < deck.cards.size(); ++card) {
                if (card < symbol.records.size() && !hides(findById(symbol.columns, column.id), table, card))
                    continue;
                QList<Cell>& cells = deck.cards[card].cells;
                cells.removeIf([&column](const Cell& cell) { return cell.column.text == column.name; });
                cells << Cell{{column.name}, {hiddenMark}};
            }
        }
    }

private:
    bool hides(const ValueSymbol* symbol, int table = -1, engine::Value record = engine::none)
    {
        return !symbol || m_opening.hides(*symbol, table, record) || m_now.hides(*symbol, table, record);
    }

    const game::Position& m_opening;
    const game::Position& m_now;
};

/// Their conditions can be worked out only while their flow runs, so any condition hides them.
void maskLocals(QList<Variable>& locals)
{
    for (Variable& local : locals) {
        if (canBeHidden(local))
            local.value = {hiddenMark};
    }
}

} // namespace

Design designAsKnown(const game::Position& opening, const game::Position& now)
{
    Design design = now.compiled->design;
    DesignMasker masker(opening, now);
    for (Variable& setting : design.settings)
        masker.maskSetting(setting);
    for (Variable& variable : design.variables)
        masker.maskVariable(variable);
    for (int deck = 0; deck < design.decks.size(); ++deck)
        masker.maskCards(design.decks[deck], static_cast<int>(design.sheets.size()) + deck);
    for (Flow& flow : design.flows) {
        maskLocals(flow.parameters);
        maskLocals(flow.locals);
    }
    return design;
}

} // namespace clockmaker::print
