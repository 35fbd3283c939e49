#include "core/game/scene/scene_of.h"
#include "core/game/trails.h"
#include "tests/support/game_play.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace clockmaker;
using namespace clockmaker::testing;

class StandingOrdersTest : public QObject {
    Q_OBJECT

    static QStringList ofTrails(const game::Game& game, std::string scene::Trail::* part)
    {
        QStringList texts;
        const scene::Scene shown = game::sceneOf(game);
        for (const scene::Trail& trail : shown.progress.trails)
            texts << QString::fromStdString(trail.*part);
        return texts;
    }
    static QStringList names(const game::Game& game) { return ofTrails(game, &scene::Trail::name); }
    static QStringList orders(const game::Game& game) { return ofTrails(game, &scene::Trail::order); }
    static engine::TrailId firstTrail(const game::Game& game)
    {
        return game::trailsOf(game.position()).first().id;
    }

    static Design march()
    {
        return designFromText("flows: [{name: main, steps: [\n"
                              "  {step: 1, title: Advance, text: March on., wait: {turns: 2}, go: 2},\n"
                              "  {step: 2, title: Dig in, text: Stay there., wait: {turns: 2}, go: 1}]}]");
    }

    static void passTurns(game::Game& game, int count)
    {
        for (int turn = 0; turn < count; ++turn)
            QVERIFY(!game.play(game::NextTurn{}));
    }

    static game::Game reopenedAsVersion1(const game::Game& game)
    {
        game::GameRecord record = game.record();
        for (game::StoredEntry& entry : record.entries) {
            if (entry.snapshot.isEmpty())
                continue;
            QJsonObject root = QJsonDocument::fromJson(qUncompress(entry.snapshot)).object();
            root.remove("renamed");
            root.remove("orders");
            entry.snapshot = qCompress(QJsonDocument(root).toJson());
        }
        return *game::Game::open(record);
    }

private slots:
    void anOrderStandsWhileAnotherTrailAsks()
    {
        game::Game game = gameOf(designFromText(R"(
flows:
  - name: main
    steps:
      - {step: 1, go: [2, 4]}
      - {step: 2, text: Scout., wait: {turns: 1}, go: 3}
      - {step: 3, kind: choose, rows: [{label: Stay}, {label: Go}], end: yes}
      - {step: 4, text: Hold the ford., wait: {turns: 3}, end: yes}
)"));
        passTurns(game, 1);
        QCOMPARE(orders(game), QStringList({"", "Hold the ford."}));
    }

    void anOrderStandsThroughReopeningAndRewinding()
    {
        game::Game game = gameOf(exampleDesign("paragraph-battle"));
        QCOMPARE(say(game, {"2", "5"}), "");
        const QStringList given = orders(game);
        QVERIFY(given.value(0).startsWith("His centre advances on yours."));
        QVERIFY(given.value(0).contains("12 inches"));
        passTurns(game, 260);
        QCOMPARE(orders(game), given);
        game = *game::Game::open(game.record());
        QCOMPARE(orders(game), given);
        game.goTo(game.line().at(240));
        QCOMPARE(orders(game), given);
    }

    void theStepThatWaitsHasTheLastWord()
    {
        const game::Game game = gameOf(
            designFromText("flows: [{name: main, steps: [{step: 1, text: Attack., effects: [{run: aside}], "
                           "wait: {turns: 2}, end: yes}]},\n"
                           "        {name: aside, steps: [{step: 1, text: Take a marker., end: yes}]}]"));
        QCOMPARE(orders(game), QStringList{"Attack."});
    }

    void aSilentWaitKeepsTheOrderBeforeIt()
    {
        game::Game game = gameOf(
            designFromText("flows: [{name: main, steps: [{step: 1, title: Advance, text: March on., go: 2},\n"
                           "  {step: 2, wait: {turns: 1}, go: 3},\n"
                           "  {step: 3, title: 'There yet?', kind: check, rows: [{label: 'Yes', when: turn > "
                           "9, end: yes}, {label: 'No', go: 2}]}]}]"));
        passTurns(game, 2);
        QCOMPARE(orders(game), QStringList{"March on."});
        QCOMPARE(names(game), QStringList{"Advance"});
    }

    void aNameFollowsItsTrailUntilThePlayerGivesOne()
    {
        game::Game game = gameOf(march());
        QCOMPARE(names(game), QStringList{"Advance"});
        passTurns(game, 2);
        QCOMPARE(names(game), QStringList{"Dig in"});
        QCOMPARE(orders(game), QStringList{"Stay there."});
        QVERIFY(!game.play(game::RenameTrail{firstTrail(game), "The mill"}));
        passTurns(game, 1);
        game = *game::Game::open(game.record());
        passTurns(game, 1);
        QCOMPARE(names(game), QStringList{"The mill"});
    }

    void theJournalTellsWhichOldNamesWereThePlayers()
    {
        game::Game game = gameOf(march());
        QVERIFY(!game.play(game::Start{.flow = game.compiled().design.flows[0].id}));
        QCOMPARE(names(game), (QStringList{"Advance", "Advance 2"}));
        QVERIFY(!game.play(game::RenameTrail{firstTrail(game), "The mill"}));
        passTurns(game, 1);
        game = reopenedAsVersion1(game);
        passTurns(game, 1);
        QCOMPARE(names(game), (QStringList{"The mill", "Dig in"}));
    }

    void theTrailsOfAnEachHaveTheNamesOfTheirRecords()
    {
        const game::Game game =
            gameOf(designFromText("sheets: [{name: men, records: [{name: Arn}, {name: Bo}]}]\n"
                                  "flows: [{name: main, steps: [{step: 1, kind: each, among: men, run: "
                                  "guard, alongside: yes, end: yes}]},\n"
                                  "        {name: guard, for: {sheet: men}, steps: [{step: 1, text: Stand "
                                  "guard., wait: {turns: 2}, end: yes}]}]"));
        QCOMPARE(names(game), (QStringList{"Arn", "Bo"}));
    }

    void nothingSecretGetsIntoANameOrAnOrder()
    {
        game::Game game = gameOf(designFromText(
            "variables: [{name: trap, value: 77, hidden: yes}]\nevents: [{name: contact}]\n"
            "flows: [{name: main, steps: [{step: 1, title: Scout, text: 'Go {trap} paces.', wait: {turns: "
            "1}, go: 2},\n"
            "  {step: 2, title: Ambush, text: They lie in wait., secret: yes, wait: contact, end: yes}]}]"));
        passTurns(game, 1);
        QCOMPARE(names(game), QStringList{"Scout"});
        QCOMPARE(orders(game), QStringList{"Go ? paces."});
    }
};

CLOCKMAKER_TEST(StandingOrdersTest)
#include "standing_orders_test.moc"
