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
    /// The slots of the locals that a step draws a card into unseen, or gives the top card of a deck.
    QSet<int> unseenCards() const;
    /// Of the local that a Draw gives its card to, or -1.
    int slotOfCard(const DrawRule& rule, int table) const;

    // flow_record_rules.cpp
    void findRow(const Step& step, const PickRule& rule);
    /// Makes candidates of the records that pass the filter. With `marked`, only of those that are so.
    void considerRecords(const RecordSearch& search, int table, std::optional<bool> marked = {});
    /// Pushes the best candidate, or none. The search began at `start`.
    void takeBest(const RecordSearch& search, int table, engine::Site site, engine::Address start);
    void rankCandidates(const RecordSearch& search, int table, const Priority& priority);
    void findRowForRecord(const Step& step, int table, bool isFaceDown = false);
    /// From the top: the fallback rows, or else the others.
    void testRows(const Step& step, bool fallback);
    std::optional<SlotBinding> nameRecord(const BoundName& bound, int table);

    // flow_each_rule.cpp
    void findRow(const Step& step, const EachRule& rule);
    void passInOrder(const Step& step, const EachRule& rule, int table);
    void passByChoice(const Step& step, const EachRule& rule, int table);
    void markRecords(const RecordSearch& search, int table);
    std::optional<SlotBinding> nameLoopRecord(const Step& step, const EachRule& rule, int table);
    void pass(const Step& step, const EachRule& rule, const std::optional<SlotBinding>& record);
    /// Where the steps of its body find the record of an Each, if it has one.
    std::optional<SlotBinding> loopRecordOf(const Step& each) const;
    void enterLoopsAround(const Step& step);

    // flow_exits.cpp
    void exit(const Exit& exit, bool waitsBorrowed, bool jumpsBorrowed);
    std::vector<engine::WaitBranch> startWaits(const QList<Wait>& waits);
    void pollWaits(const std::vector<engine::WaitBranch>& branches);
    void jumpIfDue(const engine::WaitBranch& branch, Label target);
    void jumps(const QList<Jump>& jumps);
    void endTrail();
    Label labelOf(const Target& target);
    QString describeStrayJump(const Target& target) const;
    Label brokenJump(Code code, const QString& message, const QString& source = {});

    Compilation& m_compilation;
    Emitter& m_emitter;
    ExpressionCompiler& m_expressions;
    EffectCompiler m_effects;
    const Flow& m_flow;
    FlowSymbol& m_symbol;
    const int m_frameSize;
    const Loops& m_loops;
    /// The Each in whose body the code being compiled runs, or null.
    const Step* m_loop = nullptr;
    QHash<StepId, Label> m_stepLabels;
    QHash<StepId, Label> m_passEnds; ///< Where each Each with a body waits for a pass.
    QHash<RowId, RowLabels> m_rowLabels;
    Label m_search{};     ///< Where the current step begins to find its row.
    Label m_sharedExit{}; ///< The shared exit of the current step.
    /// Labels that broken jumps lead to, with the site of each.
    QList<std::pair<Label, engine::Site>> m_brokenJumps;
};

} // namespace clockmaker::lowering
