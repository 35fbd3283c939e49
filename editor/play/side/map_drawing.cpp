#include "editor/play/side/map_drawing.h"

#include "core/render/theme/painting.h"
#include "editor/kit/game/game_map_view.h"
#include "editor/kit/game/scene_text.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/plain_text.h"

#include <QPainter>

namespace clockmaker {
namespace {

constexpr int tallestSmallMap = 260;
constexpr int legendLineHeight = 15;
/// The size of spaces and their words, against that on a full map.
constexpr qreal usualMarkSize = 0.88;
constexpr qreal leastMarkSize = 0.7;
/// How far a space with its name and caption reaches above and below its centre, at full size.
constexpr qreal aboveSpace = 16;
constexpr qreal belowSpace = 50;

} // namespace

void MapDrawing::present(const scene::GameMap& map, const PictureSource& pictures)
{
    m_map = drawnMap(map, pictures(map.picture), &scene::GameMap::Space::brief);
    m_legend = toQt(map.briefLegend);
    m_marks.selected = {};
    QStringList spoken;
    for (const scene::GameMap::Space& space : map.spaces) {
        if (space.isActing)
            m_marks.selected = m_map.spaces.at(spoken.size()).id;
        spoken << (toQt(space.name) + u' ' + toQt(space.caption)).trimmed();
    }
    refresh(spoken.join(QStringLiteral(". ")));
}

/// The greatest size of marks at which most spaces keep their words clear of their neighbours'.
qreal MapDrawing::roomForWords(qreal zoom) const
{
    Theme theme = currentTheme();
    theme.scale = 1;
    QList<qreal> widths;
    for (const SpaceMap::Space& space : m_map.spaces)
        widths << textWidth(space.name, theme.font(TextRole::Control));
    QList<qreal> sizes(widths.size(), qInf());
    for (qsizetype one = 0; one < sizes.size(); ++one) {
        for (qsizetype other = 0; other < sizes.size(); ++other) {
            const QPointF apart = (m_map.spaces[one].centre - m_map.spaces[other].centre) * zoom;
            if (one != other)
                sizes[one] =
                    std::min(sizes[one], std::max(2 * std::abs(apart.x()) / (widths[one] + widths[other] + 4),
                                                  std::abs(apart.y()) / belowSpace));
        }
    }
    std::ranges::sort(sizes);
    return sizes[sizes.size() / 5];
}

int MapDrawing::layOut()
{
    m_painted = {};
    if (m_map.spaces.isEmpty())
        return 0;
    const Theme& theme = currentTheme();
    QPolygonF centres;
    for (const SpaceMap::Space& space : std::as_const(m_map.spaces))
        centres << space.centre;
    if (const QRectF picture = m_map.pictureArea(); !picture.isEmpty())
        centres << picture.topLeft() << picture.bottomRight();
    const QRectF area = centres.boundingRect();
    const qreal usual = usualMarkSize * theme.scale;
    // The spaces at the edges need room for half of their names.
    qreal beside = aboveSpace * usual;
    for (const SpaceMap::Space& space : std::as_const(m_map.spaces)) {
        const qreal inward = std::min(space.centre.x() - area.left(), area.right() - space.centre.x());
        const qreal half = textWidth(space.name, theme.font(TextRole::Control)) * usualMarkSize / 2;
        beside = std::max(beside, half + 3 - (inward * width() / 2 / std::max(1.0, area.width())));
    }
    beside = std::min(beside, width() / 4.0);
    const qreal around = (aboveSpace + belowSpace) * usual;
    const qreal zoom =
        std::max(0.001, std::min({theme.scale, (width() - (2 * beside)) / std::max(1.0, area.width()),
                                  (theme.scaled(tallestSmallMap) - around) / std::max(1.0, area.height())}));
    const qreal size = std::min(usual, roomForWords(zoom));
    m_marks.showsWords = size >= leastMarkSize * theme.scale;
    m_marks.magnification = (m_marks.showsWords ? size : usual / 2) / zoom;
    m_transform = QTransform::fromTranslate(width() / 2.0, aboveSpace * usual)
                      .scale(zoom, zoom)
                      .translate(-area.center().x(), -area.top());
    m_mapHeight = qRound((area.height() * zoom) + around);
    m_legendLines = m_marks.showsWords && !m_legend.isEmpty()
                        ? wrappedLines(m_legend, theme.font(TextRole::Small), width() - Theme::gap, 3)
                        : QStringList();
    return m_mapHeight + (static_cast<int>(m_legendLines.size()) * theme.scaled(legendLineHeight));
}

void MapDrawing::draw(QPainter& painter) const
{
    const Theme& theme = currentTheme();
    if (const QSize pixels = size() * devicePixelRatio(); m_painted.size() != pixels) {
        m_painted = QPixmap(pixels);
        m_painted.setDevicePixelRatio(devicePixelRatio());
        m_painted.fill(theme.card);
        QPainter onPixmap(&m_painted);
        QRect line(0, m_mapHeight, width(), theme.scaled(legendLineHeight));
        for (const QString& text : m_legendLines) {
            paintLine(onPixmap, line, text, theme.font(TextRole::Small), theme.secondaryText,
                      Qt::AlignHCenter);
            line.translate(0, line.height());
        }
        onPixmap.setTransform(m_transform);
        paintSpaceMap(onPixmap, m_map, theme, m_marks);
    }
    painter.drawPixmap(0, 0, m_painted);
}

} // namespace clockmaker
