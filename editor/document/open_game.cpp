#include "editor/document/open_game.h"

#include "core/compile/compiler.h"
#include "core/game/journal/entry_json.h"
#include "core/game/report/put_back.h"
#include "core/game/scene/moves.h"
#include "core/game/scene/scene_of.h"
#include "core/game/trails.h"
#include "core/model/lookup.h"
#include "core/model/naming.h"
#include "core/model/paper_lookup.h"
#include "core/storage/id_matching.h"

#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>
#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace clockmaker {
namespace {

constexpr qint64 sliceMilliseconds = 60;

/// The design without the parts that do not affect a game.
Design playablePartOf(Design design)
{
    design.workedExamples.clear();
    design.analyses = {};
    design.print = {};
    design.dashboard = {};
    for (Flow& flow : design.flows) {
        flow.annotations.clear();
        for (Step& step : flow.steps) {
            step.position.reset();
            forEachJump(step, [](Jump& jump) { jump.arrow = false; });
        }
    }
    return withoutPaper(design);
}

/// Whether anything has been done in it, on any branch, since the gesture that began it.
bool hasBeenPlayed(const game::GameRecord& record)
{
    return std::ranges::any_of(record.entries, [](const game::StoredEntry& stored) {
        const std::optional<game::Entry> entry = game::readEntry(stored.body);
        return stored.parent && !(entry && entry->followsOn);
    });
}

} // namespace

OpenGame::OpenGame(OpenProject& project, QObject* parent) : QObject(parent), m_project(project)
{
    m_nextSlice.setSingleShot(true);
    connect(&m_nextSlice, &QTimer::timeout, this, &OpenGame::playSlice);
    connect(&project.document(), &Document::changed, this, [this] { m_behind.reset(); });
}

scene::Scene OpenGame::currentScene(engine::TrailId wanted)
{
    if (!m_game)
        return {};
    scene::Scene scene = game::sceneOf(*m_game, wanted, isAutoplaying());
    m_tableOdds.addTo(scene, m_game->position());
    return scene;
}

void OpenGame::resume()
{
    if (m_game)
        return;
    QList<GameInfo> games = m_project.games();
    const auto last =
        std::ranges::find(games, GameId{m_project.viewState(u"play/game"_s).toUInt()}, &GameInfo::id);
    if (last != games.end())
        std::rotate(games.begin(), last, last + 1);
    // One damaged game must not shut the player out of the others.
    QStringList refusals;
    for (auto info = games.cbegin(); info != games.cend() && !m_game; ++info) {
        if (const Failure failure = open(info->id))
            refusals << failure->message;
    }
    if (!refusals.isEmpty())
        emit told(refusals.join(u' '));
}

Failure OpenGame::open(GameId id)
{
    Result<game::GameRecord> record = m_project.loadGame(id);
    if (!record)
        return record.error();
    Result<game::Game> opened = game::Game::open(std::move(*record));
    if (!opened)
        return opened.error();
    hold(id, std::move(*opened));
    tellOfLostEntries();
    return {};
}

Failure OpenGame::begin(const QString& name, const game::Begin& how)
{
    Result<game::Game> begun =
        game::Game::begin(name.trimmed().isEmpty() ? unusedName() : name.simplified(),
                          m_project.document().compiled(), QRandomGenerator::global()->generate(), how);
    if (!begun)
        return begun.error();
    take(std::move(*begun));
    return {};
}

Failure OpenGame::beginTrial(const game::Begin& how)
{
    const QString trial = tr("Trial");
    const QRegularExpression givenName(u'^' + QRegularExpression::escape(trial) + uR"(( \d+)?$)"_s);
    const GameId last{m_project.viewState(u"play/trial"_s).toUInt()};
    const Result<game::GameRecord> record = m_project.loadGame(last);
    const bool replaces = record && record->name.contains(givenName) && !hasBeenPlayed(*record);
    QStringList names;
    for (const GameInfo& info : m_project.games())
        names << info.name;
    if (const Failure failure = begin(replaces ? record->name : uniqueName(trial, names, u' '), how))
        return failure;
    if (replaces)
        m_project.removeGame(last);
    m_project.setViewState(u"play/trial"_s, QString::number(m_id.value));
    return {};
}

