#pragma once

#include "core/model/design.h"

namespace clockmaker {

/// Reads rules back in plain, translated words, calling things by their titles. Whatever does not parse is
/// given as it was written, and whatever is empty gives an empty string. The results are plain text, and
/// phrases unless stated: they start in lower case and have no full stop.
///
/// It is cheap to make, and must not outlive the design. `flow` is where the rules stand, if in one.
class Wording {
public:
    explicit Wording(const Design& design, const Flow* flow = nullptr) : m_design(design), m_flow(flow) {}

    /// "wounded and not loaded", "the number of sites where real is at least 15".
    QString expression(const Expression& expression) const;
    /// The words, with each value to be shown in square brackets: "until it is [Critical Point] inches away".
    QString text(const Text& text) const;

    /// "subtract 1 from enemy reserve, if loaded".
    QString effect(const Effect& effect) const;
    /// "run Commit reserve with bodies 2".
    QString run(const RunFlow& run) const;

    /// "wait for Critical Point", "wait 5 moves".
    QString wait(const Wait& wait) const;
    /// For a chip: "at Critical Point", "a unit breaks", "after 5 moves".
    QString shortWait(const Wait& wait) const;
    /// "go to 15", "go to 15 on a D6 of 1–2".
    QString jump(const Jump& jump) const;
    /// The condition alone: "on a D6 of 1–2", "60% of the time", "if wounded".
    QString condition(const Expression& when) const;
    /// "wait for Critical Point, then go to 18 and go to 4x", "end".
    QString exit(const Exit& exit) const;

    /// "prefer crippled", "least distance". The priority's own label is not used.
    QString priority(const Priority& priority) const;
    /// "Good cover: +2 if hidden".
    QString modifier(const Modifier& modifier) const;
    /// A sentence on how the step finds its row: "Roll 2D6.", "Draw a card from Events." Empty for Say.
    QString rule(const Step& step) const;
    /// What makes the step take this row: "if wounded, 60% of the time", "1–3", "otherwise".
    QString rowTest(const Step& step, const Row& row) const;
    /// A few words for a row on the chart: its label, or else its text, condition, effect or outcome.
    QString rowCaption(const Step& step, const Row& row) const;

private:
    QString search(const RecordSearch& among) const;

    const Design& m_design;
    const Flow* m_flow;
};

/// The phrase with a capital letter.
QString capitalised(const QString& phrase);
/// The phrase with a capital letter and a full stop.
QString asSentence(const QString& phrase);

} // namespace clockmaker
