#pragma once

#include "core/game/game.h"

namespace clockmaker::odds {

/// A position, with a digest of what the player has been told since the last entry that he saw.
struct WitnessedPosition {
    game::Position position;
    std::size_t told = 0;

    /// Equal for two that look alike to him: in what he was told, what he can see and what he is asked.
    std::size_t appearance() const;
};

/// An entry that the player saw, and how the game looked once the secret answers after it had been given.
struct Sighting {
    game::Entry entry;
    game::EntryId id;
    std::size_t appearance = 0;
    bool leavesSecretPending = false;
    QList<engine::TrailId> trails{}; ///< Those that were listed, if the entry names one.

    /// Trails that begin in secret take up numbers too, so another world may number these otherwise.
    game::Entry entryFor(const game::Position& position) const;
};

/// Plays entries on any number of positions, keeping a digest of the story in place of its words.
class Witness : private game::Narrator {
public:
    explicit Witness(game::Revisions revisions) : m_revisions(std::move(revisions)) {}

    /// False if the entry cannot be played there.
    bool play(WitnessedPosition& played, const game::Entry& entry, game::EntryId id);
    /// Answers the pending request with a value that it allows.
    void answer(WitnessedPosition& played, engine::Value value, bool reusesAnswers);

private:
    void noted(const engine::Note& note) override;
    void trailBegan(engine::TrailId /*trail*/, engine::TrailId /*from*/) override {}

    game::Revisions m_revisions;
    WitnessedPosition* m_played = nullptr;
};

/// All that the player has seen of a game. Fails if its journal cannot be replayed from the beginning.
Result<QList<Sighting>> sightingsOf(const game::Game& game, const std::function<bool()>& isCancelled = {});

} // namespace clockmaker::odds
