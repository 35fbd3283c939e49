// How a Roll step finds its row.

#include "core/base/tr.h"
#include "core/compile/lowering/flow_compiler.h"
#include "core/compile/lowering/roll_table.h"

#include <QScopedValueRollback>

namespace clockmaker::lowering {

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

} // namespace clockmaker::lowering
