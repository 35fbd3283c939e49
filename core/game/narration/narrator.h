#pragma once

#include "core/engine/observer.h"
#include "core/game/narration/passage.h"
#include "core/game/narration/piece_log.h"
#include "core/game/narration/sieve.h"
#include "core/game/position.h"

#include <utility>

namespace clockmaker::game {

struct SiteScript;

/// Turns the engine's notes into passages, leaving out whatever is secret or concealed.
class Narrator : public engine::Observer {
public:
    const Story& story() const { return m_story; }
    const PieceLog& pieces() const { return m_pieces; }
    /// How many old passages have been discarded.
    qsizetype dropped() const { return m_dropped; }
    /// The words of the pending question, filled in; or for the dice of an opposed roll, the name of their
    /// side.
    QString requestWords(const Position& position) const;
    /// The values so far of the text that a trail is reading.
    QStringList valuesShown(engine::TrailId trail) const { return m_trails.value(trail).shown; }
    /// The last steps and events that brought a trail to where it is, oldest first, including those of the
    /// trails that it came from.
    QList<qsizetype> pathOf(engine::TrailId trail) const;
    /// The position in the story of the passage that a trail is in at this place, or -1.
    qsizetype passageAt(engine::TrailId trail, const Place& place) const;

    /// Call the functions below only between these two. The position must stay valid until endEntry(). The
    /// narrator keeps its counts of passes, and changes nothing else in it.
    void beginEntry(Position& position, EntryId entry);
    void endEntry();

    /// Adds a passage for something that is not a step.
    Passage& tell(Passage::Kind kind, const QString& title, engine::TrailId trail = {});
    /// Adds the answer to the pending request to its passage.
    void tellAnswer(const Reason& reason, bool forWholeLine);
    /// Adds a passage for a trail that has just faulted, and drops most iterations of an endless loop.
    void tellFault(const engine::Frame& frame);
    /// The frames of the trails that have ended since the last call and leave a decoy; see Position::decoys.
    std::vector<engine::Frame> takeDecoys() { return std::exchange(m_decoys, {}); }
    /// Call it when the game adopts an edited design, whose searches may be different.
    void forgetSearches();
    /// Drops all but the latest passages.
    void keepLast(qsizetype count);

    void noted(const engine::Note& note) override;
    void trailBegan(engine::TrailId trail, engine::TrailId from) override;
    void trailFinishing(const engine::Frame& frame) override;
    void trailEnded(engine::TrailId trail) override;
    void calling(const engine::Frame& caller) override;
    void sifting(const engine::Frame& frame, engine::Address address) override;
    void candidateChosen(const engine::Frame& frame, engine::Address address, engine::Value record) override;

private:
    /// The trail that started another, and the length of the whole story at that time.
    struct Origin {
        engine::TrailId trail{};
        qsizetype passages = 0;
    };

    struct Thread {
        QHash<StepId, qsizetype> passages; ///< The latest for each step, counting the dropped ones too.
        qsizetype latest = -1;
        qsizetype latestShown = -1; ///< The same, without bookkeeping.
        /// The passage that last gained tests after a later one had begun, and how many it gained.
        std::pair<qsizetype, qsizetype> lateTests{-1, 0};
        std::optional<Sieve> sieve;  ///< Of the search that is under way.
        bool mayBeginSearch = false; ///< It has entered a step, and has not yet been told of any candidates.
        QStringList shown;           ///< Values for the text that is being read.
        QStringList read;            ///< What the current condition has read.
        QString question;
        bool passesOverLine = false;   ///< The next value read only stands for a whole line, and is not told.
        QMap<int, QString> sides;      ///< Of the latest opposed roll.
        std::optional<Reason> opening; ///< The first reason of the next step.
        bool drewUnseen =
            false; ///< The current step has drawn a card face down, so what it reads is not told.
    };

    Passage* passageFor(engine::TrailId trail, const Place& place);
    bool isOvertaken(engine::TrailId trail, const Place& place) const;
    Passage* passageToAddTo(engine::TrailId trail, const Place& place);
    Passage* beginPassage(engine::TrailId trail, const Place& place);
    void enterStep(const engine::Note& note, const SiteInfo& site);
    void obeyRow(const engine::Note& note, const SiteInfo& site);
    void completeText(const engine::Note& note, const SiteInfo& site);
    QString filledIn(engine::Site site, QStringList& shown) const;
    QString labelAt(const engine::Note& note) const;
    QString sideName(const Position& position, engine::TrailId trail, engine::Site site) const;
    const SiteScript& scriptOf(engine::Site site) const;
    void noteRead(const engine::Note& note, const SiteInfo& site);
    void addReason(const engine::Note& note, const SiteInfo& site);

    // narrator_reasons.cpp
    std::optional<Reason> reasonForFind(const engine::Note& note, const SiteInfo& site);
    std::optional<Reason> reasonFor(const engine::Note& note, const SiteInfo& site);
    std::optional<Reason> reasonForChange(const engine::Note& note, const SiteInfo& site) const;

    // narrator_passages.cpp
    void beginPhase(const engine::Note& note, const SiteInfo& site, const std::optional<Reason>& test);
    void rollAgain(const engine::Note& note, const SiteInfo& site);
    void failChance(const engine::Note& note, const SiteInfo& site);
    void fireTrigger(const engine::Note& note, const SiteInfo& site, const std::optional<Reason>& test);
    Passage* passageForLanding(engine::TrailId trail);

    // narrator_searches.cpp
    const SiteInfo& siteAt(engine::Address address) const;
    const SearchScript* searchAt(engine::Address address) const;
    void tellSieve(const Sifting& search, const Place& place, bool isOver, engine::Value record);

    Story m_story;
    PieceLog m_pieces;
    std::optional<Reason> m_lastTest; ///< If the latest note was of a condition that the player may know.
    std::vector<engine::Frame> m_decoys;
    QMap<engine::TrailId, Thread> m_trails;
    QMap<engine::TrailId, Origin> m_origins;
    Position* m_position = nullptr;
    EntryId m_entry;
    qsizetype m_dropped = 0;
    qsizetype m_entryStart = 0; ///< Where the passages of the current entry begin.
    std::int64_t m_noted = 0;   ///< Notes of the current entry, with a long text counting for several.
    std::int64_t m_untold = 0;  ///< Steps of the current entry that were omitted as too many.
};

} // namespace clockmaker::game
