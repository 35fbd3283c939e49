#pragma once

#include "core/render/print/chart/content/call_order.h"

namespace clockmaker::print {

/// One way on from a row.
struct Way {
    ChartWords words; ///< Its wait, its condition, or that it is broken. Often empty.
    QList<Target> to; ///< All are taken.

    bool operator==(const Way& other) const { return words.text == other.words.text && to == other.to; }
};

/// A flow that is run, and that takes more than a few words to tell.
struct FlowCall {
    const Flow* flow = nullptr;
    const Step* step = nullptr;
    const RunFlow* run = nullptr;
    QString terms;
    QString termsInPlace; ///< Without what the flow then says itself of the values that are passed.
    bool isOnce = true;   ///< It has no condition and is not repeated.
    CallOrder order{};
    QString footnote{};

    bool operator==(const FlowCall& other) const { return flow == other.flow && terms == other.terms; }
};

/// What is done, and where the trail then goes.
struct Branch {
    ChartWords result;
    QList<FlowCall> calls;
    QList<Way> ways; ///< With none, the trail ends.
    bool endsGame = false;

    bool isSilent() const { return result.isEmpty() && calls.isEmpty(); }
    /// Whether it ends or jumps, with nothing to say about when.
    bool leadsStraightOn() const { return ways.isEmpty() || (ways.size() == 1 && ways[0].words.isEmpty()); }
    QList<Target> targets() const;
};

struct RowPlan {
    enum class Then { Leave, ReadOn, RollAgain };

    const Row* row = nullptr; ///< Null for the trail that obeys no row.
    Place place;              ///< The step's, if there is no row.
    ChartWords when;
    QString chance;
    QStringList cells;
    bool isConditional = false; ///< Apart from its chance.
    Then then = Then::Leave;
    Branch branch;
    std::optional<QList<Way>> otherwise; ///< If its chance fails. With no value, the rows below are read.

    bool alwaysHolds() const { return !isConditional && chance.isEmpty() && then == Then::Leave; }
    /// Whether its result is only its label, which may be an order, a case or a name for what follows.
    bool hasOnlyLabel() const;
    bool isFallback() const { return row && row->fallback; }
};

/// What a chart shows of a step, before it has a shape.
struct StepPlan {
    const Flow* flow = nullptr;
    const Step* step = nullptr;
    StepWords words;                 ///< Without its rows.
    QList<FlowCall> calls;           ///< Before any row.
    Branch pass;                     ///< Of a loop.
    QList<RowPlan> rows;             ///< Never empty.
    StepId loop;                     ///< The Each whose band holds it.
    const Step* fusedWith = nullptr; ///< The step of a flow that it runs, whose rows it has.
    bool isNumbered = true;
    bool hasNoPass = false; ///< It is a loop that the settings switch off.

    Place place() const { return {flow->id, step->id}; }
    /// That of the rule that finds the row.
    StepKind kind() const { return (fusedWith ? fusedWith : step)->kind(); }
    /// Whether its title is only that of its kind, or empty.
    bool isUntitled() const { return step->title.isEmpty() && !words.title.isOwn && !isLoop(); }
    bool isLoop() const { return step->kind() == kindOf<EachRule>; }
};

/// The steps and rows whose rules a chart gives, in boxes or in words.
struct ToldRules {
    QSet<StepId> steps;
    QSet<RowId> rows;

    void add(const ToldRules& more);
    bool contains(const Place& place) const;
};

/// Flows that are only words are folded into the words of their callers. Targets are as they are stored.
StepPlan planOfStep(const PrintedDesign& printedDesign, const ChartWording& wording, const Step& step,
                    ToldRules& told);

/// `words`, followed by the titles of the flows that are run, unless the designer has named them there.
ChartWords withCitations(const PrintedDesign& printedDesign, ChartWords words, const QList<FlowCall>& calls);

/// What a flow is called on a chart.
ChartWords titleOf(const PrintedDesign& printedDesign, const Flow& flow);

} // namespace clockmaker::print
