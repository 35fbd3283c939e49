#pragma once

#include "core/render/print/prose/printed_design.h"

namespace clockmaker::print {

/// What the cells of a game show on paper. A `table` of -1 means the variables.
class CellWriter {
public:
    /// With `blank`, the cells that rules change are left empty. The position must outlive it.
    CellWriter(const game::Position& position, bool blank) : m_position(position), m_blank(blank) {}

    const game::Position& position() const { return m_position; }
    bool isBlank() const { return m_blank; }
    const TableSymbol& sheet(int table) const { return m_position.symbols().tables[table]; }
    QList<engine::Value> recordsOf(int table) const;
    QString nameOf(int table, engine::Value record) const;

    /// Words, or a box for a yes or no. A record of none is a spare line.
    TextRun cell(const ValueSymbol& column, int table, engine::Value record) const;
    /// The starting value of a cell that is left blank. Empty if that is zero, no, none or hidden.
    QString start(const ValueSymbol& column, int table, engine::Value record) const;

private:
    engine::Value valueOf(const ValueSymbol& column, int table, engine::Value record) const;

    const game::Position& m_position;
    bool m_blank;
};

} // namespace clockmaker::print
