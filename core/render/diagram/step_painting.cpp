#include "core/analysis/row_chances.h"
#include "core/base/tr.h"
#include "core/render/diagram/badge_placing.h"
#include "core/render/diagram/diagram_painter.h"
#include "core/render/theme/painting.h"

#include <QPainter>
#include <QPainterPath>

namespace clockmaker {
namespace {

constexpr qreal badgeHeight = 20;
constexpr qreal signIcon = 12;

QString iconOfTag(BoxTag::Kind kind)
{
    switch (kind) {
    case BoxTag::Kind::Wait: return QStringLiteral("wait");
    case BoxTag::Kind::Call: return QStringLiteral("call");
    case BoxTag::Kind::Fork: return QStringLiteral("fork");
    case BoxTag::Kind::End: return QStringLiteral("end");
    case BoxTag::Kind::NextPass: return QStringLiteral("each");
    case BoxTag::Kind::RollAgain: return QStringLiteral("refresh");
    case BoxTag::Kind::Value: return QStringLiteral("equals");
    case BoxTag::Kind::Outcome: return QStringLiteral("campaign");
    case BoxTag::Kind::Secret: return QStringLiteral("hidden");
    case BoxTag::Kind::ReadOn: return QStringLiteral("arrow-down");
    }
    return {};
}

/// A rectangle with its own radius at the top and at the bottom. Filling is quicker than stroking, and needs
/// no clip, which SVG would lose.
void fillRounded(QPainter& painter, const QRectF& area, qreal top, qreal bottom, const QColor& colour)
{
    QPainterPath path(area.topLeft() + QPointF(0, top));
    const auto corner = [&path](QPointF from, QPointF point, QPointF to) {
        constexpr qreal circle = 0.5523;
        path.lineTo(point + from);
        if (from != to)
            path.cubicTo(point + (from * (1 - circle)), point + (to * (1 - circle)), point + to);
    };
    corner({0, top}, area.topLeft(), {top, 0});
    corner({-top, 0}, area.topRight(), {0, top});
    corner({0, -bottom}, area.bottomRight(), {-bottom, 0});
    corner({bottom, 0}, area.bottomLeft(), {0, -bottom});
    painter.fillPath(path, colour);
}

void fillEdged(QPainter& painter, const QRectF& area, qreal radius, const QColor& fill, const QColor& edge)
{
    fillRounded(painter, area, radius, radius, edge);
    if (fill != edge)
        fillRounded(painter, area.adjusted(1, 1, -1, -1), radius - 1, radius - 1, fill);
}

} // namespace

void DiagramPainter::paintStep(QPainter& painter, const DiagramBox& box, const DiagramMarks& marks)
{
    paintGrounds(painter, box, marks);
    paintSigns(painter, box);
    for (const BoxShape::Words& words : box.shape.words)
        m_textPainter.paintWords(painter, box.area.topLeft() + words.baseline, words.text, words.role,
                                 words.tone ? m_theme.swatch(*words.tone).ink : m_theme.card);
}

void DiagramPainter::paintGrounds(QPainter& painter, const DiagramBox& box, const DiagramMarks& marks) const
{
    const BoxShape& shape = box.shape;
    const bool selected = marks.steps.contains(box.content.step);
    const qreal edge = selected ? 2 : 1;
    constexpr qreal radius = Theme::cardRadius;
    if (selected) {
        QColor halo = m_theme.accent.ink;
        halo.setAlpha(48);
        fillRounded(painter, box.area.adjusted(-4, -4, 4, 4), radius + 4, radius + 4, halo);
    }
    fillRounded(painter, box.area, radius, radius, selected ? m_theme.accent.ink : m_theme.edge);

    const QRectF inside = box.area.adjusted(edge, edge, -edge, -edge);
    const auto band = [&](qreal top, qreal bottom, const QColor& colour) {
        const bool first = top <= 0;
        const bool last = bottom >= box.area.height() - Theme::smallGap;
        const QRectF area(QPointF(inside.left(), first ? inside.top() : box.area.top() + top),
                          QPointF(inside.right(), last ? inside.bottom() : box.area.top() + bottom));
        fillRounded(painter, area, first ? radius - edge : 0, last ? radius - edge : 0, colour);
    };
    const bool shaded = !marks.reach.isEmpty();
    if (!shape.lines.empty())
        band(shape.headerHeight - 1, box.area.height(), m_theme.card);
    band(0, shape.headerHeight,
         shaded ? shadeOf(marks.reach.steps.value(box.content.step)) : m_theme.swatch(box.content.kind).tint);
    if (shape.sharedTop > 0) {
        band(shape.sharedTop, box.area.height(), m_theme.panel);
        painter.fillRect(QRectF(inside.left(), box.area.top() + shape.sharedTop, inside.width(), 1),
                         m_theme.hairline);
    }
    for (std::size_t i = 0; i < shape.lines.size(); ++i) {
        const BoxLine& line = box.content.lines[static_cast<qsizetype>(i)];
        const QRectF& area = shape.lines[i].area;
        if (line.isTab)
            continue;
        // A branch is selected apart from its row.
        const bool byJump = marks.jump && (marks.jump->branch != JumpSlot::Branch::Exit ||
                                           line.slot.branch != JumpSlot::Branch::Exit);
        if (byJump && line.slot == *marks.jump)
            band(area.top(), area.bottom(), m_theme.accent.tint);
        if (!line.row || line.role == BoxLine::Role::Paragraph || (byJump && selected))
            continue;
        if (line.row == marks.row)
            band(area.top(), area.bottom(), m_theme.accent.tint);
        else if (shaded)
            band(area.top(), area.bottom(), shadeOf(marks.reach.rows.value(line.row)));
        if (marks.troubledRows.contains(line.row))
            painter.fillRect(QRectF(inside.left(), box.area.top() + area.top() + 3, 3, area.height() - 6),
                             m_theme.trouble.ink);
    }
}

void DiagramPainter::paintSigns(QPainter& painter, const DiagramBox& box)
{
    const QPointF corner = box.area.topLeft();
    m_textPainter.paintIcon(painter, kindInfo(box.content.kind).key, box.shape.icon.translated(corner),
                            m_theme.swatch(box.content.kind).ink);
    for (const BoxShape::Tag& tag : box.shape.tags) {
        const QRectF area = tag.area.translated(corner);
        constexpr qreal round = 9;
        QColor ink = m_theme.secondaryText;
        if (tag.kind == BoxTag::Kind::End) {
            fillEdged(painter, area, round, ink, ink);
            ink = m_theme.card;
        } else if (tag.kind == BoxTag::Kind::Wait) {
            fillEdged(painter, area, round, m_theme.card, m_theme.edge);
        } else if (tag.kind == BoxTag::Kind::NextPass) {
            const Swatch each = m_theme.swatch(kindOf<EachRule>);
            fillEdged(painter, area, round, each.tint, each.tint);
            ink = each.ink;
        } else if (tag.hasText && (tag.kind == BoxTag::Kind::Call || tag.kind == BoxTag::Kind::Fork)) {
            const Swatch call = m_theme.swatch(Tone::Call);
            fillEdged(painter, area, 2, call.tint, blend(call.tint, call.ink, 0.35));
            ink = call.ink;
        }
        const QPointF offset(tag.hasText ? 6 : 1, round - (signIcon / 2));
        m_textPainter.paintIcon(painter, iconOfTag(tag.kind),
                                {area.topLeft() + offset, QSizeF(signIcon, signIcon)}, ink);
    }
    for (std::size_t i = 0; i < box.shape.lines.size(); ++i) {
        const QRectF chip = box.shape.lines[i].chip.translated(corner);
        if (chip.isEmpty())
            continue;
        if (box.content.lines[static_cast<qsizetype>(i)].link->isSound())
            fillEdged(painter, chip, Theme::chipRadius, m_theme.chip, m_theme.chip);
        else
            paintBox(painter, chip, Theme::chipRadius, m_theme.trouble.tint, m_theme.trouble.ink, 1,
                     Qt::DashLine);
    }
}

void DiagramPainter::paintBadges(QPainter& painter, const DiagramBox& box, const DiagramMarks& marks,
                                 const QList<QPointF>& tips)
{
    constexpr qreal clearance = 8;
    constexpr qreal pastSide = 15; // Lets a badge stand beside the arrow into the narrowest box.
    QList<QRectF> taken;
    for (const QPointF& tip : tips)
        taken << QRectF(tip.x() - clearance, tip.y() - clearance, 2 * clearance, clearance);
    const auto place = [&](qreal left, qreal width) {
        const QRectF wanted(left, box.area.top() - badgeHeight + 4, width, badgeHeight);
        return taken.emplaceBack(slidClear(wanted, taken, box.area.adjusted(-pastSide, 0, pastSide, 0)));
    };
    const auto paintText = [&](const QRectF& area, qreal indent, const QString& text, const QColor& ink) {
        m_textPainter.paintWords(painter, {area.left() + indent, area.center().y() + m_small.drop()}, text,
                                 m_small.role(), ink);
    };
    if (const auto badge = marks.badges.constFind(box.content.step); badge != marks.badges.cend()) {
        const Swatch swatch = badge->isError ? m_theme.trouble : m_theme.caution;
        const qreal width = qRound(m_small.width(badge->text)) + signIcon + 20;
        const QRectF area = place(box.area.right() - width - 6, width);
        fillEdged(painter, area, badgeHeight / 2, swatch.tint, swatch.ink);
        m_textPainter.paintIcon(painter, QStringLiteral("warning"),
                                {area.left() + 8, area.top() + 4, signIcon, signIcon}, swatch.ink);
        paintText(area, signIcon + 12, badge->text, swatch.ink);
    }
    if (!marks.reach.isEmpty()) {
        const double reach = marks.reach.steps.value(box.content.step);
        const QString text = reach > 0 ? chanceLabel(reach) : Tr::tr("never reached");
        const QRectF area = place(box.area.left() + 6, qRound(m_small.width(text)) + 16);
        fillEdged(painter, area, badgeHeight / 2, m_theme.card,
                  reach > 0 ? m_theme.accent.ink : m_theme.edge);
        paintText(area, 8, text, reach > 0 ? m_theme.accent.ink : m_theme.secondaryText);
    }
}

void DiagramPainter::paintDistantStep(QPainter& painter, const DiagramBox& box, const DiagramMarks& marks,
                                      Finish finish)
{
    const StepId step = box.content.step;
    const qreal pixel = 1 / painter.worldTransform().m11();
    const bool selected = marks.steps.contains(step);
    const bool troubled = marks.badges.contains(step);
    QColor ink = marks.reach.isEmpty()
                     ? blockColour(m_theme, box.content.kind)
                     : blend(m_theme.chip, m_theme.accent.ink, marks.reach.steps.value(step));
    if (selected || troubled)
        ink = selected ? m_theme.accent.ink : m_theme.trouble.ink;
    painter.fillRect(QRectF(box.area.topLeft(), box.area.size().expandedTo({pixel, pixel})), ink);
    if (finish == Finish::Blocks)
        return;

    const qreal edge = (selected || troubled ? 2 : 1) * pixel;
    painter.fillRect(box.area.adjusted(edge, edge, -edge, -edge),
                     marks.reach.isEmpty() ? m_theme.swatch(box.content.kind).tint
                                           : shadeOf(marks.reach.steps.value(step)));
    constexpr qreal lineHeight = 28;
    const int room = std::clamp(static_cast<int>(box.area.height() / lineHeight), 1, 2);
    QPointF baseline = box.area.topLeft() + QPointF(10, (lineHeight / 2) + 4 + m_title.drop());
    for (const QString& line : m_title.wrap(
             box.content.label + u' ' +
                 (box.content.title.isEmpty() && box.content.kind != kindOf<EachRule> ? QString()
                                                                                      : box.content.heading),
             box.area.width() - 20, room)) {
        m_textPainter.paintWords(painter, baseline, line, m_title.role(), m_theme.text);
        baseline.ry() += lineHeight;
    }
}

QColor DiagramPainter::blockColour(const Theme& theme, StepKind kind)
{
    const Swatch swatch = theme.swatch(kind);
    return blend(swatch.tint, swatch.ink, 0.35);
}

QColor DiagramPainter::shadeOf(double reach) const
{
    return reach > 0 ? blend(m_theme.card, m_theme.accent.ink, 0.05 + (0.3 * std::min(reach, 1.0)))
                     : m_theme.canvas;
}

} // namespace clockmaker
