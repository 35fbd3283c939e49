#pragma once

#include "editor/campaign/hotspot_view.h"

#include <QImage>
#include <QLineF>
#include <QPixmap>

namespace clockmaker::campaign {

/// The parties as boxes that can be dragged, joined by a line for each level.
class MapView : public HotspotView {
    Q_OBJECT

public:
    explicit MapView(CampaignController& controller, QWidget* parent = nullptr);

    /// A null image removes the picture.
    void setPicture(const QImage& picture);
    bool hasPicture() const { return !m_picture.isNull(); }

protected:
    void draw(QPainter& painter, const Theme& theme) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        qsizetype party = 0;
        QPoint from;
        QPoint to;
    };

    bool isCrowded() const;
    bool canMove() const;
    QRect ground() const;
    void placeBoxes(const Theme& theme);
    void drawLinks(QPainter& painter, const Theme& theme);
    void drawMarks(QPainter& painter, const Theme& theme);
    void drawParty(QPainter& painter, const Theme& theme, qsizetype index);
    QLineF linkBetween(qsizetype first, qsizetype second) const;
    QString explain(qsizetype index) const;
    void moveParty(qsizetype index, QPoint centre);

    QImage m_picture;
    QPixmap m_scaled;
    QList<QRect> m_boxes;
    std::optional<Drag> m_drag;
};

} // namespace clockmaker::campaign
