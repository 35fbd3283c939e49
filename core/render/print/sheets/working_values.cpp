#include "core/render/print/sheets/working_values.h"

#include "core/analysis/call_graph.h"
#include "core/expression/name_scope.h"
#include "core/model/hidden_values.h"
#include "core/model/lookup.h"
#include "core/render/print/sheets/step_routes.h"
#include "core/render/print/sheets/value_uses.h"

#include <map>

namespace clockmaker::print {
namespace {

/// A value that only one flow reads, and that only it sets to anything but its starting value.
struct Scratch {
    const Variable* variable = nullptr;
    const Sheet* sheet = nullptr; ///< Of a column.
    const Flow* flow = nullptr;
    QList<ValueWrite> settings{};
    QList<ValueWrite> resets{};
    QList<const Usage*> reads{};

    bool isReadIn(const QString& source) const
    {
        return std::ranges::count(reads, &source, &Usage::source) > 0;
    }
    /// Whether the filter is this yes/no column and nothing else.
    bool isAllOf(const Expression& filter) const { return filter.text.trimmed() == variable->name; }
};

bool isReset(const ValueWrite& write, const Variable& variable)
{
    const QStringList starts =
        variable.value.isEmpty() ? QStringList{"no", "0", "none"} : QStringList{variable.value.text};
    return write.setting() && starts.contains(write.setting()->value.text.trimmed());
}

bool isRequiredBy(const Syntax& condition, const QString& name)
{
    if (condition.is(Syntax::Operator::And))
        return isRequiredBy(condition.operands.front(), name) ||
               isRequiredBy(condition.operands.back(), name);
    return condition.kind == Syntax::Kind::Name && condition.name == name;
}

/// Whether the write is done only for records that have `mark`.
bool isOnlyForMarked(const ValueWrite& write, const Scratch& mark)
{
    if (!write.effect || !mark.sheet || write.flow != mark.flow ||
        write.effect->each.text != mark.sheet->name)
        return false;
    const Resolved filter = resolveAlone(write.effect->filter.text);
    return filter && isRequiredBy(*filter, mark.variable->name);
}

bool isUnconditional(const ValueWrite& write)
{
    return write.effect && write.effect->when.isEmpty() && write.effect->times.isEmpty();
}

/// Whether the write changes a variable, or the cell of each record that its filter passes.
bool sweeps(const ValueWrite& write, const Scratch& value)
{
    if (!isUnconditional(write))
        return false;
    if (!value.sheet)
        return write.effect->each.isEmpty();
    const QString& name = value.variable->name;
    return write.effect->each.text == value.sheet->name &&
           QStringList{name, "it." + name}.contains(write.setting()->target.text.trimmed());
}

class WorkingValueFinder {
public:
    explicit WorkingValueFinder(const CompiledDesign& compiled)
        : m_design(compiled.design), m_index(compiled), m_calls(callGraphOf(compiled))
    {
        for (const Flow& flow : m_design.flows) {
            for (const Step& step : flow.steps) {
                const auto waits = [](const Row& row) { return !row.exit.waits.isEmpty(); };
                if (!step.exit.waits.isEmpty() || std::ranges::any_of(step.rows, waits))
                    m_waiting << flow.id;
            }
        }
        for (const Variable& variable : m_design.variables)
            consider(variable, nullptr, compiled.symbols.globals);
        for (qsizetype table = 0; table < m_design.sheets.size(); ++table) {
            for (const Variable& column : m_design.sheets[table].columns)
                consider(column, &m_design.sheets[table], compiled.symbols.tables[table].columns);
        }
    }

