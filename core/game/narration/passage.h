#pragma once

#include "core/engine/value.h"
#include "core/game/journal/game_record.h"
#include "core/model/place.h"
#include "core/model/step_rule.h"

namespace clockmaker::game {

/// One line of a "why".
struct Reason {
    enum class Kind {
        Dice, ///< A roll with its single dice, or the total that modifiers made of it.
        Modifier,
        Held,     ///< A condition that held.
        Failed,   ///< A condition that did not.
        Question, ///< With the answer that was given or assumed.
        Found,    ///< The card drawn or the record picked.
        Lost,     ///< Records that a search passed over, and why.
        Change,
        Remark,
    };

    Kind kind = Kind::Remark;
    QString text;
    QString detail; ///< The values that were read, or who rolled the dice.

    /// The text, with its verdict and its detail.
    QString sentence() const;
    bool operator==(const Reason&) const = default;
};

/// One thing that happened, in words that the player may see. All of it is plain text.
struct Passage {
    enum class Kind { Step, Turn, Phase, Event, Note, Correction, Fault, Remark };

    Kind kind = Kind::Step;
    EntryId entry;          ///< The first entry that answered it, or else the one that led to it.
    EntryId lastEntry;      ///< The last entry that added to it.
    engine::Value turn = 0; ///< The turn of the main clock.
    engine::TrailId trail{};
    QString trailName;
    Place place; ///< Includes the row, once one has run.
    StepKind stepKind{};
    QString label;   ///< The step's number.
    QString subject; ///< The record that the loop's pass, or else the flow, ran for.
    QString title;
    QString text;         ///< The step's or phase's, filled in.
    QString result;       ///< The label of the row that ran.
    QString resultText;   ///< Its text, filled in.
    QByteArray picture{}; ///< Of the side that shows of the card that it found, or else of the step.
    /// How its search narrowed, so far: "8 spaces, 2 with a base, tied on people, Sierra by lot".
    QString sieve{};
    QString loopPlace{}; ///< As game::loopPlace() gave it when the step ran.
    QStringList outcomes;
    QList<Reason> why;
    bool bookkeeping = false; ///< Not shown by itself; see whyOf().
    bool answered = false;    ///< It made a request, which was answered.

    QString wholeText() const { return QString(text + u' ' + resultText).trimmed(); }
    /// A few words for a list: the result, or else the title.
    QString headline() const;
    /// What the player still has to read once the step is resolved: the row's text, and also the step's text
    /// unless that was shown with the request.
    QString instruction() const;
    /// Its dice and changes in one line: "Rolled 3 · Enemy reserve 2 → 1".
    QString summary() const;
    bool mentions(const QString& words) const;

    bool operator==(const Passage&) const = default;
};

using Story = QList<Passage>;

/// The parts that are not empty, with " · " between them.
QString dotted(QStringList parts);
/// "+2", "−1".
QString signedNumber(engine::Value value);

/// The reasons for a passage, with those of the bookkeeping that its trail did on the way to it, and after it
/// if nothing else followed.
QList<Reason> whyOf(const Story& story, qsizetype index);

} // namespace clockmaker::game
