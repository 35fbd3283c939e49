#include "editor/campaign/panels/map_view.h"

#include "core/render/theme/painting.h"
#include "editor/campaign/panels/looks.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/keys.h"

#include <QApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace clockmaker::campaign {
namespace {

constexpr qsizetype roomyCount = 8;

QPointF onCircle(double turns)
{
    return {std::sin(2 * std::numbers::pi * turns), -std::cos(2 * std::numbers::pi * turns)};
}

/// Clockwise from the top left, filling `room`. Many boxes are spaced by their own shape, so that none
/// overlap.
QList<QPoint> ringIn(const QRectF& room, qsizetype count, QSizeF box)
{
    constexpr int slices = 720;
    QList<double> along{0};
    for (int slice = 1; slice <= slices; ++slice) {
        const QPointF way = onCircle(static_cast<double>(slice) / slices) - onCircle((slice - 1.0) / slices);
        along << along.last() + std::max(std::abs(way.x()) * room.width() / box.width(),
                                         std::abs(way.y()) * room.height() / box.height());
    }
    QPolygonF ring;
    for (qsizetype index = 0; index < count; ++index) {
        const double share =
            std::fmod(1 + ((static_cast<double>(index) - 0.5) / static_cast<double>(count)), 1);
        const auto slice = std::ranges::lower_bound(along, share * along.last()) - along.begin();
        ring << onCircle(count <= roomyCount ? share : static_cast<double>(slice) / slices);
    }
    const QRectF bounds = ring.boundingRect();
    const auto spread = [](double at, double from, double size) {
        return size < 0.01 ? 0.5 : (at - from) / size;
    };
    QList<QPoint> centres;
    for (const QPointF& point : std::as_const(ring))
        centres << QPointF(room.left() + (room.width() * spread(point.x(), bounds.left(), bounds.width())),
                           room.top() + (room.height() * spread(point.y(), bounds.top(), bounds.height())))
                       .toPoint();
    return centres;
}

void paintBadge(QPainter& painter, const Theme& theme, QPointF centre, const QString& icon, Tone tone)
{
    QRectF area(0, 0, theme.scaled(18), theme.scaled(18));
    area.moveCenter(centre);
    paintBox(painter, area, area.width() / 2, theme.card, theme.swatch(tone).ink);
    paintIcon(painter, icon, area.adjusted(3, 3, -3, -3), theme.swatch(tone).ink);
}

} // namespace

MapView::MapView(CampaignController& controller, QWidget* parent) : HotspotView(controller, parent)
{
    setAccessibleName(tr("Map of the parties"));
    connect(&controller, &CampaignController::changed, this, [this] { m_drag.reset(); });
}

void MapView::setPicture(const QImage& picture)
{
    m_picture = picture;
    m_scaled = {};
    update();
}

bool MapView::isCrowded() const
{
    return m_controller.relations().parties.size() > roomyCount;
}

bool MapView::canMove() const
{
    return m_controller.isPresent() && m_controller.page().find(Role::PartyX) &&
           m_controller.page().find(Role::PartyY);
}

/// The area that the parties' positions are relative to, so that they stay on their parts of a picture.
QRect MapView::ground() const
{
    const QRect room = rect().adjusted(Theme::gutter - 1, 0, 1 - Theme::gutter, -Theme::gap);
    QRect area(QPoint(),
               hasPicture() ? m_picture.size().scaled(room.size(), Qt::KeepAspectRatio) : room.size());
    area.moveCenter(room.center());
    return area;
}

void MapView::placeBoxes(const Theme& theme)
{
    const QList<Relations::Party>& parties = m_controller.relations().parties;
    const QSize box =
        isCrowded() ? QSize(theme.scaled(72), theme.scaled(20)) : QSize(theme.scaled(112), theme.scaled(46));
    const QRect area = ground();
    const QRect room =
        area.marginsRemoved(QMargins(box.width(), box.height(), box.width(), box.height()) / 2);
    const QList<QPoint> ring = ringIn(room, parties.size(), box);
    m_boxes.clear();
    for (qsizetype index = 0; index < parties.size(); ++index) {
        QPoint centre = ring[index];
        if (const std::optional<QPoint> spot = parties[index].spot)
            centre = area.topLeft() + QPoint(spot->x() * area.width(), spot->y() * area.height()) /
                                          static_cast<double>(Relations::mapExtent);
        if (m_drag && m_drag->party == index)
            centre += m_drag->to - m_drag->from;
        m_boxes << QRect(QPoint(), box);
        m_boxes.last().moveCenter(
            {std::max(box.width() / 2, std::min(centre.x(), width() - 1 - (box.width() / 2))),
             std::max(box.height() / 2, std::min(centre.y(), height() - 1 - (box.height() / 2)))});
    }
}

