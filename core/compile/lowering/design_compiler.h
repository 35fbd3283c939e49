#pragma once

#include "core/compile/lowering/effect_compiler.h"

namespace clockmaker::lowering {

/// Emits a design's routines, and checks the expressions that lie outside its flows.
class DesignCompiler {
public:
    explicit DesignCompiler(Compilation& compilation);

    void compile();

private:
    using Op = engine::Op;

    int beginRoutine();
    void turnSequence(int clock);
    void opening();
    void deckBuilding();
    void workedExample(const WorkedExample& example);

    void checkDeclarations();
    void noteSavedMeasures();
    void checkValues(const QList<Variable>& values, int table = -1);
    void checkCondition(const Expression& condition, Type expected, int table = -1);
    void trackOutcomes();

    Compilation& m_compilation;
    Emitter m_emitter;
    ExpressionCompiler m_expressions;
    EffectCompiler m_effects;
};

} // namespace clockmaker::lowering
