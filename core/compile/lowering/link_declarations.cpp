// Sheets of links.

#include "core/base/tr.h"
#include "core/compile/lowering/passes.h"
#include "core/compile/values.h"
#include "core/engine/link_map.h"
#include "core/engine/tables.h"

#include <memory>

namespace clockmaker::lowering {
namespace {

/// Finds the spaces at the ends of links. A large map has too many to search for each in turn.
class SpaceFinder {
public:
    SpaceFinder(Compilation& compilation, int table) : m_compilation(compilation), m_type(recordType(table))
    {
        const QList<Record>& spaces = tableAt(compilation.design(), table).records;
        for (engine::Value space = compilation.program().initial.tables[table].size(); space-- > 0;)
            m_spaces.insert(spaces[space].name, space);
    }

    /// Records the usage, or else reports the name and gives none.
    engine::Value find(const Literal& name) const
    {
        if (name.isEmpty() || !m_spaces.contains(name.text))
            return m_compilation.valueOf(name, {.type = m_type}, engine::none);
        m_compilation.useValue(m_type, m_spaces[name.text], name.text);
        return m_spaces[name.text];
    }

private:
    Compilation& m_compilation;
    Type m_type;
    QHash<QString, engine::Value> m_spaces;
};

} // namespace

void declareLinks(Compilation& compilation, int table)
{
    using engine::RecordTable;
    engine::Program& program = compilation.program();
    engine::TableLayout& layout = program.tables[table];
    if (layout.kind != engine::TableLayout::Kind::Links)
        return;
    RecordTable& links = program.initial.tables[table];
    const SpaceFinder spaces(compilation, layout.of);
    QSet<std::pair<engine::Value, engine::Value>> joined;
    for (const Record& record : compilation.design().sheets[table].records) {
        const int errors = compilation.errorCount();
        const engine::Value first = spaces.find(record.first);
        const engine::Value second = spaces.find(record.second);
        const std::pair ends(std::min(first, second), std::max(first, second));
        if (compilation.errorCount() != errors)
            continue;
        if (ends.first == engine::none) {
            compilation.report(Code::InvalidValue, Tr::tr("A link needs a record at each end."),
                               record.first.text);
        } else if (first == second) {
            compilation.report(Code::InvalidValue,
                               Tr::tr("A link cannot join %1 to itself.").arg(record.first.text),
                               record.first.text);
        } else if (joined.contains(ends)) {
            compilation.report(Code::DuplicateName,
                               Tr::tr("The link between %1 and %2 is listed twice. One link goes both ways.")
                                   .arg(record.first.text, record.second.text),
                               record.first.text);
        } else if (const engine::Value link = engine::addRecord(program, program.initial, table);
                   link != engine::none) {
            joined << ends;
            links.cell(link, RecordTable::First) = first;
            links.cell(link, RecordTable::Second) = second;
            compilation.symbols().tables[table].links << record.id;
        } else {
            compilation.report(Code::OverLimit,
                               Tr::tr("A sheet can have at most %L1 links.").arg(engine::maxRecords));
            break;
        }
    }
    layout.links = std::make_shared<const engine::LinkMap>(links);
}

void checkCosts(Compilation& compilation, int table)
{
    const Sheet* sheet = sheetAt(compilation.design(), table);
    if (!sheet || sheet->kind != Sheet::Kind::Links || sheet->cost.isEmpty())
        return;
    const ValueSymbol* cost = compilation.findOwnColumn(table, sheet->cost);
    if (!cost)
        return;
    if (cost->type != numberType) {
        compilation.report(Code::WrongType,
                           Tr::tr("%1 is not a number, so it cannot be the cost of a link.").arg(cost->title),
                           sheet->cost.text);
        return;
    }
    const engine::State& opening = compilation.program().initial;
    const ValueContext words{compilation.result(), opening, compilation.symbols().texts};
    for (engine::Value link = 0; link < opening.tables[table].size(); ++link) {
        if (const engine::Value value = opening.tables[table].cell(link, cost->slot); value < 0)
            compilation.report(Code::InvalidValue,
                               Tr::tr("The link between %1 costs %2. A cost must be 0 or more.")
                                   .arg(displayValue(words, recordType(table), link),
                                        displayValue(words, numberType, value)),
                               sheet->cost.text);
    }
}

} // namespace clockmaker::lowering
