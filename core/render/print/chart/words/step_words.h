#pragma once

#include "core/render/print/chart/words/chart_words.h"
#include "core/render/print/prose/printed_design.h"

namespace clockmaker::print {

/// What a row says on a chart, apart from where it leads and the flows that it runs.
struct RowWords {
    const Row* row = nullptr;
    ChartWords when;   ///< Its faces, its condition, or the name of a choice. It has no percentage in it.
    QString chance;    ///< "80%". Empty if the row always holds when its condition does.
    ChartWords result; ///< What the player does, with the gist in bold. Empty if the row only leads on.
    QStringList cells; ///< In a grid: its faces under each column.
    /// The designer's words for its waits. If `isOwn`, they replace every waitOf(), even if they are empty.
    ChartWords next;
};

/// A modifier, or a priority.
struct ItemWords {
    ChartWords when;   ///< "Bad weather", "A base first"
    ChartWords result; ///< "−2". Empty for a priority.
};

/// What a step says on a chart, apart from where it leads and the flows that it runs.
struct StepWords {
    ChartWords title; ///< For a loop: "**For each nation** that is not an ally, worst level first".
    ChartWords badge; ///< The dice, or the deck.
    ChartWords lead;  ///< What is done before the rows. All that a step with no rule says is here.
    QList<ItemWords> items;
    QStringList columns;
    /// Without those that the settings switch off, that the designer leaves out, or that can never be
    /// reached.
    QList<RowWords> rows;
    ChartWords shared; ///< What all the rows do, which they then do not say.
    ChartWords next;   ///< As RowWords::next, for the step's own exit.
};

/// The fewest words that are right for the rules of one flow. The designer's words for paper come first.
/// Settings are folded in, and locals, outcome tags and the passing of values are left unsaid.
class ChartWording {
public:
    /// Both must outlive it.
    ChartWording(const PrintedDesign& printedDesign, const Flow& flow);

    /// For a flow that is shown where `call`, in `step`, runs it. Its parameters read as what is passed.
    ChartWording calledBy(const Step& step, const RunFlow& call, const Flow& callee) const;

    const Flow& flow() const;
    StepWords wordsOf(const Step& step) const;

    /// The result of a condition of the step, if the settings and what is passed decide it.
    std::optional<bool> settled(const Step& step, const Expression& condition) const;
    /// "on a D6 of 1–2". Empty if the jump is always taken. `jump` is one that `step` stores.
    ChartWords conditionOf(const Step& step, const Jump& jump) const;
    /// "At 12 inches", "After 3 moves".
    StyledText waitOf(const Step& step, const Wait& wait) const;
    /// What a reader needs to know of a call besides the flow's name: "twice", "for the enemy", "if it
    /// rains".
    /// If the flow is shown `inPlace`, what its own words then say of the values passed is left out.
    QString termsOf(const Step& step, const Effect& call, bool inPlace = false) const;
    /// What the formulas in those terms stand for, where their titles are not enough.
    QString footnoteOf(const Step& step, const Effect& call) const;
    /// Whether the step does nothing that the player must know of, and leads on in the same way whatever
    /// holds.
    bool isSilent(const Step& step) const;

private:
    struct Context;
    explicit ChartWording(std::shared_ptr<const Context> context) : m_context(std::move(context)) {}

    std::shared_ptr<const Context> m_context;
};

/// The designer's words at `address` if `paper` has any, and otherwise `generated`. For a part outside any
/// step.
ChartWords wordsFor(const PrintedDesign& printedDesign, const Paper& paper, const PaperAddress& address,
                    StyledText generated = {});
/// A condition outside any flow, such as a trigger's or a phase's, in few words: "3 or more engines lost".
QString briefCondition(const PrintedDesign& printedDesign, const Expression& condition);
/// A text outside any flow, such as a phase's or a page item's, with the settings folded in.
QString briefText(const PrintedDesign& printedDesign, const Text& text);

} // namespace clockmaker::print
