#include "core/base/tr.h"
#include "core/render/print/aids/aids.h"
#include "core/render/print/chart/layout/laid_out_chart.h"

#include <cmath>

namespace clockmaker::print {
namespace {

constexpr int mostPagesEnlarged = 3;
constexpr std::array enlargements{4.0, 3.0, 2.0, 1.5, 1.0, 0.5};
constexpr qreal mostEnlargementOnPages = 2;
constexpr qreal mostCoverage =
    0.72; ///< Boxes that would cover more of the pages never fit, even when set closely.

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
        return Trial{size, chart->pages(),
                     chart->overfullPage() ? std::numeric_limits<qreal>::lowest() : size + chart->worth(),
                     chart->coverage(), chart->isCrowded()};
    };
    const Trial smallest = tried(least);
    if (smallest.pages > mostPagesEnlarged)
        return least;
    const int mostPages = smallest.pages == 1 && smallest.isCrowded ? 2 : smallest.pages;
    Trial best = smallest;
    for (const qreal more : enlargements) {
        const qreal size = least + more;
        const qreal coverage = smallest.coverage * std::pow(size / least, 2) * smallest.pages / mostPages;
        if (size > PrintSettings::mostTypeSize || (mostPages > 1 && more > mostEnlargementOnPages) ||
            coverage > mostCoverage || (best.size > least && size < best.size - 1))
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
