#include "tests/support/game_play.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

class CallsTest : public QObject {
    Q_OBJECT

    /// Step 1 has these fields, and runs for Dirk.
    static game::Game gameAt(const QString& fields)
    {
        return gameOf(designFromText(
            "variables: [{name: morale, value: 3}, {name: shell_count, title: Shells}, {name: plot, value: "
            "2, hidden: yes},\n"
            "  {name: cover, type: yes/no, value: yes}]\n"
            "questions: [{name: flanked}]\n"
            "formulas: [{name: effort, parameters: [{name: bonus}], value: d8 + bonus}]\n"
            "sheets: [{name: men, columns: [{name: rep, value: 4}, {name: wounds}], records: [{name: Dirk}, "
            "{name: Arn}]}]\n"
            "flows: [{name: main, steps: [{step: 1, effects: [{run: deed, for: Dirk}], end: yes}]},\n"
            "  {name: volley, parameters: [{name: guns}], steps: [{step: 1, kind: roll, dice: d4, title: "
            "Fire,\n"
            "    rows: [{faces: 1-4, label: Smoke}], end: yes}]},\n"
            "  {name: deed, for: {sheet: men, as: man}, steps: [{step: 1, " +
            fields + "},\n{step: 2, title: Fall back, end: yes}]}]"));
    }

    /// One part of each call in turn, as every die shows a 1.
    static QString playedThrough(game::Game game, std::string scene::DiceCall::* part)
    {
        QStringList said;
        while (game.position().request.wantsAnswer() && said.size() < 6) {
            said << QString::fromStdString(diceCallOf(game).*part);
            const QList<std::int64_t> ones(game::termOf(game.position().request).count, 1);
            if (game.play(game::answerWithDice(game.position(), ones)))
                break;
        }
        return said.join(" | ");
    }

    static QString rowsOf(const game::Game& game)
    {
        QStringList rows;
        for (const scene::RollRow& row : diceCallOf(game).rows)
            rows << QString::fromStdString(row.faces + ": " + row.caption) +
                        (row.chance ? QString(" %1%").arg(qRound(*row.chance * 100)) : QString());
        return rows.join(" | ");
    }

private slots:
    void aCallSaysWhoseDiceAndWhatFor_data()
    {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("calls");
        const auto row = [](const char* name, const QString& fields, const QString& calls) {
            QTest::newRow(name) << fields << calls;
        };
        const QString table = "kind: roll, end: yes, rows: [{faces: otherwise, label: Done}], ";
        row("a pool", table + "dice: 6d10cs<=2, passing: hitting", "Dirk: 6D10, hitting on 1–2");
        row("a pool against a value", table + "dice: 2d6cs<=rep", "Dirk: 2D6, passing on 1–4");
        row("a pool made by hand",
            table + "dice: '(if d6 <= rep then 1 else 0) + (if d6 <= rep then 1 else 0)'",
            "Dirk: D6, passing on 1–4, first of two throws | Dirk: D6, passing on 1–4, second of two throws");
        row("two sides",
            table + "side: '{man}', dice: 2d6cs>4 + d10, against: {side: the mob, dice: 2d6 - d4}",
            "Dirk: 2D6, passing on 5–6 | Dirk: D10, added to the first throw | The mob: 2D6, first of two "
            "throws | "
            "The mob: D4, taken from the first throw");
        row("kept dice", table + "dice: 4d6kh3", "Dirk: 4D6, keeping the highest 3");
        row("dice for dice", table + "dice: (d4)d6", "Dirk: D4 for the number of dice | ");
        row("modifiers", table + "dice: d6, modifiers: [{label: Gust, when: d6 = 1, amount: d6}]",
            " | Dirk: D6, 1 for “Gust” | Dirk: D6 for the modifier “Gust”");
        row("a percentage", "kind: check, end: yes, rows: [{label: Close in, percent: 60}]",
            "Dirk: D100, 60 or less for “Close in”");
        row("cases with one result",
            "kind: check, end: yes, rows: [{label: Hurt, when: wounds > 0, percent: 80, go: 2}, {label: "
            "Unhurt, "
            "percent: 20, go: 2}]",
            "Dirk: D100; on 20 or less, go to “Fall back”");
        row("a condition with a bonus",
            "kind: check, end: yes, rows: [{label: Rally, when: 2d6 + morale >= 10}]",
            "Dirk: 2D6, 7 or more for “Rally”");
        row("a denied chance", "kind: check, end: yes, rows: [{label: Hold, when: not chance(30)}]",
            "Dirk: D100, 31 or more for “Hold”");
        row("doubles", "kind: check, end: yes, rows: [{label: Jam, when: doubles(2d6)}]",
            "Dirk: 2D6, a double for “Jam”");
        row("a jump", "go: [{to: 2, when: d6 <= 2}]", "Dirk: D6; on 1–2, go to “Fall back”");
        row("effects that throw alike",
            "end: yes, effects: [{set: shell_count, to: d6}, {add: -d6, to: morale}, {add: 1, to: morale, "
            "when: d6 > 4}]",
            "Dirk: D6 for the number of shells | Dirk: D6 to take from the morale | "
            "Dirk: D6; on 5–6, add 1 to the morale");
        row("a formula for each record", "end: yes, effects: [{set: wounds, to: effort(rep), for each: men}]",
            "Dirk: D8 for the number of wounds | Arn: D8 for the number of wounds");
        row("repeats and parameters", "end: yes, effects: [{run: volley, times: d3, with: {guns: d6}}]",
            "Dirk: D3 for how many times to play “Volley” | Dirk: D6 for the number of guns | Dirk: D4");
        row("a text", "end: yes, text: 'He sees {d6} riders and {tents = d6 * 2} more.'",
            "Dirk: D6 for the number of riders | Dirk: D6 for the number of tents");
        row("a filter and a priority",
            "kind: pick, among: men, as: other, where: d6 <= rep, priorities: [{most: d10, label: "
            "Quickest}], "
            "rows: [{}], end: yes",
            "Dirk: D6; on Rep or less, include this one | Arn: D6; on Rep or less, include this one | "
            "Dirk: D10 for “Quickest” | Arn: D10 for “Quickest” | ");
        row("a wait", "wait: {turns: d6}, go: 2", "Dirk: D6 for how many turns to wait");
        row("a loop", "kind: each, times: d6, do: 2, end: yes", "Dirk: D6 for how many times");
        row("a loop of waves", "title: Waves, kind: each, times: d6, do: 2, end: yes",
            "Dirk: D6 for the number of waves");
        row("a loop for each shell", "title: Each shell, kind: each, times: d6, do: 2, end: yes",
            "Dirk: D6 for the number of shells");
        row("cases that answer a question",
            "title: 'Give ground?', kind: check, end: yes, rows: [{label: Hurt, when: wounds > 0, percent: "
            "80, go: 2}, "
            "{label: Unhurt, percent: 20, go: 2}]",
            "Dirk: D100, 20 or less for “Yes”");
    }
    void aCallSaysWhoseDiceAndWhatFor()
    {
        QFETCH(const QString, fields);
        QFETCH(const QString, calls);
        QCOMPARE(playedThrough(gameAt(fields), &scene::DiceCall::call), calls);
    }

