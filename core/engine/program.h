#pragma once

#include "core/dice/term.h"
#include "core/engine/fused_code.h"
#include "core/engine/instruction.h"
#include "core/engine/state.h"

#include <memory>

namespace clockmaker::engine {

class LinkMap;

inline constexpr std::size_t maxFrames = 2'000;
/// How many triggers can fire one within the flow of another.
inline constexpr int maxTriggerDepth = 40;
inline constexpr Value maxRecords = 100'000;
/// The most steps, and the most iterations of inner loops, allowed between requests.
inline constexpr std::int64_t maxStepsUnasked = 100'000;
inline constexpr std::int64_t maxLoopsUnasked = 20'000'000;

/// A flow, a turn sequence, or other code that runs in a frame of its own.
struct Routine {
    Address entry = 0;
    std::int32_t parameters = 0;
    std::int32_t subjectTable = -1;
    std::vector<Value> initialValues; ///< The frame's slots below the working stack.
};

/// The rolls from `low` to `high` lead to `row`.
struct Band {
    Value low = 0;
    Value high = 0;
    Address row = 0; ///< Or one of the two values below.

    static constexpr Address severalRows = -1;
    static constexpr Address noRow = -2;
};

/// Bands in rising order that together cover every number.
using RollTable = std::vector<Band>;

/// One of the things that a Sleep instruction waits for.
struct WaitBranch {
    std::int32_t event = -1; ///< Or -1 for turns.
    std::int32_t clock = 0;
    std::int32_t slot = 0; ///< For turns: the slot of the turns left. The one before it has their total.
    Address then = 0;
};

struct TableLayout {
    enum class Kind : std::uint8_t { Plain, Symmetric, Directed, Cards, Links };

    Kind kind = Kind::Plain;
    std::int32_t of = -1;         ///< The table whose pairs or links it holds.
    std::vector<Value> newRecord; ///< The cells of an added record.
    bool isOrdered = false;
    std::shared_ptr<const LinkMap> links{}; ///< Only for links.

    bool holdsAllPairsOf(std::int32_t table) const { return of == table && kind != Kind::Links; }
};

struct DeckLayout {
    std::int32_t table = 0;
    std::int32_t piles = 0;
    std::int32_t cards = 0;
    std::int32_t offset = 0;

    /// The index in State::cards of the count of this card in this pile.
    std::size_t indexOf(Value pile, Value card) const
    {
        return static_cast<std::size_t>(offset + (pile * cards) + card);
    }
};

struct ClockLayout {
    std::int32_t sequence = -1; ///< The routine that runs its phases, if it has any.
};

/// Where the answers to a question are kept.
enum class AnswerScope : std::uint8_t { Frame, Turn, Game };

/// An expression compiled on its own against a program. Its arguments are its first slots.
struct Query {
    std::vector<Instruction> code;
};

/// A global or a column whose changes can be pending.
struct DeferredValue {
    /// Which of several pending Sets lands.
    enum class Clash : std::uint8_t { Last, Most, Least };

    std::int32_t table = -1; ///< Or -1 for a global.
    std::int32_t slot = 0;
    Clash clash = Clash::Last;
    Value least = -largestNumber; ///< What lands is held within these.
    Value most = largestNumber;
    Site site{};    ///< Of the note that it has landed. Zero is no note.
    Query hidden{}; ///< Whether that note is concealed, given a column's record. With no code it is not.
};

/// A design with its names resolved to slots. It never changes, so threads can share one.
struct Program {
    std::vector<Instruction> code;
    std::vector<Routine> routines;
    std::vector<dice::Term> terms;
    std::vector<RollTable> rollTables;
    FusedCode fused; ///< Empty unless the program is optimised.
    std::vector<std::vector<WaitBranch>> waits;
    std::vector<TableLayout> tables;
    std::vector<DeckLayout> decks;
    std::vector<ClockLayout> clocks; ///< At least the main one.
    std::vector<AnswerScope> questions;
    std::vector<DeferredValue> deferred;

    std::int32_t buildDecks = 0; ///< The routine that counts every deck's copies. It makes no request.
    std::int32_t opening = 0;    ///< The routine that runs the opening flow and the first turn's phases.
    /// The routine that takes the first value of each trigger's condition, if there are any. It makes no
    /// request.
    std::int32_t primeTriggers = -1;
    /// The routine that tests the triggers when changes have landed at the end of a turn, if it has to.
    std::int32_t afterLanding = -1;
    State initial; ///< With empty decks and no frame.
};

} // namespace clockmaker::engine
