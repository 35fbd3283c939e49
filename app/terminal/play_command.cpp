#include "app/commands/command.h"
#include "app/commands/design_options.h"
#include "app/commands/saved_game.h"
#include "app/terminal/terminal_player.h"
#include "core/base/tr.h"
#include "core/compile/compiler.h"
#include "core/game/autoplay.h"
#include "core/game/trails.h"
#include "core/model/lookup.h"
#include "core/storage/backups.h"
#include "core/storage/design_source.h"

namespace clockmaker {
namespace {

constexpr qint64 mostTurnsAsked = 1'000'000;

/// Saves a game to the project that `--game` names, with backups. Does nothing without that option.
class GameStore {
public:
    ~GameStore()
    {
        if (m_file)
            m_backups.beforeClosing(*m_file);
    }

    Failure open(const Invocation& call, const DesignSource& source)
    {
        if (!call.has("game"))
            return {};
        if (source.kind != DesignSource::Kind::Project)
            return Error{Tr::tr("--game needs a project. Make one with “clockmaker import”."), source.file};
        if (call.value("game").trimmed().isEmpty())
            return Error{Tr::tr("A game needs a name.")};
        auto project = ProjectFile::load(source.file, ProjectFile::Access::Write);
        if (!project)
            return project.error().asError();
        m_file = std::move(project->file);
        const GameInfo* found = findByName(project->overview.games, call.value("game"));
        m_isKnown = found != nullptr;
        m_id = found ? found->id : unusedId(project->overview.games);
        return {};
    }

    bool hasGame() const { return m_isKnown; }

    Result<game::Game> load()
    {
        Result<game::Game> game = openSavedGame(*m_file, m_id);
        if (game)
            remember(game->record());
        return game;
    }

    Failure save(const game::GameRecord& record)
    {
        if (!m_file || (record.head == m_head && record.entries.size() == m_entries))
            return {};
        m_backups.beforeChange(*m_file);
        if (const Failure failure = m_file->write({writeOfGame(m_id, record, m_revisions, m_entries)}))
            return failure;
        remember(record);
        return {};
    }

private:
    void remember(const game::GameRecord& record)
    {
        m_revisions = record.revisions.size();
        m_entries = record.entries.size();
        m_head = record.head;
    }

