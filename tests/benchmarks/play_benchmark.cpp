// Times an answer by key in the real Play mode, and reopening and rewinding a game of 100,000 answers.

#include "core/compile/compiler.h"
#include "core/game/scene/scene_of.h"
#include "core/storage/design_source.h"
#include "core/storage/project_file.h"
#include "editor/document/open_game.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/play/play_mode.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QTemporaryDir>
#include <QTest>
#include <QTextStream>

#include <algorithm>

using namespace clockmaker;

namespace {

constexpr int longGameAnswers = 100'000;

/// Includes the layout and the painting that follow.
template <class Work>
double millisecondsFor(Work work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    for (int round = 0; round < 3; ++round)
        QApplication::processEvents();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void report(const QString& what, QList<double> times)
{
    std::ranges::sort(times);
    const auto at = [&times](qsizetype percent) {
        return QString::number(times[(times.size() - 1) * percent / 100], 'f', 1);
    };
    QTextStream(stdout) << what << ": median " << at(50) << " ms, 95% " << at(95) << " ms, worst " << at(100)
                        << " ms\n";
}

/// Nothing when the game can go no further. Trails are closed down to six, as a player would.
std::optional<game::GameOperation> nextOperation(const game::Game& game)
{
    const engine::State& state = game.position().state();
    if (game.position().request.wantsAnswer())
        return game.assumedAnswer();
    if (state.over)
        return {};
    if (state.frames.size() > 6)
        return game::CloseTrail{state.frames.front().trail};
    if (state.frames.empty() && game.compiled().program.clocks.front().sequence < 0)
        return game::Start{.flow = game.compiled().design.flows.first().id};
    return game::NextTurn{.assumeEvents = true};
}

struct Table {
    explicit Table(const QString& path)
        : project(std::move(*OpenProject::open(path))), game(*project), mode(game)
    {
        mode.resize(1298, 720);
        mode.show();
        mode.activateWindow();
    }

    std::unique_ptr<OpenProject> project;
    OpenGame game;
    PlayMode mode;
};

/// One of the answers that the prompt takes, at random. The last key is needed only by some.
QString keysFor(const scene::Prompt& prompt, dice::Generator& generator)
{
    using enum scene::Prompt::Kind;
    switch (prompt.kind) {
    case YesOrNo: return generator.below(2) == 0 ? "y" : "n";
    case Choice:
    case List:
        return QString::fromStdString(prompt.offers[generator.below(std::ssize(prompt.offers))].key) + '\r';
    case Number:
    case Words: return "1\r";
    default: return " ";
    }
}

/// The time of the key that moved the game on, if one did.
std::optional<double> timeKeys(Table& table, const QString& keys)
{
    const game::EntryId before = table.game.game()->record().head;
    for (const QChar key : keys) {
        const double time =
            millisecondsFor([&] { QTest::keyClick(table.mode.focusWidget(), key.toLatin1()); });
        if (table.game.game()->record().head != before)
            return time;
    }
    return {};
}

/// What has no key, such as a turn in which the events are asked about, is played directly and timed alike.
void timeAnswers(const QString& what, Table& table)
{
    QList<double> times;
    int byKey = 0;
    dice::Generator generator(1);
    while (times.size() < 300) {
        const game::Game& game = *table.game.game();
        const std::optional<game::GameOperation> operation = nextOperation(game);
        if (!operation) {
            table.game.take(*game::Game::begin("Benchmark", game.position().compiled, times.size()));
            QApplication::processEvents();
            continue;
        }
        const bool hasKey =
            game.position().request.wantsAnswer() ||
            (std::holds_alternative<game::NextTurn>(*operation) && game.position().state().frames.empty());
        const std::optional<double> time =
            hasKey ? timeKeys(table, keysFor(game::sceneOf(game).prompt, generator)) : std::nullopt;
        byKey += time ? 1 : 0;
        times << (time ? *time : millisecondsFor([&] { table.game.attempt(*operation); }));
    }
    report(QString("An answer, %1 (%2 of %3 by key)").arg(what).arg(byKey).arg(times.size()), times);
}

QString projectWith(const QTemporaryDir& folder, const QString& example, int answers)
{
    const Design design = loadDesign("example:" + example)->design;
    game::Game game = *game::Game::begin("Benchmark", compile(design), 1);
    for (int given = 0; given < answers;) {
        const game::GameOperation operation = nextOperation(game).value();
        given += std::holds_alternative<game::Answer>(operation) ? 1 : 0;
        if (game.play(operation))
            qFatal("A deed was refused.");
    }
    const QString path = folder.filePath(example + QString::number(answers) + ".clockmaker");
    if (ProjectFile::create(
            path, {DesignWrite{difference({}, design), design.lastId}, writeOfGame({1}, game.record())}))
        qFatal("The project could not be written.");
    return path;
}

} // namespace

int main(int argc, char** argv)
{
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    applyTheme(Theme::light());
    const QTemporaryDir folder;
    for (const char* example : {"paragraph-battle", "fort-defence", "air-defence", "insurgents"}) {
        Table table(projectWith(folder, example, 0));
        QApplication::processEvents();
        timeAnswers(example, table);
    }

    const QString path = projectWith(folder, "paragraph-battle", longGameAnswers);
    std::optional<Table> table;
    QList<double> times;
    for (int round = 0; round < 5; ++round) {
        table.reset();
        times << millisecondsFor([&] { table.emplace(path); });
    }
    const QList<game::EntryId> line = table->game.game()->line();
    QTextStream(stdout) << longGameAnswers << " answers in " << line.size() << " entries, "
                        << QFileInfo(path).size() / 1'000'000 << " MB\n";
    report("Reopening it", times);
    timeAnswers("at its end", *table);
    times.clear();
    dice::Generator generator(1);
    for (int round = 0; round < 100; ++round)
        times << millisecondsFor([&] { table->game.goTo(line[generator.below(line.size())]); });
    report("Rewinding it", times);
}
