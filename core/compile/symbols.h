#pragma once

#include "core/engine/value.h"
#include "core/expression/type.h"
#include "core/model/lookup.h"

#include <QHash>
#include <QList>
#include <QStringList>

#include <optional>

namespace clockmaker {

struct Symbol {
    ItemId id; ///< Zero for what the design only implies: a local named by `as`, the default clock.
    QString name;
    QString title; ///< Never empty.
};

/// A setting, variable, parameter, local or column.
struct ValueSymbol : Symbol {
    Type type;
    int slot = 0; ///< Among the globals, in its frame or in its record.
    engine::Value initial = 0;
    std::optional<std::int64_t> least;
    std::optional<std::int64_t> most;
    bool isSetting = false;
    QString hiddenWhen;     ///< The source of its condition, or empty.
    bool isRead = false;    ///< A rule reads it. Adding to it or showing it does not count.
    bool isChanged = false; ///< An effect changes it.
    /// For a parameter or local that is not declared hidden: a rule may give it a secret or hidden value.
    bool holdsSecrets = false;
    engine::Value blank = 0; ///< Its starting value if the design gives none.
    Variable::Clash clash = Variable::Clash::Last;
    bool onBack = false; ///< For a column of a deck: it can be read while the card is face down.
};

struct ListSymbol : Symbol {
    QStringList names;
};

/// A sheet or a deck. Its index is that of its table in the program.
struct TableSymbol : Symbol {
    QList<ValueSymbol> columns;
    QList<ItemId> records; ///< The ids of the starting records. Empty for a pair sheet.
    int deck = -1;
    QStringList piles;
    QList<int> faceDownPiles{}; ///< Besides the first.
    QList<ItemId> links{};      ///< For a sheet of links, the ids of its records.

    bool isFaceDown(int pile) const { return pile == 0 || faceDownPiles.contains(pile); }
};

struct FormulaSymbol : Symbol {
    QList<ValueSymbol> parameters;
};

struct QuestionSymbol : Symbol {
    Type type;
    QList<ValueSymbol> parameters;
    std::optional<std::int64_t> least;
    std::optional<std::int64_t> most;
};

/// How a rule makes a name; see engine::State::madeTexts. A record takes two values: itself, and its name.
struct TextPattern {
    QStringList words; ///< Before, between and after the values.
    QList<Type> types;
};

/// A point at which a frame can be suspended, identified so that it can be found in another compilation.
struct RestingPoint {
    StepId step;
    RowId row;
    int ordinal = 0; ///< Among those of the same step and row.
    engine::Address address = 0;
    int stackDepth = 0; ///< How many working values the frame has there.
};

/// Its index is that of its routine in the program.
struct FlowSymbol {
    FlowId id;
    QString name;
    QString title;
    int subjectTable = -1;
    QString subjectName;
    bool hasSecretSubject = false; ///< Some rule runs it for a record that is secret or hidden.
    QList<ValueSymbol> parameters;
    QList<ValueSymbol> locals;
    QHash<StepId, engine::Address> steps;
    QHash<RowId, engine::Address> rows; ///< Where each row is run, skipping its test.
    QList<RestingPoint> restingPoints;
    /// For each step in a body: the slots of the records of the loops around it, the outermost first.
    QHash<StepId, QList<int>> loopRecords;
};

/// What a trigger remembers: how its condition last came out, or that it has fired its once.
enum class TriggerState : std::uint8_t { No, Yes, Spent };

/// What the program's indices stand for. Lists are in the order of the design's.
struct Symbols {
    QList<ListSymbol> lists;
    QList<ValueSymbol> globals; ///< Settings, then variables.
    QList<TableSymbol> tables;  ///< Sheets, then decks.
    QList<FormulaSymbol> formulas;
    QList<QuestionSymbol> questions;
    QList<Symbol> events;
    QList<Symbol> clocks;
    /// Each has a global, after those above, that holds a TriggerState, or none before the game begins.
    QList<ValueSymbol> triggers;
    QList<FlowSymbol> flows;
    QStringList outcomes;
    QStringList texts; ///< What text values index. The first is empty.
    QList<TextPattern> patterns;
};

} // namespace clockmaker
