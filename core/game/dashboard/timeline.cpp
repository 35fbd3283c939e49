#include "core/game/dashboard/timeline.h"

#include <algorithm>

namespace clockmaker::campaign {
namespace {

Timeline::Sample sampleOf(const PageValues& pageValues, Value turn)
{
    Timeline::Sample sample{.turn = turn};
    if (const BoundRole* level = pageValues.page().find(Role::Level)) {
        for (Value pair = 0; pair < pageValues.position().cells(level->table).size(); ++pair)
            sample.levels << pageValues.value(*level, pair);
    }
    for (const BoundRole& trend : pageValues.page().all(Role::Trend))
        sample.trends << pageValues.value(trend);
    return sample;
}

} // namespace

void Timeline::follow(const game::Game& game)
{
    m_game = &game;
    m_ends = game.turnEnds();
    m_now = std::make_shared<const PageValues>(m_binder.boundTo(game.position().compiled), game.position());
}

Value Timeline::turnAt(qsizetype moment) const
{
    return moment == 0 ? 0 : m_game->position().turn() - (present() - moment);
}

game::EntryId Timeline::keyOf(qsizetype moment) const
{
    return moment == 0 ? m_game->line().first() : m_ends[moment - 1];
}

game::EntryId Timeline::entryAt(qsizetype moment) const
{
    if (moment == present())
        return m_game->record().head;
    return moment == 0 ? keyOf(0) : m_game->record().entry(keyOf(moment)).parent;
}

std::shared_ptr<const PageValues> Timeline::pageValuesAt(qsizetype moment)
{
    if (moment == present())
        return m_now;
    if (const game::EntryId key = keyOf(moment); m_lastRead.first != key) {
        const game::Position position =
            moment == 0 ? m_game->positionAfter(key) : m_game->positionBefore(key);
        m_lastRead = {key, std::make_shared<const PageValues>(m_binder.boundTo(position.compiled), position)};
    }
    return m_lastRead.second;
}

game::Story Timeline::storyAt(qsizetype moment) const
{
    if (moment == 0)
        return {};
    const game::EntryId first = keyOf(moment - 1);
    const game::Story& latest = m_game->narrator().story();
    // The narrator usually still holds the current turn, which then need not be played again.
    const auto opensTheTurn = [first](const game::Passage& passage) {
        return passage.kind == game::Passage::Kind::Turn && passage.entry == first;
    };
    if (const auto opening = std::ranges::find_if(latest, opensTheTurn);
        moment == present() && opening != latest.end())
        return latest.mid(opening - latest.begin());
    return m_game->story(first, entryAt(moment));
}

QList<Timeline::Sample> Timeline::samples(qsizetype first, qsizetype last, QDeadlineTimer deadline)
{
    QList<Sample> found;
    for (qsizetype moment = last; moment >= first; --moment) {
        if (moment == present()) {
            found.prepend(sampleOf(*m_now, turnAt(moment)));
            continue;
        }
        const game::EntryId key = keyOf(moment);
        if (!m_samples.contains(key)) {
            if (deadline.hasExpired())
                break;
            m_samples.insert(key, sampleOf(*pageValuesAt(moment), turnAt(moment)));
        }
        found.prepend(m_samples.value(key));
    }
    return found;
}

} // namespace clockmaker::campaign
