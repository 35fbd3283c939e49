#pragma once

#include "core/scene/pieces.h"
#include "editor/kit/widgets/card.h"
#include "editor/play/side/piece_drawing.h"

namespace clockmaker {

class Button;
class Label;
class OpenGame;

/// One roster, track, deck or map, under a heading that folds it away. The project remembers that.
class PieceCard : public Card {
    Q_OBJECT

public:
    /// Its body is of the kind of `piece`. A roster that `isChief` gives up less of its height.
    PieceCard(OpenGame& game, const scene::Piece& piece, bool isChief, QWidget* parent = nullptr);

    /// Whether present() may be given this piece.
    bool isFor(const scene::Piece& piece) const;
    void present(const scene::Piece& piece);
    /// Where the record that is acting is, in this card. Empty if none is shown.
    QRect actingArea() const;

signals:
    /// Asks for the whole sheet, at a record or at none.
    void opened(int table, clockmaker::engine::Value record);
    void keysReleased();

private:
    QWidget* newBody();
    QString foldKey() const;
    bool isFolded() const;
    void presentBody();

    OpenGame& m_game;
    scene::Piece m_piece;
    bool m_isChief;
    Button* m_fold;
    Label* m_remark;
    Button* m_open;
    QWidget* m_body;
    Label* m_beyond;
};

} // namespace clockmaker
