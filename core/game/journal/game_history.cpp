#include "core/game/game.h"
#include "core/game/journal/entry_json.h"
#include "core/game/snapshot/snapshot.h"
#include "core/game/snapshot/soundness.h"
#include "core/model/lookup.h"

#include <algorithm>

namespace clockmaker::game {
namespace {

/// How many entries before the head are narrated again when a game is opened or rewound.
constexpr qsizetype entriesRetold = 200;
/// The most work for a replay that cannot be cancelled, before its last snapshot and again after it.
constexpr std::int64_t mostWorkRetold = 10 * engine::maxWorkUnasked;

QSet<engine::TrailId> trailsRenamedBefore(const GameRecord& record, EntryId id)
{
    QSet<engine::TrailId> renamed;
    for (id = record.entry(id).parent; id; id = record.entry(id).parent) {
        // Parsing every entry would slow the opening of a long game.
        const QByteArray& body = record.entry(id).body;
        const std::optional<Entry> made = body.contains("rename") ? readEntry(body) : std::nullopt;
        if (const auto* rename = made ? std::get_if<RenameTrail>(&made->operation) : nullptr)
            renamed << rename->trail;
    }
    return renamed;
}

} // namespace

struct Game::Replay {
    Position position;
    Narrator narrator;
    qsizetype matched = 0; ///< How many entries of the line have been applied.
};

QList<EntryId> Game::lineTo(EntryId id) const
{
    QList<EntryId> line;
    for (; id; id = m_record.entry(id).parent)
        line << id;
    std::ranges::reverse(line);
    return line;
}

std::optional<Position> Game::snapshotAt(EntryId id) const
{
    const std::optional<Snapshot> snapshot = Snapshot::read(m_record.entry(id).snapshot);
    const std::shared_ptr<const CompiledDesign> design =
        snapshot ? revisions()(snapshot->revision()) : nullptr;
    if (!design)
        return {};
    Position position = snapshot->restore(design, snapshot->revision()).position;
    if (!isSound(position))
        return {};
    if (!snapshot->knowsRenamedTrails() && !position.renamedTrails.isEmpty())
        position.renamedTrails.intersect(trailsRenamedBefore(m_record, id));
    position.request = position.machine.run();
    return position;
}

/// Begins at the last snapshot that is not after `from`. Where an entry no longer matches the request, it
/// resumes at the next snapshot; and it always does so at the last one, so that the position does not depend
/// on where the replay began.
Game::Replay Game::replay(const QList<EntryId>& line, qsizetype from,
                          const std::function<bool(double)>& goOn) const
{
    const Revisions designs = revisions();
    Replay replayed{Position(designs(0), 0), {}};
    const auto resumeAt = [&](qsizetype index) {
        if (std::optional<Position> position = snapshotAt(line[index])) {
            replayed.position = std::move(*position);
            replayed.matched = index;
        }
    };
    qsizetype lastSnapshot = line.size() - 1;
    while (lastSnapshot > 0 && m_record.entry(line[lastSnapshot]).snapshot.isEmpty())
        --lastSnapshot;
    for (qsizetype index = std::min(from, lastSnapshot); index > 0 && replayed.matched == 0; --index)
        resumeAt(index);
    const qsizetype first = replayed.matched;
    std::int64_t work = 0;
    for (qsizetype index = first; index < line.size(); ++index) {
        if (goOn && !goOn(static_cast<double>(index - first) / static_cast<double>(line.size() - first)))
            break;
        work = index == lastSnapshot ? 0 : work;
        if (!goOn && work > mostWorkRetold)
            continue;
        if (index > first && (replayed.matched < index || index == lastSnapshot))
            resumeAt(index);
        const std::optional<Entry> made = replayed.matched == index ? entry(line[index]) : std::nullopt;
        const std::int64_t before = replayed.position.machine.work();
        if (made && !perform(replayed.position, *made, line[index], replayed.narrator, designs))
            ++replayed.matched;
        work += std::max<std::int64_t>(0, replayed.position.machine.work() - before);
    }
    return replayed;
}

void Game::goTo(EntryId id)
{
    if (!id || id.value > m_record.entries.size())
        return;
    const QList<EntryId> line = lineTo(id);
    Replay replayed = replay(line, line.size() - entriesRetold);
    if (replayed.matched == 0)
        return;
    m_position = std::move(replayed.position);
    m_narrator = std::move(replayed.narrator);
    m_line = line.first(replayed.matched);
    m_lostEntries = line.size() - replayed.matched;
    m_record.head = m_line.constLast();
}

QList<EntryId> Game::turnEnds(int clock) const
{
    QList<EntryId> ends;
    for (const EntryId id : m_line) {
        const std::optional<Entry> made = m_record.entry(id).snapshot.isEmpty() ? std::nullopt : entry(id);
        const NextTurn* next = made ? std::get_if<NextTurn>(&made->operation) : nullptr;
        if (next && (next->clock ? indexOfId(m_position.symbols().clocks, next->clock) : 0) == clock)
            ends << id;
    }
    return ends;
}

Position Game::positionBefore(EntryId id) const
{
    std::optional<Position> position = snapshotAt(id);
    return position ? std::move(*position) : positionAfter(m_record.entry(id).parent);
}

Position Game::positionAfter(EntryId id) const
{
    const QList<EntryId> line = lineTo(id);
    return replay(line, line.size()).position;
}

Story Game::story(EntryId first, EntryId last, const std::function<bool(double)>& goOn) const
{
    const QList<EntryId> line = lineTo(last);
    // One entry earlier, so that a step which `first` answers is narrated from its beginning.
    Story told =
        replay(line, std::ranges::lower_bound(line, first) - line.begin() - 1, goOn).narrator.story();
    told.removeIf([first](const Passage& passage) { return passage.lastEntry < first; });
    return told;
}

} // namespace clockmaker::game
