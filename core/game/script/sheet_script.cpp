#include "core/game/script/sheet_script.h"

#include "core/analysis/space_placing.h"
#include "core/compile/query.h"
#include "core/compile/validity.h"
#include "core/game/script/out_columns.h"
#include "core/game/script/script.h"

#include <algorithm>

namespace clockmaker::game {
namespace {

MapScript mapScriptOf(const Design& design, const Sheet& spaces, const Sheet& links)
{
    MapScript map{.spaces = {}, .pitch = {spacePitch.x(), spacePitch.y()}, .links = {}};
    const QList<QPoint> positions = spacePositions(design, spaces);
    map.spaces.reserve(static_cast<std::size_t>(positions.size()));
    for (const QPointF position : positions)
        map.spaces.push_back({position.x(), position.y()});
    for (const std::pair<int, int>& ends : linkEnds(spaces, links)) {
        if (ends.first >= 0 && ends.second >= 0)
            map.links.push_back(ends);
    }
    return map;
}

bool isOnlyLookedUp(const CompiledDesign& compiled, int table)
{
    const auto altersRecords = [table](const engine::Instruction& instruction) {
        using enum engine::Op;
        return (instruction.op == AddRecord || instruction.op == RemoveRecord) && instruction.a == table;
    };
    const auto worksThrough = [&](const Flow& flow) {
        const QString& name = compiled.symbols.tables[table].name;
        return flow.subject.sheet.text == name || std::ranges::any_of(flow.steps, [&name](const Step& step) {
                   const RecordSearch* search = footprintOf(step.rule).searches;
                   return search && search->sheet.text == name &&
                          (std::holds_alternative<EachRule>(step.rule) || !search->priorities.isEmpty());
               });
    };
    const auto changesInView = [](const ValueSymbol& column) {
        return column.isChanged && column.hiddenWhen != u"yes";
    };
    return !compiled.design.sheets[table].ordered &&
           std::ranges::none_of(compiled.symbols.tables[table].columns, changesInView) &&
           std::ranges::none_of(compiled.program.code, altersRecords) &&
           std::ranges::none_of(compiled.design.flows, worksThrough);
}

SheetScript sheetScriptOf(const CompiledDesign& compiled, int table)
{
    SheetScript script;
    if (table >= compiled.design.sheets.size())
        return script;
    const Sheet& sheet = compiled.design.sheets[table];
    script.checks = validityChecksOf(compiled, table);
    script.isReference = sheet.outWhen.isEmpty() && isOnlyLookedUp(compiled, table);
    const engine::TableLayout& layout = compiled.program.tables[static_cast<std::size_t>(table)];
    if (layout.kind == engine::TableLayout::Kind::Links && layout.of >= 0)
        script.map = mapScriptOf(compiled.design, compiled.design.sheets[layout.of], sheet);
    if (sheet.kind != Sheet::Kind::Plain)
        return script;
    if (sheet.outWhen.isEmpty())
        script.outColumns = inferOutColumns(compiled, table);
    else if (const auto out = compileQuery(compiled, sheet.outWhen, {{"it", recordType(table)}}, yesNoType,
                                           Audience::Player))
        script.outWhen = out->query;
    script.isReference = script.isReference && script.outColumns.empty();
    for (const SheetScript::OutColumn& out : script.outColumns)
        script.decidingColumns << out.column;
    for (const Usage& usage : compiled.usages) {
        if (const int column =
                usage.source == &sheet.outWhen.text ? indexOfId(sheet.columns, usage.item) : -1;
            column >= 0)
            script.decidingColumns << column;
    }
    return script;
}

} // namespace

const SheetScript& Script::sheet(int table) const
{
    return remembered<SheetScript>(table, [&] { return sheetScriptOf(*m_compiled, table); });
}

} // namespace clockmaker::game
