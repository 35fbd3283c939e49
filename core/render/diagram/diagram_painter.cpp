#include "core/render/diagram/diagram_painter.h"

#include "core/base/tr.h"
#include "core/render/diagram/arrow_painting.h"
#include "core/render/diagram/loop_bands.h"
#include "core/render/theme/painting.h"

#include <QPainter>

namespace clockmaker {
namespace {

constexpr qreal arrowWidth = 1.4;
constexpr qreal overhang = 16; ///< How far badges and halos reach beyond a box.
/// With more arrows than this in view they are hairlines, which are many times quicker to paint.
constexpr std::size_t mostSmoothArrows = 70;

bool isLit(const Diagram& diagram, const DiagramArrow& arrow, const DiagramMarks& marks)
{
    const BoxContent& from = diagram.boxes()[arrow.connection.from].content;
    return marks.jump ? from.lines[arrow.line].slot == *marks.jump : marks.steps.contains(from.step);
}

/// As filled rectangles one pixel thick.
void paintHairlines(QPainter& painter, const std::vector<const DiagramArrow*>& arrows, const QColor& colour)
{
    const QTransform toDevice = painter.worldTransform();
    const QRect window = painter.window();
    painter.save();
    painter.resetTransform();
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const DiagramArrow* arrow : arrows) {
        QPoint from = toDevice.map(arrow->points.first()).toPoint();
        for (qsizetype i = 1; i < arrow->points.size(); ++i) {
            const QPoint to = toDevice.map(arrow->points[i]).toPoint();
            if (const QRect piece = QRect::span(from, to) & window; from != to && !piece.isEmpty())
                painter.fillRect(piece, colour);
            from = to;
        }
    }
    painter.restore();
}

} // namespace

DiagramPainter::Finish DiagramPainter::finishAt(qreal zoom)
{
    if (zoom >= 0.5)
        return Finish::Whole;
    return zoom >= 0.25 ? Finish::Titles : Finish::Blocks;
}

void DiagramPainter::paint(QPainter& painter, const Diagram& diagram, const DiagramMarks& marks,
                           const QRectF& visible, Finish finish)
{
    const QRectF area =
        (visible.isNull() ? diagram.bounds() : visible).adjusted(-overhang, -overhang, overhang, overhang);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const auto paintAll = [&](Annotation::Kind kind) {
        for (const Annotation& annotation : diagram.flow().annotations) {
            if (diagram.options().ownPositions && annotation.kind == kind && area.intersects(annotation.area))
                paintAnnotation(painter, annotation, marks.annotations.contains(annotation.id), finish);
        }
    };
    for (const LoopBand& band : diagram.bands()) {
        if (area.intersects(band.area))
            paintLoop(painter, diagram, band, marks, finish);
    }
    paintAll(Annotation::Kind::Group);

    std::vector<const DiagramArrow*> arrows;
    for (const DiagramArrow& arrow : diagram.arrows()) {
        if (arrow.passesThrough(area))
            arrows.push_back(&arrow);
    }
    const bool smooth = visible.isNull() || arrows.size() <= mostSmoothArrows;
    paintArrows(painter, diagram, arrows, marks, smooth ? Finish::Whole : std::min(finish, Finish::Titles));
    paintAll(Annotation::Kind::Note);

    std::vector<int> boxes = diagram.index().within(area);
    if (finish != Finish::Blocks)
        std::ranges::sort(boxes, {}, [&](int box) {
            return std::pair(marks.steps.contains(diagram.boxes()[box].content.step), box);
        });
    painter.setRenderHint(QPainter::Antialiasing, finish == Finish::Whole);
    for (const int box : boxes) {
        if (finish == Finish::Whole)
            paintStep(painter, diagram.boxes()[box], marks);
        else
            paintDistantStep(painter, diagram.boxes()[box], marks, finish);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    if (finish == Finish::Whole) {
        QMultiHash<int, QPointF> tips;
        for (const DiagramArrow* arrow : arrows) {
            tips.insert(arrow->connection.to, arrow->points.last());
            if ((arrow->connection.leaveAt || arrow->connection.fromBand) &&
                area.contains(arrow->points.first()))
                paintPort(painter, arrow->points.first(),
                          isLit(diagram, *arrow, marks) ? m_theme.accent.ink : m_theme.arrow);
        }
        for (const int box : boxes)
            paintBadges(painter, diagram.boxes()[box], marks, tips.values(box));
    }
    if (finish != Finish::Blocks && area.intersects(diagram.startMark()))
        paintStartMark(painter, diagram.startMark());
    painter.restore();
}

void DiagramPainter::paintLoop(QPainter& painter, const Diagram& diagram, const LoopBand& band,
                               const DiagramMarks& marks, Finish finish)
{
    const DiagramBox& head = diagram.boxes()[band.head];
    paintBand(painter, m_theme, band, marks.steps.contains(head.content.step));
    if (finish == Finish::Blocks)
        return;
    // A step that was put there by hand, and is not in the loop, stands in a hole.
    for (const int box : diagram.index().within(band.area)) {
        if (box != band.head && !diagram.nesting().holds(band.head, box)) {
            const QRectF hole = diagram.index()[box].adjusted(-overhang, -overhang, overhang, overhang);
            paintBox(painter, hole & band.area, Theme::cardRadius, m_theme.canvas);
        }
    }
    const QString& title = head.content.loopTitle;
    const QPointF corner = band.area.topLeft() + QPointF(12, Theme::stepHeaderHeight / 2.0);
    if (title != head.content.heading && corner.x() + m_strong.width(title) + Theme::gap < head.area.left())
        m_textPainter.paintWords(painter, corner + QPointF(0, m_strong.drop()), title, m_strong.role(),
                                 m_theme.swatch(head.content.kind).ink);
}

void DiagramPainter::paintArrows(QPainter& painter, const Diagram& diagram,
                                 const std::vector<const DiagramArrow*>& arrows, const DiagramMarks& marks,
                                 Finish finish) const
{
    std::vector<const DiagramArrow*> plain;
    std::vector<const DiagramArrow*> lit;
    for (const DiagramArrow* arrow : arrows)
        (isLit(diagram, *arrow, marks) ? lit : plain).push_back(arrow);

    const auto paintSet = [&](const std::vector<const DiagramArrow*>& set, const QColor& colour, qreal width,
                              bool smooth) {
        if (smooth) {
            for (const DiagramArrow* arrow : set)
                paintArrow(painter, arrow->points, QPen(colour, width));
            return;
        }
        paintHairlines(painter, set, colour);
        if (finish == Finish::Blocks)
            return;
        const QRectF inSight = painter.worldTransform().inverted().mapRect(QRectF(painter.window()));
        for (const DiagramArrow* arrow : set) {
            if (inSight.contains(arrow->points.last()))
                paintArrowHead(painter, arrow->points, colour);
        }
    };
    paintSet(plain, finish == Finish::Blocks ? m_theme.edge : m_theme.arrow, arrowWidth,
             finish == Finish::Whole);
    paintSet(lit, m_theme.accent.ink, marks.jump ? 2 * arrowWidth : arrowWidth,
             lit.size() <= mostSmoothArrows / 4 || finish == Finish::Whole);
}

void DiagramPainter::paintPort(QPainter& painter, QPointF centre, const QColor& colour) const
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(centre, 4.2, 4.2);
    painter.setBrush(m_theme.card);
    painter.drawEllipse(centre, 2.8, 2.8);
}

