// How each kind of step finds its row.

#include "core/base/tr.h"
#include "core/compile/lowering/flow_compiler.h"
#include "core/compile/lowering/roll_table.h"
#include "core/steps/step_kind.h"

#include <QScopedValueRollback>

namespace clockmaker::lowering {

void FlowCompiler::findRow(const Step& step, const SayRule& /*rule*/)
{
    m_emitter.jump(Op::Jump, step.rows.isEmpty() ? m_sharedExit : m_rowLabels[step.rows.first().id].obey);
}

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
