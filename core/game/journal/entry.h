#pragma once

#include "core/engine/request.h"
#include "core/model/place.h"
#include "core/model/written.h"

#include <QList>

#include <variant>

/// The entries of a journal. Parts of the design are identified by their ids, and records by their index in
/// their sheet, which never changes.
namespace clockmaker::game {

/// Sets a setting or variable; or, with a sheet, a column of one of its records.
struct SetTo {
    ItemId item;
    Literal value;
    ItemId sheet;
    engine::Value record = engine::none;

    bool operator==(const SetTo&) const = default;
};

/// The record comes last in its sheet, with the default in every column.
struct NewRecord {
    ItemId sheet;
    QString name;

    bool operator==(const NewRecord&) const = default;
};

struct RenameRecord {
    ItemId sheet;
    engine::Value record = 0;
    QString name;

    bool operator==(const RenameRecord&) const = default;
};

/// Refused while a variable, or a record that stays, refers to it.
struct DropRecord {
    ItemId sheet;
    engine::Value record = 0;

    bool operator==(const DropRecord&) const = default;
};

/// Moves one copy of a card between piles, given by their positions.
struct ShiftCard {
    ItemId deck;
    engine::Value card = 0;
    int from = 0;
    int to = 0;

    bool operator==(const ShiftCard&) const = default;
};

/// Moves a record of a sheet that is kept in order.
struct PlaceRecord {
    ItemId sheet;
    engine::Value record = 0;
    engine::Value place = 1; ///< From 1.

    bool operator==(const PlaceRecord&) const = default;
};

using Amendment = std::variant<SetTo, NewRecord, RenameRecord, DropRecord, ShiftCard, PlaceRecord>;

/// Starts a flow as a new trail.
struct Start {
    struct Parameter {
        QString name;
        Literal value;

        bool operator==(const Parameter&) const = default;
    };

    FlowId flow;
    engine::Value subject = engine::none;
    QList<Parameter> parameters;        ///< Those left out keep their defaults.
    StepId step;                        ///< Where to begin, if not at its start.
    ItemId action;                      ///< The action being taken, if any. Its condition must hold.
    QList<engine::Value> loopRecords{}; ///< For each loop around `step` that has one, the outermost first.

    bool operator==(const Start&) const = default;
};

/// The first entry of every game.
struct Begin {
    QList<Amendment> setUp;    ///< Made before the decks are dealt.
    std::optional<Start> only; ///< Run in place of the opening flow and the turn sequence.

    bool operator==(const Begin&) const = default;
};

struct Answer {
    enum class Giver {
        Player,    ///< The player's own decision, dice or cards.
        Generator, ///< Rolled by the program at the player's request.
        Program,   ///< Playing a side by the assumed odds.
        Secret,    ///< Rolled by the program, hidden from the player.
    };

    engine::Request::Kind kind = engine::Request::Kind::Roll;
    Place place;              ///< With `kind`, what was asked.
    engine::Value value = 0;  ///< In the engine's representation.
    QString text;             ///< Instead of `value`, for a question answered with text.
    QList<std::int64_t> dice; ///< Each die of a roll or chance, if they are known.
    Giver giver = Giver::Player;
    /// The player has looked at the back of his own top card. `value` only stands in for it, so the deck's
    /// order stays open, and he says which card it is when he draws it.
    bool byBack = false;
    /// The number of the line of a list by which it was given, from 1; or zero. See lines.h.
    int line = 0;
    /// The player said only that a line with several questions is not true, and this answer stands for that.
    bool forWholeLine = false;

    bool operator==(const Answer&) const = default;
};

struct NextTurn {
    ItemId clock;              ///< Zero is the main clock.
    bool assumeEvents = false; ///< Asks about every event that is waited for.

    bool operator==(const NextTurn&) const = default;
};

struct ReportEvent {
    engine::TrailId trail{};
    ItemId event;

    bool operator==(const ReportEvent&) const = default;
};

struct CloseTrail {
    engine::TrailId trail{};

    bool operator==(const CloseTrail&) const = default;
};

/// Closes `trail`, merging it into `into`.
struct MergeTrails {
    engine::TrailId trail{};
    engine::TrailId into{};

    bool operator==(const MergeTrails&) const = default;
};

struct RenameTrail {
    engine::TrailId trail{};
    QString name;

    bool operator==(const RenameTrail&) const = default;
};

/// Lets a trail that can run go before the older ones.
struct SwitchTrail {
    engine::TrailId trail{};

    bool operator==(const SwitchTrail&) const = default;
};

/// Changes by hand, made together or not at all. Ranges and validity rules are checked after the last.
struct Correction {
    QList<Amendment> amendments;

    bool operator==(const Correction&) const = default;
};

/// Resumes a trail after a fault: it enters a step of its flow again, or runs one of the rows.
struct ResumeTrail {
    engine::TrailId trail{};
    StepId step;
    RowId row;

    bool operator==(const ResumeTrail&) const = default;
};

struct PlayerNote {
    QString text;

    bool operator==(const PlayerNote&) const = default;
};

/// Reseeds the generator, so that the rolls after a rewind differ from the earlier ones.
struct FreshDice {
    std::uint32_t salt = 0;

    bool operator==(const FreshDice&) const = default;
};

/// The game goes on under another of GameRecord::revisions.
struct Adoption {
    int revision = 0;

    bool operator==(const Adoption&) const = default;
};

struct End {
    bool operator==(const End&) const = default;
};

using GameOperation =
    std::variant<Begin, Answer, NextTurn, ReportEvent, Start, CloseTrail, MergeTrails, RenameTrail,
                 SwitchTrail, Correction, ResumeTrail, PlayerNote, FreshDice, Adoption, End>;

struct Entry {
    GameOperation operation;
    bool followsOn = false; ///< Part of the same gesture as its parent, and undone with it.
    /// It is from a version 1 project, whose loops asked a question only once. It is replayed as it was
    /// played.
    bool reusesAnswers = false;

    bool operator==(const Entry&) const = default;
};

} // namespace clockmaker::game
