#include "editor/play/overview_chart.h"

#include "core/render/diagram/arrow_painting.h"
#include "core/render/diagram/loop_bands.h"
#include "core/render/theme/painting.h"
#include "core/steps/loops.h"
#include "core/wording/loop_wording.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/plain_text.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace clockmaker {
namespace {

constexpr int pillRow = 20;
constexpr int narrowestPill = 72;
constexpr int widestPill = 240;
constexpr int overviewPillPadding = 26; ///< With room for the mark of the current step.
constexpr int pillGap = 18;
constexpr qreal smallestScale = 0.8;
constexpr qreal smallHead = 4;
constexpr qsizetype mostLitJumps = 40;

QString pillCaption(const Step& step, const Wording& words)
{
    if (!step.title.isEmpty() || step.text.isEmpty())
        return stepHeading(words, step);
    return words.beforeRows().text(step.text).simplified();
}

/// The widest that a rank's pills may be, if those that want less leave the rest to the others.
int fairWidth(std::vector<int> wanted, int room)
{
    std::ranges::sort(wanted);
    auto left = static_cast<int>(wanted.size());
    for (const int width : wanted) {
        if ((width + pillGap) * left > room)
            return std::max(narrowestPill, (room / left) - pillGap);
        room -= width + pillGap;
        --left;
    }
    return widestPill;
}

} // namespace

OverviewChart::OverviewChart(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("Chart of the flow"));
}

void OverviewChart::setFlow(const Design& design, const Flow& flow)
{
    if (flow == m_flow && design == m_design)
        return;
    m_design = design;
    m_flow = flow;
    m_captions.clear();
    m_indexOf.clear();
    const Wording words(design, &flow);
    for (int i = 0; i < flow.steps.size(); ++i) {
        m_indexOf.insert(flow.steps[i].id, i);
        m_captions << pillCaption(flow.steps[i], words);
    }
    arrange();
}

QString OverviewChart::captionOf(StepId step) const
{
    return m_captions.value(m_indexOf.value(step, -1));
}

void OverviewChart::setProgress(const Progress& progress)
{
    m_progress = progress;
    update();
}

void OverviewChart::arrange()
{
    const QList<Step>& steps = std::as_const(m_flow).steps;
    LayoutTask task{.jumps = Successors(steps.size())};
    for (qsizetype from = 0; from < steps.size(); ++from) {
        forEachJump(steps[from], [&](const Jump& jump) {
            if (const int to = m_indexOf.value(jump.to.step, -1); to >= 0)
                task.jumps[from].push_back(to);
        });
    }
    std::vector<const Step*> shown;
    for (const Step& step : steps)
        shown.push_back(&step);
    const Nesting nesting = nestingOf(Loops(m_flow), shown);
    task.ranks = nesting.rank(task.jumps, m_indexOf.value(m_flow.start, -1));

    // The pills and the gaps between ranks grow to use the room that there is.
    std::vector<std::vector<int>> wanted(steps.size() + 1);
    const std::vector<int> rows = nesting.rowsOf(task.ranks);
    int ranks = 1;
    for (qsizetype i = 0; i < steps.size(); ++i) {
        const qreal words = m_type.width(steps[i].label + u' ' + m_captions.at(i));
        const int pill = std::clamp(static_cast<int>(words) + overviewPillPadding, narrowestPill, widestPill);
        task.sizes.emplace_back(pill, pillRow);
        wanted[rows[i]].push_back(pill);
        ranks = std::max(ranks, rows[i] + 1);
    }
    m_spacing.channel = std::clamp((height() / ranks) - pillRow - 2, 12, 28);
    task.spacing = m_spacing;

    // The whole chart shrinks a little before any title is cut short.
    const int room = static_cast<int>(width() / smallestScale) - Theme::gutter;
    std::vector<int> widest;
    std::ranges::transform(wanted, std::back_inserter(widest),
                           [room](const std::vector<int>& rank) { return fairWidth(rank, room); });
    std::vector<int> needed(wanted.size());
    for (qsizetype i = 0; i < steps.size(); ++i) {
        task.sizes[i].setWidth(std::min(task.sizes[i].width(), widest[rows[i]]) / 2 * 2);
        needed[rows[i]] += task.sizes[i].width() + pillGap;
    }
    if (const int fullest = std::ranges::max(needed); fullest <= room && nesting.isFlat())
        task.width = std::max(fullest, width() - Theme::gutter);

    std::vector<QRectF> areas;
    for (const QPoint corner : nesting.layOut(task))
        areas.emplace_back(corner, task.sizes[areas.size()]);
    m_boxes = BoxIndex(std::move(areas));
    m_connections.clear();
    m_bands = nesting.bands(m_boxes, task.jumps, m_spacing);
    for (int from = 0; from < std::ssize(task.jumps); ++from) {
        const auto first = std::ssize(m_connections);
        for (const int to : task.jumps[from]) {
            const Connection connection{
                .from = from, .to = to, .fromBand = nesting.isHead(from) && nesting.headOf(to) != from};
            if (nesting.leadsToNextRank(task.ranks, from, to) &&
                std::find(m_connections.begin() + first, m_connections.end(), connection) ==
                    m_connections.end())
                m_connections.push_back(connection);
        }
    }
    m_arrows = routeAroundBands(m_boxes, m_bands, m_connections, m_spacing);
    update();
}

