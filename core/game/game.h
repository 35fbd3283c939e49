#pragma once

#include "core/game/journal/game_record.h"
#include "core/game/narration/operations.h"
#include "core/game/prompt.h"

namespace clockmaker::game {

/// One game of a design: its journal, and the position that the journal leads to. A copy is cheap, and can be
/// read on another thread.
class Game {
public:
    /// Who makes the rolls that the player must not see.
    enum class Secrets { Rolled, LeftToCaller };

    /// `compiled` must be at Detail::Narration. Fails if the set-up is refused.
    static Result<Game> begin(const QString& name, std::shared_ptr<const CompiledDesign> compiled,
                              std::uint64_t seed, const Begin& how = {}, Secrets secrets = Secrets::Rolled);
    /// Fails only if the record is unusable; see also lostEntries().
    static Result<Game> open(GameRecord record);

    const GameRecord& record() const { return m_record; }
    void rename(const QString& name) { m_record.name = name; }
    const Position& position() const { return m_position; }
    const CompiledDesign& compiled() const { return *m_position.compiled; }
    Prompt prompt() const;
    /// The index in the narrator's story of the passage that the pending request belongs to, or -1.
    qsizetype passageAsking() const;
    /// The same indices for the passages that the last move made or added to, without bookkeeping.
    QList<qsizetype> passagesOfLastMove() const;
    /// Holds the latest part of the story: at least a few hundred entries.
    const Narrator& narrator() const { return m_narrator; }

    /// Adds an entry, and then answers any secret roll; or refuses the operation and changes nothing. With
    /// `followsOn`, the entry is part of the previous gesture, and is undone with it.
    Failure play(const GameOperation& operation, bool followsOn = false);
    /// The same, leaving a secret roll to the caller.
    Failure playOne(const GameOperation& operation, bool followsOn = false);
    Failure playEntry(const Entry& made);
    /// A game with the same seed and revisions, whose first entry is still to be played.
    Game withoutEntries() const;
    /// The game's own dice for the pending request.
    dice::Generator generator() const;
    /// What the game's own dice and the assumed odds give for the pending request. It is the same after a
    /// rewind, until FreshDice.
    Answer assumedAnswer(Answer::Giver giver = Answer::Giver::Generator) const;

    /// Sentences on what would be lost by switching the game to an edited design.
    QStringList strandedBy(const std::shared_ptr<const CompiledDesign>& edited) const;
    Failure adopt(const std::shared_ptr<const CompiledDesign>& edited);

    /// The result is valid while this Game object is not moved or destroyed.
    Revisions revisions() const;

    /// The entries from the first to the head.
    const QList<EntryId>& line() const { return m_line; }
    /// Returns nothing if it is damaged.
    std::optional<Entry> entry(EntryId id) const;
    /// The first entry of the last gesture.
    EntryId lastGesture() const;
    /// The same, skipping gestures that are not moves: notes, renamings and corrections.
    EntryId lastMove() const;
    /// The last point before this entry at which the player could act; zero for the first entry.
    EntryId momentBefore(EntryId id) const;
    /// The moment after the next gesture on the latest branch from here, or zero if nothing followed.
    EntryId nextMoment() const;
    /// The last entry of every other branch, latest first.
    QList<EntryId> otherBranches() const;
    /// Moves the game to just after an entry of any branch. Nothing is lost: playing on starts a new branch.
    void goTo(EntryId id);
    /// How many entries before the head no longer matched the engine's requests when the game was last opened
    /// or rewound. The game is then at the last one that did, and the rest are kept as a branch.
    qsizetype lostEntries() const { return m_lostEntries; }

    /// The entries on the line that advanced a clock, each with a snapshot of the turn that it ended.
    QList<EntryId> turnEnds(int clock = 0) const;
    /// The position just before or just after an entry of any branch.
    Position positionBefore(EntryId id) const;
    Position positionAfter(EntryId id) const;
    /// The story from one entry of the line to another, inclusive. `goOn` is called with the progress, from 0
    /// to 1, and returns false to stop early.
    Story story(EntryId first, EntryId last, const std::function<bool(double)>& goOn = {}) const;

private:
    struct Replay;

    Game(GameRecord record, std::shared_ptr<const CompiledDesign> first);

    QList<EntryId> lineTo(EntryId id) const;
    std::optional<Position> snapshotAt(EntryId id) const;
    Replay replay(const QList<EntryId>& line, qsizetype from,
                  const std::function<bool(double)>& goOn = {}) const;
    EntryId latestChildOf(EntryId id) const;
    bool needsSnapshot(const GameOperation& operation) const;

    GameRecord m_record;
    mutable QHash<int, std::shared_ptr<const CompiledDesign>> m_compiled;
    QList<EntryId> m_line;
    Position m_position;
    Narrator m_narrator;
    qsizetype m_lostEntries = 0;
};

} // namespace clockmaker::game
