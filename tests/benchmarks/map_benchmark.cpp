// Times a bot's turn on a map of 1,000 spaces: each of ten armies picks the nearest of 300 enemy spaces, and
// marches towards it.

#include "core/compile/compiler.h"
#include "core/engine/assumed_answer.h"
#include "core/formats/text_form/text_form.h"
#include "core/game/game.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTextStream>

#include <algorithm>

using namespace clockmaker;

namespace {

constexpr int mapWidth = 40;
constexpr int mapHeight = 25;
constexpr int armyCount = 10;
constexpr int turnsTimed = 100;

/// Each turn the going gets worse on some roads, so that no search is left over from the last.
constexpr auto marchingRules = R"yaml(clockmaker: 2
sheets:
  - {name: spaces, columns: [{name: enemy, type: yes/no}], records: [%1]}
  - name: roads
    kind: links
    of: spaces
    cost: days
    columns: [{name: days}, {name: rough, type: yes/no}]
    records: [%2]
  - {name: armies, columns: [{name: here, type: spaces}], records: [%3]}
clocks: [{name: day, phases: [{title: March, flow: march}]}]
flows:
  - name: march
    steps:
      - step: 1
        kind: each
        among: armies
        as: army
        effects: [{add: 1, to: days, for each: roads, where: days = turn()}]
        do: 2
      - step: 2
        kind: pick
        among: spaces
        as: goal
        where: enemy
        priorities: [{least: "distance(roads where not rough, army.here, goal)"}]
        rows:
          - effects:
              - {set: army.here, to: "toward(roads where not rough, army.here, goal)"}
              - {set: army.here.enemy, to: no}
)yaml";

/// A grid with diagonals, so that most spaces have six neighbours.
QByteArray marchingDesign()
{
    dice::Generator random(1);
    QStringList spaces;
    QStringList roads;
    const auto join = [&](int first, int second) {
        const auto days = 1 + random.below(3);
        const bool isRough = random.below(10) == 0;
        roads << QString("{first: S%1, second: S%2, days: %3, rough: %4}")
                     .arg(first)
                     .arg(second)
                     .arg(days)
                     .arg(isRough ? "yes" : "no");
    };
    for (int space = 0; space < mapWidth * mapHeight; ++space) {
        spaces << QString("{name: S%1, enemy: %2}").arg(space).arg(space % mapWidth >= 28 ? "yes" : "no");
        if (space % mapWidth > 0)
            join(space, space - 1);
        if (space >= mapWidth)
            join(space, space - mapWidth);
        if (space % mapWidth > 0 && space >= mapWidth)
            join(space, space - mapWidth - 1);
    }
    QStringList armies;
    for (int army = 0; army < armyCount; ++army)
        armies << QString("{name: A%1, here: S%2}").arg(army).arg((2 * army * mapWidth) + 1);
    return QString(marchingRules).arg(spaces.join(", "), roads.join(", "), armies.join(", ")).toUtf8();
}

double millisecondsOf(const auto& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void reportTurns(const QString& what, const auto& playTurn)
{
    QList<double> times;
    for (int turn = 0; turn < turnsTimed; ++turn)
        times << millisecondsOf(playTurn);
    std::ranges::sort(times);
    QTextStream(stdout) << what << ": median " << QString::number(times[times.size() / 2], 'f', 2)
                        << " ms, worst " << QString::number(times.last(), 'f', 2) << " ms\n";
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const Result<Design> design = readDesign(marchingDesign());
    if (!design)
        qFatal("%s", qPrintable(design.error().toString()));
    std::shared_ptr<const CompiledDesign> compiled;
    const double compiling = millisecondsOf([&] { compiled = compile(*design); });
    if (!compiled->problems.isEmpty())
        qFatal("%s", qPrintable(compiled->problems.first().message));
    QTextStream(stdout) << "Compiling the map: " << QString::number(compiling, 'f', 1) << " ms\n";

    engine::Machine machine(compiled->program);
    dice::Generator generator(1);
    machine.beginGame();
    reportTurns("A turn on the engine", [&] {
        for (const engine::Request* request = &machine.run(); request->wantsAnswer();
             request = &machine.run())
            machine.answer(engine::assumedAnswer(*request, generator));
        machine.nextTurn();
    });

    Result<game::Game> played = game::Game::begin("March", compiled, 1);
    if (!played)
        qFatal("%s", qPrintable(played.error().toString()));
    reportTurns("A turn of a game, with its story and snapshot", [&] {
        Failure failure;
        while (!failure && played->position().request.wantsAnswer())
            failure = played->play(played->assumedAnswer());
        if (failure || played->play(game::NextTurn{}))
            qFatal("The game has stopped.");
    });
    if (played->position().countFrames(engine::Frame::Status::Faulted) > 0)
        qFatal("A trail has paused.");
    return 0;
}
