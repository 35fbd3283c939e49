#include "tests/support/game_play.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

/// Four spaces, and one step that searches them.
game::Game gameSearching(const QString& step, const QString& more = {})
{
    return gameOf(designFromText(R"(
variables: [{name: resources, value: 0}]
questions: [{name: near, text: 'Is {place} near?', parameters: [{name: place, type: spaces}]}]
sheets:
  - name: spaces
    columns:
      - {name: people, title: Population}
      - {name: base, title: Has a base, type: yes/no}
      - {name: troops, least: 0}
      - {name: plot, hidden: yes}
    records:
      - {name: Sierra, people: 6, base: yes, plot: 7001}
      - {name: Oriente, people: 2, base: yes, plot: 7002}
      - {name: Havana, people: 6, base: yes, troops: 3, plot: 7003}
      - {name: Pinar, people: 1, plot: 7004}
flows:
  - name: main
    steps:
      - {step: 1, title: Where, among: spaces, as: place, end: yes, )" +
                                 step + "}\n" + more));
}

Failure answerWith(game::Game& game, engine::Value value)
{
    game::Answer answer = game.assumedAnswer(game::Answer::Giver::Player);
    answer.value = value;
    return game.play(answer);
}

QStringList sievesOf(const game::Game& game)
{
    QStringList sieves;
    for (const game::Passage& passage : game.narrator().story())
        sieves << passage.sieve;
    sieves.removeAll(QString());
    return sieves;
}

QStringList losersOf(const game::Game& game)
{
    QStringList losers;
    for (const game::Passage& passage : game.narrator().story()) {
        for (const game::Reason& reason : passage.why) {
            if (reason.kind == game::Reason::Kind::Lost)
                losers << reason.text;
        }
    }
    return losers;
}

} // namespace

class SieveTest : public QObject {
    Q_OBJECT

private slots:
    void aPickSaysHowItNarrowed_data()
    {
        QTest::addColumn<QString>("search");
        QTest::addColumn<QString>("sieve");
        QTest::addColumn<QStringList>("losers");
        QTest::newRow("a filter and a priority")
            << "where: base and troops = 0, priorities: [{most: people}]"
            << "4 spaces, 2 with a base and no troops, Sierra by highest population"
            << QStringList{"Pinar: has no base", "Havana: has 1+ troops",
                           "Oriente: lost on population, 2 against 6"};
        QTest::newRow("a label") << "priorities: [{least: people, label: Then the emptiest}]"
                                 << "4 spaces, Pinar by “the emptiest”"
                                 << QStringList{
                                        "Oriente (2), Sierra (6), Havana (6): lost on population, against 1"};
        QTest::newRow("a tie that awaits its lot") << "priorities: [{prefer: people = 6}, {prefer: base}]"
                                                   << "4 spaces, 2 whose population is 6, all with a base"
                                                   << QStringList{"Oriente, Pinar: population is not 6"};
        QTest::newRow("labelled columns")
            << "priorities: [{prefer: base, label: A base first}, {most: people, label: Then the most "
               "people}]"
            << "4 spaces, 3 with a base, 2 by “the most people”"
            << QStringList{"Pinar: has no base", "Oriente: lost on population, 2 against 6"};
        QTest::newRow("none") << "where: troops > 5" << "None of the 4 spaces has 6+ troops" << QStringList();
        QTest::newRow("none, for several causes")
            << "where: troops = 0 and people > 6" << "None of the 4 spaces qualifies"
            << QStringList{"Havana: has 1+ troops", "Sierra, Oriente, Pinar: population is 6 or less"};
        QTest::newRow("several that lack something")
            << "where: troops > 0" << "4 spaces, only Havana with 1+ troops"
            << QStringList{"Sierra, Oriente, Pinar: have no troops"};
        QTest::newRow("none, for a cause outside the sheet")
            << "where: resources > 0 and base" << "No space qualifies: no resources" << QStringList();
    }

    void aPickSaysHowItNarrowed()
    {
        QFETCH(QString, search);
        QFETCH(QString, sieve);
        QFETCH(QStringList, losers);
        const game::Game game = gameSearching("kind: pick, rows: [{}, {fallback: yes}], " + search);
        QCOMPARE(sievesOf(game), QStringList{sieve});
        QCOMPARE(losersOf(game), losers);
    }

    void itGoesOnThroughQuestionsAndJudgements()
    {
        game::Game game = gameSearching("kind: pick, rows: [{}], where: base and near(place), "
                                        "priorities: [{judged: weakest}, {most: people}]");
        QCOMPARE(say(game, {"y", "n", "y"}), "");
        QCOMPARE(game.narrator().story().at(game.passageAsking()).sieve.left(12), "4 spaces, 2 ");
        QVERIFY(!answerWith(game, engine::none));
        QVERIFY(!answerWith(game, 2));
        QVERIFY2(sievesOf(game).value(0).endsWith("tied on “weakest” and population, Havana by lot"),
                 qPrintable(sievesOf(game).join('|')));
        QCOMPARE(losersOf(game).size(), 3);
        QVERIFY(losersOf(game).at(1).startsWith("Oriente: "));
        QCOMPARE(losersOf(game).last(), "Sierra: lost the lot");
    }

    void eachChoiceOfALoopHasItsOwnSieve()
    {
        const game::Game game = gameSearching(
            "kind: each, up to: 3, where: troops = 0 and base, priorities: [{most: people}], do: 2",
            "      - {step: 2, text: 'Rally in {place}.', end: yes}\n");
        const QStringList sieves = sievesOf(game);
        QCOMPARE(sieves.size(), 3);
        QVERIFY(sieves[0].endsWith("Sierra by highest population"));
        QVERIFY2(sieves[1].startsWith("3 spaces left, only Oriente"), qPrintable(sieves[1]));
        QVERIFY2(sieves[2].startsWith("None of the 2 spaces left"), qPrintable(sieves[2]));
        QCOMPARE(game.narrator().story().at(game.narrator().story().size() - 2).loopPlace,
                 "Oriente, 2 of up to 3");
    }

    void itStopsShortOfAHiddenValue()
    {
        const game::Game ranked =
            gameSearching("kind: pick, rows: [{}], where: base, priorities: [{most: plot}]");
        QCOMPARE(sievesOf(ranked), QStringList{"4 spaces, 3 with a base"});
        QCOMPARE(losersOf(ranked), QStringList{"Pinar: has no base"});
        const game::Game filtered = gameSearching("kind: pick, rows: [{}], where: plot = 7002");
        QVERIFY(sievesOf(filtered).isEmpty() && losersOf(filtered).isEmpty());
        const game::Game looped = gameSearching("kind: each, where: plot > 7002, do: 2",
                                                "      - {step: 2, text: Search it., end: yes}\n");
        QVERIFY(sievesOf(looped).isEmpty());
        QCOMPARE(looped.narrator().story().last().loopPlace, "Pinar");
    }
};

CLOCKMAKER_TEST(SieveTest)

#include "sieve_test.moc"
