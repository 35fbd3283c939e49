// Which of a move's steps are results on the card, and in what words.

#include "core/game/narration/headings.h"
#include "core/game/scene/scene_of.h"
#include "tests/support/game_play.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

class ResultsTest : public QObject {
    Q_OBJECT

    static game::Game playing(const QString& steps, const QString& flows = {})
    {
        return gameOf(designFromText(
            "opening: main\n"
            "variables: [{name: level, value: 3}, {name: plot, value: 77, hidden: yes}]\n"
            "sheets: [{name: men, columns: [{name: hits}, {name: acted, type: yes/no},\n"
            "  {name: temper, value: 88, hidden: yes}], records: [{name: Arn, hits: 2}, {name: Bo}]}]\n"
            "flows:\n  - {name: main, steps: [" +
            steps + "]}\n" + flows));
    }

    static scene::Card cardOf(const game::Game& game) { return game::sceneOf(game).card; }

    /// An aside is in brackets, and the order that stands out is starred.
    static QStringList linesOn(const game::Game& game)
    {
        QStringList lines;
        for (const scene::Result& result : cardOf(game).results) {
            const QString line =
                game::dotted({QString::fromStdString(result.heading), QString::fromStdString(result.words)});
            if (result.rank == scene::Result::Rank::Aside)
                lines << '(' + line + ')';
            else
                lines << (result.rank == scene::Result::Rank::Latest ? '*' + line : line);
        }
        return lines;
    }

private slots:
    void aLabelAloneIsTheAnswerThoughATestFollows()
    {
        const game::Game game =
            playing("{step: 1, title: The answer, kind: check, rows: [\n"
                    "  {label: Exceptional yes, when: level = 3, go: 2}, {label: Plain no, go: 2}]},\n"
                    "{step: 2, title: 'Double?', kind: check, rows: [\n"
                    "  {label: 'Yes', when: level = 4, text: Something happens.}, {label: 'No'}], end: yes}");
        QCOMPARE(linesOn(game), QStringList({"*Exceptional yes", "(Double? No)"}));
    }

    void aRowThatOnlyKeepsCountDoesNotStandOut()
    {
        const game::Game game = playing(
            "{step: 1, title: Rout, text: They run., go: 2},\n"
            "{step: 2, title: Withdrawal, kind: check, effects: [{add: 1, to: level}], end: yes, rows: [\n"
            "  {label: Beaten, when: level > 9, text: They withdraw.}, {label: Both fight on}]}");
        QCOMPARE(linesOn(game).first(), "*Rout · They run.");
    }

    void theEndingIsNotPushedOutOfView()
    {
        const game::Game game =
            playing("{step: 1, kind: each, times: 25, do: 2, go: 3},\n"
                    "{step: 2, text: 'Band {level} flees.', effects: [{add: 1, to: level}], end: yes},\n"
                    "{step: 3, title: Defeat, text: They withdraw., effects: [end game], end: yes}");
        QCOMPARE(linesOn(game), QStringList({"*Defeat · They withdraw."}));
        QVERIFY(!cardOf(game).omitted.empty());
    }

    void aCaseWithItsOwnChanceIsNoOrder()
    {
        game::Game game = playing(
            "{step: 1, title: Wish, kind: check, end: yes, rows: [\n"
            "  {label: High, when: level > 3, percent: 80, go: 2}, {label: Low, percent: 40, go: 2}]},\n"
            "{step: 2, title: Envoy, text: He sets out., end: yes}");
        QCOMPARE(say(game, {"10"}), "");
        QCOMPARE(linesOn(game), QStringList({"(Low)", "*Envoy · He sets out."}));
    }

    void aLoopThatFindsNobodySaysSoOnce()
    {
        const scene::Card card = cardOf(playing(
            "{step: 1, title: Burials, kind: each, among: men, as: man, where: hits > 5, do: 2, end: yes},\n"
            "{step: 2, text: Bury him., end: yes}"));
        QCOMPARE(card.results.size(), 1U);
        const scene::Result& result = card.results.front();
        QCOMPARE(QString::fromStdString(result.words + result.remark + result.sieve).count("of the 2 men"),
                 1);
    }

    void aTableThatLeadsToAnotherIsAnAside()
    {
        game::Game game =
            playing("{step: 1, title: Area, kind: roll, dice: d6, end: yes, rows: [\n"
                    "  {faces: 1-6, label: Wings, effects: [{run: wings}]}]}",
                    "  - {name: wings, steps: [{step: 1, kind: roll, dice: d6, end: yes, rows: [\n"
                    "      {faces: 1-5, label: Holes}, {faces: 6, label: Engine out}]}]}\n");
        QCOMPARE(say(game, {"2"}), "");
        QCOMPARE(linesOn(game), QStringList{"(Wings)"});
        QCOMPARE(game::sceneOf(game).route.flow, game.compiled().design.flows[0].id.value);
        QCOMPARE(say(game, {"6"}), "");
        QCOMPARE(linesOn(game).last(), "*Engine out");
    }

    void routingAndEmptySearchesAreNotOrders()
    {
        const game::Game game = playing(
            "{step: 1, title: 'Wounded?', kind: check, rows: [{label: 'No', when: level = 3, go: 2},\n"
            "  {label: 'Yes', end: yes}]},\n"
            "{step: 2, title: Target, kind: pick, among: men, where: hits > 5, go: 3,\n"
            "  rows: [{label: Him}, {fallback: yes}]},\n"
            "{step: 3, text: Hold the line., end: yes}");
        QCOMPARE(linesOn(game), QStringList({"(Target)", "*Hold the line."}));
    }

