#pragma once

#include "core/scene/pieces.h"
#include "editor/play/side/piece_drawing.h"

namespace clockmaker {

/// The piles of a deck, as small stacks with their names and counts.
class PilesDrawing : public PieceDrawing {
    Q_OBJECT

public:
    void present(const scene::Piles& deck, const PictureSource& pictures);

protected:
    int layOut() override;
    void draw(QPainter& painter) const override;

private:
    struct Stack {
        scene::Piles::Pile pile;
        QByteArray picture;
        QRect area{};
        QStringList top{}; ///< In lines.
    };

    static QString titleOf(const Stack& stack);
    static QString countedName(const scene::Piles::Pile& pile);

    QList<Stack> m_stacks;
};

} // namespace clockmaker
