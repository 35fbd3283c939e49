// Pools, faces with values, kept dice and opposed rolls, as the designer and the player meet them.

#include "core/analysis/checker/checker.h"
#include "core/analysis/expression_distribution.h"
#include "core/analysis/shown_chances.h"
#include "core/edits/rename.h"
#include "core/game/offers.h"
#include "core/wording/step_describer.h"
#include "tests/import/imported.h"
#include "tests/support/game_play.h"
#include "tests/support/results.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

class DiceIdiomsTest : public QObject {
    Q_OBJECT

    static Design rolling(const QString& roll)
    {
        return designFromText("variables:\n"
                              "  - {name: rep, value: 4, least: 1, most: 6}\n"
                              "  - {name: target, value: 50, least: 5, most: 95}\n"
                              "  - {name: cover, type: yes/no, value: yes}\n"
                              "  - {name: seen}\n"
                              "flows: [{name: main, steps: [{step: 1, kind: roll, end: yes, " +
                              roll + "}]}]");
    }
    static Design reaction()
    {
        return rolling("dice: 2d6cs<=rep, rows: [{faces: 2, label: Fire}, {faces: 1, label: Duck}, {faces: "
                       "0, label: Run}]");
    }
    static Design oracle(const QString& lastFaces = "otherwise")
    {
        return rolling(
            "dice: d100, as: roll, rows: [{faces: '{target / 5} or less', label: Truly},\n"
            "{faces: '{target} or less', label: Aye, effects: [{set: seen, to: 1, when: doubles(roll)}]},\n"
            "{faces: '" +
            lastFaces + "', label: Nay}]");
    }
    static Design melee()
    {
        return rolling(
            "side: Knight, dice: d6, modifiers: [{label: Lance, amount: 2}],\n"
            "against: {side: 'Levy {rep}', dice: d6, modifiers: [{label: Wall, when: cover, amount: 1}]},\n"
            "rows: [{faces: 3+, label: Slain}, {faces: 1-2, label: Recoils}, {faces: 0, label: Locked},\n"
            "{faces: -1 or less, label: Repulsed}]");
    }

    static QString tableOf(const game::Game& game)
    {
        QStringList rows;
        for (const scene::RollRow& row : diceCallOf(game).rows)
            rows << QString::fromStdString(row.faces) + u' ' +
                        (row.chance ? chanceLabel(*row.chance) : QStringLiteral("?"));
        return rows.join(", ");
    }
    static QString reasonsOf(const game::Game& game)
    {
        QStringList reasons;
        for (const game::Reason& reason : game.narrator().story().last().why)
            reasons << reason.sentence();
        return reasons.join(" | ");
    }
    static QString boxOf(const Design& design)
    {
        const Wording words(design, design.flows.data());
        const Step& step = design.flows[0].steps[0];
        const ShownChances shown = shownChances(words.scope(), step);
        QStringList rows;
        for (qsizetype row = 0; row < step.rows.size(); ++row) {
            const std::optional<double> chance = shown.rows.value(row);
            rows << words.rowTest(step, step.rows[row]) + u' ' +
                        (chance ? chanceLabel(*chance) : QStringLiteral("?"));
        }
        return rows.join(", ") + " (" + shown.proviso + u')';
    }

private slots:
    void theyReadAsAMagazineWouldPutThem()
    {
        const Design pool = reaction();
        QCOMPARE(describeRule(Wording(pool, pool.flows.data()), pool.flows[0].steps[0]).instruction,
                 "Roll 2D6: each die at or under Rep passes.");
        const Design pools = rolling(
            "side: Us, dice: 2d6cs<=rep, against: {side: Them, dice: d6cs>4}, rows: [{faces: otherwise}]");
        QCOMPARE(describeRule(Wording(pools, pools.flows.data()), pools.flows[0].steps[0]).instruction,
                 "Roll 2D6 (each die at or under Rep passes) for Us against D6 (each die over 4 passes) for "
                 "Them.");
        QCOMPARE(boxOf(pool), "2 pass 44%, 1 passes 44%, 0 pass 11% (Odds if Rep is 4)");
        QVERIFY2(boxOf(oracle()).endsWith("10%, Target or less 40%, otherwise 50% (Odds if Target is 50)"),
                 qPrintable(boxOf(oracle())));
        QCOMPARE(Wording(pool).value({"3d10!>=8"}),
                 "3D10, throwing an extra die for each that shows 8 or more");
        QCOMPARE(Wording(pool).value({"d6!!"}),
                 "D6, adding another roll to any die that shows its highest face");
    }

