#include "core/game/script/out_columns.h"

#include "core/analysis/call_graph.h"
#include "core/expression/name_scope.h"

#include <algorithm>

namespace clockmaker::game {
namespace {

/// The flows that only prepare the game, which is then played by turns or by actions.
QSet<FlowId> setUpFlowsOf(const CompiledDesign& compiled)
{
    const Design& design = compiled.design;
    const Flow* opening = findByName(design.flows, design.opening.text);
    if (!opening)
        return {};
    const CallGraph calls = callGraphOf(compiled);
    QSet<FlowId> flows = flowsCalledFrom(calls, opening->id);
    const auto leaveOut = [&](const Name& name) {
        if (const Flow* flow = findByName(design.flows, name.text))
            flows -= flowsCalledFrom(calls, flow->id);
    };
    for (const Clock& clock : design.clocks) {
        for (const Phase& phase : clock.phases)
            leaveOut(phase.flow);
    }
    for (const Action& action : design.actions)
        leaveOut(action.flow);
    return flows;
}

/// What a record begins with. A column that no rule changes may have been ticked for each record in turn.
engine::Value usualValueOf(const CompiledDesign& compiled, int table, const ValueSymbol& column)
{
    const engine::RecordTable& initial = compiled.program.initial.tables[table];
    return column.isChanged || initial.size() == 0 ? column.initial : initial.cell(0, column.slot);
}

/// Gathers what the rules do with one column, outside the `skipped` flows.
class OutEvidence {
public:
    OutEvidence(const CompiledDesign& compiled, const NameScope& names, const QSet<FlowId>& skipped,
                int table, int column)
        : m_compiled(compiled), m_names(names), m_table(table), m_column(column),
          m_symbol(compiled.symbols.tables[table].columns[column]),
          m_whenYes(m_symbol.type == yesNoType && usualValueOf(compiled, table, m_symbol) != 1)
    {
        for (const Flow& flow : compiled.design.flows) {
            if (skipped.contains(flow.id))
                continue;
            const NameScope inFlow = names.inFlow(&flow);
            for (const Step& step : flow.steps)
                readStep(step, inFlow.inStep(step.id));
        }
        readCounts();
    }

    SheetScript::OutColumn column() const { return {m_column, m_whenYes}; }

    bool isSearchedFor() const { return m_steps > 0 && m_isLowered; }

    /// For a yes/no that no rule changes: whether every record begins in the game by it, and no search goes
    /// without it. It can then only be there for the player to tick.
    bool isForPlayerToTick() const
    {
        const engine::RecordTable& initial = m_compiled.program.initial.tables[m_table];
        for (engine::Value record = 0; record < initial.size(); ++record) {
            if ((initial.cell(record, m_symbol.slot) == 1) == m_whenYes)
                return false;
        }
        return m_steps > 0 && !m_isRefuted;
    }

    /// Zero if the column does not put records out. Otherwise the better evidence is the greater.
    int strength() const
    {
        if (m_isRefuted || !m_isLowered)
            return 0;
        const int searches = m_steps + m_counts;
        if (m_symbol.type == numberType)
            return m_steps > 0 ? 2 * searches : 0;
        // A flag that is raised may only record that something has been done, so it needs more evidence.
        if (m_whenYes)
            return m_steps > 0 && (searches > 1 || !m_isTestedInRow) ? (2 * searches) + 1 : 0;
        return searches > 0 ? (2 * searches) + 2 : 0;
    }

private:
    bool isColumn(const Syntax& node) const
    {
        return node.refers.kind == Reference::Kind::Column && node.refers.table == m_table &&
               node.refers.variable == &m_compiled.design.sheets[m_table].columns[m_column];
    }

    bool isColumnOf(const Syntax& node, const QString& record) const
    {
        if (!isColumn(node))
            return false;
        return node.kind == Syntax::Kind::Member ? node.operands[0].name == record
                                                 : node.refers.local && node.refers.local->name == record;
    }

