#include "core/game/face_down.h"

#include "core/base/tr.h"
#include "core/dice/generator.h"
#include "core/engine/piles.h"

#include <algorithm>

namespace clockmaker::game {
namespace {

const engine::DeckLayout& deckOfTable(const Position& position, int table)
{
    return position.compiled->program.decks[position.symbols().tables[table].deck];
}

engine::Value copiesInPile(const Position& position, int table, int pile, engine::Value card)
{
    return position.state().cards[deckOfTable(position, table).indexOf(pile, card)];
}

const engine::Instruction& instructionAsking(const Position& position)
{
    return position.compiled->program.code[position.state().frames[position.request.frame].next];
}

/// None if the pile has no shuffled card.
engine::Value standInFor(const Position& position, int table, engine::Value card, int pile)
{
    const QString back = backOfCard(position, table, card);
    QList<engine::Value> alike;
    QList<engine::Value> others;
    for (engine::Value each = 0; each < deckOfTable(position, table).cards; ++each) {
        if (engine::shuffledCopies(position.compiled->program, position.state(),
                                   position.symbols().tables[table].deck, pile, each) > 0)
            (backOfCard(position, table, each) == back ? alike : others) << each;
    }
    const QList<engine::Value>& cards = alike.isEmpty() ? others : alike;
    dice::Generator generator(static_cast<std::uint64_t>(position.randomState.chances),
                              static_cast<std::uint64_t>(card));
    return cards.isEmpty() ? engine::none : cards[generator.below(cards.size())];
}

} // namespace

QString backOfCard(const Position& position, int table, engine::Value card)
{
    QStringList parts;
    for (const ValueSymbol& column : position.symbols().tables[table].columns) {
        if (column.onBack && !position.hides(column, table, card))
            parts << Tr::tr("%1: %2").arg(
                column.title, position.display(column.type, position.valueOf(column, table, card)));
    }
    return parts.join(QStringLiteral(", "));
}

QString faceDownCard(const Position& position, int table, engine::Value card)
{
    const QString back = backOfCard(position, table, card);
    //: %1 is what its back shows.
    return back.isEmpty() ? Tr::tr("A face-down card") : Tr::tr("A face-down card (%1)").arg(back);
}

engine::Value faceDownCopies(const Position& position, int table, engine::Value card)
{
    engine::Value copies = 0;
    for (int pile = 0; pile < deckOfTable(position, table).piles; ++pile) {
        if (position.symbols().tables[table].isFaceDown(pile))
            copies += copiesInPile(position, table, pile, card);
    }
    return copies;
}

bool hasCardsAside(const Position& position, int table)
{
    return std::ranges::any_of(position.symbols().tables[table].faceDownPiles, [&](int pile) {
        return pile > 0 && engine::pileSize(position.state(), deckOfTable(position, table), pile) > 0;
    });
}

bool isPeeking(const Position& position)
{
    return position.request.kind == engine::Request::Kind::Card &&
           instructionAsking(position).op == engine::Op::PeekCard;
}

bool mayTurnUp(const Position& position, engine::Value card)
{
    if (position.request.kind != engine::Request::Kind::Card || instructionAsking(position).b != 0)
        return false;
    const int table = position.requestSite().type.index;
    return card >= 0 && card < deckOfTable(position, table).cards &&
           faceDownCopies(position, table, card) > copiesInPile(position, table, 0, card);
}

void bringCardTo(Position& position, int table, engine::Value card, int pile)
{
    const TableSymbol& symbol = position.symbols().tables[table];
    if (!symbol.isFaceDown(pile) || copiesInPile(position, table, pile, card) > 0)
        return;
    const engine::Value standIn = standInFor(position, table, card, pile);
    const engine::Program& program = position.compiled->program;
    engine::State& state = position.machine.state();
    for (int other = 0; standIn != engine::none && other < symbol.piles.size(); ++other) {
        if (symbol.isFaceDown(other) && engine::moveCard(program, state, symbol.deck, card, other, pile)) {
            engine::moveCard(program, state, symbol.deck, standIn, pile, other);
            return;
        }
    }
}

} // namespace clockmaker::game
