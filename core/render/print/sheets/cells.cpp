#include "core/render/print/sheets/cells.h"

namespace clockmaker::print {

TextRun CellWriter::cell(const ValueSymbol& column, int table, engine::Value record) const
{
    const bool isSpare = table >= 0 && record == engine::none;
    const bool hidden = !isSpare && m_position.hides(column, table, record);
    if (hidden && !m_blank)
        return quiet(hiddenMark);
    const bool isEmpty = isSpare || hidden || (m_blank && column.isChanged);
    const engine::Value value = isEmpty ? engine::none : m_position.valueOf(column, table, record);
    if (column.type.kind == Type::Kind::YesNo)
        return tickBoxes({value == 1 ? "tick" : ""});
    return {value == engine::none ? QString() : m_position.display(column.type, value)};
}

QString CellWriter::start(const ValueSymbol& column, int table, engine::Value record) const
{
    if (!m_blank || !column.isChanged || (table >= 0 && record == engine::none))
        return {};
    const engine::Value value = m_position.valueOf(column, table, record);
    const bool isNought =
        value == 0 && (column.type.kind == Type::Kind::Number || column.type.kind == Type::Kind::YesNo);
    if (value == engine::none || isNought || m_position.hides(column, table, record))
        return {};
    return m_position.display(column.type, value);
}

} // namespace clockmaker::print
