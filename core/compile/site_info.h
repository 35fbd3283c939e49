#pragma once

#include "core/compile/symbols.h"
#include "core/model/place.h"

namespace clockmaker {

/// What an engine::Site stands for, and so what a request or a note from it means.
struct SiteInfo {
    enum class Kind {
        Rule, ///< Any other part of a rule; only a fault names one.

        // Requests
        Dice,     ///< A Roll or Chance in an expression. `source` is the term.
        RollDice, ///< The same, in a Roll step's own dice. `index` is the side, 0 or 1, in an opposed roll.
                  ///< It has no `type` if its answer is a dice::KeptRoll.
        Rows,     ///< A Choice, or a Lot, among the indices of the step's rows.
        Records,  ///< A Pick, Lot or Card among records of `type`.
        Question, ///< `index` is the question's. The notes just before it are those of its text.
        Event,    ///< `index` is the event's.
        Judged,   ///< A Pick of the record of `type` that is what `source` says: "nearest". None is a tie.

        // Notes at every level of detail
        Outcome, ///< `index` is in Symbols::outcomes.

        // Notes from Detail::Path on
        Step, ///< The step is entered, at its top or at one of its rows.
        Row,  ///< The row is run.

        // Notes at Detail::Narration
        FlowBegan, ///< `value` is its subject, of `type`.
        Phase,     ///< `place.item` is the clock, and `index` the phase's position.
        Shown,     ///< A `value` of `type` for the next Value piece of the text that is being read.
        Text,      ///< The text `source` is complete: of the row, else the step, else the phase, of `place`.
        QuestionText,  ///< The same for the question `index`.
        Read,          ///< A condition or modifier read the name `source`, and found `value`.
        Tested,        ///< The condition `source` came out as `value`.
        Modifier,      ///< The modifier called `source` added `value`.
        Total,         ///< A Roll step's dice and modifiers came to `value`.
        SideName,      ///< As Text, for the name of side `index` of an opposed roll.
        SideTotal,     ///< That side's dice and modifiers came to `value`.
        Margin,        ///< The first side's total less the second's is `value`.
        FaceValue,     ///< The value `source`, in the faces of a row, is `value`.
        Found,         ///< A Pick or Draw found the record `value`, of `type`, which may be none.
        Changed,       ///< What is called `source`, of `record` in table `index` if that is not -1, went from
                       ///< `before` to `value`.
        RecordAdded,   ///< `value`, of `type`.
        RecordRemoved, ///< `value`, of `type`.
        CardMoved,     ///< `value`, of `type`, to the pile `source`. `index` is its MoveCard::Position.
        WaitEnded,     ///< `index` is the event that ended it, or -1 for turns.
        PassBegan,     ///< An Each begins a pass in its own flow: for the record `value`, if `type` is a
                       ///< record's.
        ChanceFailed,  ///< The row's condition held and its percentage did not, so its `else` is taken.
        RollAgain,     ///< The row has the step's dice rolled again.
        Triggered,     ///< The trigger `index`, called `source`, fires. The notes just before it say why.
        PutOff,        ///< As Changed, but it stays `before` until it lands, when it would be `value`.
        Landed,        ///< As Changed, for a pending change. `place.item` is the variable or column.
        Shuffled,      ///< The deck of `type`, with the pile `source` unless that is empty.
    };

    Kind kind = Kind::Rule;
    Place place;
    QString source;
    Type type;
    int index = -1;
    /// In a secret step, or in working out a value that can be hidden: the program answers a request of
    /// chance from here itself, and the player is shown neither it nor the notes.
    bool secret = false;
    /// The site reveals a hidden value while one of these DesignSecrets::conditions holds. What the engine
    /// conceals by itself is not listed.
    QList<int> hiddenBy{};
    /// The answer or the value is a card that lies face down, or is read from its face. The player may be
    /// shown only the card's back.
    bool faceDown = false;
};

} // namespace clockmaker