    void changesStandInForMissingWordsInFull()
    {
        QStringList effects;
        effects.fill("{add: 1, to: level}", 7);
        const game::Game game =
            playing("{step: 1, title: Rally, end: yes, effects: [" + effects.join(',') + "]}");
        QCOMPARE(linesOn(game).size(), 1);
        QVERIFY(linesOn(game).first().startsWith("*Rally · Level 3 → 4"));
        QVERIFY(linesOn(game).first().endsWith("Level 9 → 10"));
    }

    void aRequestSaysWhomItIsAboutAndKeepsHisSecrets()
    {
        const game::Game game = playing(
            "{step: 1, title: Who acts, kind: pick, among: men, as: man, where: hits = 2, end: yes,\n"
            "  rows: [{label: He acts, effects: [{set: acted, to: 'yes'}, {run: act, for: man}]}]}",
            "  - {name: act, for: {sheet: men, as: man}, steps: [{step: 1, kind: roll, dice: d6, end: yes,\n"
            "      rows: [{faces: 1-6, label: Charge}]}]}\n");
        QCOMPARE(linesOn(game), QStringList{"(Who acts · Arn)"});
        const scene::Card card = cardOf(game);
        QCOMPARE(card.subject, "Arn");
        QVERIFY(card.glance.find("Hits 2") != std::string::npos);
        QVERIFY(card.glance.find("88") == std::string::npos);
    }

    void anOrderThatIsRepeatedIsCounted()
    {
        const scene::Card card =
            cardOf(playing("{step: 1, go: 2, text: Advance.}, {step: 2, end: yes, effects: [\n"
                           "  {run: fire, times: 3}]}",
                           "  - {name: fire, steps: [{step: 1, text: Fire., end: yes}]}\n"));
        QCOMPARE(card.results.size(), 2U);
        QCOMPARE(card.results.back().heading, "Fire.");
        QCOMPARE(card.results.back().times, "(3 times)");
    }

    void aGlanceHasOnlyTellingValues()
    {
        const game::Game game = gameOf(designFromText(
            "opening: main\n"
            "sheets: [{name: men, columns: [{name: colour, type: text}, {name: across}, {name: size, value: "
            "1},\n"
            "  {name: loaded, type: yes/no, value: yes}, {name: acted, type: yes/no}, {name: hits}],\n"
            "  records: [{name: Arn, colour: red, across: 40, loaded: no}, {name: Bo}]}]\n"
            "flows: [{name: main, steps: [\n"
            "  {step: 1, bookkeeping: yes, effects: [{set: acted, to: 'yes', for each: men}], go: 2},\n"
            "  {step: 2, kind: each, among: men, as: man, where: size > 0, do: 3, end: yes},\n"
            "  {step: 3, kind: roll, dice: d6, rows: [{faces: 1-6, effects: [{add: 1, to: hits}]}], end: "
            "yes}]}]"));
        const scene::Card card = cardOf(game);
        QCOMPARE(card.glance, "Hits 0, not loaded");
        QCOMPARE(card.place, "Arn, 1 of 2");
        QCOMPARE(card.subject, "");
        QCOMPARE(card.heading, "Roll D6");
    }

    void stepsWithNoWordsNameNoNumberAndNoRecordTwice()
    {
        const game::Game game =
            playing("{step: 1, kind: pick, among: men, as: man, priorities: [{least: hits}], go: 2,\n"
                    "  rows: [{label: Rally, effects: [{add: 2, to: hits}]}]},\n"
                    "{step: 2, effects: [{add: 1, to: level}], go: 3},\n"
                    "{step: 3, kind: pick, among: men, priorities: [{most: hits}], rows: [{}], end: yes}");
        QCOMPARE(linesOn(game), QStringList({"Rally · Bo: Hits 0 → 2", "*Level 3 → 4"}));
        const scene::Card card = cardOf(game);
        QVERIFY(card.results.front().sieve.ends_with("Bo by fewest hits"));
        QVERIFY2(card.heading.starts_with("Which of the "), card.heading.c_str());
        QVERIFY2(card.text.ends_with("tied on hits"), card.text.c_str());
    }

    void aLoopThatFindsNothingSaysSoOnce()
    {
        const scene::Card card = cardOf(playing(
            "{step: 1, title: Rally, kind: each, among: men, where: hits > 0, up to: 2, do: 2, end: yes},\n"
            "{step: 2, text: Rally., end: yes}"));
        QVERIFY(!card.results.back().sieve.empty());
        QCOMPARE(card.results.back().remark, "");
    }

    void aPlayersPickIsNeitherAskedAgainNorExplained()
    {
        const game::Game game = playing(
            "{step: 1, title: Who, text: Pick a man., kind: pick, among: men, as: man, where: hits > 0,\n"
            "  player decides: 'yes', rows: [{text: '{man} acts.'}], end: yes}");
        QCOMPARE(linesOn(game), QStringList{"*Who · Arn acts."});
        QCOMPARE(cardOf(game).results.back().sieve, "");
    }

    void aHeadingHasNoFormula()
    {
        const game::Game game =
            playing("{step: 1, text: 'Move {level * 2 + plot} and {d6} inches.', end: yes}");
        const QString heading = QString::fromStdString(cardOf(game).heading);
        QVERIFY2(heading.startsWith("Move … and"), qPrintable(heading));
    }

    void openingWordsAreASentence()
    {
        QCOMPARE(game::openingWords("Roll, e.g. a D6. Then move."), "Roll, e.g. a D6.");
        QCOMPARE(game::openingWords("“Charge!” He goes."), "“Charge!”");
        QCOMPARE(game::openingWords(QString(200, 'a')), QString(80, 'a') + "…");
    }
};

CLOCKMAKER_TEST(ResultsTest)
#include "results_test.moc"
