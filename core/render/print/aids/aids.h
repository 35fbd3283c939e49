#pragma once

#include "core/render/print/aids/booklet.h"
#include "core/render/print/page/page_composer.h"
#include "core/render/print/prose/printed_design.h"

namespace clockmaker::print {

/// The inputs for composing one player aid.
struct AidJob {
    const PrintedDesign& printedDesign;
    PageComposer& composer;
    Progress progress;             ///< This aid's progress. Once it returns false, composing may stop.
    bool endsWithColophon = false; ///< There is no cover, so any colophon follows this aid.

    /// Reports that `done` of the printed flows are composed.
    bool goesOnAfter(double done) const
    {
        return progress(done / static_cast<double>(std::max<qsizetype>(1, printedDesign.flows().size())));
    }
};

/// The largest type, in points, in which a chart that is printed alone takes no more pages than it must.
qreal chartTypeSize(const PrintedDesign& printedDesign, const PageInfo& pageInfo, const Progress& progress);

/// Each adds no page if the design has nothing for it.
void composeChart(const AidJob& job);
void composeOverview(const AidJob& job);
void composeBook(const AidJob& job);
void composeTables(const AidJob& job);
void composeCards(const AidJob& job);
void composeSheets(const AidJob& job);

/// Fills the first page, whatever the length of the title. The contents link to anchors named by the aids'
/// titles. Returns whether it shows all the page information, so that no colophon is needed.
bool composeCover(PageComposer& composer, const PageInfo& pageInfo, const QString& summary,
                  const QList<AidInfo>& contents);

} // namespace clockmaker::print
