#include "core/expression/flow_names.h"

#include "core/expression/design_names.h"
#include "core/expression/lookup_types.h"
#include "core/expression/name_scope.h"
#include "core/expression/text_template.h"

namespace clockmaker {
namespace {

/// The type of the first value of a step's rows that can be worked out, or else a number. Values are read
/// without the locals that steps give, whose types would depend on the answer.
Type typeOfWorkedOutValues(const Design& design, Flow flow, const Step& step)
{
    for (Step& each : flow.steps)
        each.gives = {};
    const NameScope names = NameScope(design, &flow).inStep(step.id).inRowsOf(step);
    for (const Row& row : step.rows) {
        if (const Resolved value = names.resolve(row.value.text); value && declaredType(design, value->type))
            return value->type;
    }
    return numberType;
}

} // namespace

FlowNames::FlowNames(const Design& design, const Flow& flow) : m_design(design), m_flow(flow)
{
    if (const Name& sheet = flow.subject.sheet; !sheet.isEmpty()) {
        m_subject = std::make_shared<const Local>(Local{.name = recordName(flow.subject.as),
                                                        .type = recordType(tableNamed(design, sheet.text)),
                                                        .role = Local::Role::Subject,
                                                        .lendsColumns = true,
                                                        .table = sheet});
    }
    int index = 0;
    for (const QList<Variable>* values : {&flow.parameters, &flow.locals}) {
        for (const Variable& value : *values) {
            const Local local{.name = value.name,
                              .type = resolvedType(design, value.type),
                              .role = Local::Role::FlowValue,
                              .variable = &value,
                              .index = index++};
            if (!m_declared.contains(value.name))
                m_declared.insert(value.name, std::make_shared<const Local>(local));
        }
    }
}

std::shared_ptr<const Local> FlowNames::find(const QString& name) const
{
    if (const auto declared = m_declared.value(name))
        return declared;
    return m_subject && m_subject->name == name ? m_subject : impliedNamed(name).value(0);
}

std::shared_ptr<const Local> FlowNames::findReceiver(const QString& name, Type type) const
{
    for (const auto& local : impliedNamed(name)) {
        if (local->type == type)
            return local;
    }
    return m_declared.value(name);
}

bool FlowNames::isLentInSomeRows(const QString& column) const
{
    return std::ranges::any_of(scanned().lendingTables,
                               [&](int table) { return findColumn(m_design, table, column).isStored(); });
}

/// No local is implied by the name of a global, so those need no scan.
FlowNames::LocalList FlowNames::impliedNamed(const QString& name) const
{
    return m_implied || !findGlobal(m_design, name).isStored() ? scanned().byName.value(name) : LocalList();
}

const FlowNames::Implied& FlowNames::scanned() const
{
    if (m_implied)
        return *m_implied;
    Implied& implied = m_implied.emplace();
    const auto bind = [&](const std::optional<BoundName>& bound) {
        if (!bound)
            return;
        if (!bound->table)
            imply(implied, bound->name, numberType);
        else if (!bound->table->isEmpty())
            imply(implied, bound->name, recordType(tableNamed(m_design, bound->table->text)), *bound->table);
        const int table = bound->lendsColumns ? tableNamed(m_design, bound->table->text) : -1;
        if (table >= 0 && !implied.lendingTables.contains(table))
            implied.lendingTables << table;
    };
    const auto scan = [&](const Text& text, const QList<Effect>& effects) {
        for (const TextPiece& piece : text.text.contains(u'=') ? splitText(text) : QList<TextPiece>())
            imply(implied, piece.name, numberType);
        for (const Effect& effect : effects)
            bind(footprintOf(effect).binds);
    };
    for (const Step& step : m_flow.steps) {
        bind(footprintOf(step.rule).binds);
        if (const auto* roll = std::get_if<RollRule>(&step.rule); roll && !roll->as.isEmpty())
            implied.rolls << roll->as.text;
        implyGiven(implied, step);
        scan(step.text, step.effects);
        for (const Row& row : step.rows)
            scan(row.text, row.effects);
    }
    return implied;
}

/// It has the type of the rows' values.
void FlowNames::implyGiven(Implied& implied, const Step& step) const
{
    if (step.gives.isEmpty() ||
        (m_subject && findColumn(m_design, m_subject->type.index, step.gives.text).variable))
        return;
    LookupTable values;
    for (const Row& row : step.rows)
        values.cells.append({{row.value.text.trimmed().remove(u'"')}});
    Type type = cellType(m_design, values);
    const bool isQuoted = std::ranges::any_of(
        step.rows, [](const Row& row) { return row.value.text.trimmed().startsWith(u'"'); });
    if (type == textType && !isQuoted) {
        const QString& name = step.gives.text;
        if (implied.byName.contains(name) || m_declared.contains(name) ||
            findGlobal(m_design, name).isStored())
            return;
        type = typeOfWorkedOutValues(m_design, m_flow, step);
    }
    const bool isRecord = type.kind == Type::Kind::Record;
    imply(implied, step.gives.text, type, isRecord ? Name{tableAt(m_design, type.index).item.name} : Name());
}

/// `table` is that of a record, as written.
void FlowNames::imply(Implied& implied, const QString& name, Type type, const Name& table) const
{
    if (name.isEmpty() || m_declared.contains(name) || findGlobal(m_design, name).isStored())
        return;
    LocalList& namesakes = implied.byName[name];
    if (std::ranges::any_of(namesakes, [type](const auto& local) { return local->type == type; }))
        return;
    const qsizetype index = m_flow.parameters.size() + m_flow.locals.size() + implied.locals.size();
    namesakes << std::make_shared<const Local>(Local{.name = name,
                                                     .type = type,
                                                     .role = Local::Role::FlowValue,
                                                     .table = table,
                                                     .index = static_cast<int>(index)});
    implied.locals << namesakes.last();
}

} // namespace clockmaker
