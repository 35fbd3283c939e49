#pragma once

#include "core/game/position.h"

/// Cards of which the player sees only the back. A player with real cards cannot say which they are, so the
/// program stands other cards in for them until they turn up. `table` is that of a deck.
namespace clockmaker::game {

/// "Manner: warily". Empty if the backs are all alike.
QString backOfCard(const Position& position, int table, engine::Value card);

/// "A face-down card", with its back.
QString faceDownCard(const Position& position, int table, engine::Value card);

/// How many copies of a card lie in all the face-down piles together.
engine::Value faceDownCopies(const Position& position, int table, engine::Value card);

/// Whether cards lie face down beside the first pile, so that the player cannot tell which are where.
bool hasCardsAside(const Position& position, int table);

/// Whether the pending request is for the top card of a deck, which stays there.
bool isPeeking(const Position& position);

/// Whether the pending request is for a card of the first pile, and this card has been set aside unseen.
bool mayTurnUp(const Position& position, engine::Value card);

/// If a face-down pile lacks the card and another has it, exchanges it with one of this pile's shuffled
/// cards: one with the same back if possible.
void bringCardTo(Position& position, int table, engine::Value card, int pile);

} // namespace clockmaker::game
