#include "core/render/print/sheets/cells.h"

#include "core/compile/values.h"

namespace clockmaker::print {

QList<engine::Value> CellWriter::recordsOf(int table) const
{
    return possibleValues(m_position.words(), {Type::Kind::Record, table});
}

QString CellWriter::nameOf(int table, engine::Value record) const
{
    return record == engine::none ? QString() : m_position.display({Type::Kind::Record, table}, record);
}

engine::Value CellWriter::valueOf(const ValueSymbol& column, int table, engine::Value record) const
{
    if (table < 0)
        return m_position.state().globals[column.slot];
    return record == engine::none ? record : m_position.state().tables[table].cell(record, column.slot);
}

TextRun CellWriter::cell(const ValueSymbol& column, int table, engine::Value record) const
{
    const bool isSpare = table >= 0 && record == engine::none;
    const bool hidden = !isSpare && m_position.hides(column, table, record);
    if (hidden && !m_blank)
        return quiet(hiddenMark);
    const engine::Value value =
        hidden || (m_blank && column.isChanged) ? engine::none : valueOf(column, table, record);
    if (column.type.kind == Type::Kind::YesNo)
        return tickBoxes({value == 1 ? "tick" : ""});
    return {value == engine::none ? QString() : m_position.display(column.type, value)};
}

QString CellWriter::start(const ValueSymbol& column, int table, engine::Value record) const
{
    const engine::Value value = m_blank && column.isChanged ? valueOf(column, table, record) : engine::none;
    const bool isNought =
        value == 0 && (column.type.kind == Type::Kind::Number || column.type.kind == Type::Kind::YesNo);
    if (value == engine::none || isNought || m_position.hides(column, table, record))
        return {};
    return m_position.display(column.type, value);
}

} // namespace clockmaker::print
