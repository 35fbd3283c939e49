#pragma once

#include "core/render/print/page/typesetter.h"

namespace clockmaker::print {

/// Rows of cells. The caption and headings are repeated on each further column or page.
struct PrintedTable {
    using Cells = QList<TextRuns>;

    TextRuns caption;
    Tone tone = Tone::Secondary; ///< The tone of the caption's background.
    QList<TextRuns> preamble;    ///< Paragraphs between the caption and the headings.
    Cells headings;
    QList<Cells> rows;
    QList<qreal> widths;
    bool toWriteIn = false; ///< Its cells are tall and boxed.

    /// A cell that has no meaning, such as that of a party with itself.
    static TextRuns voidCell() { return {{.tone = Tone::Secondary, .look = TextRun::Look::Outline}}; }

    static constexpr qreal padding = 5; ///< At each side of a cell.

    qreal width() const;
    /// Shares what is lacking equally among the columns.
    void stretchTo(qreal whole);
    /// Stretched to this width. If it is wider, it is given in parts, each with the first column.
    QList<PrintedTable> inParts(qreal whole) const;
};

Strips setTable(const Typesetter& type, const PrintedTable& table);

} // namespace clockmaker::print
