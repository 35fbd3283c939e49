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

/// Whether it is a peek at which the rules use nothing but the card's back, so that a stand-in will do.
bool needsOnlyBack(const Position& position);

/// The stand-in for the card that is asked for, if the player has already given its back; otherwise none.
engine::Value standInAskedAbout(const Position& position);

/// False if the player has given the back of the card that is asked for, and this card has another.
bool matchesSeenBack(const Position& position, engine::Value card);

/// Whether `value` is a card that lies face down, in a variable, local or column to which a rule may give
/// unseen cards. That has the title `title`, and `table` is -1 unless it is a column.
bool holdsUnseenCard(const Position& position, const QString& title, Type type, int table,
                     engine::Value value);

/// Whether a variable or a cell is hidden, or holds such a card.
bool isUnseen(const Position& position, const ValueSymbol& symbol, int table = -1,
              engine::Value record = engine::none);

/// As Position::display(), but with only the back of such a card.
QString displayHeld(const Position& position, const QString& title, Type type, int table,
                    engine::Value value);

/// Whether the pending request is for a card of the first pile, and this card has been set aside unseen.
bool mayTurnUp(const Position& position, engine::Value card);

/// If the card is not among the shuffled ones of a face-down pile, and another such pile has it, exchanges it
/// with one of this pile's shuffled cards: one with the same back if possible.
void bringCardTo(Position& position, int table, engine::Value card, int pile);

} // namespace clockmaker::game
