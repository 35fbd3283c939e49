#include "core/expression/flow_names.h"

#include "core/expression/design_names.h"
#include "core/expression/lookup_types.h"
#include "core/expression/name_scope.h"
#include "core/expression/text_template.h"

namespace clockmaker {
namespace {

Flow withoutGiving(Flow flow)
{
    for (Step& step : flow.steps)
        step.gives = {};
    return flow;
}

/// The type of the first value of a step's rows that can be worked out, or else a number.
Type typeOfWorkedOutValues(const NameScope& ofFlow, const Step& step)
{
    const NameScope names = ofFlow.inStep(step.id).inRowsOf(step);
    for (const Row& row : step.rows) {
        const Resolved value = names.resolve(row.value.text);
        if (value && declaredType(names.design(), value->type))
            return value->type;
    }
    return numberType;
}

Name tableOfType(const Design& design, Type type)
{
    return type.kind == Type::Kind::Record ? Name{tableAt(design, type.index).item.name} : Name();
}

bool givesToSubject(const Design& design, const Local* subject, const Step& step)
{
    return subject && findColumn(design, subject->type.index, step.gives.text).variable;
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

    const auto lacksType = [&](const Step& step) {
        return !step.gives.isEmpty() && !implied.byName.contains(step.gives.text) &&
               !givesToSubject(m_design, m_subject.get(), step);
    };
    if (std::ranges::none_of(m_flow.steps, lacksType))
        return implied;
    // Values are read without the locals that steps give, whose types would depend on the answer.
    const Flow plain = withoutGiving(m_flow);
    const NameScope names(m_design, &plain);
    for (const Step& step : m_flow.steps) {
        if (!lacksType(step))
            continue;
        const Type type = typeOfWorkedOutValues(names, step);
        imply(implied, step.gives.text, type, tableOfType(m_design, type));
    }
    return implied;
}

/// Only where most of the rows' values are written out, which gives the type.
void FlowNames::implyGiven(Implied& implied, const Step& step) const
{
    if (step.gives.isEmpty() || givesToSubject(m_design, m_subject.get(), step))
        return;
    LookupTable values;
    for (const Row& row : step.rows)
        values.cells.append({{row.value.text.trimmed().remove(u'"')}});
    const Type type = cellType(m_design, values);
    const bool isQuoted = std::ranges::any_of(
        step.rows, [](const Row& row) { return row.value.text.trimmed().startsWith(u'"'); });
    if (type != textType || isQuoted)
        imply(implied, step.gives.text, type, tableOfType(m_design, type));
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
