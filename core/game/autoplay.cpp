#include "core/game/autoplay.h"

#include "core/base/tr.h"
#include "core/game/clocks.h"

#include <algorithm>

namespace clockmaker::game {
namespace {

/// A flow with no side of its own takes its caller's side.
QString sideAsked(const Position& position)
{
    const QList<Flow>& flows = position.design().flows;
    for (std::int32_t index = position.request.frame; index >= 0;) {
        const engine::Frame& frame = position.state().frames[index];
        if (frame.routine < flows.size() && !flows[frame.routine].side.isEmpty())
            return flows[frame.routine].side;
        index = frame.parent;
    }
    return {};
}

} // namespace

bool Sides::cover(const Position& position) const
{
    const engine::Request& request = position.request;
    return request.wantsAnswer() &&
           (all || (dice && !request.isForPlayer()) || named.contains(sideAsked(position)));
}

QStringList sidesOf(const Design& design)
{
    QStringList sides;
    for (const Flow& flow : design.flows) {
        if (!flow.side.isEmpty() && !sides.contains(flow.side))
            sides << flow.side;
    }
    return sides;
}

std::optional<Autoplay::Stop> Autoplay::advance(Game& game)
{
    const Position& position = game.position();
    const bool asked = position.request.wantsAnswer();
    if (position.state().over)
        return Stop::Over;
    if (m_entries > 0 && (m_reach == Reach::Step || (m_reach == Reach::Turn && !asked)))
        return Stop::Reached;
    if (m_reach == Reach::Answers && !asked)
        return Stop::Reached;
    if (asked && !m_sides.cover(position))
        return Stop::PlayersMove;
    if (!asked && !turnsMatter(position, m_reach == Reach::Game ? Audience::Rules : Audience::Player))
        return Stop::NothingLeft;
    if (m_entries >= mostEntries || (!asked && m_turns >= mostTurns))
        return Stop::Limit;

    const GameOperation operation =
        asked ? GameOperation(game.assumedAnswer(Answer::Giver::Program))
              : NextTurn{position.symbols().clocks[activeClock(position)].id, m_sides.all};
    constexpr auto faulted = engine::Frame::Status::Faulted;
    const std::ptrdiff_t faults = position.countFrames(faulted);
    const qsizetype stored = game.record().entries.size();
    if (game.play(operation, m_entries > 0 || m_reach == Reach::Answers))
        return Stop::NothingLeft;
    // The secret rolls that followed count too, or a loop of them would multiply the two limits.
    m_entries += std::max(1, static_cast<int>(game.record().entries.size() - stored));
    m_turns += asked ? 0 : 1;
    return position.countFrames(faulted) > faults ? std::optional(Stop::Fault) : std::nullopt;
}

QString Autoplay::explain(Stop stop)
{
    if (stop == Stop::NothingLeft)
        return Tr::tr("There is nothing left for the program to play.");
    if (stop == Stop::Limit)
        return Tr::tr("The game has not ended. The program stops after %L1 turns or %L2 answers at a time.")
            .arg(mostTurns)
            .arg(mostEntries);
    return {};
}

} // namespace clockmaker::game
