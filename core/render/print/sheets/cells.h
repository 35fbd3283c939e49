#pragma once

#include "core/render/print/prose/printed_design.h"

namespace clockmaker::print {

/// What the cells of a game show on paper. A `table` of -1 means the variables.
class CellWriter {
public:
    /// The design must outlive it.
    explicit CellWriter(const PrintedDesign& printedDesign);

    const game::Position& position() const { return m_position; }
    /// Whether the cells that rules change are left empty.
    bool isBlank() const { return m_blank; }
    const TableSymbol& sheet(int table) const { return m_position.symbols().tables[table]; }

    /// Whether a variable or column belongs on the sheets. One does not if the designer leaves it out, if it
    /// only tells a dashboard where or in what colour to draw, or if it is scratch for a flow.
    bool isPrinted(const ValueSymbol& value) const { return !m_leftOut.contains(value.id); }
    /// The names of those that are left off without the designer having asked.
    const QStringList& workingNames() const { return m_workingNames; }

    /// Words, or a box for a yes or no. A record of none is a spare line.
    TextRun cell(const ValueSymbol& column, int table, engine::Value record) const;
    /// The starting value of a cell that is left blank. Empty if that is zero, no, none or hidden.
    QString start(const ValueSymbol& column, int table, engine::Value record) const;

private:
    const game::Position& m_position;
    bool m_blank;
    QSet<ItemId> m_leftOut;
    QStringList m_workingNames;
};

} // namespace clockmaker::print
