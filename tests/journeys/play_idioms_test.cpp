// The idioms as a player meets them in the window.

#include "editor/document/open_project.h"
#include "editor/kit/game/game_map_view.h"
#include "editor/play/play_mode.h"
#include "tests/support/game_play.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QTableView>

using namespace clockmaker;
using namespace clockmaker::testing;

class PlayIdiomsJourneyTest : public QObject {
    Q_OBJECT

    static game::Game lastGame(WindowDriver& user)
    {
        return *game::Game::open(*user.project().loadGame(user.project().games().first().id));
    }

private slots:
    void aTrackIsShownAndCorrected()
    {
        WindowDriver user(exampleDesign("card-rival"));
        user.press("Ctrl+2, Return");
        user.screenshot("idioms-aside");
        user.press("Space, Space");
        QVERIFY(user.shows("What is on its back?"));
        user.screenshot("idioms-peek");
        user.press("Space");
        const QString first = valueIn(lastGame(user), "at(deeds, 1)");
        user.press("S, Right, Return");
        user.fill("Place", "3\n");
        user.screenshot("idioms-track");
        QVERIFY(wordsOf(lastGame(user).narrator().story()).contains("Place 1 → 3"));
        QCOMPARE(valueIn(lastGame(user), "at(deeds, 3)"), first);
    }

    void linksAreShownAsAMapWhoseSpacesCanBeCorrected()
    {
        WindowDriver user(exampleDesign("insurgents"));
        user.press("Ctrl+2, Return, Space, S");
        user.click("Sheet");
        user.press("Down, Return");
        auto* map = user.find<GameMapView>();
        QVERIFY(map);
        user.screenshot("idioms-map");
        const SpaceMap::Space port = map->map().spaces[7];
        QCOMPARE(port.caption, "Troops 4 · Population 5");
        user.doubleClick(map, map->toWidget(port.centre));
        user.fill("Troops", "1\n");
        QCOMPARE(map->map().spaces[7].caption, "Troops 1 · People 5");
        user.click("List the links");
        QCOMPARE(user.find<QTableView>("Roads")->model()->rowCount(), 17);
    }

    void thePlayerJudgesWhoIsNearest()
    {
        WindowDriver user(exampleDesign("reaction-test"));
        user.press("Ctrl+2, Return, 1");
        QVERIFY(user.shows("Which of these is nearest?"));
        QVERIFY(user.shows("They are equal"));
        user.screenshot("idioms-judged");
        user.press("2, 1, 6, W");
        user.screenshot("idioms-pool");
        QVERIFY(wordsOf(lastGame(user).narrator().story()).contains("Which of these is nearest? The sniper"));
    }

    void aTrialFromALoopAsksForItsRecord()
    {
        WindowDriver user(exampleDesign("insurgents"));
        const Flow flow = user.design().flows.first();
        user.window().findChild<PlayMode*>()->tryFrom({flow.id, flow.steps[4].id});
        QVERIFY(user.shows("Try The insurgents act"));
        user.press("Return");
        QVERIFY(user.shows("Move every guerrilla from High Corrie to Slatefell"));
        user.press("W");
        user.screenshot("idioms-pending");
    }

    void theExamplesPlayOnBySpace_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"oracle", "bomber-mission", "six-nations"})
            QTest::newRow(name) << QString(name);
    }
    void theExamplesPlayOnBySpace()
    {
        QFETCH(QString, name);
        WindowDriver user(exampleDesign(name));
        user.press("Ctrl+2, Return, W, Space, Space, Space, Space, Space, Space");
        user.screenshot("idioms-" + name);
        QVERIFY(lastGame(user).record().entries.size() > 1);
        QVERIFY(!user.shows("This trail cannot go on"));
    }
};

CLOCKMAKER_TEST(PlayIdiomsJourneyTest)
#include "play_idioms_test.moc"
