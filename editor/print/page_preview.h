#pragma once

#include "core/render/print/page/page_painter.h"

#include <QAbstractScrollArea>

namespace clockmaker::print {

/// The pages of a booklet, one under another. A click follows a link.
class PagePreview : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit PagePreview(QWidget* parent = nullptr);

    /// Keeps the scroll position.
    void setBooklet(std::shared_ptr<const Booklet> booklet);
    const std::shared_ptr<const Booklet>& booklet() const { return m_booklet; }
    /// The index of the page in the middle of the view.
    int currentPage() const;
    /// In the viewport.
    QRectF areaOf(int page) const;
    /// From the units of a page's marks to the viewport.
    QTransform transformOf(int page) const;
    /// The page at a point of the viewport, or else the nearest.
    int pageUnder(QPointF point) const;
    /// Scrolls as little as possible to show an area of the viewport, or its top left if it is too large.
    void scrollIntoView(const QRectF& area);

    void zoomBy(qreal factor);
    void fitWidth();
    void fitPage();

signals:
    void moved();

protected:
    const Link* linkAt(QPointF point) const;

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    enum class Fit { Width, Page, Free };

    int pageCount() const { return m_booklet ? static_cast<int>(m_booklet->pages.size()) : 0; }
    qreal pitch() const;
    int pageAt(qreal y) const;
    void setZoom(Fit fit, qreal zoom);

    std::shared_ptr<const Booklet> m_booklet;
    std::optional<PagePainter> m_painter;
    QHash<int, QImage> m_pictures; ///< Cached images of the visible pages.
    Fit m_fit = Fit::Width;
    qreal m_zoom = 1; ///< Pixels per point.
};

} // namespace clockmaker::print
