// How the kinds of step that need no file of their own find their rows.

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
        const Label missed = m_emitter.newLabel();
        const QList<Jump> otherwise = elseJumps(step, line);
        const SecretTracker::Rule test(m_compilation.secrets);
        m_emitter.place(m_rowLabels[line.id].test);
        m_expressions.jumpUnless(line.when, failed);
        if (!line.percent.isEmpty() && step.uses(RowField::Percent)) {
            m_expressions.value(line.percent.text, numberType);
            m_emitter.chance("chance(" + line.percent.text + u')');
            m_emitter.jump(Op::JumpUnless, otherwise.isEmpty() ? failed : missed);
        }
        m_emitter.jump(Op::Jump, m_rowLabels[line.id].obey);
        if (!otherwise.isEmpty()) {
            m_emitter.place(missed);
            m_emitter.note({.kind = SiteInfo::Kind::ChanceFailed}, {.showsRule = true});
            jumps(otherwise);
        }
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

void FlowCompiler::findRow(const Step& step)
{
    std::visit([&](const auto& rule) { findRow(step, rule); }, step.rule);
}

} // namespace clockmaker::lowering