QTransform OverviewChart::toWidget() const
{
    QRectF all = m_boxes.bounds();
    for (const LoopBand& band : m_bands)
        all |= band.area;
    all.adjust(-8, -2, 8, 2);
    const qreal scale = std::clamp(std::min(width() / all.width(), height() / all.height()), smallestScale,
                                   currentTheme().scale);
    const int present = m_indexOf.value(m_progress.present, m_indexOf.value(m_flow.start, -1));
    const QPointF focus = present < 0 ? all.center() : m_boxes[present].center();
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
    const std::vector<int> found = m_boxes.within({toWidget().inverted().map(position), QSizeF(0, 0)});
    return found.empty() ? -1 : found.front();
}

bool OverviewChart::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int step = stepAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       step < 0 ? QString() : plainToolTip(captionOf(m_flow.steps.at(step).id)), this);
    return true;
}

void OverviewChart::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(toWidget());
    const QRectF visible = toWidget().inverted().mapRect(QRectF(rect()));
    for (const LoopBand& band : m_bands)
        paintBand(painter, currentTheme(), band);
    for (const QPolygonF& arrow : m_arrows) {
        if (reachesInto(visible, arrow.boundingRect()))
            paintArrow(painter, arrow.translated(0.5, 0.5), QPen(currentTheme().edge, 1), smallHead);
    }
    QList<StepId> path = m_progress.path.mid(std::max<qsizetype>(0, m_progress.path.size() - mostLitJumps));
    if (!path.endsWith(m_progress.present))
        path << m_progress.present;
    paintPath(painter, path);
    for (const int box : m_boxes.within(visible))
        paintPill(painter, box);
}

void OverviewChart::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void OverviewChart::mouseReleaseEvent(QMouseEvent* event)
{
    if (const int step = stepAt(event->position()); step >= 0 && event->button() == Qt::LeftButton)
        emit stepClicked(m_flow.steps.at(step).id);
}

/// A jump that the chart has no arrow for is dashed.
void OverviewChart::paintPath(QPainter& painter, const QList<StepId>& path) const
{
    QPen pen(currentTheme().accent.ink, 2);
    for (qsizetype i = 1; i < path.size(); ++i) {
        Connection jump{m_indexOf.value(path[i - 1], -1), m_indexOf.value(path[i], -1)};
        if (jump.from < 0 || jump.to < 0 || jump.from == jump.to)
            continue;
        const auto drawn = std::ranges::find_if(m_connections, [&jump](const Connection& each) {
            return each.from == jump.from && each.to == jump.to;
        });
        pen.setStyle(drawn == m_connections.end() ? Qt::DotLine : Qt::SolidLine);
        jump.leaveAt = jump.enterAt = pillRow / 2.0;
        paintArrow(painter,
                   drawn == m_connections.end() ? routeConnections(m_boxes, {&jump, 1}, m_spacing).front()
                                                : m_arrows[drawn - m_connections.begin()],
                   pen, smallHead + 1.5);
    }
}

void OverviewChart::paintPill(QPainter& painter, int box)
{
    const Theme& theme = currentTheme();
    const Step& step = m_flow.steps.at(box);
    const bool present = step.id == m_progress.present;
    const bool waiting = m_progress.waiting.contains(step.id);
    Swatch look{waiting ? theme.text : theme.secondaryText, theme.card};
    QColor edge = waiting ? theme.text : theme.edge;
    if (present || m_progress.path.contains(step.id)) {
        look = present ? Swatch{theme.onAccent, theme.accent.ink} : theme.accent;
        edge = theme.accent.ink;
    }
    QRectF area = m_boxes[box];
    paintBox(painter, area, Theme::chipRadius + 1, look.tint, edge);
    area.adjust(7, 0, -5, 0);
    if (present || waiting) {
        constexpr qreal icon = 11;
        area.setRight(area.right() - icon);
        m_textPainter.paintIcon(painter, waiting ? "wait" : "play",
                                {area.right(), area.center().y() - (icon / 2), icon, icon}, look.ink);
    }
    m_textPainter.paintWords(painter, {area.left(), area.center().y() + m_type.drop()},
                             m_type.elided(step.label + u' ' + m_captions.at(box), area.width()),
                             m_type.role(), look.ink);
}

} // namespace clockmaker
