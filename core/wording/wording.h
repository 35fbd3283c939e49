#pragma once

#include "core/base/sentences.h"
#include "core/wording/name_lookup.h"

#include <functional>

namespace clockmaker {

class ExpressionPhraser;

/// Reads rules back in plain, translated words, calling things by their titles. Whatever does not parse is
/// given as it was written, and whatever is empty gives an empty string. The results are plain text, and
/// phrases unless stated: they start in lower case and have no full stop.
///
/// It is cheap to make, and must not outlive the design. `flow` is where the rules stand, if in one.
class Wording : public NameLookup {
public:
    explicit Wording(NameScope scope) : NameLookup(std::move(scope)) {}
    explicit Wording(const Design& design, const Flow* flow = nullptr) : Wording(NameScope(design, flow)) {}

    /// For another flow of the design. It shares what has been worked out, so use it to word many flows.
    Wording inFlow(const Flow& flow) const;
    /// For all the rules of a step, which can read the record of each loop around it.
    Wording inStep(StepId step) const;
    /// For the fields of an effect, which can read each record that it is done for.
    Wording inEffect(const Effect& effect) const;
    /// For the rows and the exit of a step, where a bare column may be that of the record picked or drawn.
    /// Without it, such a column is given with no owner.
    Wording inRowsOf(const Step& step) const;
    /// For a step's own text and effects, which come before it finds any record.
    Wording beforeRows() const;
    /// For what a step does with each record that its search tries.
    Wording searching(const RecordSearch& among) const;
    /// For the value of a formula, or the text of a question.
    Wording withParameters(const QList<Variable>& parameters) const;
    /// A copy for print, in which a numeric setting is followed by its value.
    Wording showingSettings() const;
    /// A copy for a chart; see isBrief(). It must not outlive `abridger`.
    Wording abridgedBy(const Abridger& abridger) const;

    /// "the man is wounded", "the number of sites that are real". A lone name is only its title:
    /// "ammunition".
    QString expression(const Expression& expression) const;
    /// As a noun, with its article: "the man’s ammunition".
    QString value(const Expression& expression) const;
    /// What a formula comes to: its value, or for a yes/no "yes if the man is wounded".
    QString definition(const Formula& formula) const;
    /// The words, with records and dice written in, and any other value in square brackets:
    /// "The man fires at D6 enemies within [Critical Point] inches".
    QString text(const Text& text) const;

    /// "if the man is loaded, subtract 1 from the enemy reserve".
    QString effect(const Effect& effect) const;
    /// "run “Commit reserve” with 2 as the bodies".
    QString run(const RunFlow& run) const;
    /// "the number of shells is 3", for the value that a row gives.
    QString giving(const Name& receiver, const Expression& given) const;
    /// "as soon as the morale is 0, run “Rout”".
    QString trigger(const Trigger& trigger) const;

    /// "wait for Critical Point", "wait 5 moves".
    QString wait(const Wait& wait) const;
    /// For a chip: "at Critical Point", "a unit breaks", "after 5 moves".
    QString shortWait(const Wait& wait) const;
    /// "go to 15", "go to 15 on a D6 of 1–2".
    QString jump(const Jump& jump) const;
    /// The condition alone: "on a D6 of 1–2", "60% of the time", "if the man is wounded".
    QString condition(const Expression& when) const;
    /// "60% of the time".
    QString frequency(const Expression& percent) const;

    /// "prefer crippled", "least distance". The priority's own label is not used.
    QString priority(const Priority& priority) const;
    /// The same, of the search that it ranks: "prefer one that is crippled".
    QString priority(const RecordSearch& among, const Priority& priority) const;
    /// What passes the filter, with no article: "diplomat that has no court".
    QString search(const RecordSearch& among, bool several = false) const;
    /// "Good cover: +2 if hidden".
    QString modifier(const Modifier& modifier) const;
    /// "roll 2D6", or with no dice "look up the difference".
    QString roll(const Expression& dice) const;
    /// The faces of a row, as they are shown: "1–3".
    QString faces(const RollRule& roll, const Faces& faces) const;
    /// Side 0 or 1 of an opposed roll, as a heading: "Attacker". Never empty.
    QString sideName(const RollRule& roll, int side) const;
    /// "once", "twice", "6 times", "as many times as the number of guns".
    QString times(const Expression& count) const;
    /// "run “Volley” 6 times", or just the phrase if that is once.
    QString repeated(const QString& phrase, const Expression& count) const;
    /// "the envoy". Empty if the name adds nothing to the noun.
    QString recordName(const Name& as, const Name& sheet) const;

    /// Whether it reads as numbers and dice alone: "D6 × 8".
    bool isFigures(const Expression& expression) const;

    /// What makes the step take this row: "if it rains, 60% of the time", "1–3", "otherwise".
    QString rowTest(const Step& step, const Row& row) const;
    /// The label, with any value that it names in braces put into words, as in a text.
    QString rowLabel(const Row& row) const { return text({row.label}); }
    /// A few words for a row on the chart: its label, or else its text, condition, effect or outcome.
    QString rowCaption(const Step& step, const Row& row) const;

private:
    class EffectPhrases;
    using Phrasing = std::function<QString(const ExpressionPhraser&, const Syntax&)>;

    /// What `say` makes of the expression, if it is not empty and parses.
    QString read(const Expression& expression, const Phrasing& say) const;
    /// Without the effect's condition and its records.
    QString operation(const Effect& effect) const;
    QString forEachRecord(const Effect& effect) const;
    QString duration(const Wait& wait) const;
    QString triedWords(const RecordSearch& among) const;
};

/// The phrase, or what stands in a rule for a part that the designer has yet to give.
QString orBlank(const QString& phrase);

} // namespace clockmaker
