#include "core/engine/piles.h"

#include "core/game/face_down.h"
#include "core/game/scene/pieces/piece_kinds.h"

#include <algorithm>

namespace clockmaker::game {
namespace {

/// The engine keeps no order for cards that are simply discarded, so the last one seen lies on top.
engine::Value faceUpTop(const Position& position, int deck, int pile, const QList<engine::Value>& seen)
{
    const engine::Program& program = position.compiled->program;
    const auto last = std::ranges::find_if(seen, [&](engine::Value card) {
        return card >= 0 && card < program.decks[deck].cards &&
               position.state().cards[program.decks[deck].indexOf(pile, card)] > 0;
    });
    const engine::Value known = engine::knownTop(program, position.state(), deck, pile);
    return known != engine::none || last == seen.end() ? known : *last;
}

engine::Value faceDownTop(const Position& position, int deck, int pile)
{
    const engine::Value known = engine::knownTop(position.compiled->program, position.state(), deck, pile);
    return known == engine::none && pile == 0 ? engine::topStandIn(position.state(), deck) : known;
}

} // namespace

scene::Piles pilesOf(const Position& position, int table, const QList<engine::Value>& seen)
{
    scene::Piles shown;
    if (isDealtInSecret(*position.compiled, table))
        return shown;
    const TableSymbol& symbol = position.symbols().tables[table];
    const Deck& deck = position.design().decks[symbol.deck];
    const engine::DeckLayout& layout = position.compiled->program.decks[symbol.deck];
    shown.piles.reserve(static_cast<std::size_t>(layout.piles));
    for (int index = 0; index < layout.piles; ++index) {
        scene::Piles::Pile pile{.name = humanised(symbol.piles[index]).toStdString(),
                                .count = engine::pileSize(position.state(), layout, index),
                                .isFaceDown = symbol.isFaceDown(index)};
        if (pile.isFaceDown) {
            pile.picture = deck.backPicture.text.toStdString();
            if (const engine::Value top = faceDownTop(position, symbol.deck, index); top != engine::none)
                pile.top = backOfCard(position, table, top).toStdString();
        } else if (const engine::Value top = faceUpTop(position, symbol.deck, index, seen);
                   top != engine::none) {
            pile.top = position.recordName(table, top).toStdString();
            pile.picture = deck.cards.value(top).picture.text.toStdString();
        }
        shown.piles.push_back(std::move(pile));
    }
    return shown;
}

} // namespace clockmaker::game
