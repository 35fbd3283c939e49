#pragma once

#include "core/render/map/map_painter.h"
#include "editor/kit/widgets/viewport.h"

#include <QWidget>

namespace clockmaker {

/// Shows a map, which can be zoomed and panned by mouse and keyboard. It edits nothing.
class SpaceMapView : public QWidget {
    Q_OBJECT

public:
    explicit SpaceMapView(QWidget* parent = nullptr);

    const SpaceMap& map() const { return m_map; }
    /// The view is fitted to a map that is more than a small edit of the last.
    void setMap(SpaceMap map);
    /// Where a point of the map is in the widget.
    QPoint toWidget(QPointF point) const { return m_viewport.transform().map(point).toPoint(); }
    QPointF toMap(QPointF point) const { return m_viewport.toDiagram(point); }

    QSize sizeHint() const override { return {480, 320}; }

protected:
    Viewport& viewport() { return m_viewport; }
    /// Shows the whole map, clear of the zoom bar and the legend.
    void fit();
    /// Zero if there is none under this point of the widget.
    ItemId spaceUnder(QPointF point) const;
    /// What is drawn over the map. The view fills in what follows from the zoom.
    virtual MapMarks marks() const;
    /// An action whose keys work while the map has the focus.
    QAction* addCommand(const QString& text, const QString& icon, const QList<QKeySequence>& keys,
                        const std::function<void()>& run);

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int legendWidth() const;
    qreal magnification() const;

    SpaceMap m_map;
    QRectF m_bounds;
    Viewport m_viewport;
    QWidget* m_zoomBar = nullptr;
    std::optional<QPointF> m_panFrom;
    ItemId m_hovered;
    bool m_isFitted = true; ///< Until the view is moved, it follows the widget's size.
};

} // namespace clockmaker
