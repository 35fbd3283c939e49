#include "core/render/map/map_painter.h"

#include "core/render/picture/picture.h"
#include "core/render/theme/painting.h"

#include <QPainter>

namespace clockmaker {
namespace {

constexpr int widestWords = 1000;

class MapPainter {
public:
    MapPainter(QPainter& painter, const SpaceMap& map, Theme theme, const MapMarks& marks)
        : m_painter(painter), m_map(map), m_theme(std::move(theme)), m_marks(marks)
    {
        m_theme.scale = 1;
    }

    void paint()
    {
        if (!m_map.picture.isEmpty()) {
            paintPicture(m_painter, m_map.pictureArea(), m_map.picture, m_marks.isGrey);
            // Faded, so that the links stand out from the roads and rivers in it. Opacity would fade each
            // shape of an SVG by itself, and show those beneath.
            QColor veil = m_theme.card;
            veil.setAlphaF(m_theme.isDark ? 0.55F : 0.3F);
            m_painter.fillRect(m_map.pictureArea(), veil);
        }
        for (const SpaceMap::Link& link : m_map.links)
            paintLink(link);
        if (m_marks.dragged) {
            m_painter.setPen(QPen(m_theme.accent.ink, 2 * m_marks.magnification, Qt::DotLine));
            m_painter.drawLine(*m_marks.dragged);
            drawAt(m_marks.dragged->p2(), [this] { paintDisc(m_theme.accent.tint, m_theme.accent.ink); });
        }
        for (const SpaceMap::Link& link : m_map.links) {
            if (m_marks.showsWords && !link.label.isEmpty())
                drawAt(labelPoint(m_map.lineOf(link)),
                       [&] { paintWords(link.label, 0, TextRole::Badge, m_theme.secondaryText); });
        }
        for (const SpaceMap::Space& space : m_map.spaces)
            drawAt(space.centre, [&] { paintSpace(space); });
    }

private:
    bool isInSight(const QRectF& area) const
    {
        const qreal margin = 100 * m_marks.magnification;
        return m_marks.visible.isEmpty() ||
               m_marks.visible.intersects(area.normalized().adjusted(-margin, -margin, margin, margin));
    }

    /// The middle of what can be seen of a link, whose upper end may be under a name.
    QPointF labelPoint(const QLineF& line) const
    {
        constexpr qreal mostShift = 0.2;
        const qreal length = std::max(1.0, line.length());
        const qreal shift = SpaceMap::spaceRadius * m_marks.magnification * line.dy() / (length * length);
        return line.pointAt(0.5 + std::clamp(shift, -mostShift, mostShift));
    }

    void drawAt(QPointF centre, const auto& draw)
    {
        if (!isInSight({centre, centre}))
            return;
        const QTransform before = m_painter.transform();
        m_painter.translate(centre);
        m_painter.scale(m_marks.magnification, m_marks.magnification);
        draw();
        m_painter.setTransform(before);
    }

    void paintLink(const SpaceMap::Link& link)
    {
        const QLineF line = m_map.lineOf(link);
        if (!isInSight({line.p1(), line.p2()}))
            return;
        const bool isSelected = link.id == m_marks.selected;
        const qreal width = (isSelected ? 4 : 2) * m_marks.magnification;
        const QColor usual = m_map.picture.isEmpty() ? m_theme.arrow : m_theme.text;
        m_painter.setPen(QPen(isSelected ? m_theme.accent.ink : usual, width,
                              link.isDashed ? Qt::DashLine : Qt::SolidLine));
        m_painter.drawLine(line);
    }

    void paintDisc(const QColor& fill, const QColor& edge)
    {
        m_painter.setPen(QPen(edge, 2));
        m_painter.setBrush(fill);
        m_painter.drawEllipse(QPointF(), SpaceMap::spaceRadius, SpaceMap::spaceRadius);
    }

    /// How wide a space's caption may be, if it is to keep clear of those beside it.
    int roomForCaption(const SpaceMap::Space& space) const
    {
        constexpr qreal sameLine = 32;
        constexpr qreal narrowest = 60;
        qreal room = widestWords;
        for (const SpaceMap::Space& other : m_map.spaces) {
            const QPointF apart = (other.centre - space.centre) / m_marks.magnification;
            if (&other != &space && !other.caption.isEmpty() && std::abs(apart.y()) < sameLine)
                room = std::min(room, std::abs(apart.x()));
        }
        return qRound(std::max(room, narrowest));
    }

    /// On a patch of the ground's colour, which keeps links and the picture from crossing them.
    void paintWords(const QString& words, int middle, TextRole role, const QColor& colour,
                    int room = widestWords)
    {
        constexpr int height = 16;
        const QFont font = m_theme.font(role);
        const int width = std::min(textWidth(words, font) + 6, room);
        const QRect area(-width / 2, middle - (height / 2), width, height);
        paintBox(m_painter, area, Theme::chipRadius, m_theme.card);
        paintLine(m_painter, area, words, font, colour, Qt::AlignHCenter);
    }

    void paintSpace(const SpaceMap::Space& space)
    {
        const bool isSelected = space.id == m_marks.selected;
        if (isSelected || space.id == m_marks.ringed) {
            m_painter.setPen(
                QPen(m_theme.accent.ink, isSelected ? 2 : 1.5, isSelected ? Qt::SolidLine : Qt::DotLine));
            m_painter.setBrush(Qt::NoBrush);
            m_painter.drawEllipse(QPointF(), SpaceMap::spaceRadius + 4, SpaceMap::spaceRadius + 4);
        }
        paintDisc(isSelected ? m_theme.accent.ink : m_theme.swatch(Tone::Dice).ink, m_theme.card);
        if (!m_marks.showsWords && !isSelected && space.id != m_marks.ringed)
            return;
        paintWords(space.name, 25, isSelected ? TextRole::Strong : TextRole::Control, m_theme.text);
        if (!space.caption.isEmpty())
            paintCaption(space.caption, roomForCaption(space));
    }

    /// One that is too wide goes on in a second line, after as many of its values as fit.
    void paintCaption(const QString& caption, int room)
    {
        const QString dot = QStringLiteral(" · ");
        const QFont font = m_theme.font(TextRole::Badge);
        QString first = caption;
        while (first.contains(dot) && textWidth(first, font) > room)
            first.truncate(first.lastIndexOf(dot));
        paintWords(first, 41, TextRole::Badge, m_theme.accent.ink, room);
        if (first != caption)
            paintWords(caption.sliced(first.size() + dot.size()), 56, TextRole::Badge, m_theme.accent.ink,
                       room);
    }

    QPainter& m_painter;
    const SpaceMap& m_map;
    Theme m_theme;
    const MapMarks& m_marks;
};

} // namespace

void paintSpaceMap(QPainter& painter, const SpaceMap& map, const Theme& theme, const MapMarks& marks)
{
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    MapPainter(painter, map, theme, marks).paint();
    painter.restore();
}

} // namespace clockmaker
