// Times a turn with its repaint in the real Campaign mode, and opening a campaign of 1,000 turns.

#include "core/game/dashboard/set_up.h"
#include "core/storage/design_source.h"
#include "editor/campaign/campaign_mode.h"
#include "editor/campaign/page_view.h"
#include "editor/document/open_game.h"
#include "editor/kit/widgets/current_theme.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QTemporaryDir>
#include <QTextStream>

#include <algorithm>

using namespace clockmaker;
using namespace clockmaker::campaign;

namespace {

constexpr QSize modeSize(1298, 719);
constexpr int longCampaignTurns = 1000;

/// Until the program has stopped playing, and the layout and painting that follow are done.
void settle(const OpenGame& game)
{
    while (game.isAutoplaying())
        QApplication::processEvents();
    for (int round = 0; round < 3; ++round)
        QApplication::processEvents();
}

void report(const QString& what, QList<double> times)
{
    std::ranges::sort(times);
    QTextStream(stdout) << what << ": median " << QString::number(times[times.size() / 2], 'f', 1)
                        << " ms, worst " << QString::number(times.last(), 'f', 1) << " ms\n";
}

game::Game campaignOf(const Document& document, qsizetype nations)
{
    const PageValues opening(
        std::make_shared<const BoundPage>(document.compiled(), document.design().dashboard->pages.first()),
        game::Position(document.compiled(), 0));
    return *game::Game::begin("Benchmark", document.compiled(), 1,
                              *beginningOf(resized(setUpOf(opening), nations, opening), opening));
}

void timeTurns(const Design& design, qsizetype nations, int turns)
{
    const OpenProject::Opened project = OpenProject::create(design);
    OpenGame game(**project);
    game.take(campaignOf((*project)->document(), nations));
    CampaignMode mode(game);
    mode.resize(modeSize);
    mode.show();
    settle(game);
    QList<double> times;
    for (int turn = 0; turn < turns; ++turn) {
        QElapsedTimer timer;
        timer.start();
        mode.findChild<PageView*>()->controller().run();
        settle(game);
        times << static_cast<double>(timer.nsecsElapsed()) / 1e6;
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    report(QString("A turn of %1 nations, over %2 turns").arg(nations).arg(game.game()->position().turn()),
           times);
}

void timeOpening(const Design& design, const QString& path)
{
    {
        const OpenProject::Opened project = OpenProject::create(design);
        game::Game played = campaignOf((*project)->document(), 6);
        for (int turn = 0; turn < longCampaignTurns; ++turn) {
            game::Autoplay program(game::Autoplay::Reach::Turn, {.all = true});
            while (!program.advance(played)) {
            }
        }
        (*project)->addGame(played.record());
        if (const Failure failure = (*project)->saveAs(path))
            qFatal("%s", qPrintable(failure->toString()));
        QTextStream(stdout) << played.position().turn() << " turns: " << played.record().entries.size()
                            << " entries, " << QFileInfo(path).size() / 1024 / 1024 << " MB\n";
    }
    QList<double> times;
    for (int round = 0; round < 5; ++round) {
        QElapsedTimer timer;
        timer.start();
        const OpenProject::Opened project = OpenProject::open(path);
        OpenGame game(**project);
        CampaignMode mode(game);
        mode.resize(modeSize);
        mode.show();
        settle(game);
        times << static_cast<double>(timer.nsecsElapsed()) / 1e6;
    }
    report("Opening it, to the first frame", times);
}

} // namespace

int main(int argc, char** argv)
{
    const QTemporaryDir folder;
    qputenv("XDG_DATA_HOME", folder.path().toLocal8Bit());
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    applyTheme(Theme::light());
    const Design design = loadDesign("example:six-nations")->design;
    timeTurns(design, 6, 60);
    timeTurns(design, 20, 30);
    timeOpening(design, folder.filePath("long.clockmaker"));
}
