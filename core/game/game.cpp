#include "core/game/game.h"

#include "core/base/tr.h"
#include "core/compile/compiler.h"
#include "core/game/journal/entry_json.h"
#include "core/game/secrets.h"
#include "core/game/snapshot/snapshot.h"

#include <utility>

namespace clockmaker::game {
namespace {

/// A long turn has snapshots of its own, so that no rewind replays more than this.
constexpr qsizetype mostEntriesUnsaved = 250;
constexpr qsizetype passagesKept = 4'000;

} // namespace

Game::Game(GameRecord record, std::shared_ptr<const CompiledDesign> first)
    : m_record(std::move(record)), m_compiled{{0, first}}, m_position(std::move(first), 0)
{}

Result<Game> Game::begin(const QString& name, std::shared_ptr<const CompiledDesign> compiled,
                         std::uint64_t seed, const Begin& how, Secrets secrets)
{
    GameRecord record{.name = name, .seed = seed, .revisions = {compiled->design}};
    Game game(std::move(record), std::move(compiled));
    if (const Failure failure = secrets == Secrets::Rolled ? game.play(how) : game.playOne(how))
        return *failure;
    return game;
}

Result<Game> Game::open(GameRecord record)
{
    bool isTree = !record.revisions.isEmpty() && record.head && record.head.value <= record.entries.size();
    for (qsizetype index = 0; isTree && index < record.entries.size(); ++index) {
        const EntryId parent = record.entries.at(index).parent;
        isTree = std::cmp_less_equal(parent.value, index) && (parent || index == 0);
    }
    const Error damaged{
        Tr::tr("The journal of “%1” is damaged, so the game cannot be opened.").arg(record.name)};
    if (!isTree)
        return damaged;
    std::shared_ptr<const CompiledDesign> first = compile(record.revisions.constFirst());
    Game game(std::move(record), std::move(first));
    game.goTo(game.m_record.head);
    if (game.m_line.isEmpty())
        return damaged;
    return game;
}

Prompt Game::prompt() const
{
    return promptOf(m_position, m_narrator.requestWords(m_position));
}

qsizetype Game::passageAsking() const
{
    const engine::Request& request = m_position.request;
    if (!request.wantsAnswer() || request.kind == engine::Request::Kind::Event ||
        compiled().site(request.site).secret || asksInSecret(m_position))
        return -1;
    return m_narrator.passageAt(request.trail, compiled().site(request.site).place);
}

QList<qsizetype> Game::passagesOfLastMove() const
{
    const EntryId first = lastMove();
    const Story& story = m_narrator.story();
    QList<qsizetype> indices;
    for (qsizetype index = 0; index < story.size(); ++index) {
        if (story[index].lastEntry >= first && !story[index].bookkeeping)
            indices << index;
    }
    return indices;
}

Failure Game::play(const GameOperation& operation, bool followsOn)
{
    if (const Failure failure = playOne(operation, followsOn))
        return failure;
    const std::int64_t workAllowed = m_position.machine.work() + engine::maxWorkUnasked;
    for (int count = 0; count < maxSecretAnswers && m_position.machine.work() < workAllowed; ++count) {
        if (!asksInSecret(m_position) || playOne(assumedAnswer(Answer::Giver::Secret), true))
            break;
    }
    return {};
}

dice::Generator Game::generator() const
{
    // Random answers and decisions are counted separately, so that an extra question does not change the
    // dice.
    const RandomState& randomState = m_position.randomState;
    const auto count = static_cast<std::uint64_t>(
        m_position.request.isForPlayer() ? (2 * randomState.decisions) + 1 : 2 * randomState.chances);
    return dice::Generator(m_record.seed, (std::uint64_t{randomState.salt} << 32U) + count);
}

Answer Game::assumedAnswer(Answer::Giver giver) const
{
    dice::Generator own = generator();
    return game::assumedAnswer(m_position, own, giver);
}

QStringList Game::strandedBy(const std::shared_ptr<const CompiledDesign>& edited) const
{
    const std::optional<Snapshot> snapshot = Snapshot::read(takeSnapshot(m_position));
    return snapshot ? snapshot->restore(edited, 0).stranded : QStringList{};
}

Failure Game::adopt(const std::shared_ptr<const CompiledDesign>& edited)
{
    const auto revision = static_cast<int>(m_record.revisions.size());
    m_record.revisions << edited->design;
    m_compiled.insert(revision, edited);
    return play(Adoption{revision});
}

Failure Game::playOne(const GameOperation& operation, bool followsOn)
{
    return playEntry({operation, followsOn});
}

Game Game::withoutEntries() const
{
    Game empty({.name = m_record.name, .seed = m_record.seed, .revisions = m_record.revisions},
               revisions()(0));
    empty.m_compiled = m_compiled;
    return empty;
}

Failure Game::playEntry(const Entry& made)
{
    if (m_narrator.story().size() > 2 * passagesKept)
        m_narrator.keepLast(passagesKept);
    StoredEntry stored{m_record.head, writeEntry(made), {}};
    // Repeating what was undone follows the old branch instead of duplicating it.
    EntryId id = latestChildOf(m_record.head);
    const bool isNew = !id || m_record.entry(id).body != stored.body;
    if (isNew) {
        id = EntryId{static_cast<std::uint32_t>(m_record.entries.size() + 1)};
        if (needsSnapshot(made.operation))
            stored.snapshot = takeSnapshot(m_position);
    }
    if (const Failure failure = perform(m_position, made, id, m_narrator, revisions()))
        return failure;
    if (isNew)
        m_record.entries << stored;
    m_record.head = id;
    m_line << id;
    m_lostEntries = 0;
    return {};
}

bool Game::needsSnapshot(const GameOperation& operation) const
{
    if (std::holds_alternative<NextTurn>(operation) || std::holds_alternative<Adoption>(operation))
        return true;
    return m_line.size() >= mostEntriesUnsaved &&
           std::all_of(m_line.end() - mostEntriesUnsaved, m_line.end(),
                       [this](EntryId id) { return m_record.entry(id).snapshot.isEmpty(); });
}

Revisions Game::revisions() const
{
    return [this](int revision) -> std::shared_ptr<const CompiledDesign> {
        if (revision < 0 || revision >= m_record.revisions.size())
            return {};
        if (!m_compiled.contains(revision))
            m_compiled.insert(revision, compile(m_record.revisions[revision]));
        return m_compiled.value(revision);
    };
}

std::optional<Entry> Game::entry(EntryId id) const
{
    return readEntry(m_record.entry(id).body);
}

EntryId Game::lastGesture() const
{
    auto at = m_line.size() - 1;
    while (at > 0 && entry(m_line[at]).value_or(Entry{}).followsOn)
        --at;
    return m_line[at];
}

EntryId Game::lastMove() const
{
    for (auto at = m_line.size() - 1; at > 0; --at) {
        const Entry made = entry(m_line[at]).value_or(Entry{});
        const bool isAside = std::holds_alternative<PlayerNote>(made.operation) ||
                             std::holds_alternative<Correction>(made.operation) ||
                             std::holds_alternative<RenameTrail>(made.operation) ||
                             std::holds_alternative<FreshDice>(made.operation);
        // The narrator no longer holds older passages, so there is no point in looking further.
        if ((!made.followsOn && !isAside) || m_line.size() - at > passagesKept)
            return m_line[at];
    }
    return m_line.first();
}

EntryId Game::momentBefore(EntryId id) const
{
    const auto isSecret = [this](EntryId each) {
        const std::optional<Entry> made = entry(each);
        const Answer* answer = made ? std::get_if<Answer>(&made->operation) : nullptr;
        return answer && answer->giver == Answer::Giver::Secret;
    };
    while (id && isSecret(id))
        id = m_record.entry(id).parent;
    return id ? m_record.entry(id).parent : id;
}

EntryId Game::latestChildOf(EntryId id) const
{
    for (EntryId later{static_cast<std::uint32_t>(m_record.entries.size())}; later > id; --later.value) {
        if (m_record.entry(later).parent == id)
            return later;
    }
    return {};
}

EntryId Game::nextMoment() const
{
    QList<EntryId> latestChild(m_record.entries.size() + 1 - m_record.head.value);
    const auto childOf = [&](EntryId id) -> EntryId& { return latestChild[id.value - m_record.head.value]; };
    for (EntryId id{m_record.head.value + 1}; id.value <= m_record.entries.size(); ++id.value) {
        if (const EntryId parent = m_record.entry(id).parent; parent >= m_record.head)
            childOf(parent) = id;
    }
    EntryId moment = childOf(m_record.head);
    while (moment && childOf(moment) && entry(childOf(moment)).value_or(Entry{}).followsOn)
        moment = childOf(moment);
    return moment;
}

QList<EntryId> Game::otherBranches() const
{
    std::vector<bool> continued(static_cast<std::size_t>(m_record.entries.size()) + 1);
    for (const StoredEntry& stored : m_record.entries)
        continued[stored.parent.value] = true;
    QList<EntryId> ends;
    for (EntryId id{static_cast<std::uint32_t>(m_record.entries.size())}; id; --id.value) {
        if (!continued[id.value] && id != m_record.head)
            ends << id;
    }
    return ends;
}

} // namespace clockmaker::game
