#include "core/base/tr.h"
#include "core/model/paper_lookup.h"
#include "core/render/print/aids/aids.h"
#include "core/render/print/chart/layout/chart_marks.h"
#include "core/render/print/chart/layout/footnotes.h"
#include "core/render/print/chart/layout/page_fitting.h"
#include "core/render/print/chart/layout/places.h"

#include <cmath>

namespace clockmaker::print {
namespace {

constexpr ChartSpacing airySpacing{.padding = 3.5, .gap = 16, .arrowGap = 28, .heightCost = 0.14, .worth = 3};
constexpr ChartSpacing roomySpacing{
    .padding = 2.5, .gap = 12, .arrowGap = 24, .heightCost = 0.45, .worth = 2.2};
constexpr ChartSpacing closeSpacing{.padding = 1.5, .gap = 9, .arrowGap = 20, .heightCost = 1.1};
constexpr qsizetype mostBoxesTried = 90; ///< A larger chart is laid out once, and not the best of several.
constexpr int mostPagesEnlarged = 3;
constexpr std::array enlargements{4.0, 3.0, 2.0, 1.5, 1.0, 0.5};
constexpr qreal leastShareFilled = 0.25;
constexpr qreal mostEnlargementOnPages = 2;
constexpr qreal mostAiryCoverage = 0.55;
constexpr qreal mostCoverage = 0.72; ///< Boxes that would cover more of the pages never fit, even when set closely.

bool isLong(const ChartContent& content)
{
    constexpr qsizetype linesInBox = 6;
    qsizetype lines = 0;
    for (const ChartBox& box : content.boxes)
        lines += std::max(linesInBox, box.lines.size());
    return lines > mostBoxesTried * linesInBox;
}

/// A chart laid out automatically on the pages of one composer. Its parts point at one another.
class LaidOutChart {
public:
    LaidOutChart(const PrintedDesign& printedDesign, ChartContent content, const PageComposer& composer,
                 ChartSpacing spacing, bool hasPages, const Progress& progress)
        : m_content(std::move(content)),
          m_type(composer.type(), m_content, hasPages ? printedDesign.pagePlaceholder() : QString()),
          m_task{m_content,
                 m_type,
                 {composer.width(), composer.height()},
                 spacing,
                 printedDesign.pagePlaceholder(),
                 hasPages,
                 progress}
    {
        const BoxStyle withEveryChip{m_type, spacing.padding, [this](const ChartExit& exit) {
                                         return ExitChip{{m_task.chipFor(exit, m_task.pagePlaceholder)}, {}};
 }, composer.height()};
        addFootnotes(m_content, hasPages);
        fitToPages(m_content, withEveryChip, m_task.body, progress);
        findPlaces(printedDesign);
        m_layout = layOut(m_task);
    }
    Q_DISABLE_COPY_MOVE(LaidOutChart)
    ~LaidOutChart() = default;

    int pages() const { return m_layout.pages; }

    /// How easy it is to read, in points of type: more for its spacing, and less for long arrows and for
    /// chips.
    qreal worth() const
    {
        constexpr qreal costOfChip = 250;
        constexpr qreal costOfPoint = 7; // On average for each jump.
        qreal cost = costOfChip * static_cast<qreal>(chips()) / pages();
        for (const PlacedArrow& arrow : m_layout.arrows)
            cost += arrow.route.cost;
        return m_task.spacing.worth -
               (cost / static_cast<qreal>(std::max<qsizetype>(jumps(), 8)) / costOfPoint);
    }

    /// Whether it is worth a second page: it has many chips, or has some because it is set closely.
    bool isCrowded() const
    {
        return chips() > (m_task.spacing.worth > 0 ? std::max<qsizetype>(12, jumps() / 3) : 2);
    }

    /// The first page, from 0, whose boxes do not fit on it.
    std::optional<int> overfullPage() const
    {
        const auto found = std::ranges::find_if(m_layout.boxes, [this](const PlacedBox& placed) { return placed.area.bottom() > m_task.body.height() + 1; });
        return found == m_layout.boxes.end() ? std::nullopt : std::optional(found->page);
    }

    const ChartSpacing& spacing() const { return m_task.spacing; }

    /// The share of its pages that the boxes cover, without the frames.
    qreal coverage() const
    {
        qreal area = 0;
        for (const PlacedBox& placed : m_layout.boxes)
            area += m_content.boxes[placed.box].isFrame() ? 0 : placed.area.width() * placed.area.height();
        return area / (m_task.body.width() * m_task.body.height() * std::max(1, pages()));
    }

    /// Whether it would differ if it were known to need several pages: in its notes, or in the pages it cites.
    bool dependsOnPages() const
    {
        const auto cites = [](const ChartWords& words) {
            return std::ranges::any_of(words.text,
                                       [](const StyledSpan& span) { return static_cast<bool>(span.cites); });
        };
        return std::ranges::any_of(m_content.boxes, [&](const ChartBox& box) {
            return box.parent >= 0 || box.shape == ChartBox::Shape::Note || cites(box.title) || cites(box.lead) || cites(box.foot) ||
                   std::ranges::any_of(box.lines, cites, &ChartLine::result);
        });
    }

    void addTo(PageComposer& composer)
    {
        applyPlaces(m_task, m_layout, {composer.bodyCorner(), composer.unitsOf(0.1)});
        if (const std::optional<int> page = overfullPage())
            composer.remark(Tr::tr("The chart does not fit on page %1. Choose larger paper or smaller type.").arg(composer.pageCount() + *page + 1));
        for (const Strip& page : pagesOf(m_task, m_layout, composer.pageCount() + 1)) {
            composer.newPage();
            composer.place(page);
        }
    }

private:
    qsizetype jumps() const
    {
        qsizetype count = 0;
        for (int box = 0; box < std::ssize(m_content.boxes); ++box)
            count += std::ssize(exitsOf(m_content, box));
        return count;
    }

