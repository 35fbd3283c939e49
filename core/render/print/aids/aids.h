#pragma once

#include "core/render/print/aids/booklet.h"
#include "core/render/print/page/press.h"
#include "core/render/print/prose/manuscript.h"

namespace clockmaker::print {

/// The inputs for composing one player aid.
struct Job {
    const Manuscript& manuscript;
    Press& press;
    Progress progress;             ///< This aid's progress. Once it returns false, composing may stop.
    bool endsWithColophon = false; ///< There is no cover, so any colophon follows this aid.

    /// Reports that `done` of the printed flows are composed.
    bool goesOnAfter(double done) const
    {
        return progress(done / static_cast<double>(std::max<qsizetype>(1, manuscript.flows().size())));
    }
};

/// Each adds no page if the design has nothing for it.
void composeChart(const Job& job);
void composeOverview(const Job& job);
void composeBook(const Job& job);
void composeTables(const Job& job);
void composeCards(const Job& job);
void composeSheets(const Job& job);

struct Cover {
    Marks marks;
    bool isWhole = true; ///< It shows all the page information, so no colophon is needed.
};

/// Always fits on one page, whatever the length of the title.
Cover coverOf(const Press& press, const Imprint& imprint, const QString& summary,
              const QList<AidInfo>& contents, const QString& noughts);

/// Of an aid's first page.
QString anchorOfAid(PrintSettings::Aid aid);

} // namespace clockmaker::print
