#pragma once

#include "core/game/dashboard/page_values.h"
#include "core/game/game.h"

#include <QDeadlineTimer>

namespace clockmaker::campaign {

/// A game's turns of the main clock, for one page. Moment 0 is the opening position, moment N the end of the
/// Nth turn played, and the last moment the present. It caches what it reads, so keep one for each game.
class Timeline {
public:
    /// What the charts need of one moment.
    struct Sample {
        Value turn = 0;
        QList<Value> levels; ///< By the record of the pair.
        QList<Value> trends;
    };

    explicit Timeline(DashboardPage page) : m_binder(std::move(page)) {}

    /// Call it whenever the game has changed. The game must outlive the calls that follow.
    void follow(const game::Game& game);

    qsizetype present() const { return m_ends.size() + 1; }
    /// The number of the turn that a moment ends. Zero for the opening.
    Value turnAt(qsizetype moment) const;
    /// The entry that would be the game's head after rewinding to a moment.
    game::EntryId entryAt(qsizetype moment) const;
    std::shared_ptr<const PageValues> pageValuesAt(qsizetype moment);
    game::Story storyAt(qsizetype moment) const;

    /// Oldest first. It reads backwards from `last`, and omits those not read by the deadline.
    QList<Sample> samples(qsizetype first, qsizetype last, QDeadlineTimer deadline);

private:
    /// A key for a past moment that stays the same whatever is played or rewound later.
    game::EntryId keyOf(qsizetype moment) const;

    PageBinder m_binder;
    const game::Game* m_game = nullptr;
    QList<game::EntryId> m_ends;
    QHash<game::EntryId, Sample> m_samples;
    std::shared_ptr<const PageValues> m_now;
    std::pair<game::EntryId, std::shared_ptr<const PageValues>> m_lastRead;
};

} // namespace clockmaker::campaign
