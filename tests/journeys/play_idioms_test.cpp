// The idioms as a player meets them in the window.

#include "editor/document/open_project.h"
#include "editor/kit/game/game_map_view.h"
#include "editor/kit/widgets/zoom_bar.h"
#include "editor/play/play_mode.h"
#include "tests/support/game_play.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QAbstractButton>
#include <QListView>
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
        QCOMPARE(map->map().spaces[7].caption, "Troops 1 · Population 5");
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
        user.press("3, 1, 6, W");
        user.screenshot("idioms-pool");
        QVERIFY(wordsOf(lastGame(user).narrator().story()).contains("Which of these is nearest? The sniper"));
    }

    void theMapLeavesTheChoicesInViewAndShowsEverySpace()
    {
        WindowDriver user(designFromText(R"(
sheets:
  - {name: roads, kind: links, of: rooms, records: []}
  - name: rooms
    records: [{name: The flooded guardroom under the keep}, {name: Crypt}, {name: Well}, {name: Hall}, {name: Vault}]
flows:
  - name: main
    steps:
      - {step: 1, title: Dig, text: A wall gives way., effects: [{add record: rooms, named: Cave}], go: 2}
      - {step: 2, title: Where next?, text: The monster moves., kind: pick, among: rooms, priorities: [{judged: nearest}], end: yes}
)"));
        user.press("Ctrl+2, Return, S");
        user.screenshot("idioms-choices");
        for (const char* name : {"The flooded guardroom under the keep", "Cave"}) {
            const auto* choice = user.find<QAbstractButton>(name);
            QVERIFY(choice);
            QTRY_COMPARE(choice->visibleRegion().boundingRect(), choice->rect());
            QVERIFY(choice->height() >= choice->heightForWidth(choice->width()));
        }
        user.press("1");
        QVERIFY(!lastGame(user).position().request.wantsAnswer());
        auto* map = user.find<GameMapView>();
        QCOMPARE(map->map().spaces.last().name, "Cave");
        const QRectF bounds = map->map().bounds();
        QVERIFY(!QRect(map->toWidget(bounds.topLeft()), map->toWidget(bounds.bottomRight()))
                     .intersects(map->findChild<ZoomBar*>()->geometry()));
        user.screenshot("idioms-added-space");
        user.doubleClick(map, map->toWidget(map->map().spaces.last().centre));
        QVERIFY(user.shows("Correct Cave"));
    }

    void enterOnAClickedLineRewindsAndOtherKeysPlayOn()
    {
        WindowDriver user(exampleDesign("paragraph-battle"));
        user.press("Ctrl+2, Return, 2");
        const game::EntryId first = lastGame(user).record().head;
        const auto clickNewest = [&user] {
            auto* journal = user.find<QListView>("Journal");
            const QRect line = journal->visualRect(journal->model()->index(1, 0));
            user.click(journal->viewport(), line.topLeft() + QPoint(8, 8));
        };
        clickNewest();
        user.press("5");
        QVERIFY(lastGame(user).record().head > first);
        clickNewest();
        user.press("Return");
        QCOMPARE(lastGame(user).record().head, first);
    }

    void aTrialOfTheOpeningFlowAsksForItsSubjectAndParameters()
    {
        WindowDriver user(designFromText(
            "sheets: [{name: ships, records: [{name: Ajax}]}]\n"
            "flows: [{name: attack, for: {sheet: ships}, parameters: [{name: range, value: 2}],\n"
            "         steps: [{step: 1, text: 'Fire at {range}.', end: yes}]}]"));
        user.press("F5");
        QVERIFY(user.shows("Try Attack"));
        user.fill("Range", "7\n");
        QVERIFY(user.shows("Fire at 7"));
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