    void aPlainTableNeedsNoCall()
    {
        const game::Game game = gameOf(designFromText(
            "flows: [{name: main, steps: [{step: 1, title: Weather, kind: roll, dice: d6, end: yes,\n"
            "  rows: [{faces: 1-2, label: Rain}, {faces: 3-6, label: Sun}]}]}]"));
        QVERIFY(diceCallOf(game).call.empty());
        QCOMPARE(rowsOf(game), "1–2: Rain 33% | 3–6: Sun 67%");
    }

    void aTextIsShownAsFarAsItIsKnown()
    {
        const game::Game game = gameAt(
            "end: yes, text: '{man} fires at {n = d6} of {d6 + rep} enemies, {n} at {morale} yards. {plot}'");
        QCOMPARE(playedThrough(game, &scene::DiceCall::text),
                 "Dirk fires at D6 of … enemies, … at 3 yards. … | Dirk fires at 1 of D6 + 4 enemies, 1 at 3 "
                 "yards. …");
    }

    void rowsOfAPoolAreNotFaces()
    {
        const QString rows =
            "kind: roll, end: yes, rows: [{faces: 1-2, text: '{man} fires.'}, {faces: 0, go: 2}], ";
        QCOMPARE(rowsOf(gameAt(rows + "dice: 2d6cs<=3, passing: hitting")),
                 "1–2 dice hitting: Dirk fires. 75% | 0 dice hitting: Fall back 25%");
        QCOMPARE(rowsOf(gameAt(rows + "dice: '(if d6 <= rep then 1 else 0) + (if d6 <= rep then 1 else 0)'")),
                 "1–2 pass: Dirk fires. | 0 pass: Fall back");
    }

    void aMarginThatTakesInATieNamesItsSide()
    {
        QCOMPARE(rowsOf(gameAt(
                     "kind: roll, end: yes, side: '{man}', dice: d6, against: {side: the mob, dice: d6}, "
                     "rows: [{faces: 1+, label: Clear}, {faces: 0 or less, label: Caught}]")),
                 "Dirk ahead: Clear 42% | The mob ahead, or a tie: Caught 58%");
    }