    /// Whether a comparison can come out as `holds` only for a record that is in the game.
    bool comparisonKeepsIn(const Syntax& node, const QString& record, bool holds) const
    {
        using enum Syntax::Operator;
        const bool isMirrored = isColumnOf(node.operands[1], record);
        if (!isMirrored && !isColumnOf(node.operands[0], record))
            return false;
        const Syntax& other = node.operands[isMirrored ? 0 : 1];
        const Syntax::Operator op = isMirrored ? mirrored(node.op) : node.op;
        if (other.kind == Syntax::Kind::YesNo)
            return (op == Equal || op == NotEqual) &&
                   (((op == Equal) == holds) == (other.number == 1)) != m_whenYes;
        if (holds)
            return (other.isNumber(0) && (op == Greater || op == NotEqual)) ||
                   (other.isNumber(1) && op == AtLeast);
        return (other.isNumber(0) && (op == AtMost || op == Equal)) || (other.isNumber(1) && op == Less);
    }

    /// The same for any condition.
    bool keepsIn(const Syntax& node, const QString& record, bool holds = true) const
    {
        using enum Syntax::Operator;
        const auto part = [&](const Syntax& operand) { return keepsIn(operand, record, holds); };
        if (node.kind == Syntax::Kind::Not)
            return keepsIn(node.operands[0], record, !holds);
        if (node.is(And) || node.is(Or))
            return node.is(And) == holds ? std::ranges::any_of(node.operands, part)
                                         : std::ranges::all_of(node.operands, part);
        if (node.isComparison())
            return comparisonKeepsIn(node, record, holds);
        if (node.refers.kind != Reference::Kind::Formula)
            return isColumnOf(node, record) && holds != m_whenYes;
        const NameScope::FormulaValue& formula = m_names.valueOf(node.refers);
        const auto given = std::ranges::find(node.operands, record, &Syntax::name) - node.operands.begin();
        const QList<Variable>& parameters = m_compiled.design.formulas[node.refers.index].parameters;
        return formula.isSound && given < parameters.size() &&
               keepsIn(*formula.tree, parameters[given].name, holds);
    }

    void readStep(const Step& step, const NameScope& scope)
    {
        const RecordSearch* search = footprintOf(step.rule).searches;
        if (search && search->sheet.text == m_compiled.symbols.tables[m_table].name) {
            const QString record = candidateOf(*search).name;
            const Resolved filter = scope.withRecord(record, search->sheet, Local::Role::Candidate)
                                        .resolve(search->filter.text, yesNoType);
            if (filter && keepsIn(*filter, record))
                ++m_steps;
            else if (!step.bookkeeping || !search->filter.isEmpty())
                m_isRefuted = true;
        }
        m_isRefuted |= step.gives.text == m_symbol.name;
        for (const Effect& effect : step.effects)
            readEffect(effect, scope);
        const NameScope inRows = scope.inRowsOf(step);
        for (const Row& row : step.rows) {
            for (const Effect& effect : row.effects)
                readEffect(effect, inRows);
            if (row.when.text.contains(m_symbol.name)) {
                const Resolved when = inRows.resolve(row.when.text, yesNoType);
                m_isTestedInRow |=
                    when && anyPart(*when, [this](const Syntax& part) { return isColumn(part); });
            }
        }
    }

    /// Whether setting the column to this takes it towards being out.
    bool lowers(const Syntax& value) const
    {
        if (value.kind == Syntax::Kind::YesNo)
            return (value.number == 1) == m_whenYes;
        if (value.kind == Syntax::Kind::Call && value.name == u"max")
            return std::ranges::all_of(value.operands, [this](const Syntax& part) { return lowers(part); });
        return value.isNumber(0) || (value.is(Syntax::Operator::Subtract) && isColumn(value.operands[0]));
    }

