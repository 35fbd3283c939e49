#pragma once

#include "core/render/print/page/printed_table.h"
#include "core/render/print/prose/brief_prose.h"

namespace clockmaker::print {

/// A step as a table to look things up in, in the chart's few words. A grid has the rolls down the side and
/// the results in its cells, and then a key to those that need more words.
class StepTable {
public:
    /// The typesetter must outlive it.
    StepTable(const PrintedDesign& printedDesign, const BriefProse& prose, const PrintedStep& step,
              const Typesetter& type);

    /// The width below which a grid has to be given in parts. Zero for any other table.
    qreal leastWidth() const;
    Strips set(qreal width) const;

private:
    class Writer;

    const Typesetter* m_type;
    PrintedTable m_table;   ///< With no widths.
    QList<TextRuns> m_foot; ///< Paragraphs.
};

} // namespace clockmaker::print
