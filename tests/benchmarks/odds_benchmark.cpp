// Exact odds and simulation, beside their peers. inkjs needs `npm install` in tests/benchmarks/inkjs, and
// dicelab is Debian's package. A peer that is missing is left out.

#include "core/analysis/expression_distribution.h"
#include "core/dice/generator.h"
#include "core/model/lookup.h"
#include "core/odds/solver.h"
#include "core/storage/design_source.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QProcess>
#include <QTextStream>

#include <algorithm>
#include <array>
#include <limits>

using namespace clockmaker;

namespace {

constexpr auto folder = CLOCKMAKER_SOURCE_DIR "/tests/benchmarks/";

template <class Work>
double bestSeconds(int tries, Work work)
{
    double best = std::numeric_limits<double>::infinity();
    for (int attempt = 0; attempt < tries; ++attempt) {
        QElapsedTimer timer;
        timer.start();
        work();
        best = std::min(best, static_cast<double>(timer.nsecsElapsed()) / 1e9);
    }
    return best;
}

void report(const QString& what, double figure, const QString& unit)
{
    QTextStream(stdout) << what.leftJustified(60)
                        << QString::number(figure, 'f', figure < 100 ? 2 : 0).rightJustified(12) << ' '
                        << unit << Qt::endl;
}

std::optional<QString> outputOf(const QString& program, const QStringList& arguments,
                                const QByteArray& input = {})
{
    constexpr int patience = 10'000;
    QProcess process;
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    if (process.waitForFinished(patience) && process.exitCode() == 0)
        return QString::fromUtf8(process.readAllStandardOutput());
    QTextStream(stdout) << program
                        << (process.state() == QProcess::Running ? " gave no answer in 10 s"
                                                                 : " is missing, or failed")
                        << Qt::endl;
    process.kill();
    process.waitForFinished();
    return std::nullopt;
}

double peakMegabytes()
{
    QFile status("/proc/self/status");
    status.open(QIODevice::ReadOnly);
    return QString::fromLatin1(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024;
}

odds::Experiment experimentOn(const Design& design, const QString& flow, odds::Scenario scenario)
{
    scenario.flow = findByName(design.flows, flow)->id;
    return *odds::prepare(design, scenario);
}

/// Returns the steps and the score, added up so that neither can be optimised away.
std::pair<std::int64_t, std::int64_t> skirmishByHand(std::int64_t games)
{
    std::int64_t steps = 0;
    std::int64_t score = 0;
    for (std::int64_t game = 1; game <= games; ++game) {
        dice::Generator generator(1, game);
        const auto roll = [&generator](int sides) { return generator.below(sides) + 1; };
        for (int step = 1; step != 0; ++steps) {
            switch (step) {
            case 1: step = roll(6) <= 3 ? 2 : 3; break;
            case 2: --score, step = roll(10) <= 7 ? 4 : 1; break;
            case 3: ++score, step = roll(6) <= 4 ? 4 : 2; break;
            case 4: step = roll(6) + roll(6) >= 10 ? 5 : 1; break;
            default: step = 0; break;
            }
        }
    }
    return {steps, score};
}

void skirmish()
{
    constexpr std::int64_t games = 1'000'000;
    const odds::Experiment experiment = experimentOn(loadDesign(QString(folder) + "skirmish.yaml")->design,
                                                     "skirmish", {.measures = {{{"steps"}}, {{"score"}}}});
    double mean = 0;
    const auto rate = [&](int threads, std::int64_t runs, int tries) {
        return static_cast<double>(runs) / bestSeconds(tries, [&] {
                   mean = odds::solve(experiment, {.simulates = true, .runs = runs, .threads = threads})
                              ->measures[0]
                              .mean->value;
               });
    };
    rate(2, games / 100, 1);
    const double memoryAtFirst = peakMegabytes();
    const double two = rate(2, games, 5);
    const double one = rate(1, games, 5);
    report("Skirmish, one core", one, QString("games/s, mean steps %1").arg(mean));
    report("Skirmish, two cores", two, "games/s");
    report("  against one core", two / one, "times");
    report("  peak memory, after 10,000 runs", memoryAtFirst, "MB");
    report("  peak memory, after 1,000,000 runs", peakMegabytes(), "MB");

    std::pair<std::int64_t, std::int64_t> totals;
    const double byHand = games / bestSeconds(5, [&] { totals = skirmishByHand(games); });
    report("Skirmish, a C++ loop", byHand,
           QString("games/s, mean steps %1, score %2")
               .arg(static_cast<double>(totals.first) / games)
               .arg(static_cast<double>(totals.second) / games));
    report("  against Clockmaker on one core", byHand / one, "times");
    if (const std::optional<QString> ink = outputOf("node", {QString(folder) + "inkjs/skirmish.cjs"})) {
        report("Skirmish, inkjs", ink->section(u' ', 0, 0).toDouble(),
               "games/s, mean steps " + ink->section(u' ', 1).left(5));
        report("  Clockmaker on one core against it", one / ink->section(u' ', 0, 0).toDouble(), "times");
    }
    report("Skirmish, exact", 1000 * bestSeconds(3, [&] { odds::solve(experiment); }), "ms");
}

void campaign()
{
    const Design design = loadDesign("example:six-nations")->design;
    double first = 0;
    const double all = bestSeconds(3, [&] {
        QElapsedTimer timer;
        timer.start();
        first = 0;
        const odds::SolverCallbacks callbacks{.estimated = [&](const odds::Odds&) {
            first = first > 0 ? first : static_cast<double>(timer.elapsed());
        }};
        odds::solve(
            experimentOn(design, "negotiations", {.turns = 12, .measures = {{{"level = 6"}, {"relations"}}}}),
            {}, callbacks);
    });
    report("Six nations: 10,000 runs of 12 turns, after a search for exact odds", all, "s");
    report("  first estimate", first, "ms");
}

/// The six nations as they are drawn now, against the design of version 1, in turns so that both meet the
/// same load.
void redrawn()
{
    constexpr std::int64_t runs = 2'000;
    const std::array designs{
        loadDesign(CLOCKMAKER_SOURCE_DIR "/resources/examples/version-1/six-nations.yaml")->design,
        loadDesign("example:six-nations")->design};
    const odds::Scenario twelveTurns{.turns = 12, .measures = {{{"level = 6"}, {"relations"}}}};
    for (const bool isWholeGame : {false, true}) {
        std::array<double, 2> rates{};
        for (std::size_t attempt = 0; attempt < 10; ++attempt) {
            const Design& design = designs.at(attempt % 2);
            const odds::Experiment experiment = isWholeGame
                                                    ? *odds::prepare(design, twelveTurns)
                                                    : experimentOn(design, "negotiations", twelveTurns);
            std::int64_t played = 0;
            const double seconds = bestSeconds(1, [&] {
                played = odds::solve(experiment, {.simulates = true, .runs = runs, .threads = 1})->runs;
            });
            rates.at(attempt % 2) = std::max(rates.at(attempt % 2), static_cast<double>(played) / seconds);
        }
        const QString what = isWholeGame ? "a whole game" : "negotiations";
        report(QString("Six nations, %1, 12 turns, version 1").arg(what), rates[0], "runs/s");
        report("  as drawn now", rates[1], "runs/s");
        report("  against version 1", rates[1] / rates[0], "times");
    }
}

/// This program against the first release, whose path is in CLOCKMAKER_FIRST_RELEASE, each with its own six
/// nations.
void againstFirstRelease()
{
    const std::array programs{qEnvironmentVariable("CLOCKMAKER_FIRST_RELEASE", "clockmaker-0.1"),
                              QCoreApplication::applicationDirPath() + "/../app/clockmaker"};
    for (const QString what : {"--flow negotiations", "--whole-game"}) {
        const QStringList arguments =
            QString("odds example:six-nations %1 --turns 12 --runs 3000 --measure wars")
                .arg(what)
                .split(u' ');
        std::array<QList<double>, 2> seconds;
        for (std::size_t attempt = 0; attempt < 10; ++attempt) {
            bool ran = false;
            seconds.at(attempt % 2) << bestSeconds(
                1, [&] { ran = outputOf(programs.at(attempt % 2), arguments).has_value(); });
            if (!ran)
                return;
        }
        report(QString("Six nations, %1, the first release").arg(what), std::ranges::min(seconds[0]), "s");
        report("  now", std::ranges::min(seconds[1]), "s");
        report("  against the first release", std::ranges::min(seconds[0]) / std::ranges::min(seconds[1]),
               "times");
    }
}

void exactFlows()
{
    struct Case {
        QString example;
        QString flow;
        odds::Scenario scenario;
    };
    const QList<Assignment> melee{{{"dice"}, {"6"}}, {{"enemy_dice"}, {"2"}}};
    const QList<Case> cases{
        {"frontier-patrol", "event", {.measures = {{{"warriors_fought"}}}}},
        {"six-nations", "contest", {.set = {{{"die"}, {"8"}}, {{"influence"}, {"4"}}}}},
        {"hit-sheets", "melee", {.set = melee}},
        {"hit-sheets",
         "desertion",
         {.set = {{{"hits"}, {"21"}}, {{"lt"}, {"4"}}}, .measures = {{{"fled"}}, {{"carried"}}}}},
        {"air-defence", "aaa", {}},
    };
    for (const Case& each : cases) {
        const double seconds = bestSeconds(5, [&each] {
            odds::solve(
                experimentOn(loadDesign("example:" + each.example)->design, each.flow, each.scenario));
        });
        report(QString("Exact, with loading: %1 %2").arg(each.example, each.flow), 1000 * seconds, "ms");
    }
}

void exactDice()
{
    const QList<std::pair<QString, QByteArray>> cases{{"100d6", "sum(100#d6)"},
                                                      {"50d20kh10", "sum(keep high 10 (50#d20))"}};
    for (const auto& each : cases) {
        report(each.first + ", exact",
               1000 * bestSeconds(5, [&each] { static_cast<void>(distributionOf(each.first)); }), "ms");
        std::optional<QString> answer;
        const double seconds = bestSeconds(1, [&] { answer = outputOf("dicelab", {"--calc"}, each.second); });
        if (answer)
            report("  dicelab, in decimals", 1000 * seconds, "ms");
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList chosen = QCoreApplication::arguments().mid(1);
    const QList<std::pair<QString, void (*)()>> parts{
        {"skirmish", skirmish},           {"campaign", campaign}, {"redrawn", redrawn},
        {"release", againstFirstRelease}, {"flows", exactFlows},  {"dice", exactDice}};
    for (const auto& [name, run] : parts) {
        if (chosen.isEmpty() || chosen.contains(name))
            run();
    }
}