void MapView::draw(QPainter& painter, const Theme& theme)
{
    if (hasPicture()) {
        if (const QSize wanted = ground().size() * devicePixelRatio(); m_scaled.size() != wanted)
            m_scaled =
                QPixmap::fromImage(m_picture.scaled(wanted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        // Faded, so that the lines can be read over it.
        painter.setOpacity(0.6);
        painter.drawPixmap(ground(), m_scaled);
        painter.setOpacity(1);
    }
    placeBoxes(theme);
    drawLinks(painter, theme);
    for (qsizetype index = 0; index < m_boxes.size(); ++index)
        drawParty(painter, theme, index);
    drawMarks(painter, theme);
}

/// From the edge of one box to the edge of the other.
QLineF MapView::linkBetween(qsizetype first, qsizetype second) const
{
    const QLineF whole(QRectF(m_boxes[first]).center(), QRectF(m_boxes[second]).center());
    const double inside = 0.5 / std::max({std::abs(whole.dx()) / m_boxes[first].width(),
                                          std::abs(whole.dy()) / m_boxes[first].height(), 1.0});
    return {whole.pointAt(inside), whole.pointAt(1 - inside)};
}

void MapView::drawLinks(QPainter& painter, const Theme& theme)
{
    const Relations& relations = m_controller.relations();
    for (qsizetype first = 0; first < m_boxes.size(); ++first) {
        for (qsizetype second = first + 1; second < m_boxes.size(); ++second) {
            const Value level = relations.tie(first, second).level;
            const bool isExtreme = level == relations.scale.least || level == relations.scale.most;
            const bool isPointed = first == pointedSpot() || second == pointedSpot();
            if (level != none && (!isCrowded() || (pointedSpot() < 0 ? isExtreme : isPointed)))
                paintLink(painter, theme, linkBetween(first, second), relations.scale.grade(level));
        }
    }
}

void MapView::drawMarks(QPainter& painter, const Theme& theme)
{
    const Relations& relations = m_controller.relations();
    for (qsizetype first = 0; first < m_boxes.size(); ++first) {
        for (qsizetype second = 0; second < m_boxes.size(); ++second) {
            if (first == second || (isCrowded() && first != pointedSpot() && second != pointedSpot()))
                continue;
            const Relations::Tie& tie = relations.tie(first, second);
            const QLineF link = linkBetween(first, second);
            const auto at = [&](int pixels) {
                return link.pointAt(theme.scaled(pixels) / std::max(1.0, link.length()));
            };
            if (tie.exposed)
                paintBadge(painter, theme, at(6), "warning", Tone::Trouble);
            if (tie.supported)
                paintBadge(painter, theme, at(tie.exposed ? 25 : 6), "link", Tone::Accent);
            // Off the middle, where the lines across a ring all meet.
            const QPointF place = link.pointAt(tie.neighbours ? 0.5 : 0.36);
            if (first < second && tie.coming != tie.level)
                paintBadge(painter, theme, place, "wait", Tone::Caution);
            else if (first < second && tie.before != tie.level)
                paintBadge(painter, theme, place, iconOfChange(tie.before, tie.level), Tone::Plain);
        }
    }
}

void MapView::drawParty(QPainter& painter, const Theme& theme, qsizetype index)
{
    const Relations::Party& party = m_controller.relations().parties[index];
    const QRect box = m_boxes[index];
    const int radius = isCrowded() ? Theme::chipRadius : Theme::cardRadius;
    paintBox(painter, box, radius, theme.panel);
    if (const QColor colour(party.colour); colour.isValid()) {
        painter.save();
        painter.setClipRect(box.left(), box.top(), Theme::smallGap + 1, box.height());
        paintBox(painter, box, radius, colour);
        painter.restore();
    }
    paintBox(painter, box, radius, {}, party.played ? theme.accent.ink : theme.arrow, party.played ? 2.5 : 1);
    const QRect words = box.adjusted(Theme::gap - 1, Theme::smallGap, -2, -Theme::smallGap);
    const bool hasCaption = !isCrowded() && !party.caption.text.isEmpty();
    const int half = hasCaption ? words.height() / 2 : 0;
    paintLine(painter,
              isCrowded() ? words.adjusted(0, -Theme::smallGap, 0, Theme::smallGap)
                          : words.adjusted(0, 0, 0, -half),
              party.name, theme.font(isCrowded() ? TextRole::Small : TextRole::Strong), theme.text,
              Qt::AlignHCenter);
    if (hasCaption)
        paintLine(painter, words.adjusted(0, half, 0, 0), party.caption.text, theme.font(TextRole::Secondary),
                  theme.swatch(lookOf(party.caption.mark).tone).ink, Qt::AlignHCenter);

    const auto press = [this, record = party.record](QPoint at) {
        QMenu* menu = temporaryMenu(this);
        m_controller.addActions(*menu, Role::PartyAction, record);
        m_controller.addCorrection(*menu, Role::Parties, record);
        menu->popup(at);
    };
    addSpot({box, [this, index] { return explain(index); }, inPresent(press)});
}

QString MapView::explain(qsizetype index) const
{
    const Relations& relations = m_controller.relations();
    QStringList lines{relations.parties[index].name, relations.parties[index].caption.text};
    if (relations.parties[index].played)
        lines << tr("You play this one.");
    for (qsizetype other = 0; other < relations.parties.size(); ++other) {
        const Relations::Tie& tie = relations.tie(index, other);
        if (tie.level == relations.scale.least || tie.level == relations.scale.most ||
            tie.before != tie.level)
            lines << relations.describe(index, other);
    }
    lines.removeAll(QString());
    return lines.join(u'\n');
}

void MapView::mousePressEvent(QMouseEvent* event)
{
    HotspotView::mousePressEvent(event);
    if (event->button() == Qt::LeftButton && pointedSpot() >= 0 && canMove())
        m_drag = Drag{pointedSpot(), event->pos(), event->pos()};
}

void MapView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_drag) {
        HotspotView::mouseMoveEvent(event);
    } else if (m_drag->to != m_drag->from ||
               (event->pos() - m_drag->from).manhattanLength() >= QApplication::startDragDistance()) {
        m_drag->to = event->pos();
        update();
    }
}

