#include "editor/play/overview_chart.h"

#include "core/render/diagram/arrow_painting.h"
#include "core/render/diagram/loop_bands.h"
#include "core/render/theme/painting.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/plain_text.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <set>

namespace clockmaker {
namespace {

constexpr qreal smallHead = 4;
constexpr qsizetype mostLitJumps = 40;

} // namespace

OverviewChart::OverviewChart(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("Chart of the flow"));
    setFlow({}, {});
}

void OverviewChart::setFlow(const Design& design, const Flow& flow)
{
    if (design != m_design) {
        m_design = design;
        m_overview = nullptr;
        m_overviews.clear();
    }
    FlowOverview* shown = &m_overviews.try_emplace(flow.id, design, flow, m_type).first->second;
    if (std::exchange(m_overview, shown) != shown)
        update();
}

QString OverviewChart::captionOf(StepId step) const
{
    return m_overview->captionOf(m_overview->indexOf(step));
}

void OverviewChart::setProgress(const Progress& progress)
{
    if (std::exchange(m_progress, progress) != progress)
        update();
}

const OverviewLayout& OverviewChart::laidOut() const
{
    return m_overview->layoutIn(size());
}

QTransform OverviewChart::toWidget() const
{
    const OverviewLayout& layout = laidOut();
    QRectF all = layout.boxes.bounds();
    for (const LoopBand& band : layout.bands)
        all |= band.area;
    all.adjust(-8, -2, 8, 2);
    const qreal scale =
        std::clamp(std::min(width() / all.width(), height() / all.height()), OverviewLayout::smallestScale,
                   std::max(layout.zoom, currentTheme().scale));
    const int present = m_overview->indexOf(
        m_overview->indexOf(m_progress.present) < 0 ? m_overview->flow().start : m_progress.present);
    const QPointF focus = present < 0 ? all.center() : layout.boxes[present].center();
    const auto centre = [scale](qreal low, qreal high, qreal wanted, int room) {
        const qreal half = room / scale / 2;
        return high - low <= 2 * half ? (low + high) / 2 : std::clamp(wanted, low + half, high - half);
    };
    const qreal x = centre(all.left(), all.right(), focus.x(), width());
    const qreal y = centre(all.top(), all.bottom(), focus.y(), height());
    const QPointF shift(std::round((width() / 2.0) - (x * scale)),
                        std::round((height() / 2.0) - (y * scale)));
    return {scale, 0, 0, scale, shift.x(), shift.y()};
}

int OverviewChart::stepAt(QPointF position) const
{
    const std::vector<int> found =
        laidOut().boxes.within({toWidget().inverted().map(position), QSizeF(0, 0)});
    return found.empty() ? -1 : found.front();
}

bool OverviewChart::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int step = stepAt(help->pos());
    QToolTip::showText(help->globalPos(), step < 0 ? QString() : plainToolTip(m_overview->captionOf(step)),
                       this);
    return true;
}

void OverviewChart::paintEvent(QPaintEvent* /*event*/)
{
    if (height() < OverviewLayout::pillHeight)
        return;
    const OverviewLayout& layout = laidOut();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(toWidget());
    const QRectF visible = toWidget().inverted().mapRect(QRectF(rect()));
    for (const LoopBand& band : layout.bands)
        paintBand(painter, currentTheme(), band);
    for (const QPolygonF& arrow : layout.arrows) {
        if (reachesInto(visible, arrow.boundingRect()))
            paintArrow(painter, arrow.translated(0.5, 0.5), QPen(currentTheme().edge, 1), smallHead);
    }
    QList<StepId> path = m_progress.path.mid(std::max<qsizetype>(0, m_progress.path.size() - mostLitJumps));
    if (!path.endsWith(m_progress.present))
        path << m_progress.present;
    paintPath(painter, path);
    for (const int box : layout.boxes.within(visible))
        paintPill(painter, box);
}

void OverviewChart::mouseReleaseEvent(QMouseEvent* event)
{
    if (const int step = stepAt(event->position()); step >= 0 && event->button() == Qt::LeftButton)
        emit stepClicked(m_overview->flow().steps.at(step).id);
}

/// A jump that the chart has no arrow for is dashed.
void OverviewChart::paintPath(QPainter& painter, const QList<StepId>& path) const
{
    const OverviewLayout& layout = laidOut();
    QPen pen(currentTheme().accent.ink, 2);
    std::set<std::pair<int, int>> jumps;
    for (qsizetype i = 1; i < path.size(); ++i)
        jumps.emplace(m_overview->indexOf(path[i - 1]), m_overview->indexOf(path[i]));
    for (const std::pair<int, int>& ends : jumps) {
        Connection jump{ends.first, ends.second};
        if (jump.from < 0 || jump.to < 0 || jump.from == jump.to)
            continue;
        const auto drawn = std::ranges::find_if(layout.connections, [&jump](const Connection& each) {
            return each.from == jump.from && each.to == jump.to;
        });
        const bool hasArrow = drawn != layout.connections.end();
        if (!hasArrow && !layout.detours.contains(ends)) {
            jump.leaveAt = jump.enterAt = OverviewLayout::pillHeight / 2.0;
            layout.detours[ends] = routeConnections(layout.boxes, {&jump, 1}, layout.spacing).front();
        }
        pen.setStyle(hasArrow ? Qt::SolidLine : Qt::DotLine);
        paintArrow(painter,
                   hasArrow ? layout.arrows[drawn - layout.connections.begin()] : layout.detours[ends], pen,
                   smallHead + 1.5);
    }
}

void OverviewChart::paintPill(QPainter& painter, int box)
{
    const Theme& theme = currentTheme();
    const Step& step = m_overview->flow().steps.at(box);
    const bool present = step.id == m_progress.present;
    const bool waiting = m_progress.waiting.contains(step.id);
    Swatch look{waiting ? theme.text : theme.secondaryText, theme.card};
    QColor edge = waiting ? theme.text : theme.edge;
    if (present || m_progress.path.contains(step.id)) {
        look = present ? Swatch{theme.onAccent, theme.accent.ink} : theme.accent;
        edge = theme.accent.ink;
    }
    QRectF area = laidOut().boxes[box];
    paintBox(painter, area, Theme::chipRadius + 1, look.tint, edge);
    area.adjust(7, 0, -5, 0);
    if (present || waiting) {
        constexpr qreal icon = 11;
        area.setRight(area.right() - icon);
        m_textPainter.paintIcon(painter, waiting ? "wait" : "play",
                                {area.right(), area.center().y() - (icon / 2), icon, icon}, look.ink);
    }
    m_textPainter.paintWords(painter, {area.left(), area.center().y() + m_type.drop()},
                             m_type.elided(step.label + u' ' + m_overview->captionOf(box), area.width()),
                             m_type.role(), look.ink);
}

} // namespace clockmaker
