#include "core/game/scene/pieces/piece_values.h"

#include "core/base/tr.h"
#include "core/compile/pending_values.h"
#include "core/game/face_down.h"
#include "core/game/out_of_game.h"
#include "core/game/scene/return_types.h"
#include "core/game/shown_values.h"

namespace clockmaker::game {
namespace {

using Kind = scene::ValueColumn::Kind;

constexpr int mostChoices = 250;

ScenePieceValue hiddenValue()
{
    return {.text = Tr::tr("hidden").toStdString(), .isUnseen = true};
}

scene::PieceValue plainNumber(engine::Value number)
{
    return {.text = std::to_string(number), .written = std::to_string(number), .number = number};
}

scene::PieceValue copiesIn(const Position& position, int table, int pile, engine::Value card)
{
    const TableSymbol& deck = position.symbols().tables[table];
    if (isDealtInSecret(*position.compiled, table) ||
        (deck.isFaceDown(pile) && hasCardsAside(position, table)))
        return hiddenValue();
    return plainNumber(
        position.state().cards[position.compiled->program.decks[deck.deck].indexOf(pile, card)]);
}

} // namespace

scene::ValueColumn valueColumnOf(const Position& position, const ValueSymbol& symbol, int index)
{
    scene::ValueColumn column{.title = symbol.title.toStdString(), .index = index};
    const bool isRecord = symbol.type.kind == Type::Kind::Record;
    if (symbol.type == yesNoType) {
        column.kind = Kind::YesNo;
    } else if (symbol.type == numberType) {
        column.kind = Kind::Number;
    } else if (isRecord ? position.cells(symbol.type.index).size() <= mostChoices
                        : symbol.type.kind == Type::Kind::Name) {
        QList<engine::Value> values = possibleValues(position.words(), symbol.type);
        if (isRecord || symbol.initial == engine::none)
            values << engine::none;
        column.kind = Kind::OneOf;
        column.choices.reserve(static_cast<std::size_t>(values.size()));
        for (const engine::Value value : std::as_const(values))
            column.choices.push_back({position.display(symbol.type, value).toStdString(),
                                      literalOf(position.words(), symbol.type, value).text.toStdString()});
    }
    return column;
}

scene::PieceValue pieceValueOf(const Position& position, const ValueSymbol& symbol, int table,
                               engine::Value record)
{
    if (position.hides(symbol, table, record))
        return hiddenValue();
    const engine::Value value = position.valueOf(symbol, table, record);
    scene::PieceValue shown{.text = shownValue(position, symbol, table, record).toStdString()};
    shown.isPending = comingValue(*position.compiled, position.state(), symbol, table, record).has_value();
    shown.isBlank = (value == engine::none && !shown.isPending) || shown.text.empty();
    shown.isUnseen = holdsUnseenCard(position, symbol.title, symbol.type, table, value);
    if (!shown.isUnseen)
        shown.written = literalOf(position.words(), symbol.type, value).text.toStdString();
    if (value != engine::none && (symbol.type == numberType || symbol.type == yesNoType))
        shown.number = value;
    return shown;
}

std::vector<scene::ValueColumn> allColumnsOf(const Position& position, int table)
{
    const TableSymbol& sheet = position.symbols().tables[table];
    std::vector<scene::ValueColumn> columns;
    columns.reserve(static_cast<std::size_t>(1 + sheet.piles.size() + sheet.columns.size()));
    if (position.layout(table).isOrdered)
        columns.push_back({Tr::tr("Place", "on a track").toStdString(), Kind::Place});
    for (int pile = 0; pile < sheet.piles.size(); ++pile)
        //: Over the number of a card's copies. %1 is a pile, such as "discard".
        columns.push_back({Tr::tr("In %1").arg(sheet.piles[pile]).toStdString(), Kind::Pile, pile});
    for (int index = 0; index < sheet.columns.size(); ++index)
        columns.push_back(valueColumnOf(position, sheet.columns[index], index));
    return columns;
}

scene::Roster::Row rosterRowOf(const Position& position, int table,
                               const std::vector<scene::ValueColumn>& columns, engine::Value record,
                               engine::Value place)
{
    scene::Roster::Row row{.record = record,
                           .key = {},
                           .name = position.recordName(table, record).toStdString(),
                           .isOut = isOut(position, table, record)};
    row.cells.reserve(columns.size());
    for (const scene::ValueColumn& column : columns) {
        if (column.kind == Kind::Place)
            row.cells.push_back(plainNumber(place));
        else if (column.kind == Kind::Pile)
            row.cells.push_back(copiesIn(position, table, column.index, record));
        else
            row.cells.push_back(pieceValueOf(position, position.symbols().tables[table].columns[column.index],
                                             table, record));
    }
    return row;
}

} // namespace clockmaker::game
