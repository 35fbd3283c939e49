#include "core/expression/name_scope.h"

#include "core/expression/lookup_types.h"
#include "core/expression/parser.h"
#include "core/expression/resolver.h"

#include <map>
#include <ranges>
#include <tuple>
#include <unordered_map>

namespace clockmaker {
namespace {

Reference localReference(const std::shared_ptr<const Local>& local)
{
    return {.kind = Reference::Kind::Local,
            .part = local->variable,
            .variable = local->variable,
            .local = local,
            .type = local->type};
}

Reference lentColumn(const Design& design, const std::shared_ptr<const Local>& record, const QString& name)
{
    const bool lends = record && record->lendsColumns && record->type.kind == Type::Kind::Record;
    Reference column = lends ? findColumn(design, record->type.index, name) : Reference();
    column.local = record;
    return column;
}

} // namespace

struct NameScope::Cache {
    /// A formula, and the list that its value must be a name of.
    using FormulaUse = std::pair<int, int>;

    std::unordered_map<QString, Resolved> parsed;
    std::optional<QStringList> outcomes;
    std::map<FormulaUse, FormulaValue> formulas;
    std::map<int, Type> cellTypes;
    /// By look-up, axis, and the type of what is looked up.
    std::map<std::tuple<int, int, Type::Kind, int>, Type> axisTypes;
    /// While a formula is being resolved: the others that it reads, and that have yet to be.
    QList<FormulaUse>* awaited = nullptr;
};

NameScope::NameScope(const Design& design, const Flow* flow)
    : m_design(&design), m_cache(std::make_shared<Cache>()),
      m_flow(flow ? std::make_shared<const FlowNames>(design, *flow) : nullptr)
{}

NameScope NameScope::inFlow(const Flow* flow) const
{
    NameScope scope = *this;
    scope.m_flow = flow ? std::make_shared<const FlowNames>(design(), *flow) : nullptr;
    scope.m_added.clear();
    return scope;
}

NameScope NameScope::with(Local local) const
{
    NameScope inner = *this;
    local.index = static_cast<int>(m_added.size());
    inner.m_added << std::make_shared<const Local>(std::move(local));
    return inner;
}

NameScope NameScope::withRecord(const QString& name, const Name& table, Local::Role role) const
{
    const Type type = recordType(tableNamed(design(), table.text));
    return with({.name = name, .type = type, .role = role, .lendsColumns = true, .table = table});
}

NameScope NameScope::withParameters(const QList<Variable>& parameters) const
{
    NameScope inner = *this;
    for (const Variable& parameter : parameters) {
        inner.m_added << std::make_shared<const Local>(
            Local{.name = parameter.name,
                  .type = resolvedType(design(), parameter.type),
                  .role = Local::Role::Parameter,
                  .variable = &parameter,
                  .index = static_cast<int>(inner.m_added.size())});
    }
    return inner;
}

NameScope NameScope::inStep(StepId step) const
{
    NameScope scope = *this;
    scope.m_added.clear();
    for (const Step* each : m_flow ? m_flow->loops().around(step) : QList<const Step*>()) {
        if (const std::optional<BoundName> bound = footprintOf(each->rule).binds)
            scope = scope.withRecord(bound->name, *bound->table);
    }
    return scope;
}

NameScope NameScope::inEffect(const Effect& effect) const
{
    return effect.each.isEmpty() ? *this : withRecord(recordName({}), effect.each, Local::Role::Candidate);
}

NameScope NameScope::inRowsOf(const Step& step) const
{
    const std::optional<BoundName> bound = footprintOf(step.rule).binds;
    return bound && bound->lendsColumns ? withRecord(bound->name, *bound->table) : *this;
}

Reference NameScope::findValue(const QString& name) const
{
    for (const auto& local : std::views::reverse(m_added)) {
        if (local->name == name)
            return localReference(local);
        if (Reference column = lentColumn(design(), local, name); column.isStored())
            return column;
    }
    if (m_flow) {
        if (const auto local = m_flow->find(name))
            return localReference(local);
        if (Reference column = lentColumn(design(), m_flow->subject(), name); column.isStored())
            return column;
    }
    return findGlobal(design(), name);
}

Reference NameScope::findReceiver(const QString& name, Type type) const
{
    for (const auto& local : std::views::reverse(m_added)) {
        if (local->role == Local::Role::Parameter && local->name == name)
            return localReference(local);
    }
    const auto local = m_flow ? m_flow->findReceiver(name, type) : nullptr;
    return local ? localReference(local) : findGlobal(design(), name);
}

bool NameScope::hasOutcome(const QString& tag) const
{
    if (!m_cache->outcomes)
        m_cache->outcomes = outcomeTags(design());
    return std::ranges::binary_search(std::as_const(*m_cache->outcomes), tag);
}

Resolved NameScope::parse(const QString& source, Type expected, std::optional<Span> within) const
{
    if (within)
        return parseExpression(source, within);
    auto known = m_cache->parsed.find(source);
    if (known == m_cache->parsed.end())
        known = m_cache->parsed.emplace(source, parseExpression(source)).first;
    const Resolved& syntax = known->second;
    const bool isOneWord = syntax && syntax->kind == Syntax::Kind::Name;
    if (isOneWord || expected.index < 0 || constantsNamed(design(), source, expected).isEmpty())
        return syntax;
    // A name with spaces or signs in it needs no quotes when it is all there is.
    const Span whole{0, static_cast<int>(source.size())};
    return Syntax{.kind = Syntax::Kind::Quoted, .span = whole, .nameSpan = whole, .name = source};
}

Resolved NameScope::resolve(const QString& source, Type expected, std::optional<Span> within) const
{
    Resolved tree = parse(source, expected, within);
    if (tree)
        Resolver(*this, source).resolveAs(*tree, expected);
    return tree;
}

/// Formulas can read one another to any depth, so this keeps a stack of its own: one that reads others is put
/// aside until they are resolved. Meanwhile it counts as unsound, which is what a circle of them stays.
const NameScope::FormulaValue& NameScope::valueOf(const Reference& formula) const
{
    static const FormulaValue unresolved;
    Cache& cache = *m_cache;
    const Cache::FormulaUse wanted{formula.index, formula.table};
    if (const auto known = cache.formulas.find(wanted); known != cache.formulas.end())
        return known->second;
    if (cache.awaited) {
        *cache.awaited << wanted;
        return unresolved;
    }

    QList<std::pair<Cache::FormulaUse, bool>> stack{{wanted, false}};
    while (!stack.isEmpty()) {
        const auto [use, isResumed] = stack.takeLast();
        if (!cache.formulas.try_emplace(use).second && !isResumed)
            continue;
        const Formula& declared = design().formulas[use.first];
        const Type expected = use.second < 0 ? Type{} : Type{Type::Kind::Name, use.second};
        Resolver resolver(inFlow(nullptr).withParameters(declared.parameters), declared.value.text);
        Resolved tree = parse(declared.value.text, expected, {});
        QList<Cache::FormulaUse> awaited;
        cache.awaited = &awaited;
        if (tree)
            resolver.resolveAs(*tree, expected);
        cache.awaited = nullptr;
        if (awaited.isEmpty()) {
            const bool isSound = tree && resolver.isSound();
            cache.formulas[use] = {std::move(tree), isSound};
            continue;
        }
        stack.emplaceBack(use, true);
        for (const Cache::FormulaUse& other : std::as_const(awaited))
            stack.emplaceBack(other, false);
    }
    return cache.formulas[wanted];
}

Type NameScope::typeOfCells(int lookup) const
{
    const auto [known, isNew] = m_cache->cellTypes.try_emplace(lookup);
    if (isNew)
        known->second = cellType(design(), design().lookups[lookup]);
    return known->second;
}

Type NameScope::typeOfAxis(int lookup, int axis, Type given) const
{
    const LookupTable& table = design().lookups[lookup];
    const auto [known, isNew] = m_cache->axisTypes.try_emplace({lookup, axis, given.kind, given.index});
    if (isNew)
        known->second = axisType(design(), axis == 0 ? table.rows : table.columns, given);
    return known->second;
}

Resolved resolveAlone(const QString& source)
{
    static const Design nothing;
    return NameScope(nothing).resolve(source);
}

} // namespace clockmaker
