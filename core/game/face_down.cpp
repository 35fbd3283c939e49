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

/// Whether the code at `at` takes a card of `table` only to read its back, or to move it aside unseen.
bool usesOnlyBack(const Position& position, int table, engine::Address at)
{
    using engine::Op;
    const std::vector<engine::Instruction>& code = position.compiled->program.code;
    while (code[at].op == Op::Note && code[at].b == 0)
        ++at;
    const TableSymbol& deck = position.symbols().tables[table];
    if (code[at].op == Op::LoadSlot && code[at + 1].op == Op::MoveCard)
        return deck.faceDownPiles.contains(code[at + 1].c);
    return code[at].op == Op::LoadCell && std::ranges::any_of(deck.columns, [&](const ValueSymbol& column) {
               return column.onBack && column.slot == code[at].b;
           });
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

bool needsOnlyBack(const Position& position)
{
    if (!isPeeking(position))
        return false;
    const SiteInfo& site = position.requestSite();
    const std::vector<engine::Instruction>& code = position.compiled->program.code;
    const engine::Address next = position.state().frames[position.request.frame].next + 1;
    if (code[next].op != engine::Op::StoreSlot)
        return usesOnlyBack(position, site.type.index, next);
    // It is kept in a local, so every use of that counts.
    for (engine::Address at = 0; at < std::ssize(code); ++at) {
        if (code[at].op == engine::Op::LoadSlot && code[at].a == code[next].a &&
            position.compiled->site(code[at].site).place.flow == site.place.flow &&
            !usesOnlyBack(position, site.type.index, at + 1))
            return false;
    }
    return true;
}

engine::Value standInAskedAbout(const Position& position)
{
    if (position.request.kind != engine::Request::Kind::Card || instructionAsking(position).b != 0)
        return engine::none;
    return engine::topStandIn(position.state(), instructionAsking(position).a);
}

bool matchesSeenBack(const Position& position, engine::Value card)
{
    const engine::Value standIn = standInAskedAbout(position);
    if (standIn == engine::none)
        return true;
    const int table = position.requestSite().type.index;
    return position.hasRecord(table, card) &&
           backOfCard(position, table, card) == backOfCard(position, table, standIn);
}

bool holdsUnseenCard(const Position& position, const QString& title, Type type, int table,
                     engine::Value value)
{
    const auto givesUnseen = [&](const SiteInfo& site) {
        return site.faceDown && site.index == table && site.type == type && site.source == title &&
               (site.kind == SiteInfo::Kind::Changed || site.kind == SiteInfo::Kind::PutOff);
    };
    return value != engine::none && type.kind == Type::Kind::Record &&
           position.symbols().tables[type.index].deck >= 0 &&
           faceDownCopies(position, type.index, value) > 0 &&
           std::ranges::any_of(position.compiled->sites, givesUnseen);
}

bool isUnseen(const Position& position, const ValueSymbol& symbol, int table, engine::Value record)
{
    return position.hides(symbol, table, record) ||
           holdsUnseenCard(position, symbol.title, symbol.type, table,
                           position.valueOf(symbol, table, record));
}

QString displayHeld(const Position& position, const QString& title, Type type, int table, engine::Value value)
{
    return holdsUnseenCard(position, title, type, table, value) ? faceDownCard(position, type.index, value)
                                                                : position.display(type, value);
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
    const engine::Program& program = position.compiled->program;
    engine::State& state = position.machine.state();
    if (!symbol.isFaceDown(pile) || engine::shuffledCopies(program, state, symbol.deck, pile, card) > 0)
        return;
    const engine::Value standIn = standInFor(position, table, card, pile);
    for (int other = 0; standIn != engine::none && other < symbol.piles.size(); ++other) {
        if (other != pile && symbol.isFaceDown(other) && copiesInPile(position, table, other, card) > 0) {
            engine::replaceCard(program, state, symbol.deck, other, card, standIn);
            engine::replaceCard(program, state, symbol.deck, pile, standIn, card);
            return;
        }
    }
}

} // namespace clockmaker::game
