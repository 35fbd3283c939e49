#include "core/render/print/chart/layout/laid_out_chart.h"

#include "core/base/tr.h"
#include "core/model/paper_lookup.h"
#include "core/render/print/chart/layout/chart_marks.h"
#include "core/render/print/chart/layout/footnotes.h"
#include "core/render/print/chart/layout/page_fitting.h"
#include "core/render/print/chart/layout/places.h"
#include "core/render/print/prose/printed_design.h"

namespace clockmaker::print {
namespace {

constexpr ChartSpacing airySpacing{.padding = 3.5, .gap = 16, .arrowGap = 28, .heightCost = 0.14, .worth = 3};
constexpr ChartSpacing roomySpacing{
    .padding = 2.5, .gap = 12, .arrowGap = 24, .heightCost = 0.45, .worth = 2.2};
constexpr ChartSpacing closeSpacing{.padding = 1.5, .gap = 9, .arrowGap = 20, .heightCost = 1.1};
constexpr qsizetype mostBoxesTried = 90;
constexpr qreal leastShareFilled = 0.25;
constexpr qreal mostAiryCoverage = 0.55;
constexpr qreal mostCloseCoverage =
    0.85; ///< Boxes that would cover more of fewer pages are not tried closer.

} // namespace

LaidOutChart::LaidOutChart(const PrintedDesign& printedDesign, ChartContent content,
                           const PageComposer& composer, ChartSpacing spacing, bool hasPages,
                           const Progress& progress)
    : m_content(std::move(content)),
      m_type(composer.type(), m_content, hasPages ? printedDesign.pagePlaceholder() : QString()),
      m_task{
          m_content, m_type,  {composer.width(), composer.height()}, spacing, printedDesign.pagePlaceholder(),
          hasPages,  progress}
{
    const BoxStyle withEveryChip{m_type, spacing.padding,
                                 [this](const ChartExit& exit) {
                                     return ExitChip{{m_task.chipFor(exit, m_task.pagePlaceholder)}, {}};
                                 },
                                 composer.height()};
    addFootnotes(m_content, hasPages);
    fitToPages(m_content, withEveryChip, m_task.body, progress);
    findPlaces(printedDesign);
    m_layout = layOut(m_task);
}

qreal LaidOutChart::worth() const
{
    constexpr qreal costOfChip = 250;
    constexpr qreal costOfPoint = 7; // On average for each jump.
    qreal cost = costOfChip * static_cast<qreal>(chips()) / pages();
    for (const PlacedArrow& arrow : m_layout.arrows)
        cost += arrow.route.cost;
    return m_task.spacing.worth - (cost / static_cast<qreal>(std::max<qsizetype>(jumps(), 8)) / costOfPoint);
}

bool LaidOutChart::isCrowded() const
{
    return chips() > (m_task.spacing.worth > 0 ? std::max<qsizetype>(12, jumps() / 3) : 2);
}

std::optional<int> LaidOutChart::overfullPage() const
{
    const auto found = std::ranges::find_if(m_layout.boxes, [this](const PlacedBox& placed) {
        return placed.area.bottom() > m_task.body.height() + 1;
    });
    return found == m_layout.boxes.end() ? std::nullopt : std::optional(found->page);
}

qreal LaidOutChart::coverage() const
{
    qreal area = 0;
    for (const PlacedBox& placed : m_layout.boxes)
        area += m_content.boxes[placed.box].isFrame() ? 0 : placed.area.width() * placed.area.height();
    return area / (m_task.body.width() * m_task.body.height() * std::max(1, pages()));
}

bool LaidOutChart::dependsOnPages() const
{
    const auto cites = [](const ChartWords& words) {
        return std::ranges::any_of(words.text,
                                   [](const StyledSpan& span) { return static_cast<bool>(span.cites); });
    };
    return std::ranges::any_of(m_content.boxes, [&](const ChartBox& box) {
        return box.parent >= 0 || box.shape == ChartBox::Shape::Note || cites(box.title) || cites(box.lead) ||
               cites(box.foot) || std::ranges::any_of(box.lines, cites, &ChartLine::result);
    });
}

void LaidOutChart::addTo(PageComposer& composer)
{
    applyPlaces(m_task, m_layout, {composer.bodyCorner(), composer.unitsOf(0.1)});
    if (const std::optional<int> page = overfullPage())
        composer.remark(Tr::tr("The chart does not fit on page %1. Choose larger paper or smaller type.")
                            .arg(composer.pageCount() + *page + 1));
    for (const Strip& page : pagesOf(m_task, m_layout, composer.pageCount() + 1)) {
        composer.newPage();
        composer.place(page);
    }
}

qsizetype LaidOutChart::jumps() const
{
    qsizetype count = 0;
    for (int box = 0; box < std::ssize(m_content.boxes); ++box)
        count += std::ssize(exitsOf(m_content, box));
    return count;
}

void LaidOutChart::findPlaces(const PrintedDesign& printedDesign)
{

    for (ChartBox& box : m_content.boxes) {
        if (box.key.part < firstFootnotePart)
            continue;
        if (const Paper* paper = paperOf(printedDesign.design(), {box.key.owner}))
            box.places = placesOnChart(printedDesign, paper->places, box.key.part);
    }
}

bool isLong(const ChartContent& content)
{
    constexpr qsizetype linesInBox = 6;
    qsizetype lines = 0;
    for (const ChartBox& box : content.boxes)
        lines += std::max(linesInBox, box.lines.size());
    return lines > mostBoxesTried * linesInBox;
}

std::optional<ArrangedSpacing> arrangedSpacing(const PageComposer& composer, const ChartContent& content)
{
    const ChartType type(composer.type(), content, {});
    ArrangedSpacing best;
    for (const ChartSpacing& spacing : {roomySpacing, closeSpacing, airySpacing}) {
        const qreal share = shareOfPlacesFilled(content, type, spacing.padding, composer.unitsOf(0.1));
        if (share > best.shareFilled)
            best = {spacing, share};
    }
    return best.shareFilled >= leastShareFilled ? std::optional(best) : std::nullopt;
}

ChartPointer layOutOn(const PageComposer& composer, const PrintedDesign& printedDesign,
                      const ChartContent& content, const Progress& progress)
{
    const auto laidOut = [&](ChartSpacing spacing, bool hasPages) {
        return std::make_unique<LaidOutChart>(printedDesign, content, composer, spacing, hasPages, progress);
    };
    if (isLong(content))
        return laidOut(roomySpacing, true);
    const std::optional<ArrangedSpacing> arranged = arrangedSpacing(composer, content);
    ChartPointer chart = laidOut(arranged ? arranged->spacing : roomySpacing, false);
    const int pages = chart->pages();
    ChartPointer other;
    if (!arranged && pages == 1 && chart->coverage() < mostAiryCoverage)
        other = laidOut(airySpacing, false);
    else if (!arranged && pages > 1 && chart->coverage() * pages < mostCloseCoverage * (pages - 1))
        other = laidOut(closeSpacing, false);
    if (other && std::pair(-other->pages(), other->worth()) > std::pair(-chart->pages(), chart->worth()))
        chart = std::move(other);
    return chart->pages() > 1 && chart->dependsOnPages() ? laidOut(chart->spacing(), true) : std::move(chart);
}

} // namespace clockmaker::print