    void aBoxKeepsItsOddsWithAConditionOrARollAgain()
    {
        QCOMPARE(boxOf(rolling(
                     "dice: d6, modifiers: [{when: cover, amount: 2}], rows: [{faces: 1-2}, {faces: 3+}]")),
                 "1–2 33%, 3+ 67% (Odds before modifiers)");
        QCOMPARE(boxOf(rolling("dice: d6, rows: [{faces: 1}, {faces: 2-5}, {faces: 6, roll again: yes}]")),
                 "1 20%, 2–5 80%, 6 ? ()");
        QCOMPARE(boxOf(rolling("dice: 2d6cs<=seen, rows: [{faces: 1+}, {faces: 0}]")),
                 "1+ pass ?, 0 pass ? ()");
    }

    void aPoolAsksForEachDie()
    {
        game::Game game = gameOf(reaction());
        QCOMPARE(diceCallOf(game).call, "2D6, passing on 1–4");
        QCOMPARE(tableOf(game), "2 pass 44%, 1 passes 44%, 0 pass 11%");
        QCOMPARE(say(game, {"3"}), "That is too few dice for 2D6.");
        QCOMPARE(say(game, {"35"}), "");
        QCOMPARE(game.narrator().story().last().result, "Duck");
        QCOMPARE(reasonsOf(game), "Rep: 4 | 1 passes (your own 2D6: 3, 5; each die at or under 4 passes)");
    }

    void aD100IsADoubleByItsDigitsAndReplays()
    {
        for (const auto& [typed, seen] : {std::pair("44", "1"), {"45", "0"}}) {
            game::Game game = gameOf(oracle());
            QCOMPARE(tableOf(game), "10 or less 10%, 50 or less 40%, otherwise 50%");
            QCOMPARE(say(game, {typed}), "");
            QCOMPARE(valueIn(game, "seen"), seen);
            QVERIFY2(reasonsOf(game).startsWith(QString("Rolled %1 (your own D100)").arg(typed)) &&
                         reasonsOf(game).contains("Target: 50"),
                     qPrintable(reasonsOf(game)));
            const Result<game::Game> opened = game::Game::open(game.record());
            QCOMPARE(errorOf(opened), "");
            QCOMPARE(opened->narrator().story(), game.narrator().story());
        }
        QCOMPARE(fractionText(distributionOf("doubles(d100)")->chanceOf(1)), "1/10");
    }

    void facesShowTheNumbersThatTheStepWillUse_data()
    {
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("shown");
        QTest::newRow("the loop's record, after another of its sheet")
            << "skill" << "2 or less 33%, otherwise 67%";
        QTest::newRow("a named record") << "best.skill" << "5 or less 83%, otherwise 17%";
        QTest::newRow("a remembered answer") << "range" << "3 or less 50%, otherwise 50%";
        QTest::newRow("a look-up") << "needed(range)" << "4 or less 67%, otherwise 33%";
        QTest::newRow("a hidden value") << "plot" << "Plot or less ?, otherwise ?";
    }
    void facesShowTheNumbersThatTheStepWillUse()
    {
        QFETCH(const QString, value);
        QFETCH(const QString, shown);
        game::Game game =
            gameOf(designFromText("variables: [{name: plot, value: 1, hidden: yes}]\n"
                                  "questions: [{name: range, type: number, least: 1, most: 6, lasts: turn}]\n"
                                  "lookups: [{name: needed, rows: [1-3, 4+], cells: [4, 2]}]\n"
                                  "sheets: [{name: men, columns: [{name: skill}], records: [{name: Arn, "
                                  "skill: 2}, {name: Bo, skill: 5}]}]\n"
                                  "flows: [{name: main, steps: [\n"
                                  "  {step: 1, kind: pick, among: men, as: best, where: skill = 5, rows: "
                                  "[{when: range > 0}], go: 2},\n"
                                  "  {step: 2, kind: each, among: men, as: man, do: 3, end: yes},\n"
                                  "  {step: 3, kind: roll, dice: d6, end: yes,\n"
                                  "   rows: [{faces: '{" +
                                  value + "} or less', label: Hit}, {faces: otherwise, label: Miss}]}]}]"));
        QCOMPARE(say(game, {"3"}), "");
        QCOMPARE(tableOf(game), shown);
    }

