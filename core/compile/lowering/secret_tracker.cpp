#include "core/compile/lowering/secret_tracker.h"

#include "core/compile/query.h"
#include "core/expression/flow_names.h"

#include <algorithm>
#include <array>

namespace clockmaker::lowering {
namespace {

/// That of a column takes its record as the one argument.
engine::Query hiddenQuery(const CompiledDesign& compiled, const HiddenCondition& condition)
{
    QList<QueryParameter> parameters;
    if (condition.table >= 0)
        parameters.append({recordName({}), recordType(condition.table)});
    if (auto hidden = compileQuery(compiled, {condition.source}, parameters, yesNoType);
        hidden && hidden->type.kind != Type::Kind::Unknown)
        return std::move(hidden->query);
    // An invalid condition must not reveal the value.
    return {{{.op = engine::Op::Push, .b = 1}, {.op = engine::Op::Yield}}};
}

} // namespace

SecretTracker::Rule::Rule(SecretTracker& tracker) : m_tracker(tracker)
{
    if (tracker.m_openRules++ == 0) {
        tracker.m_reads = {};
        tracker.m_concealed.clear();
    }
}

void SecretTracker::readHidden(const QString& condition, int table, std::optional<FlowSlot> holder,
                               bool isConcealed)
{
    (isConcealed ? m_concealed : m_reads.conditions) << conditionOf(condition, table, holder);
}

void SecretTracker::readLocal(FlowSlot local)
{
    m_reads.locals << local;
}

void SecretTracker::endConcealment()
{
    m_reads.conditions |= std::exchange(m_concealed, {});
}

void SecretTracker::watch(engine::Site site)
{
    if (!m_reads.conditions.isEmpty() || !m_reads.locals.isEmpty())
        m_sites.emplaceBack(site, m_reads);
}

void SecretTracker::store(FlowSlot local, bool inSecret, bool isCall)
{
    Reads reads{m_reads.conditions | m_concealed, m_reads.locals};
    if (inSecret)
        reads.conditions << conditionOf(QStringLiteral("yes"), -1);
    m_stores.append({local, reads, isCall});
}

void SecretTracker::countCopies(int table)
{
    if (!m_reads.conditions.isEmpty())
        m_result.secrets.decks << table;
}

void SecretTracker::finish()
{
    if (!m_result.secrets.conditions.isEmpty()) {
        spreadThroughLocals();
        for (const auto& [site, reads] : std::as_const(m_sites))
            m_result.sites[static_cast<qsizetype>(site)].hiddenBy = resolved(reads).values();
    }
    listDeclaredValues();
    surveyCode();
    for (HiddenCondition& condition : m_result.secrets.conditions)
        condition.query = hiddenQuery(m_result, condition);
}

int SecretTracker::conditionOf(const QString& source, int table, std::optional<FlowSlot> holder)
{
    if (m_result.secrets.indexOf(source, table, holder) < 0)
        m_result.secrets.conditions.append({source, table, holder, {}});
    return m_result.secrets.indexOf(source, table, holder);
}

QSet<int> SecretTracker::resolved(const Reads& reads) const
{
    QSet<int> conditions = reads.conditions;
    for (const FlowSlot local : reads.locals)
        conditions |= m_conditionsOfLocals.value(local);
    return conditions;
}

void SecretTracker::spreadThroughLocals()
{
    QMultiHash<FlowSlot, const Store*> readers;
    QList<std::pair<const Store*, int>> open;
    for (const Store& store : std::as_const(m_stores)) {
        for (const FlowSlot source : store.reads.locals)
            readers.insert(source, &store);
        for (const int condition : store.reads.conditions)
            open.emplaceBack(&store, condition);
    }
    while (!open.isEmpty()) {
        const auto [store, read] = open.takeLast();
        // Outside a call, the holder may have moved on to another record before the local is read.
        const HiddenCondition hidden = m_result.secrets.conditions.at(read);
        const int condition = store->isCall ? read : conditionOf(hidden.source, hidden.table);
        QSet<int>& known = m_conditionsOfLocals[store->local];
        if (known.contains(condition))
            continue;
        known << condition;
        for (const Store* next : readers.values(store->local))
            open.emplaceBack(next, condition);
    }
}

void SecretTracker::listDeclaredValues()
{
    const auto list = [this](const QList<ValueSymbol>& values, int table) {
        for (const ValueSymbol& value : values) {
            if (!value.hiddenWhen.isEmpty())
                conditionOf(value.hiddenWhen, table);
        }
    };
    Symbols& symbols = m_result.symbols;
    list(symbols.globals, -1);
    for (int table = 0; table < symbols.tables.size(); ++table)
        list(symbols.tables.at(table).columns, table);
    for (FlowSymbol& flow : symbols.flows) {
        flow.hasSecretSubject = m_conditionsOfLocals.contains({flow.id, subjectName});
        for (QList<ValueSymbol>* values : {&flow.parameters, &flow.locals}) {
            list(*values, -1);
            for (ValueSymbol& value : *values)
                value.holdsSecrets = m_conditionsOfLocals.contains({flow.id, value.slot});
        }
    }
}

void SecretTracker::surveyCode()
{
    using engine::Op;
    DesignSecrets& secrets = m_result.secrets;
    for (const engine::Instruction& instruction : m_result.program.code) {
        if (!m_result.site(instruction.site).secret)
            continue;
        secrets.hasSteps = true;
        if (instruction.op == Op::Sleep) {
            secrets.hasWaits = true;
            const FlowId flow = m_result.site(instruction.site).place.flow;
            for (const engine::WaitBranch& branch :
                 m_result.program.waits[static_cast<std::size_t>(instruction.a)]) {
                if (branch.event >= 0 && !secrets.events[flow].contains(branch.event))
                    secrets.events[flow] << branch.event;
            }
        }
        constexpr std::array handlingCards{Op::DrawCard, Op::PeekCard, Op::MoveCard, Op::PutOnTop,
                                           Op::PutAtBottom};
        if (std::ranges::find(handlingCards, instruction.op) != handlingCards.end())
            secrets.decks << m_result.program.decks[static_cast<std::size_t>(instruction.a)].table;
    }
}

} // namespace clockmaker::lowering
