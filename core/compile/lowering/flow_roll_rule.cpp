// How a Roll step finds its row.

#include "core/base/tr.h"
#include "core/compile/lowering/flow_compiler.h"
#include "core/compile/lowering/roll_table.h"
#include "core/compile/lowering/valued_faces.h"

#include <QScopedValueRollback>

namespace clockmaker::lowering {
namespace {

void addModifiers(Emitter& emitter, ExpressionCompiler& expressions, const QList<Modifier>& modifiers)
{
    for (const Modifier& modifier : modifiers) {
        const Label unused = emitter.newLabel();
        if (!modifier.when.isEmpty()) {
            expressions.value(modifier.when.text, yesNoType);
            emitter.jump(Op::JumpUnless, unused);
        }
        expressions.value(modifier.amount.text, numberType);
        const QString& label = modifier.label.isEmpty() ? modifier.amount.text : modifier.label;
        emitter.note({.kind = SiteInfo::Kind::Modifier, .source = label, .type = numberType},
                     {.values = 1, .showsRule = true});
        emitter.add(Op::Add);
        emitter.place(unused);
    }
}

} // namespace

void FlowCompiler::findRow(const Step& step, const RollRule& rule)
{
    if (rule.against) {
        m_expressions.text(rule.side, {.kind = SiteInfo::Kind::SideName, .index = 0});
        m_expressions.text(rule.against->name, {.kind = SiteInfo::Kind::SideName, .index = 1});
    }
    if (rule.column.isEmpty()) {
        const SecretTracker::Rule whole(m_compilation.secrets);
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
        const SecretTracker::Rule whole(m_compilation.secrets);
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
    const std::optional<Storage> total = m_expressions.storageNamed(rule.as.text, numberType, rule.as.text);
    const QScopedValueRollback secret(m_compilation.secret,
                                      m_compilation.secret || (total && total->mayBeHidden()));
    m_expressions.mode = {.explains = true, .conceals = true};
    m_expressions.rollDice(rule.dice, rule.as, rule.against ? 0 : -1);
    addModifiers(m_emitter, m_expressions, rule.modifiers);
    if (rule.against) {
        const auto noteSide = [this](int side) {
            m_emitter.note({.kind = SiteInfo::Kind::SideTotal, .type = numberType, .index = side},
                           {.values = 1, .showsRule = true});
        };
        noteSide(0);
        m_expressions.rollDice(rule.against->dice, {}, 1);
        addModifiers(m_emitter, m_expressions, rule.against->modifiers);
        noteSide(1);
        m_emitter.add(Op::Subtract);
    }
    m_emitter.note({.kind = rule.against ? SiteInfo::Kind::Margin : SiteInfo::Kind::Total,
                    .source = rule.dice.text,
                    .type = numberType},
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
    QList<PatternedRow> rows;
    for (const Row& line : step.rows) {
        const QString* faces = column < line.faces.size() ? &line.faces[column].text : nullptr;
        if (const std::optional<FacePattern> pattern = facePatternOf(rule, line, column)) {
            rows.append({line.id, m_rowLabels[line.id].obey, faces, *pattern});
        } else if (faces) {
            const QScopedValueRollback inRow(m_compilation.place.row, line.id);
            m_compilation.report(
                Code::Syntax,
                Tr::tr("“%1” cannot be read as faces. Write them like 1-3, 5, 7+ or 2 or less.").arg(*faces),
                *faces);
        }
    }
    QList<RowFaces> plainRows;
    bool hasValues = false;
    for (const PatternedRow& line : std::as_const(rows)) {
        QList<FaceRange> ranges = line.faces.with({});
        if (!line.faces.values.isEmpty()) {
            hasValues = true;
            ranges.removeIf([](const FaceRange& range) { return range.low || range.high; });
        }
        plainRows.append({static_cast<engine::Address>(line.obey), ranges});
    }
    if (hasValues)
        jumpByValuedFaces(m_compilation, m_emitter, m_expressions, rows, rule.offTable);
    std::vector<engine::RollTable>& tables = m_compilation.program().rollTables;
    m_emitter.addAt(m_compilation.addRuleSite({}), Op::LookUp, static_cast<int>(tables.size()));
    tables.push_back(rollTableOf(plainRows, hasValues ? RollRule::OffTable::Stop : rule.offTable));
}

} // namespace clockmaker::lowering