    void readEffect(const Effect& effect, const NameScope& around)
    {
        const Expression* changed = footprintOf(effect).changes;
        if (!changed || !changed->text.contains(m_symbol.name))
            return;
        const NameScope scope = around.inEffect(effect);
        if (const Resolved target = scope.resolve(changed->text); !target || !isColumn(*target))
            return;
        bool isLowering = false;
        if (const auto* set = std::get_if<SetValue>(&effect.operation)) {
            const Resolved value = scope.resolve(set->value.text, m_symbol.type);
            isLowering = value && lowers(*value);
        } else if (const auto* add = std::get_if<AddAmount>(&effect.operation)) {
            const Resolved amount = scope.resolve(add->amount.text, numberType);
            isLowering = amount && (amount->kind == Syntax::Kind::Negate ||
                                    (amount->kind == Syntax::Kind::Number && amount->number < 0));
        }
        (isLowering ? m_isLowered : m_isRefuted) = true;
    }

    /// Counts of those who are left. Those of the others, as of losses, say nothing against it.
    void readCounts()
    {
        const auto countsThoseIn = [this](const Syntax& part) {
            return part.kind == Syntax::Kind::Records && !part.operands.empty() && part.refers.local &&
                   keepsIn(part.operands[0], part.refers.local->name);
        };
        for (const Usage& usage : m_compiled.usages) {
            if (usage.item != m_compiled.symbols.tables[m_table].id || !usage.inExpression || !usage.source)
                continue;
            const Resolved tree = m_names.resolve(*usage.source);
            m_counts += tree && anyPart(*tree, countsThoseIn) ? 1 : 0;
        }
    }

    const CompiledDesign& m_compiled;
    const NameScope& m_names;
    int m_table;
    int m_column;
    const ValueSymbol& m_symbol;
    bool m_whenYes;
    int m_steps = 0;
    int m_counts = 0;
    bool m_isLowered = false;
    bool m_isTestedInRow = false;
    bool m_isRefuted = false;
};

} // namespace

std::vector<SheetScript::OutColumn> inferOutColumns(const CompiledDesign& compiled, int table)
{
    const NameScope names(compiled.design);
    const QList<ValueSymbol>& columns = compiled.symbols.tables[table].columns;
    std::vector<SheetScript::OutColumn> best;
    const QSet<FlowId> setUp = setUpFlowsOf(compiled);
    const bool hasPhases = std::ranges::any_of(compiled.design.clocks,
                                               [](const Clock& clock) { return !clock.phases.isEmpty(); });
    int strongest = 0;
    for (int column = 0; column < columns.size(); ++column) {
        const ValueSymbol& symbol = columns[column];
        if (!symbol.isChanged || (symbol.type != yesNoType && symbol.type != numberType))
            continue;
        // Where the opening flow is the game itself, it is the evidence.
        const OutEvidence inPlay(compiled, names, setUp, table, column);
        const bool isPlayElsewhere = inPlay.isSearchedFor() && (hasPhases || !inPlay.column().whenYes);
        const OutEvidence evidence =
            isPlayElsewhere ? inPlay : OutEvidence(compiled, names, {}, table, column);
        if (evidence.strength() > strongest) {
            strongest = evidence.strength();
            best.clear();
        }
        if (strongest > 0 && evidence.strength() == strongest)
            best.push_back(evidence.column());
    }
    for (int column = 0; column < columns.size(); ++column) {
        if (columns[column].isChanged || columns[column].type != yesNoType)
            continue;
        if (const OutEvidence evidence(compiled, names, hasPhases ? setUp : QSet<FlowId>(), table, column);
            evidence.isForPlayerToTick())
            best.push_back(evidence.column());
    }
    // Either of two flags may put a unit out, but of two numbers one is likely to be only a supply.
    const auto isNumber = [&](const SheetScript::OutColumn& out) {
        return columns[out.column].type == numberType;
    };
    if (best.size() > 1)
        std::erase_if(best, isNumber);
    return best;
}

} // namespace clockmaker::game
