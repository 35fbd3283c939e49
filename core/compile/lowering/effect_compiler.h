#pragma once

#include "core/compile/lowering/expression_compiler.h"

namespace clockmaker::lowering {

/// Emits the code of effects. Each leaves the working stack as it found it.
class EffectCompiler {
public:
    EffectCompiler(Compilation& compilation, Emitter& emitter, ExpressionCompiler& expressions)
        : m_compilation(compilation), m_emitter(emitter), m_expressions(expressions)
    {}

    void effects(const QList<Effect>& effects);
    /// If `run` names no record, the flow runs for the last of `loopRecords` that suits it, or else for the
    /// current flow's subject.
    void run(const RunFlow& run);
    /// Starts a flow as a trail of its own, with its defaults, and lets it run until it waits.
    void start(int callee);
    void rebuildDeck(int table);
    /// Lists the next instruction among the resting points of the flow being compiled. Those of triggers are
    /// numbered apart, so that a new trigger does not displace the others.
    void addRestingPoint(std::optional<int> trigger = {});
    /// Gives a row's value to what its step `gives`.
    void give(const Name& receiver, const Expression& value);
    /// Runs `pass` as often as the number on top of the stack says, and drops that.
    void repeat(std::uint32_t finder, const std::function<void()>& pass);

    // effect_triggers.cpp
    /// Runs the flow of each trigger whose condition has turned to yes. Outside a flow, each is a new trail.
    void testTriggers();
    /// Takes the first value of each trigger's condition: `afresh`, or else only where it has none yet.
    void primeTriggers(bool afresh);
    /// Reports a flow that the trigger cannot run, and then gives -1.
    int flowOf(const Trigger& trigger);

    /// The records of the loops around the code being compiled, the outermost first.
    QList<SlotBinding> loopRecords;

private:
    void forEachRecord(const Effect& effect);
    void repeated(const Effect& effect, std::uint32_t finder);
    void pushWhetherDue(int trigger);
    void fire(int trigger);
    void operation(const RunFlow& call);
    void operation(const RestartClock& restart);
    void operation(const EndGame& ending);
    void pushSubject(const RunFlow& run, const FlowSymbol& callee);
    void pushParameters(const RunFlow& run, const FlowSymbol& callee);

    // effect_values.cpp
    void operation(const SetValue& set);
    void operation(const AddAmount& addition);
    void operation(const LandChanges& landing);
    void change(const Storage& storage, const Expression& value, bool adds);
    void putOff(const Storage& storage, const Expression& target, const Expression& value, bool adds);

    // effect_cards.cpp
    void operation(const MoveCard& move);
    void operation(const ShuffleDeck& shuffle);
    void operation(const RebuildDeck& rebuild);

    // effect_records.cpp
    void operation(const AddRecord& addition);
    void operation(const RemoveRecord& removal);
    void operation(const MoveRecord& move);
    bool isPlainSheet(int table, const QString& source);

    Compilation& m_compilation;
    Emitter& m_emitter;
    ExpressionCompiler& m_expressions;
};

} // namespace clockmaker::lowering
