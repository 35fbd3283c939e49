#pragma once

#include "core/scene/pieces.h"
#include "editor/play/side/piece_drawing.h"

namespace clockmaker {

/// A sheet that is kept in order, as a row of numbered boxes.
class TrackDrawing : public PieceDrawing {
    Q_OBJECT

public:
    void present(const scene::Track& track);

protected:
    int layOut() override;
    void draw(QPainter& painter) const override;

private:
    scene::Track m_track;
    QList<QRect> m_areas;
};

} // namespace clockmaker
