#pragma once

#include "core/render/print/aids/booklet.h"
#include "core/render/print/page/press.h"
#include "core/render/print/prose/manuscript.h"

namespace clockmaker::print {

/// What an aid is composed from, and on.
struct Job {
    const Manuscript& manuscript;
    Press& press;
    Progress progress;             ///< Of this aid. Once it says no, the rest may be left undone.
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
    bool isWhole = true; ///< It holds all of the imprint, and so serves as the colophon.
};

/// On one page, whatever the length of the title.
Cover coverOf(const Press& press, const Imprint& imprint, const QString& summary,
              const QList<AidInfo>& contents, const QString& noughts);

/// Of an aid's first page.
QString anchorOfAid(PrintSettings::Aid aid);

} // namespace clockmaker::print
