#include "core/render/print/prose/lookup_grids.h"

#include "core/base/tr.h"
#include "core/wording/standing_rules.h"

namespace clockmaker::print {
namespace {

constexpr qreal widestLookupCell = 130; ///< Longer words wrap.

/// With the widths that its columns need.
PrintedTable gridOf(const Design& design, const LookupTable& lookup, const Typesetter& type)
{
    PrintedTable grid{.caption = {{displayName(lookup), TextRole::Strong}}, .tone = Tone::Condition};
    if (!lookup.columns.isEmpty() && !lookup.columnTitle.isEmpty()) {
        //: Says what the columns of a chart go by: "Across: Chaos".
        grid.caption << quiet(Tr::tr("Across: %1").arg(lookup.columnTitle));
    }
    if (!lookup.note.isEmpty())
        grid.preamble << TextRuns{quiet(lookup.note)};
    for (const QStringList& line : cellsOfLookup(design, lookup, facesLabel)) {
        const bool isHeader = grid.headings.isEmpty();
        PrintedTable::Cells& cells = isHeader ? grid.headings : grid.rows.emplaceBack();
        grid.widths.resize(line.size());
        for (const QString& words : line) {
            qreal& width = grid.widths[cells.size()];
            cells << TextRuns{isHeader || cells.isEmpty() ? strong(words) : TextRun{words}};
            width = std::clamp(type.widthOf(cells.last()) + (2 * PrintedTable::padding) + 1, width,
                               widestLookupCell);
        }
    }
    return grid;
}

} // namespace

LookupGrids::LookupGrids(const PrintedDesign& printedDesign, const Typesetter& type, qreal columnWidth)
    : m_type(type)
{
    for (const LookupTable& lookup : printedDesign.design().lookups) {
        if (!printedDesign.mentions(lookup.id) || lookup.rows.isEmpty())
            continue;
        const PrintedTable grid = gridOf(printedDesign.design(), lookup, type);
        (grid.width() <= columnWidth ? m_narrow : m_broad) << grid;
    }
}

void LookupGrids::pourBroad(PageComposer& composer) const
{
    if (!m_broad.isEmpty())
        composer.pour(set(m_broad, composer.width()));
}

Strips LookupGrids::set(const QList<PrintedTable>& grids, qreal width) const
{
    Strips strips;
    for (PrintedTable grid : grids) {
        for (qreal& each : grid.widths)
            each = std::min(each, width / 2);
        for (const PrintedTable& part : grid.inParts(width))
            append(strips, setTable(m_type, part), PageComposer::sectionGap);
    }
    return strips;
}

} // namespace clockmaker::print
