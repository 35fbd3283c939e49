#pragma once

#include "core/render/map/map_painter.h"
#include "core/scene/pieces.h"
#include "editor/play/side/piece_drawing.h"

#include <QPixmap>

namespace clockmaker {

/// The whole of a map, small, with a few letters and figures under each space and their legend below.
class MapDrawing : public PieceDrawing {
    Q_OBJECT

public:
    void present(const scene::GameMap& map, const PictureSource& pictures);

protected:
    int layOut() override;
    void draw(QPainter& painter) const override;

private:
    qreal roomForWords(qreal zoom) const;

    SpaceMap m_map;
    MapMarks m_marks;
    QString m_legend;
    QStringList m_legendLines;
    QTransform m_transform;
    int m_mapHeight = 0;
    mutable QPixmap
        m_painted; ///< Null until it is drawn. The column is repainted far more often than it changes.
};

} // namespace clockmaker
