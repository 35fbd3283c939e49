#pragma once

#include "core/render/print/page/typesetter.h"

namespace clockmaker::print {

/// Rows of cells. The caption and headings are repeated on each further column or page.
struct Table {
    using Cells = QList<Runs>;

    Runs caption;
    Tone tone = Tone::Secondary; ///< The tone of the caption's background.
    QList<Runs> preamble;        ///< Paragraphs between the caption and the headings.
    Cells headings;
    QList<Cells> rows;
    QList<qreal> widths;
    bool toWriteIn = false; ///< Its cells are tall and boxed.

    /// A cell that has no meaning, such as that of a party with itself.
    static Runs voidCell() { return {{.tone = Tone::Secondary, .look = Run::Look::Outline}}; }

    static constexpr qreal padding = 5; ///< At each side of a cell.
};

Strips setTable(const Typesetter& type, const Table& table);

} // namespace clockmaker::print
