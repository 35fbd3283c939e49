#pragma once

#include "core/game/game.h"

namespace clockmaker::odds {

/// A position, with a hash of what the player has been told since the last visible entry.
struct ObservedPosition {
    game::Position position;
    std::size_t told = 0;

    /// Equal for positions that look the same to the player: in story, visible values and request.
    std::size_t appearance() const;
};

/// Equal for the cards of a deck's table that look the same when they lie face down.
std::int64_t backOf(const game::Position& position, int table, engine::Value card);

/// An entry that the player saw, and how the game looked once the secret answers after it had been given.
struct Observation {
    game::Entry entry;
    game::EntryId id;
    std::size_t appearance = 0;
    bool leavesSecretPending = false;
    bool isFaceDownCard = false;     ///< The entry gives a card of which he saw only the back.
    QList<engine::TrailId> trails{}; ///< The trails that were listed, if the entry names one.

    /// Secret trails also use up numbers, so this renumbers the entry's trails for another world.
    game::Entry entryFor(const game::Position& position) const;
};

/// Plays entries on any number of positions, keeping a hash of the story instead of its text.
class ObservationReplayer : private game::Narrator {
public:
    explicit ObservationReplayer(game::Revisions revisions) : m_revisions(std::move(revisions)) {}

    /// Returns false if the entry cannot be played there.
    bool play(ObservedPosition& played, const game::Entry& entry, game::EntryId id);
    /// The same, more slowly, as a game does it: with its stand-ins for real cards.
    bool perform(ObservedPosition& played, const game::Entry& entry, game::EntryId id);
    /// Answers the pending request with a value that it allows.
    void answer(ObservedPosition& played, engine::Value value, bool reusesAnswers);

private:
    void noted(const engine::Note& note) override;
    // Nothing is put into words.
    void calling(const engine::Frame& /*caller*/) override {}
    void sifting(const engine::Frame& /*frame*/, engine::Address /*address*/) override {}
    void trailBegan(engine::TrailId /*trail*/, engine::TrailId /*from*/) override {}

    game::Revisions m_revisions;
    ObservedPosition* m_played = nullptr;
};

/// All that the player has seen of a game. Fails if its journal cannot be replayed from the beginning.
Result<QList<Observation>> observationsOf(const game::Game& game,
                                          const std::function<bool()>& isCancelled = {});

} // namespace clockmaker::odds
