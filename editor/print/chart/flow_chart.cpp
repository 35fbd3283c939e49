#include "editor/print/chart/flow_chart.h"

#include "core/base/tr.h"
#include "core/model/lookup.h"
#include "editor/diagram/diagram.h"
#include "editor/diagram/layout/layered_layout.h"
#include "editor/print/chart/gutter_arrows.h"

namespace clockmaker::print {
namespace {

constexpr DiagramSpacing paperSpacing{
    .grid = 2, .margin = 9, .lane = 6, .channel = 26, .track = 6, .startMark = 0};
/// Its arrows leave by the bottom, so they need no lanes.
constexpr DiagramSpacing overviewSpacing{
    .grid = 2, .margin = 8, .lane = 0, .channel = 34, .track = 7, .startMark = 0, .busPerSource = true};

/// The title, and a chip with the label of each step that it leads to.
StepProse outlineOf(const Flow& flow, const Step& step, const Citing& citing)
{
    Runs chips;
    forEachJump(step, [&](const Jump& jump) {
        if (const Step* target = findById(flow.steps, jump.to.step);
            target && std::ranges::find(chips, target->id, &Run::step) == chips.end())
            chips << Run{.text = Tr::tr("to %1").arg(target->label),
                         .role = TextRole::Badge,
                         .look = Run::Look::Chip,
                         .anchor = citing.anchorOf(target->id),
                         .step = target->id};
    });
    // The empty run keeps the last chip from standing apart at the right.
    return {.step = step.id,
            .kind = step.kind(),
            .label = step.label,
            .title = step.title,
            .lead = {chips << Run()}};
}

std::vector<int> boxesOn(const PackedPage& page)
{
    std::vector<int> boxes;
    for (const std::vector<int>& column : page)
        boxes.insert(boxes.end(), column.begin(), column.end());
    return boxes;
}

Strip pageOfBoxes(const std::vector<StepBox>& boxes, const PackedPage& page, qreal width, qreal gutter)
{
    Strip strip;
    std::vector<SeatedBox> seated;
    for (int column = 0; column < std::ssize(page); ++column) {
        QPointF corner(column * (width + gutter), 0);
        for (const int index : page[column]) {
            const StepBox& box = boxes[index];
            seated.push_back({&box, column, QRectF(corner, QSizeF(width, box.strip.height))});
            addMarks(strip.marks, box.strip.marks, corner);
            strip.height = std::max(strip.height, seated.back().area.bottom());
            corner.ry() += box.strip.height + boxGap;
        }
    }
    addMarks(strip.marks, gutterArrows(seated, static_cast<int>(page.size()), gutter));
    return strip;
}

} // namespace

FlowChart::FlowChart(const Manuscript& manuscript, const Flow& flow, const Typesetter& type, Citing citing,
                     bool titlesOnly)
    : m_manuscript(manuscript), m_flow(flow), m_type(type), m_citing(std::move(citing)),
      m_titlesOnly(titlesOnly)
{
    for (const Step& step : flow.steps) {
        m_indexOf.insert(step.id, static_cast<int>(m_steps.size()));
        m_steps.push_back(titlesOnly ? outlineOf(flow, step, m_citing)
                                     : proseOf(manuscript, flow, step, m_citing));
    }
    for (const Step& step : flow.steps) {
        std::vector<int>& targets = m_jumps.emplace_back();
        forEachJump(step, [&](const Jump& jump) {
            if (const int to = m_indexOf.value(jump.to.step, -1);
                to >= 0 && std::ranges::count(targets, to) == 0)
                targets.push_back(to);
        });
    }
    const int start = m_indexOf.value(flow.start, -1);
    const std::vector<int> ranks = rankBoxes(m_jumps, start);
    m_isChain = std::ranges::max(ranks) + 1 == std::ssize(ranks);
    m_readingOrder.resize(m_steps.size());
    std::iota(m_readingOrder.begin(), m_readingOrder.end(), 0);
    std::ranges::sort(m_readingOrder, {},
                      [&](int step) { return std::tuple(step != start, ranks[step], step); });
    if (manuscript.settings().ownLayout)
        arrangeAsOnCanvas(manuscript.design());
}

void FlowChart::arrangeAsOnCanvas(const Design& design)
{
    Diagram canvas;
    canvas.show(design, m_flow.id);
    const QRectF bounds = canvas.index().bounds();
    const auto areaOf = [&](int step) { return canvas.boxOf(m_steps[step].step)->area; };
    for (int step = 0; step < std::ssize(m_steps); ++step)
        m_across.push_back((areaOf(step).center().x() - bounds.left()) / bounds.width());
    std::ranges::sort(m_readingOrder, {},
                      [&](int step) { return std::tuple(areaOf(step).top(), m_across[step], step); });
}

std::vector<StepBox> FlowChart::setStep(const BoxSetter& setter, int step, const PageOfStep& pageOf) const
{
    StepProse prose = m_steps[step];
    const auto cite = [&](Runs& runs) {
        for (Run& run : runs) {
            const int page = run.step && pageOf ? pageOf(run.step) : 0;
            if (page == 0)
                continue;
            run.citesPage = page < 0;
            run.text = Tr::tr("%1, page %2").arg(run.text, page < 0 ? setter.noughts : QString::number(page));
        }
    };
    for (Runs& runs : prose.lead)
        cite(runs);
    for (ProseLine& line : prose.lines)
        cite(line.runs);
    return setter.set(prose, prose.step == m_flow.start && m_steps.size() > 1);
}

std::vector<StepBox> FlowChart::setSteps(const BoxSetter& setter, const PageOfStep& pageOf) const
{
    std::vector<StepBox> boxes;
    for (const int step : m_readingOrder)
        std::ranges::move(setStep(setter, step, pageOf), std::back_inserter(boxes));
    return boxes;
}

PackingTask FlowChart::taskFor(const std::vector<StepBox>& boxes, const Room& room, int columns) const
{
    QHash<StepId, int> firstPart;
    for (int box = 0; box < std::ssize(boxes); ++box) {
        if (!boxes[box].isContinuation)
            firstPart.insert(boxes[box].step, box);
    }
    PackingTask task{.columns = columns, .firstRoom = room.first, .room = room.others};
    for (const StepBox& box : boxes) {
        if (box.isContinuation)
            task.jumps.back().push_back(static_cast<int>(task.jumps.size()));
        task.heights.push_back(box.strip.height);
        task.continues.push_back(box.isContinuation);
        std::vector<int>& targets = task.jumps.emplace_back();
        for (const StepBox::Port& port : box.ports)
            targets.push_back(firstPart.value(port.to));
        if (!m_across.empty())
            task.ownColumns.push_back(
                std::clamp(static_cast<int>(m_across[m_indexOf.value(box.step)] * columns), 0, columns - 1));
    }
    return task;
}

Strips FlowChart::inColumns(const Room& room, int columns) const
{
    const BoxSetter setter{m_type, m_citing, m_manuscript.noughts(),
                           ((room.width + room.gutter) / columns) - room.gutter, room.others};
    std::vector<StepBox> boxes;
    std::vector<PackedPage> pages;
    constexpr std::size_t mostOnOnePage = 150;
    if (m_steps.size() <= mostOnOnePage) {
        boxes = setSteps(setter, {});
        pages = packColumns(taskFor(boxes, room, columns));
    }
    if (pages.size() != 1) {
        // Any jump may turn out to name a page, so all are given room for one, and set again when it is
        // known.
        boxes = setSteps(setter, [](StepId) { return -1; });
        pages = packColumns(taskFor(boxes, room, columns));
        std::vector<int> pageOfBox(boxes.size());
        QHash<StepId, int> pageOfStep;
        for (int page = 0; page < std::ssize(pages); ++page) {
            for (const int box : boxesOn(pages[page])) {
                pageOfBox[box] = room.firstPage + page;
                if (!boxes[box].isContinuation)
                    pageOfStep.insert(boxes[box].step, pageOfBox[box]);
            }
        }
        for (std::size_t box = 0; box < boxes.size(); ++box) {
            if (boxes[box].isContinuation || (box + 1 < boxes.size() && boxes[box + 1].isContinuation))
                continue;
            std::vector<StepBox> again = setStep(setter, m_indexOf.value(boxes[box].step), [&](StepId step) {
                return pageOfStep.value(step) == pageOfBox[box] ? 0 : pageOfStep.value(step);
            });
            if (again.size() == 1 && again.front().strip.height <= boxes[box].strip.height)
                boxes[box] = std::move(again.front());
        }
    }
    Strips strips;
    for (const PackedPage& page : pages)
        strips.push_back(pageOfBoxes(boxes, page, setter.width, room.gutter));
    return strips;
}

std::optional<Strip> FlowChart::inRanks(const Room& room, qreal boxWidth) const
{
    const int width = static_cast<int>(boxWidth / 2) * 2;
    const BoxSetter setter{m_type, m_citing, m_manuscript.noughts(), static_cast<qreal>(width), room.others};
    LayoutTask task{.jumps = m_jumps,
                    .start = m_indexOf.value(m_flow.start, -1),
                    .width = static_cast<int>(room.width),
                    .spacing = m_titlesOnly ? overviewSpacing : paperSpacing};
    std::vector<int> widths;
    for (const std::vector<int>& targets : m_jumps)
        widths.push_back(widthInRank(width, targets.size(), false, task.spacing));
    if (std::ranges::max(widths) > task.width)
        return {};
    task.ranks = rankBoxes(m_jumps, task.start, widths, task.width);

    std::vector<StepBox> boxes;
    std::vector<Connection> connections;
    for (int from = 0; from < std::ssize(m_steps); ++from) {
        const auto isArrow = [&](StepId to) {
            return to && task.ranks[m_indexOf.value(to)] == task.ranks[from] + 1;
        };
        StepProse prose = m_steps[from];
        if (m_titlesOnly) {
            for (const Run& chip : std::as_const(prose.lead.first())) {
                if (isArrow(chip.step))
                    connections.push_back({from, m_indexOf.value(chip.step)});
            }
            prose.lead.first().removeIf([&](const Run& chip) { return isArrow(chip.step); });
        }
        std::vector<StepBox> parts = setter.set(prose, from == task.start && m_steps.size() > 1);
        if (parts.size() > 1)
            return {};
        const StepBox& box = boxes.emplace_back(std::move(parts.front()));
        for (const StepBox::Port& port : box.ports) {
            const bool isOnlyWay = box.ports.size() == 1 && box.strip.height - port.y < Typesetter::leading;
            if (isArrow(port.to))
                connections.push_back(
                    {from, m_indexOf.value(port.to), isOnlyWay ? std::nullopt : std::optional(port.y)});
        }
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
    const std::vector<QPolygonF> lines = routeConnections(BoxIndex(areas), connections, task.spacing);
    for (std::size_t i = 0; i < lines.size(); ++i) {
        bounds |= lines[i].boundingRect();
        marks.emplace_back(Arrow{lines[i], connections[i].leaveAt.has_value()});
    }
    if (bounds.width() > room.width || bounds.height() > room.first)
        return {};
    Strip strip{bounds.height()};
    addMarks(strip.marks, marks, {(room.width / 2) - bounds.center().x(), -bounds.top()});
    return strip;
}

} // namespace clockmaker::print
