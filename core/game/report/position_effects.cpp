#include "core/game/report/position_effects.h"

#include "core/compile/pending_values.h"
#include "core/engine/piles.h"
#include "core/expression/spelling.h"

namespace clockmaker::game {
namespace {

using engine::RecordTable;

/// A record that a game added has no name that the design knows, so an example calls it by a local.
QString addedName(const Position& position, int table, engine::Value record)
{
    return quotedIfNeeded(
        QStringLiteral("%1_%2").arg(position.symbols().tables[table].name, QString::number(record + 1)));
}

QList<Effect> deckEffects(const Position& position)
{
    QList<Effect> effects;
    for (const engine::DeckLayout& deck : position.compiled->program.decks) {
        const TableSymbol& symbol = position.symbols().tables[deck.table];
        effects << Effect{RebuildDeck{{symbol.name}}};
        for (int pile = 1; pile < deck.piles; ++pile) {
            for (engine::Value card = 0; card < deck.cards; ++card) {
                const MoveCard move{expressionFor(position, recordType(deck.table), card),
                                    {symbol.piles.first()},
                                    {symbol.piles[pile]}};
                effects.insert(effects.size(), position.state().cards[deck.indexOf(pile, card)],
                               Effect{move});
            }
        }
    }
    // They are listed from the top down, so those on top are put there last to first.
    QList<Effect> onTop;
    for (const engine::StackedCard& stacked : position.state().stacked) {
        if (engine::isKnownByBack(stacked))
            continue;
        const int table = position.compiled->program.decks[stacked.deck].table;
        const Name pile{position.symbols().tables[table].piles[stacked.pile]};
        const Effect move{MoveCard{expressionFor(position, recordType(table), stacked.card), pile, pile,
                                   stacked.atBottom ? MoveCard::Position::Bottom : MoveCard::Position::Top}};
        if (stacked.atBottom)
            effects << move;
        else
            onTop.prepend(move);
    }
    return effects + onTop;
}

QList<Effect> orderEffects(const Position& opening, const Position& position)
{
    QList<Effect> effects;
    for (int table = 0; table < position.symbols().tables.size(); ++table) {
        if (position.cells(table).order == opening.cells(table).order)
            continue;
        const QList<engine::Value> records = position.records(table);
        for (qsizetype index = 0; index < records.size(); ++index)
            effects << Effect{MoveRecord{expressionFor(position, recordType(table), records[index]),
                                         {QString::number(index + 1)}}};
    }
    return effects;
}

QList<Effect> pendingEffects(const Position& position)
{
    QList<Effect> effects;
    for (const engine::PendingChange& change : position.state().pending) {
        const engine::DeferredValue& value = position.compiled->program.deferred[change.deferred];
        const ValueSymbol& symbol = deferredSymbol(position.symbols(), value);
        Expression target{quotedIfNeeded(symbol.name)};
        if (value.table >= 0)
            target.text.prepend(expressionFor(position, recordType(value.table), change.record).text + u'.');
        const Expression operand = expressionFor(position, symbol.type, change.value);
        effects << (change.isSet ? Effect{SetValue{target, operand, true}}
                                 : Effect{AddAmount{operand, target, true}});
    }
    return effects;
}

} // namespace

Expression expressionFor(const Position& position, Type type, engine::Value value)
{
    const QString literal = literalOf(position.words(), type, value).text;
    if (value == engine::none || type.kind == Type::Kind::Number || type.kind == Type::Kind::YesNo)
        return {literal};
    if (type.kind == Type::Kind::Text)
        return {quotedIfNeeded(literal) == literal ? u'"' + literal + u'"' : quotedIfNeeded(literal)};
    if (type.kind == Type::Kind::Name)
        return {quotedIfNeeded(literal)};
    const std::int32_t of = position.layout(type.index).of;
    if (of >= 0) {
        const auto member = [&](RecordTable::Column column) {
            return expressionFor(position, recordType(of), position.cells(type.index).cell(value, column))
                .text;
        };
        return {QStringLiteral("%1(%2, %3)")
                    .arg(quotedIfNeeded(position.symbols().tables[type.index].name),
                         member(RecordTable::First), member(RecordTable::Second))};
    }
    const Position opening(position.compiled, position.revision);
    if (value >= opening.cells(type.index).size())
        return {addedName(position, type.index, value)};
    return {quotedIfNeeded(literalOf(opening.words(), type, value).text)};
}

QList<SetValue> valuesChanged(const Position& before, const Position& after)
{
    QList<SetValue> changes;
    for (const ValueSymbol& global : after.symbols().globals) {
        if (const engine::Value value = after.valueOf(global); value != before.valueOf(global))
            changes << SetValue{{quotedIfNeeded(global.name)}, expressionFor(after, global.type, value)};
    }
    for (int table = 0; table < after.symbols().tables.size(); ++table) {
        for (engine::Value record = 0; record < after.cells(table).size(); ++record) {
            for (const ValueSymbol& column : after.symbols().tables[table].columns) {
                const engine::Value value = after.valueOf(column, table, record);
                if (value == (record < before.cells(table).size() ? before.valueOf(column, table, record)
                                                                  : column.initial))
                    continue;
                const QString owner = expressionFor(after, recordType(table), record).text;
                changes << SetValue{{owner + u'.' + quotedIfNeeded(column.name)},
                                    expressionFor(after, column.type, value)};
            }
        }
    }
    return changes;
}

QList<Effect> effectsLeadingTo(const Position& position)
{
    Position opening(position.compiled, position.revision);
    opening.machine.buildDecks();
    QList<Effect> effects;
    QList<Effect> removed;
    for (int table = 0; table < position.symbols().tables.size(); ++table) {
        const Name sheet{position.symbols().tables[table].name};
        for (engine::Value record = 0; position.isPlain(table) && record < position.cells(table).size();
             ++record) {
            if (record >= opening.cells(table).size())
                effects << Effect{AddRecord{sheet, {addedName(position, table, record)}}};
            if (!position.hasRecord(table, record))
                removed << Effect{RemoveRecord{expressionFor(position, recordType(table), record)}};
        }
    }
    for (const SetValue& change : valuesChanged(opening, position))
        effects << Effect{change};
    effects << pendingEffects(position) << removed << orderEffects(opening, position);
    if (opening.state().cards != position.state().cards || !position.state().stacked.empty())
        effects << deckEffects(position);
    return effects;
}

} // namespace clockmaker::game
