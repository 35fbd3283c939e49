#pragma once

#include "core/compile/values.h"
#include "core/engine/machine.h"
#include "core/game/script/design_script.h"

#include <QMap>
#include <QSet>

namespace clockmaker::game {

class Script;

/// A game's position in the random sequence of its seed.
struct RandomState {
    std::uint32_t salt = 0;
    std::int64_t chances = 0;   ///< The number of random answers so far, including real dice.
    std::int64_t decisions = 0; ///< The number of player's answers so far, including assumed ones.

    bool operator==(const RandomState&) const = default;
};

/// The length of the counted loop that a frame is in, since the frame itself knows only what is left.
struct PassCount {
    engine::Value total = 0; ///< Zero if the game was opened in the loop, from a snapshot that lacked it.
    engine::Value left = 0;  ///< After the latest pass that began.

    bool operator==(const PassCount&) const = default;
};

/// What a trail last told the player to do. It outlives the passage that it was read from.
struct TrailOrder {
    QString title; ///< A few words, to name the trail by.
    QString words;
    bool isNew = false; ///< The trail has not waited since it gave them.

    bool operator==(const TrailOrder&) const = default;
};

/// One moment of a game, with the rules that it is played under. A plain value.
struct Position {
    Position(std::shared_ptr<const CompiledDesign> design, int revisionNumber);

    std::shared_ptr<const CompiledDesign> compiled;
    std::shared_ptr<const Script> script; ///< Of `compiled`.
    int revision;
    /// Mutable for Machine::evaluate(), which leaves the state as it was.
    mutable engine::Machine machine;
    engine::Request request;
    QStringList texts;
    QMap<engine::TrailId, QString> trailNames; ///< See nameTrails().
    QSet<engine::TrailId> renamedTrails;       ///< Those whose names are the player's own.
    QMap<engine::TrailId, TrailOrder> orders;
    /// Trails that ended in a secret step of a flow whose secret steps can wait for an event. They are still
    /// listed as waiting, or the list would reveal which trails really are.
    QMap<engine::TrailId, FlowId> decoys;
    /// By the frame's trail, and by how many of its callers are on that trail.
    QMap<std::pair<engine::TrailId, int>, PassCount> passCounts;
    RandomState randomState;
    bool runsPhases = true; ///< False in a game that runs one flow alone.

    const engine::State& state() const { return machine.state(); }
    const Symbols& symbols() const { return compiled->symbols; }
    const Design& design() const { return compiled->design; }
    const DesignSecrets& secrets() const { return compiled->secrets; }
    const SiteInfo& siteOf(const engine::Frame& frame) const { return compiled->siteOf(frame); }
    /// The site of the request, which must want an answer.
    const SiteInfo& requestSite() const { return compiled->site(request.site); }
    /// The request must be a question.
    const QuestionSymbol& questionAsked() const { return symbols().questions[requestSite().index]; }
    ValueContext words() const { return {*compiled, state(), texts}; }
    QString display(Type type, engine::Value value) const { return displayValue(words(), type, value); }
    /// The turn of the main clock.
    engine::Value turn() const { return state().turns.front(); }

    const engine::RecordTable& cells(int table) const { return state().tables[table]; }
    const engine::TableLayout& layout(int table) const { return compiled->program.tables[table]; }
    /// Whether a table is a sheet whose records can be added and removed.
    bool isPlain(int table) const
    {
        return table >= 0 && layout(table).kind == engine::TableLayout::Kind::Plain;
    }
    /// The records that are present.
    QList<engine::Value> records(int table) const;
    bool hasRecord(int table, engine::Value record) const;
    QString recordName(int table, engine::Value record) const;

    /// `value` is a setting or variable of the position's symbols, or a column of `table`.
    engine::Value valueOf(const ValueSymbol& value, int table = -1,
                          engine::Value record = engine::none) const;
    /// Whether the same value is kept from the player.
    bool hides(const ValueSymbol& value, int table = -1, engine::Value record = engine::none) const;

    /// The index of a text, which is added if it is new.
    engine::Value textValue(const QString& text);
    /// As parseValueOf(), adding a new text.
    Result<engine::Value> valueFor(const ValueSymbol& symbol, const Literal& literal);

    /// One that faults does not hold.
    bool holds(const DesignScript::Condition& condition) const;

    std::ptrdiff_t countFrames(engine::Frame::Status status) const;
    /// The flow that a frame runs, or null for a turn sequence.
    const FlowSymbol* flowOf(const engine::Frame& frame) const;
    /// The name of the record that a frame runs for, or empty.
    QString subjectOf(const engine::Frame& frame) const;
    /// A trail's innermost frame, even if that is secret. Null if it has none.
    const engine::Frame* frameOf(engine::TrailId trail) const;
};

/// Whether this deck is dealt or built in secret, so that its piles must not be shown.
bool isDealtInSecret(const CompiledDesign& compiled, int table);

} // namespace clockmaker::game
