#pragma once

#include "core/render/print/chart/layout/chart_layout.h"
#include "core/render/print/page/page_composer.h"

namespace clockmaker::print {

/// A chart laid out automatically for the pages of one composer, which must outlive it. Its parts point at
/// one another.
class LaidOutChart {
public:
    LaidOutChart(const PrintedDesign& printedDesign, ChartContent content, const PageComposer& composer,
                 ChartSpacing spacing, bool hasPages, const Progress& progress);
    Q_DISABLE_COPY_MOVE(LaidOutChart)
    ~LaidOutChart() = default;

    int pages() const { return m_layout.pages; }
    const ChartSpacing& spacing() const { return m_task.spacing; }
    /// How easy it is to read, in points of type: more for its spacing, and less for long arrows and for
    /// chips.
    qreal worth() const;
    /// Whether it is worth a second page: it has many chips, or has some because it is set closely.
    bool isCrowded() const;
    /// The first page, from 0, whose boxes do not fit on it.
    std::optional<int> overfullPage() const;
    /// The share of its pages that the boxes cover, without the frames.
    qreal coverage() const;
    /// Whether it would differ if it were known to need several pages: in its notes, or in the pages it
    /// cites.
    bool dependsOnPages() const;

    /// Applies the designer's places, and adds the pages.
    void addTo(PageComposer& composer);

private:
    qsizetype jumps() const;
    qsizetype chips() const { return jumps() - std::ssize(m_layout.arrows); }
    void findPlaces(const PrintedDesign& printedDesign);

    ChartContent m_content;
    ChartType m_type;
    LayoutTask m_task;
    ChartLayout m_layout;
};

using ChartPointer = std::unique_ptr<LaidOutChart>;

/// Such a chart is laid out once, and is not the best of several.
bool isLong(const ChartContent& content);

/// With room to spare between the boxes, unless setting them closer saves a page.
ChartPointer layOutOn(const PageComposer& composer, const PrintedDesign& printedDesign,
                      const ChartContent& content, const Progress& progress);

struct ArrangedSpacing {
    ChartSpacing spacing;
    qreal shareFilled = 0;
};

/// The spacing in which the designer arranged the chart, if that was in this composer's type.
std::optional<ArrangedSpacing> arrangedSpacing(const PageComposer& composer, const ChartContent& content);

} // namespace clockmaker::print
