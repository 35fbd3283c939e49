#pragma once

#include <QWidget>

#include <functional>

namespace clockmaker {
struct Theme;
}

namespace clockmaker::campaign {

/// A painted view with spots that explain themselves and can be pressed, by the mouse or the arrow keys.
class SpotView : public QWidget {
    Q_OBJECT

public:
    explicit SpotView(QWidget* parent = nullptr);

    /// Where the spot with this name was last painted, or a null rectangle.
    QRect areaOf(const QString& name) const;
    /// What that spot says of itself.
    QString explanationOf(const QString& name) const;

protected:
    struct Spot {
        QRect area;
        QString name;
        std::function<QString()> explain;
        /// Is given a point of the screen for a menu. May be unset.
        std::function<void(QPoint)> press;
    };

    /// Paints everything, and calls addSpot() in the same order each time.
    virtual void draw(QPainter& painter, const Theme& theme) = 0;
    void addSpot(const Spot& spot) { m_spots << spot; }
    /// The position among the spots of the one that the pointer or the keys are on, or -1.
    qsizetype pointedSpot() const { return m_pointed; }
    /// The spots tell of a moment that has passed. Call it whenever what is shown changes.
    void redraw();

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    qsizetype spotAt(QPoint point) const;
    void point(qsizetype index);
    void pointTowards(QPoint direction);
    void pressPointed();

    QList<Spot> m_spots;
    qsizetype m_pointed = -1;
};

} // namespace clockmaker::campaign
