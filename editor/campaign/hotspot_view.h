#pragma once

#include "editor/campaign/campaign_controller.h"

#include <QWidget>

#include <functional>

namespace clockmaker {
struct Theme;
}

namespace clockmaker::campaign {

/// A custom-painted view with hotspots that have tooltips and can be pressed by mouse or keyboard.
class HotspotView : public QWidget {
    Q_OBJECT

public:
    /// It is painted again whenever the controller changes.
    explicit HotspotView(CampaignController& controller, QWidget* parent = nullptr);

protected:
    /// Called with a screen position for a menu.
    using Press = std::function<void(QPoint)>;

    struct Spot {
        QRect area;
        std::function<QString()> explain;
        Press press; ///< May be unset.
    };

    /// Paints everything, and calls addSpot() in the same order each time.
    virtual void draw(QPainter& painter, const Theme& theme) = 0;
    void addSpot(const Spot& spot) { m_spots << spot; }
    /// For a press that changes the game. Unset while a past turn is shown.
    Press inPresent(const Press& press) const { return m_controller.isPresent() ? press : nullptr; }
    /// The index of the spot that the pointer or the keyboard is on, or -1.
    qsizetype pointedSpot() const { return m_pointed; }
    /// Discards the outdated spots and repaints. Call it whenever the content changes.
    void redraw();
    /// A menu of a record's actions and then its correction, which deletes itself when it closes.
    QMenu* recordMenu(Role sheet, Role actions, Value record);

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    CampaignController& m_controller;

private:
    qsizetype spotAt(QPoint point) const;
    void point(qsizetype index);
    void pointTowards(QPoint direction);
    void pressPointed();

    QList<Spot> m_spots;
    qsizetype m_pointed = -1;
};

} // namespace clockmaker::campaign