    std::unique_ptr<ProjectFile> m_file;
    BackupSchedule m_backups;
    GameId m_id;
    bool m_isKnown = false;
    qsizetype m_revisions = 0;
    qsizetype m_entries = 0;
    game::EntryId m_head;
};

Result<QList<std::int64_t>> givenDice(const Invocation& call)
{
    QList<std::int64_t> dice;
    for (const QString& word : call.values("dice").join(u',').split(u',', Qt::SkipEmptyParts)) {
        bool isNumber = false;
        dice << word.trimmed().toLongLong(&isNumber);
        if (!isNumber)
            return Error{Tr::tr("--dice takes whole numbers with commas between them, not “%1”.").arg(word)};
    }
    return dice;
}

Result<game::Start> startOfFlow(const Invocation& call, const game::Position& opening, FlowId flow)
{
    game::Start start{.flow = flow};
    const Type type{Type::Kind::Record, findById(opening.symbols().flows, flow)->subjectTable};
    if (type.index < 0 && call.has("for"))
        return Error{Tr::tr("--for: this flow does not run for a record.")};
    if (type.index < 0)
        return start;
    const Result<engine::Value> subject = call.has("for")
                                              ? parseValue(opening.words(), type, {call.value("for")})
                                              : opening.records(type.index).value(0, engine::none);
    if (!subject)
        return Error{"--for: " + subject.error().message, call.operand()};
    start.subject = *subject;
    return start;
}

Result<game::Game> beginGame(const Invocation& call, Design design)
{
    const Result<FlowId> flow = chosenFlow(call, design);
    if (!flow)
        return flow.error();
    if (const Failure failure = applyAssignments(call, design, *flow))
        return *failure;
    const Result<std::uint64_t> seed = call.seed();
    if (!seed)
        return seed.error();
    const game::Position opening(compile(design), 0);
    game::Begin how;
    if (*flow) {
        const Result<game::Start> start = startOfFlow(call, opening, *flow);
        if (!start)
            return start.error();
        how.only = *start;
    } else if (call.has("for")) {
        return Error{Tr::tr("--for needs --flow.")};
    }
    return game::Game::begin(call.value("game"), opening.compiled, *seed, how,
                             game::Game::Secrets::LeftToCaller);
}

/// A game that has begun keeps its seed, its settings and its flow.
Result<game::Game> continueGame(const Invocation& call, GameStore& store)
{
    Result<game::Game> opened = store.load();
    if (opened && (call.has("seed") || call.has("set") || call.has("flow")))
        call.err() << printable(Tr::tr("“%1” has already begun, so --seed, --set and --flow change nothing.")
                                    .arg(call.value("game")))
                   << '\n';
    return opened;
}

ExitStatus reportFaults(const Invocation& call, const DesignSource& source, const game::Game& game)
{
    ExitStatus status = ExitStatus::Done;
    for (const game::Trail& trail : game::trailsOf(game.position())) {
        if (trail.status == game::Trail::Status::Paused)
            status = call.fail(source.errorAt(trail.place, trail.condition), ExitStatus::DesignErrors);
    }
    return status;
}

ExitStatus runPlay(Invocation& call)
{
    const Result<DesignSource> source = loadDesign(call.operand());
    if (!source)
        return call.fail(source.error());
    const Result<QList<std::int64_t>> dice = givenDice(call);
    const auto turns = call.number("turns", 1, mostTurnsAsked);
    if (!dice || !turns)
        return call.fail(dice ? turns.error() : dice.error());
    GameStore store;
    if (const Failure failure = store.open(call, *source))
        return call.fail(*failure);
    Result<game::Game> game = store.hasGame() ? continueGame(call, store) : beginGame(call, source->design);
    if (!game)
        return call.fail(game.error());

    // A turn that is under way, or that a new game has just begun, is the first of those to be played.
    TerminalOptions options{*dice, call.has("auto"), {}, turns->has_value()};
    const bool midTurn = !store.hasGame() || game->position().request.wantsAnswer();
    if (*turns || options.automatic)
        options.lastTurn =
            game->position().turn() + turns->value_or(game::Autoplay::mostTurns) - (midTurn ? 1 : 0);
    const game::EntryId from =
        midTurn || !options.automatic
            ? game->lastMove()
            : game::EntryId{static_cast<std::uint32_t>(game->record().entries.size() + 1)};
    Transcript transcript(call.wantsJson() ? nullptr : &call.out(), from, call.wantsJson());
    QTextStream& talk = call.wantsJson() ? call.err() : call.out();
    const auto save = [&] { return store.save(game->record()); };
    if (Failure failure = playInTerminal(*game, transcript, call.in(), talk, options, save)) {
        failure->file = source->file;
        return call.fail(*failure);
    }
    if (call.wantsJson())
        call.printJson(transcript.json(*game));
    else if (game->position().state().over)
        call.out() << '\n' << Tr::tr("The game is over.") << '\n';
    return reportFaults(call, *source, *game);
}

} // namespace

Command playCommand()
{
    return {
        .name = "play",
        .operands = "FILE",
        .summary = Tr::tr("Plays in the terminal."),
        .options = {flowOption(),
                    {"for", Tr::tr("The record that the flow runs for; otherwise the first of its sheet."),
                     "RECORD"},
                    setOption(),
                    {"seed", Tr::tr("Gives the same dice every time."), "N"},
                    {"dice", Tr::tr("One value a die, in order; then the seed takes over."), "3,5,1"},
                    {"auto", Tr::tr("Answers by the assumed odds.")},
                    {"turns", Tr::tr("Stops after this many more turns."), "N"},
                    {"game", Tr::tr("Starts or continues this game in a project, saving each step."), "NAME"},
                    jsonOption()},
        .run = runPlay};
}

} // namespace clockmaker
