#include "core/odds/forecast/observations.h"

#include "core/base/tr.h"
#include "core/engine/piles.h"
#include "core/game/face_down.h"
#include "core/game/secrets.h"
#include "core/game/trail_names.h"
#include "core/game/trails.h"
#include "core/odds/forecast/real_cards.h"

#include <algorithm>

namespace clockmaker::odds {
namespace {

struct Digest {
    std::size_t hash = 0;

    /// FNV-1a over whole words, which is quicker here than qHash().
    Digest& operator<<(std::int64_t value)
    {
        hash = static_cast<std::size_t>((hash ^ static_cast<std::uint64_t>(value) ^ (hash >> 29U)) *
                                        0x100000001B3U) +
               1;
        return *this;
    }
};

void addPiles(Digest& digest, const game::Position& position, int table)
{
    const TableSymbol& symbol = position.symbols().tables[table];
    const engine::Program& program = position.compiled->program;
    const engine::DeckLayout& deck = program.decks[symbol.deck];
    for (int pile = 0; pile < deck.piles; ++pile) {
        digest << engine::pileSize(position.state(), deck, pile);
        for (engine::Value card = 0; !symbol.isFaceDown(pile) && card < deck.cards; ++card)
            digest << position.state().cards[deck.indexOf(pile, card)];
    }
    digest << backOf(position, table, engine::knownTop(program, position.state(), symbol.deck, 0));
}

void addTable(Digest& digest, const game::Position& position, int table)
{
    const TableSymbol& symbol = position.symbols().tables[table];
    const engine::RecordTable& cells = position.state().tables[table];
    for (engine::Value record = 0; record < cells.size(); ++record) {
        if (cells.cell(record, engine::RecordTable::Present) == 0)
            continue;
        digest << record << cells.cell(record, engine::RecordTable::NameText);
        for (const ValueSymbol& column : symbol.columns) {
            if (!position.hides(column, table, record))
                digest << column.slot << cells.cell(record, column.slot);
        }
    }
    for (const engine::Value record : cells.order)
        digest << record;
    if (symbol.deck >= 0 && !game::isDealtInSecret(*position.compiled, table))
        addPiles(digest, position, table);
}

void addPendingChanges(Digest& digest, const game::Position& position)
{
    for (const engine::PendingChange& change : position.state().pending) {
        const engine::DeferredValue& target = position.compiled->program.deferred[change.deferred];
        const QList<ValueSymbol>& values =
            target.table < 0 ? position.symbols().globals : position.symbols().tables[target.table].columns;
        const auto symbol = std::ranges::find(values, target.slot, &ValueSymbol::slot);
        if (!position.hides(*symbol, target.table, change.record))
            digest << change.deferred << change.record << change.value;
    }
}

void addRequest(Digest& digest, const game::Position& position)
{
    using Kind = engine::Request::Kind;
    const engine::Request& request = position.request;
    digest << static_cast<int>(request.kind);
    if (!request.wantsAnswer() || game::asksInSecret(position))
        return;
    if (request.kind == Kind::Roll) {
        digest << request.term.count << request.term.sides;
        request.term.forEachTest([&digest](const dice::FaceTest& test) { digest << test.face; });
    }
    // The possible cards follow from the piles, as far as the player knows those.
    if (request.kind == Kind::Card)
        return;
    for (const engine::WeightedAnswer& option : request.options)
        digest << option.answer << (request.kind == Kind::Chance ? option.weight : 0);
}

/// The trails that an operation names.
QList<engine::TrailId*> trailsIn(game::GameOperation& operation)
{
    return std::visit(
        [](auto& held) {
            QList<engine::TrailId*> named;
            if constexpr (requires { held.trail; })
                named << &held.trail;
            if constexpr (requires { held.into; })
                named << &held.into;
            return named;
        },
        operation);
}

QList<engine::TrailId> listedTrails(const game::Position& position)
{
    QList<engine::TrailId> listed;
    for (const game::Trail& trail : game::trailsOf(position))
        listed << trail.id;
    return listed;
}

} // namespace

std::int64_t backOf(const game::Position& position, int table, engine::Value card)
{
    if (card == engine::none)
        return engine::none;
    Digest digest;
    for (const ValueSymbol& column : position.symbols().tables[table].columns) {
        if (column.onBack)
            digest << position.state().tables[table].cell(card, column.slot);
    }
    return static_cast<std::int64_t>(digest.hash);
}

game::Entry Observation::entryFor(const game::Position& position) const
{
    game::Entry translated = entry;
    for (engine::TrailId* trail : trailsIn(translated.operation))
        *trail = listedTrails(position).value(trails.indexOf(*trail), *trail);
    return translated;
}

std::size_t ObservedPosition::appearance() const
{
    const engine::State& state = position.state();
    Digest digest{told};
    for (const ValueSymbol& global : position.symbols().globals) {
        if (!position.hides(global))
            digest << global.slot << state.globals[global.slot];
    }
    for (int table = 0; table < position.symbols().tables.size(); ++table)
        addTable(digest, position, table);
    addPendingChanges(digest, position);
    for (const engine::Value turn : state.turns)
        digest << turn;
    digest << std::ranges::count(state.frames, engine::Frame::Status::Faulted, &engine::Frame::status);
    digest << position.decoys.size() +
                  std::ranges::count_if(state.frames, [this](const engine::Frame& frame) {
                      return game::isListedAsWaiting(position, frame);
                  });
    addRequest(digest, position);
    return digest.hash;
}

bool ObservationReplayer::perform(ObservedPosition& played, const game::Entry& entry, game::EntryId id)
{
    m_played = &played;
    const Failure failure = game::perform(played.position, entry, id, *this, m_revisions);
    keepLast(0);
    return !failure;
}

bool ObservationReplayer::play(ObservedPosition& played, const game::Entry& entry, game::EntryId id)
{
    const auto* given = std::get_if<game::Answer>(&entry.operation);
    if (!given)
        return perform(played, entry, id);
    // Answers are most of a journal, and perform() would put each into words.
    game::Position& position = played.position;
    const engine::Request& request = position.request;
    if (request.kind != given->kind || position.compiled->site(request.site).place != given->place)
        return false;
    const bool takesAnyValue =
        request.kind == engine::Request::Kind::Roll || request.kind == engine::Request::Kind::Question;
    if (!takesAnyValue && std::ranges::find(request.options, given->value, &engine::WeightedAnswer::answer) ==
                              request.options.end())
        return false;
    answer(played, given->text.isEmpty() ? given->value : position.textValue(given->text),
           entry.reusesAnswers);
    return true;
}

void ObservationReplayer::answer(ObservedPosition& played, engine::Value value, bool reusesAnswers)
{
    m_played = &played;
    engine::Machine& machine = played.position.machine;
    beginEntry(played.position, {});
    machine.setObserver(this);
    machine.setReusesAnswers(reusesAnswers);
    machine.answer(value);
    played.position.request = machine.run();
    machine.setObserver(nullptr);
    if (const std::vector<engine::Frame> decoys = takeDecoys(); !decoys.empty())
        game::nameTrails(played.position, decoys);
    endEntry();
}

void ObservationReplayer::noted(const engine::Note& note)
{
    const game::Position& position = m_played->position;
    const SiteInfo& site = position.compiled->site(note.site);
    const bool isUntold = site.kind == SiteInfo::Kind::FlowBegan ||
                          (site.kind == SiteInfo::Kind::Changed && note.before == note.value) ||
                          (site.kind == SiteInfo::Kind::Read && site.faceDown);
    if (isUntold || game::isSecret(position, note))
        return;
    Digest digest{m_played->told};
    digest << static_cast<int>(site.kind) << site.place.step.value << site.place.row.value << site.index
           << (site.faceDown ? backOf(position, site.type.index, note.value) : note.value) << note.record;
    if (const engine::Frame* frame =
            site.kind == SiteInfo::Kind::Step ? position.frameOf(note.trail) : nullptr)
        digest << frame->values[engine::Frame::Subject];
    m_played->told = digest.hash;
}

Result<QList<Observation>> observationsOf(const game::Game& game, const std::function<bool()>& isCancelled)
{
    const Error damaged{Tr::tr("A forecast has to replay a game with secrets from its beginning, and the "
                               "journal of “%1” is damaged.")
                            .arg(game.record().name)};
    const std::optional<NumberedEntries> entries = entriesWithoutStandIns(game);
    if (!entries)
        return damaged;
    ObservationReplayer replayer(game.revisions());
    ObservedPosition played{game::Position(game.revisions()(0), 0)};
    QList<Observation> observations;
    for (const auto& [id, entry] : *entries) {
        const auto* answer = std::get_if<game::Answer>(&entry.operation);
        const bool isCard = answer && played.position.request.kind == engine::Request::Kind::Card;
        // A real card may be one that the program had set aside.
        if (isCard && game::mayTurnUp(played.position, answer->value)) {
            game::bringCardTo(played.position, played.position.requestSite().type.index, answer->value, 0);
            played.position.request = played.position.machine.run();
        }
        if (!answer || !game::asksInSecret(played.position)) {
            played.told = 0;
            Observation& seen = observations.emplace_back(Observation{entry, id});
            const bool sawFace =
                isCard && answer->giver == game::Answer::Giver::Player && game::isPeeking(played.position);
            seen.isFaceDownCard = isCard && !sawFace && played.position.requestSite().faceDown;
            if (!trailsIn(seen.entry.operation).isEmpty())
                seen.trails = listedTrails(played.position);
        }
        if (!replayer.play(played, entry, id) || (isCancelled && isCancelled()))
            return damaged;
        observations.last().appearance = played.appearance();
        observations.last().leavesSecretPending = game::asksInSecret(played.position);
    }
    return observations;
}

} // namespace clockmaker::odds
