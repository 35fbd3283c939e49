#pragma once

#include "core/steps/roll.h"

/// What a step says, in translated plain text. The canvas, the outline, print and the exports only lay it
/// out. An Expression, Name or Target in it is there to be evaluated or linked, and is never shown.
namespace clockmaker {

struct TextDescription {
    QString words;
    QStringList namedRolls; ///< Sentences: "Note the result of D6 × 8 as “warriors”."
    QStringList citedSteps; ///< The labels that it gives as `{#15}`.
    bool hasBlanks = false; ///< It has values in square brackets, for the reader to fill in.
};

struct EffectDescription {
    QString words; ///< With its condition.
    Expression when;
    Name flow;              ///< That it runs, if any.
    bool isCall = false;    ///< It runs a flow, though it may not yet name one.
    bool alongside = false; ///< That flow is a trail of its own.
};

struct JumpDescription {
    Target to;
    QString label; ///< Of the target: "15", "3f".
    bool isBroken = false;
    QString condition; ///< "on a D6 of 1–2". Empty is always.
    Expression when;
    bool arrow = false;
};

struct WaitDescription {
    QString words;                ///< "wait for Critical Point"
    QString brief;                ///< "at Critical Point"
    QList<JumpDescription> jumps; ///< Empty takes the exit's.
};

struct ExitDescription {
    QList<WaitDescription> waits;
    QList<JumpDescription> jumps;
    bool end = false;

    bool endsPass = false; ///< It is in a loop's body, where to end is to go on to the next pass.
    StepId each;           ///< The step of that loop.
    QString ending;        ///< "end", "go back to 2 for the next man"
    QString briefEnding;   ///< "end", "next man"

    bool isEmpty() const { return waits.isEmpty() && jumps.isEmpty() && !end; }
    bool onlyEnds() const { return waits.isEmpty() && jumps.isEmpty() && end; }
    /// Those of its waits first.
    QList<JumpDescription> allJumps() const;
    /// With `end` wherever a trail that takes no jump ends a pass, though the designer did not say so.
    ExitDescription completed() const;
};

struct OutcomeDescription {
    QString tag;
    QString words;
    bool isLabel = false; ///< Rules that test it call it by the row's label.
};

struct RowDescription {
    RowId id;
    QString letter;
    QString label;

    /// What makes the step take it: "if it rains, and then only 60% of the time", "1–3", "otherwise".
    QString test;
    /// The test as a line of a rule opens with it, with any weight. Empty where the faces, the label or the
    /// text already give it.
    QString opening;
    bool labelGivesTest = false;
    bool isConditional = false; ///< It has a condition or a percentage of its own.
    Expression when;
    QStringList faces; ///< One entry, or one for each column of a grid.
    QList<Faces> writtenFaces;
    QString card; ///< The card that its condition names, if it tests nothing else.
    bool isFallback = false;
    bool isFinal = false; ///< If its condition holds, no row below is read.

    QString value;  ///< That it gives: "3".
    QString giving; ///< "the number of shells is 3"
    TextDescription text;
    QList<EffectDescription> effects;
    QList<OutcomeDescription> outcomes;
    QString note;

    bool readsOn = false;
    bool rollsAgain = false;
    bool needsConfirming = false; ///< In Play. It is no part of the rules.
    ExitDescription ownExit;
    ExitDescription exit; ///< That a trail takes: its own, completed by the step's.

    QList<JumpDescription> otherwise; ///< Taken if its condition holds and its percentage fails.
    /// "80% of the time", where that only chooses between `exit` and `otherwise`. `opening` then omits it.
    QString chance;

    /// Those of `exit` and of `otherwise`.
    QList<JumpDescription> allJumps() const { return exit.allJumps() + otherwise; }
};

/// A modifier or a priority.
struct RuleItem {
    QString marker; ///< "•", "1."
    QString label;
    QString words;
    Expression when; ///< It does nothing if this is false.
};

struct GridDescription {
    QStringList columns;
    QString instruction; ///< Where the cells hold faces.
    /// By row, and then column. Faces that cannot be read cover every roll.
    QList<QList<QList<FaceRange>>> ranges;
};

/// How a step finds its row. Its strings are sentences unless stated.
struct RuleDescription {
    enum class Selection { OnlyRow, FirstThatHolds, ByFaces, ByChoice };
    /// Whether it belongs on a sheet of tables.
    enum class LookedUp { Never, IfLong, Always };

    Selection selection = Selection::OnlyRow;
    LookedUp lookedUp = LookedUp::Never;
    QString legend; ///< How to read any step of this kind.

    QString instruction;       ///< "Roll 2D6.", "Pick a diplomat that has no court."
    bool isImplied = false;    ///< The rows make sense without the instruction.
    QString dice;              ///< The phrase for what the instruction rolls.
    bool isOpposed = false;    ///< Two sides roll, so that `dice` is only the word for their margin.
    bool countsPasses = false; ///< Its dice are a pool, whose test is in the instruction and not in `dice`.
    QString gives;             ///< What its rows' values are: "shells".
    GridDescription grid;
    QStringList details; ///< Names that it gives, who decides, piles, and rolls beyond the table.
    QList<RuleItem> items;

    QString summary;          ///< The gist, for a small space.
    bool isPlainLoop = false; ///< The summary says no more than the loop's title.
    bool isInHeading = false; ///< The summary says no more than the kind and the badge.

    Name flow; ///< That it runs.
    Name deck; ///< That it draws from.
    QString deckHandling;

    // A loop that is drawn in place.
    QList<JumpDescription> body; ///< The jumps that begin each pass.
    QString bodyOpening;         ///< The words before them: "For each man that is active,".
    QString loopTitle;           ///< "For each man", "Up to 3 spaces", "3 times"

    // What the rows' tests need.
    QString ifFound;             ///< "if one is found"
    QString ifNotFound;          ///< For the fallback rows.
    QString cardName;            ///< By which the rows test the card.
    bool rowsAnswerStep = false; ///< The step may ask a question, which the rows' own words answer.
    bool isWeighted = false;     ///< Dice may stand in for the player's choice.
};

/// The innermost loop whose body holds a step.
struct LoopDescription {
    StepId each;   ///< Null outside any body.
    QString label; ///< Of that step.
    QString title; ///< Its RuleDescription::loopTitle.
};

struct StepDescription {
    StepId id;
    StepKind kind{};
    QString label;
    QString title;
    QString heading; ///< The title, or what stands for a missing one.
    QString badge;   ///< A word or two for the heading: "D10", a deck's name.

    LoopDescription loop;

    bool isSecret = false;
    bool isBookkeeping = false;
    QString summary;
    TextDescription text;
    QList<EffectDescription> effects;
    QString note;

    RuleDescription rule;
    QList<RowDescription> rows;
    ExitDescription sharedExit;
    bool mayTakeNoRow = false; ///< The shared exit is then taken.

    /// The row of a step that reads as one paragraph. Otherwise null.
    const RowDescription* onlyRow() const;
};

} // namespace clockmaker