    void anOpposedRollSaysWhoseDiceItWants()
    {
        game::Game game = gameOf(melee());
        QCOMPARE(diceCallOf(game).call, "Knight: D6");
        QVERIFY2(tableOf(game).startsWith("Knight by 3+ 28%, Knight by 1–2 31%, Tie 14%, Levy"),
                 qPrintable(tableOf(game)));
        QCOMPARE(say(game, {"3"}), "");
        QCOMPARE(diceCallOf(game).call, "Levy 4: D6");
        QVERIFY2(tableOf(game).startsWith("Knight by 3+ 17%, Knight by 1–2 33%, Tie 17%"),
                 qPrintable(tableOf(game)));
        QCOMPARE(say(game, {"6"}), "");
        QCOMPARE(game.narrator().story().last().result, "Repulsed");
        QCOMPARE(
            reasonsOf(game),
            "Knight rolled 3 (your own D6) | Lance +2 | Knight: total 5 | Levy 4 rolled 6 (your own D6) | "
            "Wall +1 (cover: yes) | Levy 4: total 7 | Margin −2");
    }

    void theCheckerTriesFacesOverTheirRanges()
    {
        const auto messagesOf = [](const Design& design) {
            QStringList messages;
            for (const Problem& problem : problemsOf(check(design))) {
                if (problem.place.step)
                    messages << problem.message;
            }
            return messages.join(u'\n');
        };
        QCOMPARE(messagesOf(reaction()), "");
        QCOMPARE(messagesOf(melee()), "");
        QCOMPARE(messagesOf(oracle(">{target}")), "");
        QVERIFY2(messagesOf(oracle("51+")).contains("leads nowhere"), qPrintable(messagesOf(oracle("51+"))));
        QVERIFY(messagesOf(oracle("{targit}+")).contains("targit"));
        QVERIFY(messagesOf(oracle("{target")).contains("cannot be read as faces"));
        QVERIFY(messagesOf(
                    rolling("dice: 3d6 + d8, as: roll, rows: [{faces: otherwise, text: '{doubles(roll)}'}]"))
                    .contains("too many dice"));
        QVERIFY(messagesOf(
                    rolling("dice: d100000, as: roll, rows: [{faces: otherwise, text: '{highest(roll)}'}]"))
                    .contains("keep its dice"));
    }

    void aRenameReachesTestsFacesAndKeptDice()
    {
        const Design pool = reaction();
        const Result<Design> skilled = renamed(*compile(pool), {.item = pool.variables[0].id}, "skill");
        QCOMPARE(std::get<RollRule>(skilled->flows[0].steps[0].rule).dice.text, "2d6cs<=skill");

        const Design table = oracle();
        const Result<Design> odds = renamed(*compile(table), {.item = table.variables[1].id}, "odds");
        QCOMPARE(odds->flows[0].steps[0].rows[0].faces[0].text, "{odds / 5} or less");
        const Result<Design> fate =
            renamed(*compile(table), {.flow = table.flows[0].id, .member = "roll"}, "fate");
        QCOMPARE(errorOf(fate), "");
        QCOMPARE(fate->flows[0].steps[0].rows[1].effects[0].when.text, "doubles(fate)");
    }

    void aTestAfterAnExplosionHasNoSpace()
    {
        const auto meanOf = [](const QString& dice) { return distributionOf(dice)->mean().get_d(); };
        QVERIFY(std::abs(meanOf("d10!>=8") - (5.5 / 0.7)) < 1e-6);
        QVERIFY(std::abs(meanOf("d6!-1") - 3.2) < 1e-6);
        QCOMPARE(meanOf("d10! >= 8"), 0.3);
        QCOMPARE(meanOf("d10!=8"), 0.9);
        QCOMPARE(meanOf("d6!!cs>=6"), 1.0 / 6);
        QVERIFY(std::abs(meanOf("d6!cs>=6") - 0.2) < 1e-6);
    }

    void foundrysExplodingDiceAreImported()
    {
        for (const auto& [formula, dice] :
             {std::pair("2d6x", "2d6!"), {"3d10x>=9kh2", "3d10!>=9kh2"}, {"1d6x=1", "1d6!1"}}) {
            const auto import = importOfBytes(
                QString(
                    R"({"name": "Loot", "formula": "%1", "results": [{"text": "Gold", "range": [1, 999]}]})")
                    .arg(formula)
                    .toUtf8());
            QCOMPARE(std::get<RollRule>(import->design.flows[0].steps[0].rule).dice.text, dice);
        }
    }
};

CLOCKMAKER_TEST(DiceIdiomsTest)
#include "dice_idioms_test.moc"
