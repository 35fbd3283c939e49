#pragma once

#include "core/compile/lowering/effect_compiler.h"

namespace clockmaker::lowering {

/// Emits the routine of the current flow.
class FlowCompiler {
public:
    FlowCompiler(Compilation& compilation, Emitter& emitter, ExpressionCompiler& expressions);

    void compile();

private:
    struct RowLabels {
        Label test;  ///< Where its condition is tested.
        Label obey;  ///< Its text, effects and exit.
        Label enter; ///< For a trail that jumps to it from elsewhere.
    };

    void enterFlow();
    void step(const Step& step);
    void enterStep();
    void row(const Step& step, qsizetype index);

    /// Finds a row, and jumps to its `obey` label or to the shared exit.
    void findRow(const Step& step);
    void findRow(const Step& step, const SayRule& rule);
    void findRow(const Step& step, const CheckRule& rule);
    void findRow(const Step& step, const ChooseRule& rule);

    // flow_roll_rule.cpp
    void findRow(const Step& step, const RollRule& rule);
    void rollTotal(const RollRule& rule);
    void lookUp(const Step& step, const RollRule& rule, qsizetype column);

    // flow_draw_rule.cpp
    void findRow(const Step& step, const DrawRule& rule);

    // flow_record_rules.cpp
    void findRow(const Step& step, const PickRule& rule);
    void findRow(const Step& step, const EachRule& rule);
    void considerRecords(const RecordSearch& search, int table);
    void rankCandidates(const RecordSearch& search, int table, const Priority& priority);
    void runForEach(const EachRule& rule, int table);
    void repeat(const EachRule& rule);
    void findRowForRecord(const Step& step, int table);
    /// From the top: the fallback rows, or else the others.
    void testRows(const Step& step, bool fallback);
    std::optional<SlotBinding> nameRecord(const BoundName& bound, int table);

    void exit(const Exit& exit, bool waitsBorrowed, bool jumpsBorrowed);
    std::vector<engine::WaitBranch> startWaits(const QList<Wait>& waits);
    void pollWaits(const std::vector<engine::WaitBranch>& branches);
    void jumpIfDue(const engine::WaitBranch& branch, Label target);
    void jumps(const QList<Jump>& jumps);
    Label labelOf(const Target& target);

    Compilation& m_compilation;
    Emitter& m_emitter;
    ExpressionCompiler& m_expressions;
    EffectCompiler m_effects;
    const Flow& m_flow;
    FlowSymbol& m_symbol;
    const int m_frameSize;
    QHash<StepId, Label> m_stepLabels;
    QHash<RowId, RowLabels> m_rowLabels;
    Label m_sharedExit{}; ///< The shared exit of the current step.
    /// Labels that broken jumps lead to, with the site of each.
    QList<std::pair<Label, engine::Site>> m_brokenJumps;
};

} // namespace clockmaker::lowering
