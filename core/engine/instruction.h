#pragma once

#include "core/engine/value.h"

namespace clockmaker::engine {

/// The comments name the values on the working stack as (taken -- left); `a`, `b` and `c` are the operands.
/// Each has an entry in instruction_table.cpp. Stored games depend on their numbers, so add new ones at the
/// end.
enum class Op : std::uint8_t {
    // Values
    Push,        ///< ( -- b)
    Drop,        ///< Drops `a` values.
    Slide,       ///< Drops the `a` values below the top one.
    LoadSlot,    ///< ( -- slot a)
    StoreSlot,   ///< (value -- )
    LoadGlobal,  ///< ( -- global a)
    StoreGlobal, ///< (value -- )
    AddToGlobal, ///< (amount -- )
    LoadCell,    ///< (record -- column b of table a); none for none.
    StoreCell,   ///< (record value -- )
    LoadTurn,    ///< ( -- the turn of clock a)
    FindPair,    ///< (first second -- record of pair table a); none if it has no such pair.
    CountCards,  ///< ( -- the cards of deck a in pile b)

    // Arithmetic: (left right -- result), or (value -- result) for the last three.
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
    Least,
    Most,
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Negate,
    Absolute,
    Not,

    // Control
    Jump,       ///< To a.
    JumpIf,     ///< (condition -- ) None counts as no.
    JumpUnless, ///< (condition -- )
    NextRecord, ///< Moves slot b to the next present record of table `c`, or jumps to a after the last.
    LookUp,     ///< (roll -- ) Jumps to the row that roll table a gives.
    Fail,       ///< Pauses with fault a; with b set, the top value is the fault's.
    EnterStep,  ///< Counts towards the limit on loops.

    // Requests. Each leaves its operands in place until it is answered.
    Roll, ///< ([count] [sides] tests' values -- result [doubles highest lowest]) of term a. b is a RollShape.
    Chance, ///< (percent -- yes/no)
    Choose, ///< (a weights, player decides -- index). A weight of none is a row that is not offered.
    Recall, ///< (c arguments -- answer) and jumps to a, if question b has been answered with them.
    Ask,    ///< (c arguments, a pairs of answer and weight -- answer) to question b, which is remembered.
    ///< With a below zero, the answers are the records of table -a-1.
    AskEvent, ///< (percent -- yes/no)
    DrawCard, ///< ( -- card) of deck a, from pile b to pile c.
    /// ( -- ) Keeps the candidate that the player picks, or all of them if none is picked. With `a` set it is
    /// a judgement, and each is assumed as likely as any other.
    AskPick,
    DrawLot, ///< ( -- record) One of the candidates, which are then forgotten; none if there are none.

    // Candidates
    Consider,      ///< (record -- )
    NextCandidate, ///< Moves slot b to the next candidate and pushes its record, or jumps to a. With `c`
    ///< set, it jumps at once if there is only one.
    Rank, ///< (value -- ) of the candidate at slot b. Higher is better, or lower with `a` set.
    KeepBest,
    SortByRank,       ///< Stable, best first.
    ForgetCandidates, ///< And the marked records.

    // Changes
    Refill,       ///< Moves all of deck a from pile c to pile b, if b is empty.
    MoveCard,     ///< (card -- ) of deck a, from pile b to pile c.
    SetCopies,    ///< (copies -- ) Puts that many of card b of deck a in the first pile, and none elsewhere.
    AddRecord,    ///< ( -- record) to table a.
    RemoveRecord, ///< (record -- ) from table a.
    RestartClock, ///< Clock a.
    EndGame,

    // Trails
    Call,       ///< (subject, parameters -- ) Runs routine a, and waits for it.
    Spawn,      ///< (subject, parameters -- ) Starts routine a as a new trail.
    Branch,     ///< With the top value none, puts a there; otherwise forks a trail at a, without that value.
    TakeBranch, ///< (address -- ) Jumps there, or goes on if it is none.
    Finish,     ///< Ends the frame.
    Yield,      ///< Lets every other trail run until it waits.
    Sleep,      ///< Waits, as wait a describes.
    CountDown,  ///< Takes one from slot a if clock b woke the frame.
    AssumesEvents, ///< ( -- yes/no) Whether clock a woke the frame with its events left to the odds.
    Wake,          ///< Ends the frame's wake-up.
    SetOutcome, ///< Makes text b the frame's outcome, and sets bit a of what it has reached, unless a is -1.
    HasReached, ///< ( -- yes/no) Whether the last call set bit a.

    // Notes, for the observer.
    Note,    ///< With the top `a` values, 0 to 3, as record, before and value. Drops `b` values.
    Conceal, ///< (hidden -- ) If yes, conceals the notes up to the next with `c` set.

    // Only in optimised programs; see peephole.h.
    AddConstant, ///< Adds b to global c, and jumps to a: past the AddToGlobal that it stands for.

    // Loops and triggers
    RunPass,  ///< Runs the code at a in a child frame, which lacks the `c` working values, and waits for it.
    EndPass,  ///< Ends such a frame, and hands its locals back. Its parent waits at a, with `c` values.
    Mark,     ///< (record -- ) Adds it to the frame's marked records, or with `a` zero takes it out.
    IsMarked, ///< (record -- yes/no)
    Fire,     ///< (subject, parameters -- ) Calls routine a for a trigger, and ignores its outcomes.

    // Pending changes, to entry c of Program::deferred. That is column b of table a; or with `a` below zero
    // it is global b, and the record is none.
    SetLater,   ///< (record value -- )
    AddLater,   ///< (record present amount -- )
    LoadComing, ///< (record present -- the value after landing). With `c` below zero nothing can be pending.
    Land,

    // The order of cards and of records
    PeekCard,    ///< ( -- card) A request for the top card of deck a, unless that is known. It stays there.
    PutOnTop,    ///< (card -- ) of deck a, from pile b to pile c.
    PutAtBottom, ///< (card -- ) The same.
    Shuffle,     ///< Shuffles the first pile of deck a, with the cards of pile b.
    PlaceOf,     ///< (record -- place) in table a.
    RecordAt,    ///< (place -- record) of table a.
    MoveRecord,  ///< (record place -- ) in table a.

    // Ways on a map. A key is `c` values; see WayCache.
    RecallWays, ///< (key -- key, mark). With b set and the terrain known, drops the key and jumps to a.
    OpenLink,   ///< (link cost -- )
    CloseSpace, ///< (space -- )
    KeepWays, ///< (key, mark -- ) Makes a terrain for links a from what was opened and closed since the mark.
    /// (from to -- total) over that terrain of links a. b is set if it has a filter, and `c` is the column of
    /// costs, or zero.
    Distance,
    Toward, ///< (from to -- space) The same.

    MakeText, ///< (b values -- text) after pattern a; see State::madeTexts.

    // Only in optimised programs; see fused_code.h.
    Read,   ///< ( -- fused value b) and jumps to a.
    Test,   ///< Goes where fused condition b leads if it is met, and otherwise to a.
    Search, ///< As NextRecord, to the next record that meets fused condition b. Goes where that leads.
};

struct Instruction {
    Op op = Op::Finish;
    std::int16_t c = 0;
    std::int32_t a = 0;
    Value b = 0;
    Site site{};
    /// The id of a Pick, Draw or Each step, or zero. An Ask has it in that step's search. DrawCard, DrawLot,
    /// NextCandidate and Subtract have it where they give the step its next card, record or pass, and so
    /// has RunPass. An effect that is repeated has a number of its own, above every step's id.
    std::uint32_t finder = 0;
};

} // namespace clockmaker::engine