void DiagramPainter::paintStartMark(QPainter& painter, const QRectF& area)
{
    const QString text = m_small.elided(Tr::tr("Start", "of a flow"), area.width() - Theme::smallGap);
    paintBox(painter, area, area.height() / 2, m_theme.text);
    m_textPainter.paintWords(painter, area.center() + QPointF(-m_small.width(text) / 2, m_small.drop()), text,
                             m_small.role(), m_theme.card);
}

QRectF DiagramPainter::labelArea(const Annotation& group)
{
    return {group.area.topLeft(), QSizeF(group.area.width(), Theme::stepHeaderHeight)};
}

void DiagramPainter::paintAnnotation(QPainter& painter, const Annotation& annotation, bool selected,
                                     Finish finish)
{
    const bool isNote = annotation.kind == Annotation::Kind::Note;
    const QRectF area = annotation.area;
    const QColor edge = selected ? m_theme.accent.ink : m_theme.edge;
    if (isNote)
        paintBox(painter, area, Theme::chipRadius, m_theme.caution.tint, edge, selected ? 2 : 1);
    else
        paintBox(painter, area, 1.5 * Theme::cardRadius, m_theme.hover, edge, selected ? 2 : 1, Qt::DashLine);
    if (selected) {
        painter.setPen(QPen(edge, 1.5));
        for (const qreal inset : {10.0, 15.0})
            painter.drawLine(area.bottomRight() - QPointF(inset, 5), area.bottomRight() - QPointF(5, inset));
    }
    if (finish == Finish::Blocks)
        return;

    constexpr qreal padding = 10;
    constexpr qreal lineHeight = 18;
    const int room = isNote ? std::max(1, static_cast<int>((area.height() - padding) / lineHeight)) : 1;
    const QString placeholder = isNote ? Tr::tr("Note") : Tr::tr("Group");
    const bool quiet = !isNote || annotation.text.isEmpty();
    QPointF baseline = area.topLeft() + QPointF(padding, (Theme::stepHeaderHeight / 2.0) + m_body.drop());
    for (const QString& line : m_body.wrap(annotation.text.isEmpty() ? placeholder : annotation.text,
                                           (area.width() - (2 * padding)) * (isNote ? 1 : 0.94), room)) {
        m_textPainter.paintWords(painter, baseline, line, isNote ? TextRole::Body : TextRole::Strong,
                                 quiet ? m_theme.secondaryText : m_theme.text);
        baseline.ry() += lineHeight;
    }
}

} // namespace clockmaker
