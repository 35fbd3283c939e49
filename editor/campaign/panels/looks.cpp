#include "editor/campaign/panels/looks.h"

#include "core/base/tr.h"
#include "core/render/theme/painting.h"

#include <QPainter>

#include <algorithm>

namespace clockmaker::campaign {
namespace {

QColor faded(QColor ink, float strength)
{
    ink.setAlphaF(strength);
    return ink;
}

QPen dashedPen(const QColor& colour, double width, double dash, double gap)
{
    QPen pen(colour, width, Qt::SolidLine, Qt::FlatCap);
    pen.setDashPattern({dash / width, gap / width});
    return pen;
}

QPolygonF zigzagAlong(const QLineF& line, QPointF aside)
{
    constexpr double toothLength = 5;
    const int teeth = std::max(2, qRound(line.length() / toothLength));
    QPolygonF points;
    for (int tooth = 0; tooth <= teeth; ++tooth)
        points << line.pointAt(static_cast<double>(tooth) / teeth) + (aside * (tooth % 2 == 0 ? 2 : -2));
    return points;
}

} // namespace

Swatch swatchOfGrade(const Theme& theme, int grade)
{
    switch (grade) {
    case 0: return {theme.onAccent, theme.accent.ink};
    case 1: return {theme.text, faded(theme.accent.ink, 0.22F)};
    case 2: return {theme.text, faded(theme.chip, 0.35F)};
    case 3: return {theme.text, theme.chip};
    case 4: return {theme.text, faded(theme.trouble.ink, 0.27F)};
    default: return {theme.onAccent, theme.trouble.ink};
    }
}

void paintLink(QPainter& painter, const Theme& theme, const QLineF& line, int grade)
{
    if (line.length() < 1)
        return;
    const QLineF normal = line.normalVector().unitVector();
    const QPointF aside(normal.dx(), normal.dy());
    const std::array pens{QPen(theme.accent.ink, 1.6),
                          QPen(theme.accent.ink, 1.6),
                          dashedPen(theme.arrow, 1, 1.5, 3.5),
                          dashedPen(theme.arrow, 1, 5, 4),
                          dashedPen(theme.trouble.ink, 1.6, 9, 4),
                          QPen(theme.trouble.ink, 2)};
    painter.setPen(pens.at(grade));
    if (grade == 0)
        painter.drawLines({line.translated(aside * 2), line.translated(aside * -2)});
    else if (grade + 1 == std::ssize(pens))
        painter.drawPolyline(zigzagAlong(line, aside));
    else
        painter.drawLine(line);
}

MarkLook lookOf(RoleBinding::Mark mark)
{
    using enum RoleBinding::Mark;
    switch (mark) {
    case Swords: return {"swords", Tone::Trouble};
    case Up: return {"arrow-up", Tone::Plain};
    case Down: return {"arrow-down", Tone::Accent};
    case Ban: return {"ban", Tone::Trouble};
    case Equal: return {"equals"};
    case Link: return {"link", Tone::Accent};
    case Person: return {"person"};
    case Flag: return {"campaign", Tone::Plain};
    case Tick: return {"tick", Tone::Good};
    case Warning: return {"warning", Tone::Trouble};
    case None: break;
    }
    return {"minus"};
}

QString iconOfChange(Value from, Value to)
{
    return to > from ? QStringLiteral("arrow-up") : QStringLiteral("arrow-down");
}

int countOf(Value number)
{
    return static_cast<int>(std::clamp<Value>(number, 0, std::numeric_limits<int>::max()));
}

void paintStand(QPainter& painter, const Theme& theme, const QRectF& area, Stand stand)
{
    constexpr double radius = 2.5;
    QRectF glyph(0, 0, area.height() - 3, area.height() - 3);
    glyph.moveCenter(area.center());
    switch (stand) {
    case Stand::InField: paintBox(painter, area, radius, theme.swatch(Tone::Prose).ink); break;
    case Stand::Fled:
        paintBox(painter, area, radius, {}, theme.secondaryText, 1, Qt::DotLine);
        paintIcon(painter, "arrow-left", glyph, theme.secondaryText);
        break;
    case Stand::Rallying:
        paintBox(painter, area, radius, theme.accent.tint, theme.accent.ink);
        paintLine(painter, area.toRect(), Tr::tr("R", "marks a stand that is rallying"),
                  theme.font(TextRole::Small), theme.accent.ink, Qt::AlignHCenter);
        break;
    case Stand::Destroyed:
        paintBox(painter, area, radius, theme.trouble.tint, theme.trouble.ink);
        paintIcon(painter, "close", glyph, theme.trouble.ink);
        break;
    }
}

} // namespace clockmaker::campaign