    /// A column may be scratch because it is filled in only for the records that another marks.
    QHash<ItemId, FlowId> find()
    {
        QHash<ItemId, FlowId> found;
        for (qsizetype known = -1; known < found.size();) {
            known = found.size();
            for (const Scratch& value : std::as_const(m_candidates)) {
                if (!found.contains(value.variable->id) && isResetByEnd(value)) {
                    m_marks << &value;
                    found.insert(value.variable->id, value.flow->id);
                }
            }
        }
        return found;
    }

private:
    void consider(const Variable& variable, const Sheet* sheet, const QList<ValueSymbol>& symbols)
    {
        const ValueSymbol* symbol = findById(symbols, variable.id);
        if (!symbol || !symbol->isRead || !symbol->isChanged || canBeHidden(variable))
            return;
        const ValueUses uses = m_index.usesOf(variable.id);
        Scratch value{.variable = &variable, .sheet = sheet, .reads = uses.reads};
        for (const ValueWrite& write : uses.writes) {
            if (write.effect && (!write.setting() || value.isReadIn(write.setting()->value.text)))
                return;
            (isReset(write, variable) ? value.resets : value.settings) << write;
        }
        value.flow = value.settings.value(0).flow;
        if (!value.flow || !isBrief(*value.flow))
            return;
        const auto isInFlow = [&value](const Usage* read) {
            return read->place.flow == value.flow->id && read->place.step;
        };
        if (std::ranges::count(value.settings, value.flow, &ValueWrite::flow) == value.settings.size() &&
            std::ranges::all_of(value.reads, isInFlow)) {
            m_routes.try_emplace(value.flow, *value.flow);
            m_candidates << value;
        }
    }

    /// A run of a flow that waits, or that is the whole game, is too long to keep a value in one's head.
    bool isBrief(const Flow& flow) const
    {
        return &flow != openingFlow(m_design) && !flowsCalledFrom(m_calls, flow.id).intersects(m_waiting);
    }

    bool isResetByEnd(const Scratch& value) const
    {
        const auto clears = [&](const Step& step) {
            return std::ranges::any_of(value.resets, [&](const ValueWrite& reset) {
                return clearsAll(step, reset, value) || clearsInEachPass(step, reset, value);
            });
        };
        return std::ranges::all_of(value.settings, [&](const ValueWrite& write) {
            const bool isBeforeLoop =
                write.effect && !write.row && std::ranges::any_of(value.resets, [&](const ValueWrite& reset) {
                    return clearsInEachPass(*write.step, reset, value);
                });
            return isBeforeLoop || m_routes.at(value.flow).alwaysReaches(*write.step, clears);
        });
    }

    static bool clearsAll(const Step& step, const ValueWrite& reset, const Scratch& value)
    {
        return reset.step == &step && !reset.row && sweeps(reset, value) &&
               (reset.effect->filter.isEmpty() || value.isAllOf(reset.effect->filter));
    }

    /// Whether `loop` visits every record that has the value, and each pass begins with `reset`.
    bool clearsInEachPass(const Step& loop, const ValueWrite& reset, const Scratch& value) const
    {
        const auto* each = std::get_if<EachRule>(&loop.rule);
        if (!each || !value.sheet || each->among.sheet.text != value.sheet->name || !each->upTo.isEmpty() ||
            each->body.size() != 1 || !isUnconditional(reset) || !reset.effect->each.isEmpty())
            return false;
        const Jump& first = each->body.first();
        const QString& name = value.variable->name;
        if (first.to.step != reset.step->id || first.to.row || !first.when.isEmpty() ||
            !QStringList{name, candidateOf(each->among).name + u'.' + name}.contains(
                reset.setting()->target.text.trimmed()))
            return false;
        if (reset.row && (reset.row != reset.step->rows.data() || !value.isAllOf(reset.row->when) ||
                          !reset.row->percent.isEmpty()))
            return false;
        const auto holdsAllSet = [&](const Scratch* mark) {
            return mark->isAllOf(each->among.filter) &&
                   std::ranges::all_of(value.settings, [mark](const ValueWrite& write) {
                       return isOnlyForMarked(write, *mark);
                   });
        };
        return each->among.filter.isEmpty() || value.isAllOf(each->among.filter) ||
               std::ranges::any_of(m_marks, holdsAllSet);
    }

    const Design& m_design;
    ValueUseIndex m_index;
    CallGraph m_calls;
    QSet<FlowId> m_waiting;
    QList<Scratch> m_candidates;
    QList<const Scratch*> m_marks; ///< Those found so far to be reset by the end of their flow.
    std::map<const Flow*, StepRoutes> m_routes;
};

} // namespace

QHash<ItemId, FlowId> workingValuesOf(const CompiledDesign& compiled)
{
    return WorkingValueFinder(compiled).find();
}

} // namespace clockmaker::print
