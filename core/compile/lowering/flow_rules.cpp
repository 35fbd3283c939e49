// How each kind of step finds its row.

#include "core/base/tr.h"
#include "core/compile/lowering/flow_compiler.h"
#include "core/compile/lowering/roll_table.h"
#include "core/steps/step_kind.h"

#include <QScopedValueRollback>

namespace clockmaker::lowering {

template <>
void FlowCompiler::findRow(const Step& step, const SayRule& /*rule*/)
{
    m_emitter.jump(Op::Jump, step.rows.isEmpty() ? m_sharedExit : m_rowLabels[step.rows.first().id].obey);
}

template <>
void FlowCompiler::findRow(const Step& step, const CheckRule& /*rule*/)
{
    testRows(step, false);
}

void FlowCompiler::testRows(const Step& step, bool fallback)
{
    for (const Row& line : step.rows) {
        if (isFallback(step, line) != fallback)
            continue;
        const QScopedValueRollback inRow(m_compilation.place.row, line.id);
        const Label failed = m_emitter.newLabel();
        const SecretTracker::Rule test(m_compilation.secrets);
        m_emitter.place(m_rowLabels[line.id].test);
        m_expressions.jumpUnless(line.when, failed);
        if (!line.percent.isEmpty() && step.uses(RowField::Percent)) {
            m_expressions.value(line.percent.text, numberType);
            m_emitter.chance("chance(" + line.percent.text + u')');
            m_emitter.jump(Op::JumpUnless, failed);
        }
        m_emitter.jump(Op::Jump, m_rowLabels[line.id].obey);
        m_emitter.place(failed);
    }
    m_emitter.jump(Op::Jump, m_sharedExit);
}

template <>
void FlowCompiler::findRow(const Step& step, const RollRule& rule)
{
    if (rule.column.isEmpty()) {
        rollTotal(rule);
        lookUp(step, rule, 0);
        return;
    }
    const ValueSymbol heading{.type = m_expressions.value(rule.column.text, {})};
    const engine::Site noColumn =
        m_compilation.addRuleSite({.source = rule.column.text, .type = heading.type});
    const int picked = m_emitter.depth() - 1;
    for (qsizetype column = 0; column < rule.columns.size(); ++column) {
        const Label other = m_emitter.newLabel();
        m_emitter.add(Op::LoadSlot, picked);
        m_emitter.push(m_compilation.valueOf(rule.columns[column], heading, engine::none));
        m_emitter.add(Op::Equal);
        m_emitter.jump(Op::JumpUnless, other);
        m_emitter.drop(1);
        {
            const QScopedValueRollback muted(m_compilation.muted, column > 0);
            rollTotal(rule);
        }
        lookUp(step, rule, column);
        m_emitter.place(other);
        m_emitter.setDepth(picked + 1);
    }
    if (rule.columns.isEmpty())
        m_compilation.report(Code::InvalidValue, Tr::tr("This grid has no columns."), rule.column.text);
    m_emitter.addAt(noColumn, Op::Fail, static_cast<int>(engine::Fault::NoColumn), 1);
}

void FlowCompiler::rollTotal(const RollRule& rule)
{
    const QScopedValueRollback mode(m_expressions.mode);
    const SecretTracker::Rule whole(m_compilation.secrets);
    const std::optional<Storage> total = m_expressions.storageNamed(rule.as.text, numberType, rule.as.text);
    const QScopedValueRollback secret(m_compilation.secret,
                                      m_compilation.secret || (total && total->mayBeHidden()));
    m_expressions.mode = {.explains = true, .conceals = true, .diceSite = SiteInfo::Kind::RollDice};
    m_expressions.value(rule.dice.text, numberType);
    m_expressions.mode.diceSite = SiteInfo::Kind::Dice;
    for (const Modifier& modifier : rule.modifiers) {
        const Label unused = m_emitter.newLabel();
        if (!modifier.when.isEmpty()) {
            m_expressions.value(modifier.when.text, yesNoType);
            m_emitter.jump(Op::JumpUnless, unused);
        }
        m_expressions.value(modifier.amount.text, numberType);
        const QString& label = modifier.label.isEmpty() ? modifier.amount.text : modifier.label;
        m_emitter.note({.kind = SiteInfo::Kind::Modifier, .source = label, .type = numberType},
                       {.values = 1, .showsRule = true});
        m_emitter.add(Op::Add);
        m_emitter.place(unused);
    }
    m_emitter.note({.kind = SiteInfo::Kind::Total, .source = rule.dice.text, .type = numberType},
                   {.values = 1, .endsConcealment = true, .showsRule = true});
    if (total) {
        m_emitter.duplicate();
        m_emitter.store(*total);
        m_expressions.trackStore(*total);
        // A fault in the table would reveal the total.
        m_expressions.trackRead(*total);
        m_compilation.secrets.endConcealment();
    }
}

void FlowCompiler::lookUp(const Step& step, const RollRule& rule, qsizetype column)
{
    QList<RowFaces> rows;
    for (const Row& line : step.rows) {
        if (const std::optional<QList<FaceRange>> ranges = facesOf(rule, line, column)) {
            rows.append({static_cast<engine::Address>(m_rowLabels[line.id].obey), *ranges});
            continue;
        }
        const QScopedValueRollback inRow(m_compilation.place.row, line.id);
        const QString& faces = line.faces[column].text;
        m_compilation.report(
            Code::Syntax,
            Tr::tr("“%1” cannot be read as faces. Write them like 1-3, 5, 7+ or 2 or less.").arg(faces),
            faces);
    }
    std::vector<engine::RollTable>& tables = m_compilation.program().rollTables;
    m_emitter.addAt(m_compilation.addRuleSite({}), Op::LookUp, static_cast<int>(tables.size()));
    tables.push_back(rollTableOf(rows, rule.offTable));
}

template <>
void FlowCompiler::findRow(const Step& step, const ChooseRule& rule)
{
    const SecretTracker::Rule whole(m_compilation.secrets);
    QList<RowFaces> rows;
    for (const Row& line : step.rows) {
        const QScopedValueRollback inRow(m_compilation.place.row, line.id);
        const Label withheld = m_emitter.newLabel();
        const int weight = m_emitter.push(engine::none);
        m_expressions.jumpUnless(line.when, withheld);
        m_expressions.valueOr(line.weight, numberType, 1);
        m_emitter.add(Op::StoreSlot, weight);
        m_emitter.place(withheld);
        rows.append({static_cast<engine::Address>(m_rowLabels[line.id].obey), {{rows.size(), rows.size()}}});
    }
    m_expressions.valueOr(rule.playerDecides, yesNoType, 1);
    m_emitter.addAt(m_compilation.addRuleSite({.kind = SiteInfo::Kind::Rows}), Op::Choose,
                    static_cast<int>(rows.size()));
    std::vector<engine::RollTable>& tables = m_compilation.program().rollTables;
    m_emitter.add(Op::LookUp, static_cast<int>(tables.size()));
    tables.push_back(rollTableOf(rows, RollRule::OffTable::Stop));
}

template <>
void FlowCompiler::findRow(const Step& step, const DrawRule& rule)
{
    const int table = m_compilation.findDeck(rule.deck);
    const int from = m_compilation.findPile(table, rule.from, 0);
    const int to = m_compilation.findPile(table, rule.to, 1);
    if (from < 0 || to < 0) {
        m_emitter.failWithLastError(m_frameSize + 1);
    } else {
        const int deck = m_compilation.symbols().tables.at(table).deck;
        const bool refills = std::ranges::none_of(step.rows, &Row::fallback);
        if (refills) {
            const Label stocked = m_emitter.newLabel();
            m_emitter.add(Op::Refill, deck, from, to);
            m_emitter.add(Op::CountCards, deck, from);
            m_emitter.jump(Op::JumpIf, stocked);
            m_emitter.add(Op::Fail, static_cast<int>(engine::Fault::EmptyDeck));
            m_emitter.place(stocked);
        }
        m_emitter.addAt(m_compilation.addSite({.kind = SiteInfo::Kind::Records, .type = recordType(table)}),
                        Op::DrawCard, deck, from, to);
        m_emitter.setFinder(Op::DrawCard, m_emitter.here() - 1);
    }
    findRowForRecord(step, table);
}

template <>
void FlowCompiler::findRow(const Step& step, const PickRule& rule)
{
    const int table = m_compilation.findSheet(rule.among.sheet);
    if (table < 0) {
        m_emitter.failWithLastError(m_frameSize + 1);
    } else {
        const engine::Site site =
            m_compilation.addSite({.kind = SiteInfo::Kind::Records, .type = recordType(table)});
        const SecretTracker::Rule search(m_compilation.secrets);
        const engine::Address start = m_emitter.here();
        considerRecords(rule.among, table);
        if (!rule.playerDecides.isEmpty()) {
            const Label byPriorities = m_emitter.newLabel();
            m_expressions.value(rule.playerDecides.text, yesNoType);
            m_emitter.jump(Op::JumpUnless, byPriorities);
            m_emitter.addAt(site, Op::AskPick);
            m_emitter.place(byPriorities);
        }
        for (const Priority& priority : rule.among.priorities) {
            rankCandidates(rule.among, table, priority);
            m_emitter.add(Op::KeepBest);
        }
        m_emitter.addAt(site, Op::DrawLot);
        m_emitter.setFinder(Op::Ask, start);
        m_emitter.setFinder(Op::DrawLot, start);
        m_compilation.secrets.watch(site);
    }
    findRowForRecord(step, table);
}

template <>
void FlowCompiler::findRow(const Step& step, const EachRule& rule)
{
    if (rule.among.sheet.isEmpty())
        repeat(rule);
    else if (const int table = m_compilation.findSheet(rule.among.sheet); table >= 0)
        runForEach(rule, table);
    else
        m_emitter.failWithLastError(m_frameSize);
    findRow(step, SayRule{});
}

void FlowCompiler::findRow(const Step& step)
{
    std::visit([&](const auto& rule) { findRow(step, rule); }, step.rule);
}

} // namespace clockmaker::lowering