void MapView::mouseReleaseEvent(QMouseEvent* event)
{
    placeBoxes(currentTheme());
    if (const std::optional<Drag> drag = std::exchange(m_drag, {}); drag && drag->to != drag->from)
        moveParty(drag->party, m_boxes[drag->party].center());
    else
        HotspotView::mouseReleaseEvent(event);
}

void MapView::keyPressEvent(QKeyEvent* event)
{
    const QPoint way = directionOfKey(event->key());
    if (event->modifiers().testFlag(Qt::ShiftModifier) && !way.isNull() && pointedSpot() >= 0 &&
        pointedSpot() < m_boxes.size() && canMove())
        moveParty(pointedSpot(), m_boxes[pointedSpot()].center() + (way * Theme::gutter));
    else
        HotspotView::keyPressEvent(event);
}

void MapView::moveParty(qsizetype index, QPoint centre)
{
    const QRect area = ground();
    const auto share = [](int at, int size) {
        return QString::number(
            std::clamp(at * Relations::mapExtent / std::max(1, size), 1, Relations::mapExtent));
    };
    const Value record = m_controller.relations().parties[index].record;
    update();
    m_controller.correct({m_controller.pageValues().change(Role::PartyX, record,
                                                           share(centre.x() - area.left(), area.width())),
                          m_controller.pageValues().change(Role::PartyY, record,
                                                           share(centre.y() - area.top(), area.height()))});
}

} // namespace clockmaker::campaign
