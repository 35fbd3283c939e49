// A flow's steps and rows. How each kind of step finds its row is in flow_rules.cpp, and exits in
// flow_exits.cpp.

#include "core/compile/lowering/flow_compiler.h"

#include "core/model/lookup.h"

#include <QScopedValueRollback>

namespace clockmaker::lowering {

FlowCompiler::FlowCompiler(Compilation& compilation, Emitter& emitter, ExpressionCompiler& expressions)
    : m_compilation(compilation), m_emitter(emitter), m_expressions(expressions),
      m_effects(compilation, emitter, expressions), m_flow(compilation.design().flows[compilation.flow]),
      m_symbol(compilation.symbols().flows[compilation.flow]), m_frameSize(compilation.frameSize()),
      m_loops(compilation.namesInFlows.at(compilation.flow).flowNames()->loops())
{
    for (const Step* each : m_loops.all())
        m_passEnds.insert(each->id, emitter.newLabel());
    for (const Step& step : m_flow.steps) {
        m_stepLabels.insert(step.id, emitter.newLabel());
        for (const Row& row : step.rows)
            m_rowLabels.insert(row.id, {emitter.newLabel(), emitter.newLabel(), emitter.newLabel()});
    }
}

void FlowCompiler::compile()
{
    const ExpressionCompiler::Scope scope(m_expressions);
    m_expressions.enterFlow();
    const QScopedValueRollback unseen(m_expressions.unseenCards, unseenCards());
    m_compilation.place = {.flow = m_flow.id};
    m_compilation.program().routines[m_compilation.flow].entry = m_emitter.here();
    enterFlow();
    for (const Step& each : m_flow.steps)
        step(each);
    for (const auto& [label, site] : std::as_const(m_brokenJumps)) {
        m_emitter.place(label);
        m_emitter.addAt(site, Op::Fail, static_cast<int>(engine::Fault::BrokenJump));
    }
}

/// A new trail waits here until it runs, so this is as secret as the first step.
void FlowCompiler::enterFlow()
{
    const Step* first = findById(m_flow.steps, m_flow.start);
    if (!first && !m_flow.steps.isEmpty())
        first = &m_flow.steps.first();
    const QScopedValueRollback secret(m_compilation.secret, first && first->secret);
    m_emitter.setDepth(m_frameSize);
    if (m_compilation.gives(Detail::Narration)) {
        m_emitter.add(Op::LoadSlot, engine::Frame::Subject);
        m_emitter.note({.kind = SiteInfo::Kind::FlowBegan, .type = recordType(m_symbol.subjectTable)},
                       {.values = 1, .dropped = 1});
    }
    if (first)
        m_emitter.jump(Op::Jump, m_stepLabels.value(first->id));
    else
        m_emitter.add(Op::Finish);
}

void FlowCompiler::step(const Step& step)
{
    const ExpressionCompiler::Scope scope(m_expressions);
    const QScopedValueRollback secret(m_compilation.secret, step.secret);
    const QScopedValueRollback unseen(m_expressions.unseenCards);
    const Place place{.flow = m_flow.id, .step = step.id};
    m_compilation.place = place;
    m_sharedExit = m_emitter.newLabel();
    m_emitter.setDepth(m_frameSize);
    m_emitter.place(m_stepLabels[step.id]);
    m_symbol.steps.insert(step.id, m_emitter.here());

    enterLoopsAround(step);
    enterStep();
    m_expressions.text(step.text, {.kind = SiteInfo::Kind::Text});
    m_effects.effects(step.effects);
    m_effects.testTriggers();
    m_search = m_emitter.placedLabel();
    findRow(step);
    if (!step.gives.isEmpty()) {
        // Only for its problems and its usage, which the rows do not repeat.
        const engine::Address end = m_emitter.here();
        m_expressions.storageOf(step.gives.text);
        m_emitter.truncate(end);
    }
    for (qsizetype index = 0; index < step.rows.size(); ++index)
        row(step, index);

    m_compilation.place = place;
    m_emitter.setDepth(m_frameSize);
    m_emitter.place(m_sharedExit);
    exit(step.exit, false, false);
}

void FlowCompiler::enterStep()
{
    const QScopedValueRollback wholeStep(m_compilation.place.row, RowId{});
    m_emitter.add(Op::EnterStep);
    m_emitter.note({.kind = SiteInfo::Kind::Step});
}

void FlowCompiler::row(const Step& step, qsizetype index)
{
    const Row& obeyed = step.rows[index];
    const RowLabels labels = m_rowLabels[obeyed.id];
    m_compilation.place.row = obeyed.id;
    m_emitter.setDepth(m_frameSize);
    m_emitter.place(labels.enter);
    if (kindInfo(step.kind()).jumpsTestRow) {
        enterStep();
        m_emitter.jump(Op::Jump, labels.test);
    }
    m_symbol.rows.insert(obeyed.id, m_emitter.here());
    enterStep();

    m_emitter.place(labels.obey);
    m_emitter.note({.kind = SiteInfo::Kind::Row});
    for (const QString& tag : obeyed.outcomes) {
        const auto outcome = static_cast<int>(m_compilation.symbols().outcomes.indexOf(tag));
        m_emitter.note({.kind = SiteInfo::Kind::Outcome, .source = tag, .index = outcome});
    }
    if (!step.gives.isEmpty() && !obeyed.value.isEmpty())
        m_effects.give(step.gives, obeyed.value);
    m_expressions.text(obeyed.text, {.kind = SiteInfo::Kind::Text});
    m_effects.effects(obeyed.effects);
    // After the effects, so that the row's own tag is its flow's outcome and not that of a flow which it ran.
    for (const QString& tag : obeyed.outcomes)
        m_emitter.add(Op::SetOutcome, -1, m_compilation.internText(tag));
    if (step.secret && !obeyed.outcomes.isEmpty())
        m_compilation.secrets.store(SecretTracker::outcomes, true);
    m_effects.testTriggers();

    if (rollsAgain(step, obeyed)) {
        m_emitter.add(Op::EnterStep);
        m_emitter.note({.kind = SiteInfo::Kind::RollAgain});
        m_emitter.jump(Op::Jump, m_search);
        return;
    }
    if (readsOn(step, obeyed))
        m_emitter.jump(Op::Jump, index + 1 < step.rows.size() ? m_rowLabels[step.rows[index + 1].id].test
                                                              : m_sharedExit);
    else if (obeyed.exit.isEmpty())
        m_emitter.jump(Op::Jump, m_sharedExit);
    else
        exit(effectiveExit(step, obeyed), obeyed.exit.waits.isEmpty(), obeyed.exit.jumps.isEmpty());
}

} // namespace clockmaker::lowering
