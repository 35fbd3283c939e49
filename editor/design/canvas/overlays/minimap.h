#pragma once

#include "editor/design/canvas/canvas_state.h"

#include <QWidget>

namespace clockmaker {

/// A small view of the whole flow, with a frame round the visible part. Clicking or dragging moves the view.
/// It hides while everything is visible.
class Minimap : public QWidget {
    Q_OBJECT

public:
    Minimap(CanvasState& state, QWidget* parent);

    void setWanted(bool wanted);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void followView();
    void drawBoxes();
    QRectF smallArea(const QRectF& area) const;

    CanvasState& m_state;
    bool m_wanted = true;
    QTransform m_toMap;
    QPixmap m_boxes; ///< Null when out of date.
};

} // namespace clockmaker