void OpenGame::take(game::Game game)
{
    const GameId id = m_project.addGame(game.record());
    m_id = id;
    m_project.setViewState(sidesKey(), {});
    m_project.setViewState(foreignGameKey(id), {});
    hold(id, std::move(game));
}

Failure OpenGame::rename(const QString& name)
{
    if (!m_game || name.trimmed().isEmpty())
        return Error{tr("A game needs a name.")};
    m_game->rename(name.simplified());
    saveAndShow();
    return {};
}

void OpenGame::remove()
{
    m_project.removeGame(m_id);
    hold({}, std::nullopt);
    resume();
}

QString OpenGame::unusedName() const
{
    const QList<GameInfo>& games = m_project.games();
    for (qsizetype number = games.size() + 1;; ++number) {
        const QString name = tr("Game %1").arg(number);
        if (std::ranges::find(games, name, &GameInfo::name) == games.end())
            return name;
    }
}

Failure OpenGame::play(const game::GameOperation& operation)
{
    if (!m_game)
        return Error{tr("No game has been started.")};
    if (m_autoplay)
        return Error{tr("The program is playing. Stop it first.")};
    if (const Failure failure = m_game->play(operation))
        return failure;
    afterGesture();
    return {};
}

Failure OpenGame::make(const scene::Move& move)
{
    if (!m_game)
        return Error{tr("No game has been started.")};
    if (m_autoplay)
        return Error{tr("The program is playing. Stop it first.")};
    const auto* next = std::get_if<scene::NextTurn>(&move);
    if (const Failure failure =
            game::makeMove(*m_game, next ? scene::Move(scene::NextTurn{next->clock, m_sides.all}) : move))
        return failure;
    afterGesture();
    return {};
}

bool OpenGame::attempt(const game::GameOperation& operation)
{
    const Failure failure = play(operation);
    if (failure)
        emit told(failure->message);
    return !failure;
}

bool OpenGame::attempt(const scene::Move& move)
{
    const Failure failure = make(move);
    if (failure)
        emit told(failure->message);
    return !failure;
}

void OpenGame::closeEveryTrail()
{
    if (!m_game)
        return;
    stopAutoplay();
    // The trail with the pending request is closed last, so that no other can run and fork again.
    QList<engine::TrailId> trails;
    for (const game::Trail& trail : game::trailsOf(m_game->position()))
        trails.insert(trail.id == m_game->position().request.trail ? trails.size() : 0, trail.id);
    bool followsOn = false;
    for (const engine::TrailId trail : std::as_const(trails)) {
        if (!m_game->play(game::CloseTrail{trail}, followsOn))
            followsOn = true;
    }
    afterGesture();
}

void OpenGame::roll()
{
    if (m_game && m_game->position().request.wantsAnswer())
        attempt(m_game->assumedAnswer());
}

void OpenGame::goTo(game::EntryId moment)
{
    if (!m_game || !moment)
        return;
    m_autoplay.reset();
    if (!m_rewoundFrom)
        m_rewoundFrom = m_game->position();
    m_game->goTo(moment);
    m_putBack = game::whatToPutBack(*m_rewoundFrom, m_game->position());
    saveAndShow();
    tellOfLostEntries();
}

void OpenGame::undo()
{
    if (m_game)
        goTo(m_game->momentBefore(m_game->lastGesture()));
}

void OpenGame::redo()
{
    if (m_game)
        goTo(m_game->nextMoment());
}

bool OpenGame::canUndo() const
{
    return m_game && !m_autoplay && m_game->momentBefore(m_game->lastGesture());
}

bool OpenGame::canRedo() const
{
    return m_game && !m_autoplay && m_game->nextMoment();
}

void OpenGame::takeFreshDice()
{
    attempt(game::FreshDice{QRandomGenerator::global()->generate()});
}

void OpenGame::setSides(const game::Sides& sides)
{
    m_sides = sides;
    const QJsonObject stored{{u"all"_s, sides.all},
                             {u"dice"_s, sides.dice},
                             {u"sides"_s, QJsonArray::fromStringList(sides.named)}};
    m_project.setViewState(sidesKey(),
                           QString::fromUtf8(QJsonDocument(stored).toJson(QJsonDocument::Compact)));
    if (m_game)
        afterGesture();
}