    void aGridShowsTheColumnThatWasAnswered()
    {
        game::Game game = gameOf(designFromText(
            "questions: [{name: flanked}]\n"
            "flows: [{name: main, steps: [{step: 1, kind: roll, dice: d6, column: flanked, columns: [yes, "
            "no],\n"
            "  end: yes, rows: [{faces: [1-4, 1], label: Run}, {faces: [5-6, 2-6], label: Stand}]}]}]"));
        QCOMPARE(say(game, {"no"}), "");
        QCOMPARE(rowsOf(game), "1: Run 17% | 2–6: Stand 83%");
    }

    void theJournalUsesTheDesignersWordForAPass()
    {
        game::Game game =
            gameAt("kind: roll, dice: 3d6cs<=2, passing: hitting, end: yes, rows: [{faces: 0+}]");
        QCOMPARE(say(game, {"126"}), "");
        const QString words = wordsOf(game.narrator().story());
        QVERIFY2(words.contains("2 dice hitting (your own 3D6: 1, 2, 6; hitting on 2 or less)") &&
                     !words.contains("Total"),
                 qPrintable(words));
    }

    void knownModifiersAreStated()
    {
        const auto sentenceOf = [](const QString& dice) {
            return QString::fromStdString(
                diceCallOf(gameAt("kind: roll, end: yes, rows: [{faces: otherwise}], dice: " + dice))
                    .modifiers);
        };
        const QString cover = ", modifiers: [{label: Cover, when: cover, amount: 2}";
        QCOMPARE(sentenceOf("d6" + cover + "]"), "Cover: 2 is added to the roll.");
        QCOMPARE(sentenceOf("d6" + cover + ", {amount: -morale}]"),
                 "Cover +2, Morale −3: 1 is taken off the roll.");
        QCOMPARE(sentenceOf("d6 - 2" + cover + "]"), "−2, Cover +2: they cancel out.");
        QCOMPARE(sentenceOf("d6" + cover + ", {when: flanked, amount: 1}]"), "Cover +2, and perhaps more.");
        QCOMPARE(sentenceOf("d6, modifiers: [{amount: morale * 2}, {when: morale < 5, amount: 1}]"),
                 "Morale +6, The morale is less than 5 (+1): 7 is added to the roll.");
        QCOMPARE(sentenceOf("d6 * 10"), "The table goes by D6 × 10.");
    }

    void theSecondSideIsToldWhatToBeat()
    {
        const auto sentencesWith = [](const QString& bonus) {
            return playedThrough(
                gameAt("kind: roll, end: yes, rows: [{faces: otherwise}], dice: d6, modifiers: [{amount: " +
                       bonus + "}], against: {dice: d6 + d4}"),
                &scene::DiceCall::modifiers);
        };
        QCOMPARE(sentencesWith("2"),
                 "2 is added to the roll. | The total to beat is 3. | The total to beat is 3.");
        QVERIFY2(!sentencesWith("plot").contains("beat"), qPrintable(sentencesWith("plot")));
    }

    void aHiddenValueIsNotGivenAway()
    {
        for (const QString fields :
             {"kind: check, end: yes, rows: [{label: Ambush, when: d6 <= plot}]",
              "kind: roll, dice: d6 + plot, end: yes, rows: [{faces: 1-4, text: '{plot}'}, {faces: 5+}]",
              "kind: roll, dice: d6, modifiers: [{amount: plot}], end: yes, rows: [{faces: 1-4}, {faces: "
              "5+}]",
              "end: yes, text: '{plot} and {d6 + plot} and {plot}'"}) {
            const auto callWith = [&fields](const QString& plot) {
                return diceCallOf(
                    gameAt("effects: [{set: plot, to: " + plot + "}], go: 3}, {step: 3, " + fields));
            };
            QVERIFY2(callWith("1") == callWith("4"), qPrintable(fields));
        }
    }

    void aFaceDownCardIsNotGivenAway()
    {
        game::Game game = gameOf(designFromText(
            "decks: [{name: fate, piles: [draw, discard, aside], face down: [aside], columns: [{name: "
            "power}],\n"
            "  cards: [{name: Doom, power: 5}, {name: Woe, power: 5}]}]\n"
            "flows: [{name: main, steps: [{step: 1, kind: draw, deck: fate, to: aside, rows: [{}], go: 2},\n"
            "  {step: 2, kind: roll, dice: d6, modifiers: [{amount: card.power}], end: yes,\n"
            "   rows: [{faces: otherwise, text: 'It is {card}.'}]}]}]"));
        QVERIFY(!game.play(game.assumedAnswer()));
        QVERIFY(diceCallOf(game).modifiers.empty());
        QVERIFY2(!rowsOf(game).contains("Doom") && !rowsOf(game).contains("Woe"), qPrintable(rowsOf(game)));
    }
};

CLOCKMAKER_TEST(CallsTest)
#include "calls_test.moc"
