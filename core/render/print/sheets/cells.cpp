#include "core/render/print/sheets/cells.h"

#include "core/game/dashboard/bound_page.h"
#include "core/model/dashboard.h"
#include "core/model/lookup.h"
#include "core/render/print/sheets/working_values.h"

namespace clockmaker::print {
namespace {

QSet<ItemId> leftOutByDesigner(const Design& design)
{
    QList<Variable> values = design.variables;
    for (const Sheet& sheet : design.sheets)
        values += sheet.columns;
    QSet<ItemId> ids;
    for (const Variable& value : std::as_const(values)) {
        if (value.paper->isLeftOut)
            ids << value.id;
    }
    return ids;
}

QSet<ItemId> onlyForScreen(const game::Position& position)
{
    using campaign::Role;
    QSet<ItemId> ids;
    for (const DashboardPage& page : position.design().dashboard->pages) {
        const auto boundPage = campaign::PageBinder(page).boundTo(position.compiled);
        for (const Role role : {Role::PartyX, Role::PartyY, Role::PartyColour}) {
            const campaign::BoundRole* bound = boundPage->find(role);
            if (bound && bound->column && !bound->column->isRead)
                ids << bound->column->id;
        }
    }
    return ids;
}

/// A game that is printed in the middle of a flow needs that flow's scratch.
QSet<ItemId> idleScratch(const game::Position& position)
{
    QSet<FlowId> running;
    const QList<FlowSymbol>& flows = position.symbols().flows;
    for (const engine::Frame& frame : position.machine.state().frames) {
        if (frame.routine < flows.size())
            running << flows[frame.routine].id;
    }
    QSet<ItemId> ids;
    const QHash<ItemId, FlowId> working = workingValuesOf(*position.compiled);
    for (const auto& [value, flow] : working.asKeyValueRange()) {
        if (!running.contains(flow))
            ids << value;
    }
    return ids;
}

} // namespace

CellWriter::CellWriter(const PrintedDesign& printedDesign)
    : m_position(printedDesign.position()),
      m_blank(printedDesign.settings().filling == PrintSettings::Filling::Blank),
      m_leftOut(leftOutByDesigner(printedDesign.design()))
{
    if (printedDesign.settings().bookkeeping)
        return;
    const QSet<ItemId> working = (idleScratch(m_position) | onlyForScreen(m_position)) - m_leftOut;
    m_leftOut |= working;
    for (const Variable& variable : printedDesign.design().variables) {
        if (working.contains(variable.id) && printedDesign.mentions(variable.id))
            m_workingNames << displayName(variable);
    }
    for (const Sheet& table : printedDesign.design().sheets) {
        for (const Variable& column : table.columns) {
            if (working.contains(column.id) && printedDesign.mentions(table.id) && !table.paper->isLeftOut)
                m_workingNames << displayName(column);
        }
    }
    m_workingNames.removeDuplicates();
}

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