void OpenGame::autoplay(game::Autoplay::Reach reach, const game::Sides& sides)
{
    if (!m_game)
        return;
    m_rewoundFrom.reset();
    m_putBack.reset();
    m_autoplay.emplace(reach, sides);
    playSlice();
}

void OpenGame::stopAutoplay()
{
    if (std::exchange(m_autoplay, std::nullopt))
        emit changed();
}

bool OpenGame::isBehindDesign() const
{
    if (!m_game)
        return false;
    if (const int revision = m_game->position().revision; !m_behind || m_behind->first != revision) {
        const Design& played = m_game->compiled().design;
        const Design& present = m_project.document().design();
        m_behind = {revision, playablePartOf(played) !=
                                  playablePartOf(isForeign() ? withIdsOf(played, present) : present)};
    }
    return m_behind->second;
}

std::shared_ptr<const CompiledDesign> OpenGame::designToAdopt() const
{
    const Document& document = m_project.document();
    return isForeign() ? compile(withIdsOf(m_game->compiled().design, document.design()))
                       : document.compiled();
}

Place OpenGame::placeInDesign(const Place& place) const
{
    if (!isForeign())
        return place;
    const Design& present = m_project.document().design();
    const Design matched = withIdsOf(m_game->compiled().design, present);
    const int flow = indexOfId(matched.flows, place.flow);
    const int step = flow < 0 ? -1 : indexOfId(matched.flows[flow].steps, place.step);
    if (step < 0)
        return {};
    const Step& found = present.flows[flow].steps[step];
    return {present.flows[flow].id, found.id,
            found.rows.value(indexOfId(matched.flows[flow].steps[step].rows, place.row)).id};
}

Failure OpenGame::adoptDesign()
{
    if (!m_game)
        return Error{tr("No game has been started.")};
    m_autoplay.reset();
    if (const Failure failure = m_game->adopt(designToAdopt()))
        return failure;
    afterGesture();
    return {};
}

void OpenGame::hold(GameId id, std::optional<game::Game> game)
{
    m_id = id;
    m_game = std::move(game);
    m_autoplay.reset();
    m_rewoundFrom.reset();
    m_putBack.reset();
    m_behind.reset();
    const QJsonDocument stored = QJsonDocument::fromJson(m_project.viewState(sidesKey()).toUtf8());
    m_sides = {stored["all"_L1].toBool(), stored["sides"_L1].toVariant().toStringList(),
               stored["dice"_L1].toBool()};
    m_project.setViewState(u"play/game"_s, QString::number(id.value));
    emit changed();
}

void OpenGame::afterGesture()
{
    autoplay(game::Autoplay::Reach::Answers, m_sides);
}

void OpenGame::playSlice()
{
    if (!m_autoplay)
        return;
    QElapsedTimer slice;
    slice.start();
    std::optional<game::Autoplay::Stop> stop;
    while (!stop && slice.elapsed() < sliceMilliseconds)
        stop = m_autoplay->advance(*m_game);
    if (stop)
        m_autoplay.reset();
    else
        m_nextSlice.start();
    saveAndShow();
    if (const QString why = stop ? game::Autoplay::explain(*stop) : QString(); !why.isEmpty())
        emit told(why);
}

void OpenGame::saveAndShow()
{
    m_project.saveGame(m_id, m_game->record());
    emit changed();
}

void OpenGame::tellOfLostEntries()
{
    if (const auto lost = static_cast<int>(m_game->lostEntries()); lost > 0)
        emit told(tr("The last %n line(s) of the journal could not be played again, so the game stands where "
                     "they began. Nothing has left the file.",
                     nullptr, lost));
}

bool OpenGame::isForeign() const
{
    return m_game && !m_project.viewState(foreignGameKey(m_id)).isEmpty();
}

QString OpenGame::sidesKey() const
{
    return u"play/sides/%1"_s.arg(m_id.value);
}

} // namespace clockmaker
