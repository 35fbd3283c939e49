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
    /// If `run` names no record, the flow runs for the one `offered`, or else for the current flow's subject.
    void run(const RunFlow& run, const std::optional<SlotBinding>& offered = {});
    /// Starts a flow as a trail of its own, with its defaults, and lets it run until it waits.
    void start(int callee);
    void rebuildDeck(int table);
    /// Lists the next instruction among the resting points of the flow being compiled.
    void addRestingPoint();

private:
    /// Specialised for each kind of effect.
    template <class Operation>
    void operation(const Operation&) = delete; // NOLINT(modernize-use-equals-delete)

    void change(const Storage& storage, const Expression& value, bool adds);
    void pushSubject(const RunFlow& run, const FlowSymbol& callee, const std::optional<SlotBinding>& offered);
    void pushParameters(const RunFlow& run, const FlowSymbol& callee);
    bool isPlainSheet(int table, const QString& source);

    Compilation& m_compilation;
    Emitter& m_emitter;
    ExpressionCompiler& m_expressions;
};

} // namespace clockmaker::lowering
