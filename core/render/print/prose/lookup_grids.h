#pragma once

#include "core/render/print/page/page_composer.h"
#include "core/render/print/page/printed_table.h"
#include "core/render/print/prose/printed_design.h"

namespace clockmaker::print {

/// The look-ups that the printed rules read, as grids. It must not outlive the typesetter.
class LookupGrids {
public:
    /// A grid that needs more than `columnWidth` is broad.
    LookupGrids(const PrintedDesign& printedDesign, const Typesetter& type, qreal columnWidth);

    /// The others, for a column.
    Strips narrow(qreal width) const { return set(m_narrow, width); }
    /// Places the broad ones across the page. One that is wider still is given in parts.
    void pourBroad(PageComposer& composer) const;

private:
    Strips set(const QList<PrintedTable>& grids, qreal width) const;

    const Typesetter& m_type;
    QList<PrintedTable> m_narrow;
    QList<PrintedTable> m_broad;
};

} // namespace clockmaker::print
