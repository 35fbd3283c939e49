#include "editor/print/page_preview.h"

#include "editor/kit/widgets/current_theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

#include <cmath>

namespace clockmaker::print {
namespace {

constexpr int pageGap = 24;
constexpr qreal leastZoom = 0.25;
constexpr qreal mostZoom = 3;

} // namespace

PagePreview::PagePreview(QWidget* parent) : QAbstractScrollArea(parent)
{
    setAccessibleName(tr("Preview"));
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setMouseTracking(true);
    verticalScrollBar()->setSingleStep(2 * pageGap);
    horizontalScrollBar()->setSingleStep(2 * pageGap);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &PagePreview::moved);
    connect(horizontalScrollBar(), &QScrollBar::valueChanged, this, &PagePreview::moved);
}

void PagePreview::setBooklet(std::shared_ptr<const Booklet> booklet)
{
    m_painter.emplace(*booklet);
    m_booklet = std::move(booklet);
    setZoom(m_fit, m_zoom);
}

qreal PagePreview::pitch() const
{
    return std::round(m_booklet->size().height() * m_zoom) + pageGap;
}

int PagePreview::pageAt(qreal y) const
{
    return m_booklet ? std::clamp(static_cast<int>((verticalScrollBar()->value() + y) / pitch()), 0,
                                  pageCount() - 1)
                     : 0;
}

int PagePreview::currentPage() const
{
    return pageAt(viewport()->height() / 2.0);
}

QRectF PagePreview::areaOf(int page) const
{
    const QSize size = (m_booklet->size() * m_zoom).toSize();
    const int left =
        std::max(pageGap, (viewport()->width() - size.width()) / 2) - horizontalScrollBar()->value();
    return {QPointF(left, pageGap + (page * pitch()) - verticalScrollBar()->value()), QSizeF(size)};
}

QTransform PagePreview::transformOf(int page) const
{
    const QPointF corner = areaOf(page).topLeft();
    const qreal scale = m_zoom * m_booklet->scale;
    return QTransform::fromTranslate(corner.x(), corner.y()).scale(scale, scale);
}

int PagePreview::pageUnder(QPointF point) const
{
    return pageAt(point.y() - (pageGap / 2.0));
}

void PagePreview::scrollIntoView(const QRectF& area)
{
    const auto scroll = [](QScrollBar* bar, qreal before, qreal after) {
        bar->setValue(bar->value() + qRound(std::min(before, std::max<qreal>(after, 0))));
    };
    const QRectF room = viewport()->rect().adjusted(pageGap, pageGap, -pageGap, -pageGap);
    scroll(horizontalScrollBar(), area.left() - room.left(), area.right() - room.right());
    scroll(verticalScrollBar(), area.top() - room.top(), area.bottom() - room.bottom());
}

void PagePreview::zoomBy(qreal factor)
{
    setZoom(Fit::Free, m_zoom * factor);
}

void PagePreview::fitWidth()
{
    setZoom(Fit::Width, m_zoom);
}

void PagePreview::fitPage()
{
    const int page = currentPage();
    setZoom(Fit::Page, m_zoom);
    if (m_booklet)
        verticalScrollBar()->setValue(qRound(page * pitch()));
}

void PagePreview::setZoom(Fit fit, qreal zoom)
{
    m_fit = fit;
    if (!m_booklet)
        return;
    const QSizeF paper = m_booklet->size();
    const QSize view = viewport()->size();
    if (fit != Fit::Free)
        zoom = (view.width() - (2 * pageGap)) / paper.width();
    if (fit == Fit::Page)
        zoom = std::min(zoom, (view.height() - (2 * pageGap)) / paper.height());

    const qreal pagesAbove = verticalScrollBar()->value() / pitch();
    m_zoom = std::clamp(zoom, leastZoom, mostZoom);
    m_pictures.clear();
    verticalScrollBar()->setRange(0, std::max(0, qRound(pitch() * pageCount()) + pageGap - view.height()));
    verticalScrollBar()->setPageStep(fit == Fit::Page ? qRound(pitch()) : view.height());
    verticalScrollBar()->setValue(qRound(pagesAbove * pitch()));
    horizontalScrollBar()->setRange(
        0, std::max(0, qRound(paper.width() * m_zoom) + (2 * pageGap) - view.width()));
    horizontalScrollBar()->setPageStep(view.width());
    viewport()->update();
    emit moved();
}

void PagePreview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), currentTheme().canvas);
    QHash<int, QImage> inSight;
    for (int page = pageAt(0); m_booklet && page <= pageAt(viewport()->height()); ++page) {
        const QRectF area = areaOf(page);
        QImage& picture = inSight[page] = m_pictures.value(page);
        if (picture.isNull()) {
            const qreal density = devicePixelRatioF();
            // With an alpha channel the type is smoothed in grey, as it would be on paper.
            picture = QImage((area.size() * density).toSize(), QImage::Format_ARGB32_Premultiplied);
            picture.fill(Qt::white);
            QPainter paper(&picture);
            paper.scale(m_zoom * density, m_zoom * density);
            m_painter->paint(paper, m_booklet->pages[page]);
        }
        painter.fillRect(area.adjusted(-1, -1, 1, 2), currentTheme().edge);
        painter.drawImage(area, picture);
    }
    m_pictures = inSight;
}

void PagePreview::resizeEvent(QResizeEvent* /*event*/)
{
    setZoom(m_fit, m_zoom);
}

void PagePreview::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoomBy(std::pow(1.0015, event->angleDelta().y()));
    else
        QAbstractScrollArea::wheelEvent(event);
}

const Link* PagePreview::linkAt(QPointF point) const
{
    if (!m_booklet)
        return nullptr;
    const int page = pageUnder(point);
    const QPointF onPage = transformOf(page).inverted().map(point);
    for (const Mark& mark : m_booklet->pages[page].marks) {
        if (const auto* link = std::get_if<Link>(&mark); link && link->area.contains(onPage))
            return link;
    }
    return nullptr;
}

void PagePreview::mouseMoveEvent(QMouseEvent* event)
{
    viewport()->setCursor(linkAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void PagePreview::mouseReleaseEvent(QMouseEvent* event)
{
    if (const Link* link = linkAt(event->position()); link && event->button() == Qt::LeftButton) {
        const Destination to = m_booklet->destinations.value(link->anchor);
        verticalScrollBar()->setValue(qRound((to.page * pitch()) + (to.at.y() * m_zoom * m_booklet->scale)));
    }
}

} // namespace clockmaker::print
