#pragma once

#include "core/render/diagram/diagram.h"
#include "core/render/diagram/diagram_marks.h"
#include "core/render/diagram/text_icon_painter.h"

namespace clockmaker {

/// Paints diagrams for the screen, images, PDF and SVG. It never clips, and takes every colour from its
/// theme. Keep one from frame to frame, since it caches shaped text.
class DiagramPainter {
public:
    /// The level of detail. When zoomed out, less is both quicker and clearer.
    enum class Finish { Blocks, Titles, Whole };
    static Finish finishAt(qreal zoom);

    explicit DiagramPainter(Theme theme) : m_theme(std::move(theme)) {}

    const Theme& theme() const { return m_theme; }
    void setTheme(const Theme& theme) { m_theme = theme; }

    /// Paints in the diagram's coordinates, with no background. A null `visible` is everything.
    void paint(QPainter& painter, const Diagram& diagram, const DiagramMarks& marks = {},
               const QRectF& visible = {}, Finish finish = Finish::Whole);
    /// One box at its place, without arrows or badges.
    void paintStep(QPainter& painter, const DiagramBox& box, const DiagramMarks& marks = {});
    /// The ring where an arrow leaves a row.
    void paintPort(QPainter& painter, QPointF centre, const QColor& colour) const;
    /// The colour of a box that is too small to read.
    static QColor blockColour(const Theme& theme, StepKind kind);

    /// The strip that holds a group's label.
    static QRectF labelArea(const Annotation& group);

private:
    void paintAnnotation(QPainter& painter, const Annotation& annotation, bool selected, Finish finish);
    void paintLoop(QPainter& painter, const Diagram& diagram, const LoopBand& band, const DiagramMarks& marks,
                   Finish finish);
    void paintArrows(QPainter& painter, const Diagram& diagram,
                     const std::vector<const DiagramArrow*>& arrows, const DiagramMarks& marks,
                     Finish finish) const;
    void paintDistantStep(QPainter& painter, const DiagramBox& box, const DiagramMarks& marks, Finish finish);
    void paintGrounds(QPainter& painter, const DiagramBox& box, const DiagramMarks& marks) const;
    void paintSigns(QPainter& painter, const DiagramBox& box);
    /// The badges avoid the arrows that end at `tips`.
    void paintBadges(QPainter& painter, const DiagramBox& box, const DiagramMarks& marks,
                     const QList<QPointF>& tips);
    void paintStartMark(QPainter& painter, const QRectF& area);
    QColor shadeOf(double reach) const;

    Theme m_theme;
    TextIconPainter m_textPainter;
    TextMeasurer m_body{TextRole::Body};
    TextMeasurer m_strong{TextRole::Strong};
    TextMeasurer m_small{TextRole::Small};
    TextMeasurer m_title{TextRole::Heading};
};

} // namespace clockmaker
