#pragma once

#include "core/wording/step_description.h"

#include <QSet>

/// A step's description as running prose, which says nothing twice. Each phrase has a role, from which a
/// reader gives it a look or a link.
namespace clockmaker {

struct Design;

struct StepPhrase {
    enum class Role {
        Text,    ///< The designer's own.
        Heading, ///< A label, or the dice to roll.
        Rule,
        Aside,  ///< A test, a note or an outcome.
        Marker, ///< A bullet or a number.
        Call,   ///< An effect that runs a flow.
        ReadOn, ///< Or roll again.
        Secret,
        Proviso, ///< Has no words. The phrases beside it do nothing if `when` is false.
        // The rest make up an exit: one sentence, with no full stop.
        Joint,
        Wait,
        Jump,
        End,
    };

    Role role = Role::Text;
    QString words;
    Expression when;
    Name flow;            ///< That it runs.
    JumpDescription jump; ///< For the End of a pass: back to the loop's step.
    QString mark; ///< Follows it within an exit, unless it is shown as a chip: a comma or a full stop.

    bool isOfExit() const { return role >= Role::Joint; }
};

using Phrases = QList<StepPhrase>;

struct PhraseOptions {
    bool notes = false;
    bool summarises =
        false; ///< The summary stands for the text, and for the effects but those that run flows.
    bool testComesFirst = false; ///< Before a row's label, for plain text, where no type tells them apart.
    /// Other outcomes are given only for a row that has no words.
    QSet<QString> testedOutcomes;
};

/// The outcomes that a rule outside the flows, or in one of `flows`, may test.
QSet<QString> outcomesTested(const Design& design, const QSet<FlowId>& flows);

/// What comes before the rule: the text and the effects.
Phrases openingPhrases(const StepDescription& step, const PhraseOptions& options);
/// A paragraph, and then one for each item.
QList<Phrases> rulePhrases(const RuleDescription& rule);
/// All but the row's letter and faces. `chance` goes after its label.
Phrases rowPhrases(const RowDescription& row, const PhraseOptions& options, const QString& chance = {});
Phrases effectPhrases(const QList<EffectDescription>& effects, const PhraseOptions& options = {});
/// `opening` is such as "Then".
Phrases exitPhrases(const ExitDescription& exit, const QString& opening = {});
/// "If that chance fails, go to 3". Empty for a row that has no such jumps.
Phrases elsePhrases(const RowDescription& row);
/// Where the step leads if it takes no row. Empty if it always takes one, or leads nowhere then.
Phrases noRowPhrases(const StepDescription& step);

/// As whole sentences.
QString plainText(const Phrases& phrases);

} // namespace clockmaker
