#include "core/render/diagram/diagram.h"

#include "core/model/change.h"
#include "core/model/lookup.h"
#include "core/render/diagram/loop_bands.h"
#include "core/steps/loops.h"
#include "core/wording/step_describer.h"

namespace clockmaker {
namespace {

/// Up to this many boxes, everything is worked out again after each change.
constexpr std::size_t smallFlow = 200;

const Flow& noFlow()
{
    static const Flow none;
    return none;
}

Design vocabularyOf(const Design& design)
{
    Design vocabulary = withoutSteps(design);
    for (Flow& flow : vocabulary.flows) {
        flow.annotations = {};
        flow.start = {};
    }
    return vocabulary;
}

bool readAlike(const Step& a, const Step& b)
{
    if (a.position == b.position)
        return a == b;
    Step moved = a;
    moved.position = b.position;
    return moved == b;
}

bool areCitedAlike(const Step& a, const Step& b)
{
    const auto citation = [](const Row& row) { return std::tie(row.id, row.letter); };
    return a.label == b.label && std::ranges::equal(a.rows, b.rows, {}, citation, citation);
}

StepId loopAround(const Loops& loops, StepId step)
{
    const Step* each = loops.ownerOf(step);
    return each ? each->id : StepId();
}

/// The words of a step in a body depend on the loops around it.
bool lendAlike(const Loops& a, const Loops& b)
{
    return std::ranges::equal(a.all(), b.all(), [&](const Step* one, const Step* other) {
        return one->id == other->id && one->label == other->label && one->rule == other->rule &&
               loopAround(a, one->id) == loopAround(b, other->id);
    });
}

int widestBoxOf(const DiagramOptions& options)
{
    constexpr int widest = 336;
    const int sides = widthInRank(0, 12, true, options.spacing) + (2 * options.spacing.grid);
    return options.width > 0 ? std::min(widest, options.width - sides) : widest;
}

} // namespace

const BoxShape::Line* DiagramBox::lineOf(RowId row) const
{
    const auto index = std::ranges::find(content.lines, row, &BoxLine::row) - content.lines.begin();
    return row && index < std::ssize(shape.lines) ? &shape.lines[index] : nullptr;
}

bool DiagramArrow::passesThrough(const QRectF& area) const
{
    if (!reachesInto(area, bounds))
        return false;
    for (qsizetype i = 1; i < points.size(); ++i) {
        if (reachesInto(area, QRectF(points[i - 1], points[i]).normalized()))
            return true;
    }
    return false;
}

Diagram::Diagram(DiagramOptions options) : m_options(std::move(options)), m_style{widestBoxOf(m_options)} {}

void Diagram::show(const Design& design, FlowId flow)
{
    const Flow* found = findById(design.flows, flow);
    const Flow& shown = found ? *found : noFlow();
    const bool sameStart = shown.start == m_flow.start;
    const bool sameJumps = describeSteps(design, shown);
    rankAndMeasure();

    if (m_boxes.size() <= smallFlow || !sameJumps || !sameStart) {
        settle();
        return;
    }
    placeThoseWithPositions();
    route(false);
}

void Diagram::moveBoxes(const QHash<StepId, QPoint>& corners)
{
    for (const auto& [step, corner] : corners.asKeyValueRange()) {
        if (const int box = indexOf(step); box >= 0)
            m_boxes[box].area.moveTopLeft(corner);
    }
    route(m_boxes.size() <= smallFlow);
}

void Diagram::moveAnnotation(ItemId annotation, const QRect& area)
{
    if (Annotation* found = findById(m_flow.annotations, annotation))
        found->area = area;
}

const DiagramBox* Diagram::boxOf(StepId step) const
{
    const int box = indexOf(step);
    return box < 0 ? nullptr : &m_boxes[box];
}

const LoopBand* Diagram::bandOf(int box) const
{
    const auto band = std::ranges::find(m_bands, box, &LoopBand::head);
    return band == m_bands.end() ? nullptr : &*band;
}

QRectF Diagram::bounds() const
{
    QRectF all = m_index.bounds() | startMark();
    for (const DiagramArrow& arrow : m_arrows)
        all |= arrow.bounds;
    for (const LoopBand& band : m_bands)
        all |= band.area;
    if (m_options.ownPositions) {
        for (const Annotation& annotation : m_flow.annotations)
            all |= annotation.area;
    }
    return all;
}

QRectF Diagram::startMark() const
{
    const DiagramBox* start = boxOf(m_flow.start);
    if (!start)
        return {};
    return {start->area.topRight() + QPointF(8, 6), QSizeF(m_options.spacing.startMark - 10, 18)};
}

bool Diagram::describeSteps(const Design& design, const Flow& flow)
{
    const StepDescriber describer(design, flow);
    Design vocabulary = vocabularyOf(design);
    const bool sameWords = flow.id == m_flow.id && vocabulary == m_vocabulary;
    const Loops loops(flow);
    const Loops oldLoops(m_hasLoops ? m_flow : noFlow());
    const bool sameLoops = lendAlike(oldLoops, loops);
    const auto inSameLoop = [&](StepId step) {
        const StepId around = loopAround(loops, step);
        return around == loopAround(oldLoops, step) && (sameLoops || !around);
    };

    std::vector<DiagramBox> boxes;
    boxes.reserve(flow.steps.size());
    bool sameOrder = true;
    bool sameTargets = sameWords && flow.steps.size() == m_flow.steps.size() && m_options.only.isEmpty();
    for (const Step& step : flow.steps) {
        if (!m_options.only.isEmpty() && !m_options.only.contains(step.id))
            continue;
        const int old = indexOf(step.id);
        sameOrder = sameOrder && old == std::ssize(boxes);
        const bool kept = sameWords && old >= 0 && readAlike(*m_boxes[old].step, step) && inSameLoop(step.id);
        sameTargets = sameTargets && sameOrder && (kept || areCitedAlike(*m_boxes[old].step, step));
        DiagramBox& box = boxes.emplace_back(old >= 0 ? std::move(m_boxes[old]) : DiagramBox());
        box.step = &step;
        box.isMeasured = kept;
        if (!kept)
            box.content = describeBox(step, describer);
    }
    const bool sameBoxes = sameOrder && boxes.size() == m_boxes.size();
    if (!sameBoxes) {
        m_indexOf.clear();
        for (int box = 0; box < std::ssize(boxes); ++box)
            m_indexOf.insert(boxes[box].content.step, box);
    }
    m_boxes = std::move(boxes);
    m_vocabulary = std::move(vocabulary);
    m_flow = flow; // The copy shares the steps that the boxes point to.
    const bool sameJumps = resolveLinks(describer, sameTargets);
    return findLoops(loops) && sameJumps && sameBoxes;
}

bool Diagram::resolveLinks(const StepDescriber& describer, bool sameTargets)
{
    bool same = m_jumps.size() == m_boxes.size();
    m_jumps.resize(m_boxes.size());
    for (std::size_t from = 0; from < m_boxes.size(); ++from) {
        if (sameTargets && m_boxes[from].isMeasured)
            continue;
        Successors::value_type jumps;
        for (BoxLine& line : m_boxes[from].content.lines) {
            if (!line.link)
                continue;
            BoxLink& link = *line.link;
            link.box = indexOf(link.to.step);
            if (link.box >= 0)
                jumps.push_back(link.box);
            const QString label =
                targetLabel(link.box >= 0 ? m_boxes[link.box].step : describer.find(link.to.step), link.to);
            if (std::exchange(link.label, label) != label)
                m_boxes[from].isMeasured = false;
        }
        same = same && jumps == m_jumps[from];
        m_jumps[from] = std::move(jumps);
    }
    return same;
}

bool Diagram::findLoops(const Loops& loops)
{
    if (loops.isEmpty() && !std::exchange(m_hasLoops, false))
        return true;
    m_hasLoops = !loops.isEmpty();
    std::vector<const Step*> steps;
    for (DiagramBox& box : m_boxes) {
        steps.push_back(box.step);
        for (BoxLine& line : box.content.lines) {
            if (!line.link)
                continue;
            const bool strays = line.slot.branch == JumpSlot::Branch::Body
                                    ? loops.missesBody(*box.step, line.link->to)
                                    : loops.strays(box.step->id, line.link->to);
            if (std::exchange(line.link->strays, strays) != strays)
                box.isMeasured = false;
        }
    }
    const Nesting before = std::exchange(m_nesting, nestingOf(loops, steps));
    return before == m_nesting;
}

void Diagram::rankAndMeasure()
{
    const int start = indexOf(m_flow.start);

    // Which jumps are chips depends on the ranks, and the ranks on the widths. So allow for all being chips.
    std::vector<int> widths;
    for (int box = 0; m_options.width > 0 && box < std::ssize(m_boxes); ++box) {
        for (BoxLine& line : m_boxes[box].content.lines) {
            if (line.link)
                line.link->chip = true;
        }
        m_boxes[box].shape = measureBox(m_boxes[box].content, m_style);
        widths.push_back(widthInRank(m_boxes[box].shape.size.width(), m_jumps[box].size(), box == start,
                                     m_options.spacing));
    }
    const std::vector<int> ranks = m_nesting.rank(m_jumps, start, widths, m_options.width, m_options.spacing);

    for (int from = 0; from < std::ssize(m_boxes); ++from) {
        DiagramBox& box = m_boxes[from];
        box.rank = ranks[from];
        for (BoxLine& line : box.content.lines) {
            if (!line.link)
                continue;
            BoxLink& link = *line.link;
            const bool fits =
                link.box >= 0 && !link.strays && m_nesting.leadsToNextRank(ranks, from, link.box);
            link.arrow = fits || (link.box >= 0 && link.alwaysArrow);
            // An arrow cannot say which row it means, and one from the foot of a band is far from its line.
            const bool followsLoop =
                !box.content.loopTitle.isEmpty() && line.slot.branch != JumpSlot::Branch::Body;
            const bool chip = !link.arrow || link.to.row || link.strays || followsLoop;
            if (std::exchange(link.chip, chip) != chip)
                box.isMeasured = false;
        }
        if (std::exchange(box.isMeasured, true))
            continue;
        const int reserved = widths.empty() ? 0 : box.shape.size.width();
        box.shape = measureBox(box.content, m_style);
        if (reserved > 0 && box.shape.size.width() > reserved)
            box.shape = measureBox(box.content, m_style, reserved);
    }
}

} // namespace clockmaker
