#pragma once

#include "core/scene/pieces.h"

#include <QScrollArea>

class QVBoxLayout;

namespace clockmaker {

class CountersCard;
class InlineForm;
class OpenGame;
class PieceCard;

/// The counters, rosters, tracks, maps and decks. Long rosters shrink so that all stay in view, and only
/// then does the list scroll.
class PieceList : public QScrollArea {
    Q_OBJECT

public:
    /// The keys of its commands work for as long as `parent` is visible.
    PieceList(OpenGame& game, InlineForm& form, QWidget* parent);

    void present(const scene::Pieces& pieces);
    /// The height that keeps the first sheet in view, with whatever stands above it.
    int heightOfChief() const;

signals:
    void sheetOpened(int table, clockmaker::engine::Value record);
    /// The keyboard should go back to the card.
    void keysReleased();

private:
    void makeCards(const std::vector<scene::Piece>& sheets);
    void showActing();

    OpenGame& m_game;
    QVBoxLayout* m_column;
    CountersCard* m_counters;
    QList<PieceCard*> m_cards;
    QList<std::pair<int, engine::Value>> m_acting; ///< Positions in m_cards, with their records.
};

} // namespace clockmaker
