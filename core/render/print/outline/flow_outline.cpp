#include "core/render/print/outline/flow_outline.h"

#include "core/base/tr.h"
#include "core/render/diagram/layout/layered_layout.h"
#include "core/render/diagram/layout/routing.h"

#include <algorithm>
#include <numeric>

namespace clockmaker::print {
namespace {

constexpr std::size_t mostOnOnePage = 150;

TextRuns callsOf(const PrintedDesign& printedDesign, const StepDescription& step,
                 const CrossReferences& crossReferences)
{
    TextRuns calls;
    const auto add = [&](const Name& name) {
        const Flow* flow = printedDesign.printedFlow(name);
        if (flow && std::ranges::count(calls, crossReferences.anchorOf(flow->id), &TextRun::anchor) == 0)
            calls << TextRun{.text = displayName(*flow) + QChar::Nbsp,
                             .tone = Tone::Call,
                             .icon = "call",
                             .anchor = crossReferences.anchorOf(flow->id),
                             .unbroken = true};
    };
    QList<EffectDescription> effects = step.effects;
    for (const RowDescription& row : step.rows)
        effects += row.effects;
    add(step.rule.flow);
    for (const EffectDescription& effect : std::as_const(effects))
        add(effect.flow);
    return calls;
}

} // namespace

FlowOutline::FlowOutline(const PrintedDesign& printedDesign, const Flow& flow, const Typesetter& type,
                         CrossReferences crossReferences, Detail detail, bool isTight)
    : m_printedDesign(printedDesign), m_flow(flow), m_type(type),
      m_crossReferences(std::move(crossReferences)), m_detail(detail), m_isTight(isTight)
{
    for (const Step& step : flow.steps)
        m_indexOf.insert(step.id, static_cast<int>(&step - flow.steps.data()));
    std::vector<const Step*> latestSource(flow.steps.size());
    for (const Step& step : flow.steps) {
        std::vector<int>& targets = m_jumps.emplace_back();
        forEachJump(step, [&](const Jump& jump) {
            if (const int to = m_indexOf.value(jump.to.step, -1);
                to >= 0 && std::exchange(latestSource[to], &step) != &step)
                targets.push_back(to);
        });
        m_signs.push_back(signsOf(step, targets));
    }
    const int start = m_indexOf.value(flow.start, -1);
    m_ranks = rankBoxes(m_jumps, start);
    std::vector<int> abreast(std::ranges::max(m_ranks) + 1);
    for (const int rank : m_ranks)
        m_breadth = std::max(m_breadth, ++abreast[rank]);

    // A few steps are easiest to find in the order that the designer gave them.
    const bool byRank = m_breadth == 1 || m_signs.size() > mostBoxesInTurn;
    m_readingOrder.resize(m_signs.size());
    std::iota(m_readingOrder.begin(), m_readingOrder.end(), 0);
    std::ranges::sort(m_readingOrder, {},
                      [&](int step) { return std::tuple(step != start, byRank ? m_ranks[step] : 0, step); });
}

TextRuns FlowOutline::signsOf(const Step& step, const std::vector<int>& targets) const
{
    TextRuns runs;
    if (m_detail == Detail::TitleAndCalls)
        runs = callsOf(m_printedDesign, m_printedDesign.description(m_flow, step), m_crossReferences);
    for (const int to : targets) {
        const Step& target = m_flow.steps[to];
        runs << TextRun{.text = Tr::tr("to %1").arg(target.label),
                        .role = TextRole::Badge,
                        .look = TextRun::Look::Chip,
                        .anchor = m_crossReferences.anchorOf(target.id),
                        .step = target.id};
    }
    // The empty run keeps the last chip from standing apart at the right.
    return runs << TextRun();
}

DiagramSpacing FlowOutline::spacing() const
{
    // Arrows leave by the bottom, so they need no lanes.
    const bool isClose = m_detail == Detail::Title;
    DiagramSpacing spacing{.grid = 1,
                           .margin = 6,
                           .lane = 0,
                           .channel = isClose ? 24 : 34,
                           .track = 7,
                           .startMark = 0,
                           .busPerSource = true};
    if (m_isTight)
        spacing.channel = 18;
    if (m_breadth == 1 && !m_printedDesign.settings().ownLayout) {
        spacing.margin = 0;
        spacing.channel = isClose ? 11 : 16;
    }
    return spacing;
}

std::vector<StepId> FlowOutline::arrowsFrom(const StepBox& box, std::span<const int> ranks) const
{
    const int from = indexOf(box.step);
    std::vector<StepId> targets;
    for (const int to : m_jumps[from]) {
        if (!box.isContinuation && ranks[to] == ranks[from] + 1)
            targets.push_back(m_flow.steps[to].id);
    }
    return targets;
}

std::vector<StepBox> FlowOutline::setStep(int step, QSizeF room, std::span<const int> ranks,
                                          const PageOfStep& pageOf) const
{
    TextRuns signs = m_signs[step];
    if (!ranks.empty())
        signs.removeIf(
            [&](const TextRun& run) { return run.step && ranks[indexOf(run.step)] == ranks[step] + 1; });
    for (TextRun& run : signs) {
        const int page = run.step && pageOf ? pageOf(run.step) : 0;
        if (page == 0)
            continue;
        run.citesPage = page < 0;
        run.text = Tr::tr("%1, page %2")
                       .arg(run.text, page < 0 ? m_printedDesign.pagePlaceholder() : QString::number(page));
    }
    const bool isPlainlyFirst = m_signs.size() == 1 || (m_breadth == 1 && !ranks.empty());
    return setBox(m_flow.steps[step], signs, room, m_flow.steps[step].id == m_flow.start && !isPlainlyFirst);
}

std::vector<StepBox> FlowOutline::setOnPages(qreal width, qreal tallest, int firstPage, bool sparesChips,
                                             const Paging& paging) const
{
    const QSizeF room(width, tallest);
    const std::span<const int> ranks = sparesChips ? m_ranks : std::span<const int>();
    const auto setAll = [&](const PageOfStep& pageOf) {
        std::vector<StepBox> boxes;
        for (const int step : m_readingOrder)
            std::ranges::move(setStep(step, room, ranks, pageOf), std::back_inserter(boxes));
        return boxes;
    };
    if (m_signs.size() <= mostOnOnePage) {
        if (std::vector<StepBox> boxes = setAll({}); std::ranges::max(paging(boxes)) == 0)
            return boxes;
    }

    // Any jump may turn out to name a page, so all are given room for one, and set again when it is known.
    std::vector<StepBox> boxes = setAll([](StepId) { return -1; });
    const std::vector<int> pageOfBox = paging(boxes);
    QHash<StepId, int> pageOfStep;
    for (std::size_t box = 0; box < boxes.size(); ++box) {
        if (!boxes[box].isContinuation)
            pageOfStep.insert(boxes[box].step, pageOfBox[box]);
    }
    for (std::size_t box = 0; box < boxes.size(); ++box) {
        if (boxes[box].isContinuation || (box + 1 < boxes.size() && boxes[box + 1].isContinuation))
            continue;
        std::vector<StepBox> again = setStep(indexOf(boxes[box].step), room, ranks, [&](StepId step) {
            return pageOfStep.value(step) == pageOfBox[box] ? 0 : firstPage + pageOfStep.value(step);
        });
        if (again.size() == 1 && again.front().strip.height <= boxes[box].strip.height)
            boxes[box] = std::move(again.front());
    }
    return boxes;
}

std::optional<Strip> FlowOutline::inRanks(const Room& room, qreal boxWidth) const
{
    const int width = static_cast<int>(boxWidth / 2) * 2;
    LayoutTask task{.jumps = m_jumps,
                    .start = m_indexOf.value(m_flow.start, -1),
                    .width = static_cast<int>(room.width),
                    .spacing = spacing()};
    std::vector<int> widths;
    for (const std::vector<int>& targets : m_jumps)
        widths.push_back(widthInRank(width, targets.size(), false, task.spacing));
    if (std::ranges::max(widths) > task.width)
        return {};
    task.ranks = rankBoxes(m_jumps, task.start, widths, task.width);

    std::vector<StepBox> boxes;
    std::vector<Connection> connections;
    for (int from = 0; from < std::ssize(m_signs); ++from) {
        std::vector<StepBox> parts = setStep(from, QSizeF(width, room.others), task.ranks);
        if (parts.size() > 1)
            return {};
        const StepBox& box = boxes.emplace_back(std::move(parts.front()));
        for (const StepId to : arrowsFrom(box, task.ranks))
            connections.push_back({from, indexOf(to)});
        task.sizes.emplace_back(width, qCeil(box.strip.height));
    }

    const std::vector<QPoint> corners = layOutRanks(task);
    std::vector<QRectF> areas;
    Marks marks;
    QRectF bounds;
    for (std::size_t box = 0; box < boxes.size(); ++box) {
        bounds |= areas.emplace_back(corners[box], QSizeF(width, boxes[box].strip.height));
        addMarks(marks, boxes[box].strip.marks, corners[box]);
    }
    if (bounds.height() > room.first)
        return {};
    for (const QPolygonF& line : routeConnections(BoxIndex(areas), connections, task.spacing)) {
        bounds |= line.boundingRect();
        marks.emplace_back(Arrow{line});
    }
    if (bounds.width() > room.width || bounds.height() > room.first)
        return {};
    Strip strip{bounds.height()};
    addMarks(strip.marks, marks, {(room.width / 2) - bounds.center().x(), -bounds.top()});
    return strip;
}

} // namespace clockmaker::print