    qsizetype chips() const { return jumps() - std::ssize(m_layout.arrows); }

    void findPlaces(const PrintedDesign& printedDesign)
    {
        const QString chart = printedDesign.isWholeDesign() ? QString() : printedDesign.settings().flow.text;
        for (ChartBox& box : m_content.boxes) {
            const Paper* paper = paperOf(printedDesign.design(), {box.key.owner});
            if (!paper || box.key.part < firstFootnotePart)
                continue;
            box.places = paper->places;
            box.places.removeIf([&](const BoxPlace& place) {
                return place.chart.text != chart || place.part != box.key.part;
            });
        }
    }

    ChartContent m_content;
    ChartType m_type;
    LayoutTask m_task;
    ChartLayout m_layout;
};

using ChartPointer = std::unique_ptr<LaidOutChart>;

struct ArrangedSpacing {
    ChartSpacing spacing;
    qreal shareFilled = 0;
};

/// The spacing in which the designer arranged the chart, if that was in this composer's type.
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

/// The size of type in which the designer arranged the chart, if the settings still allow it.
std::optional<qreal> arrangedTypeSize(const PrintSettings& settings, const PageInfo& pageInfo,
                                      const ChartContent& content)
{
    std::optional<qreal> best;
    qreal mostFilled = 0;
    const auto consider = [&](qreal more) {
        const qreal size = leastTypeSizeOf(settings) + more;
        const auto arranged = arrangedSpacing(PageComposer(settings, pageInfo, size), content);
        if (arranged && arranged->shareFilled > mostFilled) {
            best = size;
            mostFilled = arranged->shareFilled;
        }
    };
    consider(0);
    std::ranges::for_each(enlargements, consider);
    return best;
}

/// With room to spare between the boxes, unless setting them closer saves a page.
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
    ChartPointer other = !arranged && chart->pages() > 1 ? laidOut(closeSpacing, false) : nullptr;
    if (!arranged && (!other || other->pages() >= chart->pages()))
        other = chart->coverage() < mostAiryCoverage ? laidOut(airySpacing, false) : nullptr;
    if (other && std::pair(-other->pages(), other->worth()) > std::pair(-chart->pages(), chart->worth()))
        chart = std::move(other);
    return chart->pages() > 1 && chart->dependsOnPages() ? laidOut(chart->spacing(), true) : std::move(chart);
}



/// The settings are folded into the rules, so the foot says only that some are house rules.
void useChartFrame(PageComposer& composer, const PrintedDesign& printedDesign, const ChartContent& content)
{
    PageInfo pageInfo = composer.pageInfo();
    pageInfo.title = withoutStyle(content.title.text);
    pageInfo.houseRules.clear();
    pageInfo.chartHead = {withoutStyle(content.subtitle.text), content.title.address,
                          content.subtitle.address};
    const bool hasHouseRules =
        std::ranges::any_of(printedDesign.design().settings, [&](const Variable& setting) {
            return printedDesign.mentions(setting.id) && !printedDesign.houseRuleOf(setting).isEmpty();
        });
    if (hasHouseRules)
        pageInfo.credit = (pageInfo.credit + u' ' + Tr::tr("With house rules.")).trimmed();
    composer.useFrame(std::move(pageInfo));
}

} // namespace

qreal chartTypeSize(const PrintedDesign& printedDesign, const PageInfo& pageInfo, const Progress& progress)
{
    const qreal least = leastTypeSizeOf(printedDesign.settings());
    const ChartContent content = chartContentOf(printedDesign);
    if (isLong(content))
        return least;
    if (const std::optional<qreal> size = arrangedTypeSize(printedDesign.settings(), pageInfo, content))
        return *size;
    struct Trial {
        qreal size = 0;
        int pages = 0;
        qreal worth = 0;
        qreal coverage = 0;
        bool isCrowded = false;
    };
    const auto tried = [&](qreal size) {
        PageComposer composer(printedDesign.settings(), pageInfo, size);
        useChartFrame(composer, printedDesign, content);
        const ChartPointer chart =
            layOutOn(composer, printedDesign, content, [&progress](double) { return progress(0); });
        return Trial{size, chart->pages(), chart->overfullPage() ? std::numeric_limits<qreal>::lowest() : size + chart->worth(), chart->coverage(), chart->isCrowded()};
    };
    const Trial smallest = tried(least);
    if (smallest.pages > mostPagesEnlarged)
        return least;
    const int mostPages = smallest.pages == 1 && smallest.isCrowded ? 2 : smallest.pages;
    Trial best = smallest;
    for (const qreal more : enlargements) {
        const qreal size = least + more;
        const qreal coverage = smallest.coverage * std::pow(size / least, 2) * smallest.pages / mostPages;
        if (size > PrintSettings::mostTypeSize || (mostPages > 1 && more > mostEnlargementOnPages) || coverage > mostCoverage ||
            (best.size > least && size < best.size - 1))
            continue;
        if (const Trial trial = tried(size); trial.pages <= mostPages && trial.worth > best.worth)
            best = trial;
    }
    return best.size;
}

void composeChart(const AidJob& job)
{
    if (job.printedDesign.flows().isEmpty())
        return;
    const ChartContent content = chartContentOf(job.printedDesign);
    useChartFrame(job.composer, job.printedDesign, content);
    const ChartPointer chart = layOutOn(job.composer, job.printedDesign, content, job.progress);
    if (!job.progress(1))
        return;
    chart->addTo(job.composer);
    if (!job.endsWithColophon)
        job.composer.addColophon();
}

} // namespace clockmaker::print
