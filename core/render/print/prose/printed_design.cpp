#include "core/render/print/prose/printed_design.h"

#include "core/base/tr.h"
#include "core/compile/compiler.h"
#include "core/compile/query.h"
#include "core/expression/spelling.h"
#include "core/model/hidden_values.h"
#include "core/model/lookup.h"
#include "core/render/print/prose/design_in_force.h"

namespace clockmaker::print {
namespace {

/// Their conditions can be worked out only while their flow runs, so any condition hides them.
void maskLocals(QList<Variable>& locals)
{
    for (Variable& local : locals) {
        if (canBeHidden(local))
            local.value = {hiddenMark};
    }
}

/// The game's design, with `hiddenMark` for each hidden setting and each starting value that is hidden either
/// `now` or as a game begins.
Design designAsKnown(Design design, const game::Position& now)
{
    const game::Position opening(now.compiled, now.revision);
    const auto hides = [&](const ValueSymbol* symbol, int table, engine::Value record) {
        return !symbol || opening.hides(*symbol, table, record) || now.hides(*symbol, table, record);
    };

    for (Variable& setting : design.settings) {
        const ValueSymbol* symbol = findById(now.symbols().globals, setting.id);
        if (symbol && now.hides(*symbol))
            setting.value = {hiddenMark};
    }
    for (Variable& variable : design.variables) {
        if (hides(findById(now.symbols().globals, variable.id), -1, engine::none))
            variable.value = {hiddenMark};
    }
    auto table = static_cast<int>(design.sheets.size());
    for (Deck& deck : design.decks) {
        const TableSymbol& symbol = now.symbols().tables[table];
        for (const Variable& column : std::as_const(deck.columns)) {
            for (qsizetype card = 0; canBeHidden(column) && card < deck.cards.size(); ++card) {
                if (card < symbol.records.size() && !hides(findById(symbol.columns, column.id), table, card))
                    continue;
                QList<Cell>& cells = deck.cards[card].cells;
                cells.removeIf([&column](const Cell& cell) { return cell.column.text == column.name; });
                cells << Cell{{column.name}, {hiddenMark}};
            }
        }
        ++table;
    }
    for (Flow& flow : design.flows) {
        maskLocals(flow.parameters);
        maskLocals(flow.locals);
    }
    return design;
}

/// A worked example can set a value too, but that is no part of play.
QSet<QString> namesWrittenByRules(const CompiledDesign& compiled)
{
    QSet<QString> names;
    const auto addTargets = [&names](const QList<Effect>& effects) {
        for (const Effect& effect : effects) {
            if (const Expression* target = footprintOf(effect).changes)
                names << clockmaker::wordsIn(target->text).value(0);
        }
    };
    for (const Flow& flow : compiled.design.flows) {
        for (const Step& step : flow.steps) {
            addTargets(step.effects);
            for (const Row& row : step.rows)
                addTargets(row.effects);
        }
    }
    // Those that take a value by `gives`, `as` or `=`.
    for (const Usage& usage : compiled.usages) {
        if (usage.place.flow && usage.item && usage.source && !usage.inExpression)
            names << usage.source->mid(usage.span.start, usage.span.length).trimmed();
    }
    return names;
}

} // namespace

PrintedDesign::PrintedDesign(const Design& design, PrintSettings settings)
    : PrintedDesign(game::Position(compile(design), 0), std::move(settings))
{}

PrintedDesign::PrintedDesign(const game::Position& game, PrintSettings settings, const Design* present)
    : m_settings(std::move(settings)), m_position(game),
      m_design(designAsKnown(designInForce(game, present), game)),
      m_writtenNames(namesWrittenByRules(*game.compiled))
{
    for (bool isGrowing = true; isGrowing; isGrowing = findTriggers()) {
        chooseFlows();
        findMentions();
    }
}

bool PrintedDesign::findTriggers()
{
    if (m_wholeDesign || design().triggers.isEmpty())
        return false;
    QSet<ItemId> watching;
    for (const Usage& usage : m_position.compiled->usages) {
        if (m_mentioned.contains(usage.item))
            watching << usage.place.item;
    }
    const qsizetype known = m_mentioned.size();
    for (const Trigger& trigger : design().triggers) {
        if (watching.contains(trigger.id))
            m_mentioned << trigger.id;
    }
    return m_mentioned.size() > known;
}

void PrintedDesign::chooseFlows()
{
    m_flows.clear();
    if (const Flow* chosen = findByName(design().flows, m_settings.flow.text);
        chosen && !chosen->name.isEmpty()) {
        m_wholeDesign = false;
        m_flows << chosen;
        QHash<FlowId, const Flow*> unreached;
        for (const Flow& flow : design().flows)
            unreached.insert(flow.id, &flow == chosen ? nullptr : &flow);
        QHash<FlowId, QList<FlowId>> callees;
        for (const Usage& usage : m_position.compiled->usages)
            callees[usage.place.flow] << usage.flow;
        for (const Trigger& trigger : design().triggers) {
            if (const Flow* run = m_words.flowNamed(trigger.flow); run && m_mentioned.contains(trigger.id))
                callees[chosen->id] << run->id;
        }
        for (qsizetype next = 0; next < m_flows.size();) {
            for (const FlowId callee : callees.take(m_flows[next++]->id)) {
                if (const Flow* run = unreached.take(callee))
                    m_flows << run;
            }
        }
    } else {
        for (const Flow& flow : design().flows)
            m_flows << &flow;
    }
    m_flows.removeIf([](const Flow* flow) { return flow->steps.isEmpty(); });
    for (const Flow* flow : std::as_const(m_flows)) {
        if (!flow->name.isEmpty() && !m_flowsByName.contains(flow->name))
            m_flowsByName.insert(flow->name, flow);
    }
}

void PrintedDesign::findMentions()
{
    QSet<FlowId> printed;
    for (const Flow* flow : std::as_const(m_flows)) {
        printed << flow->id;
        for (const Step& step : flow->steps)
            forEachJump(step, [this](const Jump& jump) { m_targetRows << jump.to.row; });
    }
    m_targetRows.remove({});
    m_phraseOptions = {.notes = m_settings.notes, .testedOutcomes = outcomesTested(design(), printed)};
    // A formula that is mentioned brings in what it names.
    for (qsizetype known = -1; !m_wholeDesign && known < m_mentioned.size();) {
        known = m_mentioned.size();
        for (const Usage& usage : m_position.compiled->usages) {
            if (usage.item && (printed.contains(usage.place.flow) || m_mentioned.contains(usage.place.item)))
                m_mentioned << usage.item;
        }
    }
}

const StepDescriber& PrintedDesign::describerOf(const Flow& flow) const
{
    if (!m_describers.contains(&flow))
        m_describers.try_emplace(&flow, m_words.inFlow(flow), flow);
    return m_describers.at(&flow);
}

const PrintedStep* PrintedDesign::description(const Flow& flow, StepId id) const
{
    const Step* step = describerOf(flow).find(id);
    return step ? &description(flow, *step) : nullptr;
}

const PrintedStep& PrintedDesign::description(const Flow& flow, const Step& step) const
{
    if (!m_descriptions.contains(&step)) {
        const StepDescriber& describer = describerOf(flow);
        m_descriptions.emplace(&step, PrintedStep{describer.describe(step), flow, step,
                                                  describer.words().inRowsOf(step).scope()});
    }
    return m_descriptions.at(&step);
}

std::optional<bool> PrintedDesign::settled(const Expression& condition, const NameScope& scope) const
{
    if (condition.isEmpty() || design().settings.isEmpty())
        return {};
    const auto syntax = scope.resolve(condition.text);
    return syntax ? settled(*syntax, condition.text) : std::nullopt;
}

std::optional<bool> PrintedDesign::settled(const Syntax& syntax, const QString& source) const
{
    const bool isOr = syntax.op == Syntax::Operator::Or;
    if (syntax.kind == Syntax::Kind::Binary && (isOr || syntax.op == Syntax::Operator::And)) {
        const std::optional<bool> left = settled(syntax.operands.front(), source);
        const std::optional<bool> right = settled(syntax.operands.back(), source);
        if (left == isOr || right == isOr)
            return isOr;
        return left && right ? left : std::nullopt;
    }
    if (syntax.kind == Syntax::Kind::Not) {
        const std::optional<bool> inner = settled(syntax.operands.front(), source);
        return inner ? std::optional(!*inner) : std::nullopt;
    }
    if (!readsOnlySettings(syntax))
        return {};
    // Compiling a query takes time in proportion to the design.
    const auto [known, isNew] = m_settled.try_emplace(source.mid(syntax.span.start, syntax.span.length));
    if (!isNew)
        return known->second;
    const auto query = compileQuery(*m_position.compiled, {known->first}, {}, {Type::Kind::YesNo});
    if (const auto value = query ? m_position.machine.evaluate(query->query) : std::nullopt)
        known->second = *value == 1;
    return known->second;
}

bool PrintedDesign::readsOnlySettings(const Syntax& syntax) const
{
    using Kind = Syntax::Kind;
    const Reference& named = syntax.refers;
    if (named.kind == Reference::Kind::Global)
        return fixedValue(*named.part).has_value();
    if (syntax.kind == Kind::Name || syntax.kind == Kind::Quoted)
        return named.kind == Reference::Kind::Constant && named.type.kind == Type::Kind::Name;
    return syntax.kind != Kind::Member && syntax.kind != Kind::Call && syntax.kind != Kind::Dice &&
           std::ranges::all_of(syntax.operands,
                               [this](const Syntax& part) { return readsOnlySettings(part); });
}

std::optional<engine::Value> PrintedDesign::fixedValue(const Item& setting) const
{
    const ValueSymbol* value = findById(m_position.symbols().globals, setting.id);
    const bool isFixed = value && value->isSetting && value->hiddenWhen.isEmpty() &&
                         !(value->isChanged && m_writtenNames.contains(setting.name));
    return isFixed ? std::optional(m_position.valueOf(*value)) : std::nullopt;
}

QString PrintedDesign::shownValue(const Variable& variable) const
{
    const ValueSymbol* symbol = findById(m_position.symbols().globals, variable.id);
    if (!symbol || variable.value.text == hiddenMark)
        return hiddenMark;
    return m_position.display(symbol->type,
                              symbol->isSetting ? m_position.valueOf(*symbol) : symbol->initial);
}

QStringList PrintedDesign::houseRules() const
{
    QStringList rules;
    for (const Variable& setting : design().settings)
        rules << houseRuleOf(setting);
    rules.removeAll(QString());
    return rules;
}

QString PrintedDesign::houseRuleOf(const Variable& setting) const
{
    const QString value = shownValue(setting);
    if (value.isEmpty() || value == hiddenMark)
        return {};
    if (setting.type.kind != ValueType::Kind::YesNo)
        return setting.houseRule ? Tr::tr("%1: %2").arg(displayName(setting), value) : QString();
    if (value != m_position.display({Type::Kind::YesNo}, 1))
        return {};
    return setting.houseRule ? displayName(setting) : Tr::tr("%1 (option)").arg(displayName(setting));
}

} // namespace clockmaker::print
