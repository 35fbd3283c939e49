#include "core/analysis/checker/checker.h"
#include "core/formats/text_form/examples.h"
#include "core/model/lookup.h"
#include "core/odds/experiment.h"
#include "tests/support/command_run.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;

namespace {

QString faultPath(const QString& name)
{
    return CLOCKMAKER_SOURCE_DIR "/tests/analysis/faults/" + name + ".yaml";
}

/// "error gap 1; remark search-cut-short 2".
QString codesOf(const Design& design, const QList<Problem>& problems)
{
    QStringList found;
    for (const Problem& problem : problems) {
        const Flow* flow = findById(design.flows, problem.place.flow);
        found << QStringList{keyOf(problem.severity), keyOf(problem.code),
                             flow ? targetLabel(*flow, {problem.place.step}) : QString()}
                     .join(u' ')
                     .trimmed();
    }
    return found.join("; ");
}

/// A game whose one phase runs a flow with these steps.
QString gameText(const QString& data, const QString& steps, const QString& phase = {},
                 const QString& flows = {})
{
    return QString("%1\nclocks: [{name: turn, phases: [{title: P, flow: f%2}]}]\nflows: [{name: f, steps: "
                   "[%3]}%4]")
        .arg(data, phase, steps, flows);
}

QString tableOn(const QString& dice, const QString& faces, const QString& more = {})
{
    return QString("{step: 1, kind: roll, dice: '%1', rows: [{faces: %2}], end: yes%3}")
        .arg(dice, faces, more);
}

QString doing(const QString& effects)
{
    return "{step: 1, effects: [" + effects + "], end: yes}";
}

void sound(const char* name, const QString& text)
{
    QTest::newRow(name) << text << "" << "";
}

void faulty(const char* name, const QString& text, const QString& codes, const QString& words)
{
    QTest::newRow(name) << text << codes << words;
}

void addGamesOfTurnsAndCounters()
{
    const QString numbers = "variables: [{name: n}, {name: m}]";
    const QString alarm = "variables: [{name: alarm, least: 0, most: 3}]";
    faulty("late turn", gameText({}, tableOn("d6 + turn / 10", "1-12")), "error gap 1", "turn 70");
    sound("bounded turn", gameText({}, tableOn("d6 + min(turn, 4)", "2-10")));
    sound("phase ends", gameText({}, tableOn("d6 + turn", "2-10"), ", when: turn < 5"));
    sound("game ends",
          gameText({}, tableOn("d6 + turn", "2-10", ", effects: [{end game: yes, when: turn >= 5}]")));
    faulty("late loop",
           gameText(numbers, "{step: 1, effects: [{add: 1, to: n}], go: 2}, {step: 2, kind: check, rows: "
                             "[{when: n / 3 > 4, go: 2}, {end: yes}]}"),
           "error endless-loop 2", "turn 15");
    faulty("grid runs out", gameText({}, tableOn("d6", "[1-6, 1-6]", ", column: turn, columns: [1, 2]")),
           "error gap 1", "turn 3");
    sound("guarded counter", gameText(alarm, tableOn("d6 + alarm", "1-10",
                                                     ", effects: [{add: 1, to: alarm, when: alarm < 3}]")));
    sound("cyclic counter",
          gameText(numbers,
                   doing("{add: 1, to: n}, {set: n, to: 0, when: n > 30}, {set: m, to: turn / (32 - n)}")));
    faulty("after a wait",
           gameText(numbers, "{step: 1, wait: {turns: 3}, go: 2}, {step: 2, effects: [{set: n, to: 6 / "
                             "(turn - 7)}], end: yes}"),
           "error invalid-value 2", "turn 7");
    faulty("after an event",
           gameText(numbers + "\nevents: [{name: rout, chance: 0}]",
                    "{step: 1, wait: rout, go: 2}, {step: 2, effects: [{set: n, to: 6 / m}], end: yes}",
                    ", when: turn = 1"),
           "error invalid-value 2", "divides by zero");
    faulty("by an action",
           gameText("variables: [{name: n, value: 3}, {name: m}]\nactions: [{name: spend, flow: g}]",
                    doing("{set: m, to: 6 / n}"), {},
                    ", {name: g, steps: [" + doing("{add: -1, to: n}") + "]}"),
           "error invalid-value 1", "takes the action “Spend” 3 time");
    sound("guarded action",
          gameText(
              "variables: [{name: n, value: 3}, {name: m}]\nactions: [{name: spend, flow: g, when: n > 1}]",
              doing("{set: m, to: turn / n}"), {},
              ", {name: g, steps: [" + doing("{add: -1, to: n}") + "]}"));
    sound("set by the opening", gameText(numbers + "\nopening: g", doing("{add: turn / n, to: m}"), {},
                                         ", {name: g, steps: [" + doing("{set: n, to: d6}") + "]}"));
    faulty("in a phase", gameText(numbers, doing({}), ", when: 6 / (3 - turn) > 1"), "error invalid-value",
           "In the turn sequence");
    faulty("in a text", gameText({}, "{step: 1, text: '{12 / (4 - turn)} each', end: yes}"),
           "error invalid-value 1", "turn 4");
    faulty("by a setting",
           gameText("settings: [{name: size, value: 2, least: 0, most: 4}]",
                    "{step: 1, text: '{d(size)}', end: yes}"),
           "error invalid-value 1", "Size is 0");
    faulty("wide range",
           "variables: [{name: men, least: 0, most: 90000}]\nflows: [{name: f, steps: [" +
               tableOn("d2 + men / 1000", "1-40}, {faces: 42-92") + "]}]",
           "error gap 1", "a roll of 41");
}

void addGamesOfCardsRecordsAndOdds()
{
    const QString numbers = "variables: [{name: n}, {name: m}]";
    const QString units =
        "sheets: [{name: units, columns: [{name: hp, value: 3}], records: [{name: A}, {name: B}]}]";
    const QString deck = "decks: [{name: dk, piles: [draw, discard, hand], cards: [{name: A, copies: 3}]}]";
    const auto draw = [](const QString& more) {
        return "{step: 1, kind: draw, deck: dk, end: yes" + more + u'}';
    };

    faulty("deck runs out", gameText(deck, draw(", rows: [{effects: [{move card: card, to: hand}]}]")),
           "error dead-end 1", "turn 4");
    sound("deck is reshuffled",
          gameText(deck + u'\n' + numbers, draw(", effects: [{set: n, to: n + turn}]")));
    sound("card goes back", gameText(deck, draw(", rows: [{effects: [{move card: card}]}]")));
    faulty("card is elsewhere", gameText(deck, draw(", rows: [{effects: [{move card: card, from: hand}]}]")),
           "error invalid-value 1", "not in the pile “hand”");
    faulty("nothing to choose",
           gameText({}, "{step: 1, kind: choose, rows: [{when: turn < 3}, {when: turn > 3}], end: yes}"),
           "error dead-end 1", "turn 3");
    sound("always a choice", gameText(numbers, "{step: 1, kind: choose, effects: [{add: d6, to: n}], "
                                               "rows: [{when: n < turn}, {when: n >= turn}], end: yes}"));
    faulty("doubling", gameText("variables: [{name: n, value: 1}]", doing("{add: n, to: n}")),
           "error over-limit 1", "turn 50");
    faulty("units run out",
           gameText(units, "{step: 1, kind: pick, among: units, as: u, where: hp > 0, rows: [{}, {fallback: "
                           "yes}], go: 2}, {step: 2, effects: [{add: -1, to: u.hp}], end: yes}"),
           "error invalid-value 2", "turn 7");
    sound("pick is guarded",
          gameText(units,
                   "{step: 1, kind: pick, among: units, as: u, where: hp > turn, rows: [{}, {fallback: "
                   "yes}], go: 2}, {step: 2, effects: [{add: 1, to: u.hp, when: u != none}], end: yes}"));
    const auto wearDown = [&](const QString& effects) {
        return gameText(units + u'\n' + numbers,
                        "{step: 1, effects: [{set: A.hp, to: 2}], go: 2}, {step: 2, kind: pick, among: "
                        "units, as: u, where: hp > 0, rows: [{effects: [" +
                            effects + "], go: 2}, {fallback: yes, end: yes}]}");
    };
    sound("each record in turn", wearDown("{set: n, to: turn / u.hp}, {add: -1, to: u.hp}"));
    faulty("a record comes back", wearDown("{add: -1, to: u.hp}, {set: u.hp, to: turn / 9, when: turn > 4}"),
           "error endless-loop 2", "turn 9");
    sound("average",
          gameText(units + u'\n' + numbers, doing("{add: 'sum(units, hp) * turn / count(units)', to: n}")));
    sound("counted loop",
          gameText(numbers,
                   "{step: 1, effects: [{set: n, to: 0}, {add: turn, to: m}], go: 2}, {step: 2, kind: "
                   "check, rows: [{when: n < 5, effects: [{add: 1, to: n}], go: 2}, {end: yes}]}"));
    faulty("trails double", gameText({}, "{step: 1, wait: {turns: 1}, go: [1, 1]}", ", when: turn = 1"),
           "error endless-loop 1; warning no-ending 1", "without end");
    faulty("chance passes 100",
           gameText({}, "{step: 1, kind: check, rows: [{percent: 30 * turn}, {}], end: yes}"),
           "warning invalid-value 1", "120%");
    faulty("weight below 0",
           gameText({}, "{step: 1, kind: choose, rows: [{weight: 3 - turn}, {}], end: yes}"),
           "warning invalid-value 1", "turn 4");
    faulty(
        "chance() of 101",
        gameText({}, "{step: 1, kind: check, rows: [{when: chance(100 + 1)}, {when: turn > 1}], end: yes}"),
        "error invalid-value 1", "101");
    faulty("question passes 100",
           gameText("questions: [{name: q, chance: 60 * turn}]",
                    "{step: 1, kind: check, rows: [{when: q}, {}], end: yes}"),
           "warning invalid-value 1", "120%");
    faulty("question of 150",
           gameText("questions: [{name: q, chance: 150}]",
                    "{step: 1, kind: check, rows: [{when: q}, {}], end: yes}"),
           "error invalid-value", "150");
    faulty("copies come to -1",
           gameText(numbers + "\ndecks: [{name: dk, cards: [{name: A, copies: n - 1}]}]", doing({})),
           "error invalid-value", "−1");
    faulty("event of -5", gameText("events: [{name: e, chance: -5}]", doing({})), "error invalid-value",
           "−5");
    faulty("copies of -2", gameText("decks: [{name: dk, cards: [{name: A, copies: -2}]}]", doing({})),
           "error invalid-value", "−2");
}

} // namespace

class PlayFaultsTest : public QObject {
    Q_OBJECT

private slots:
    void namesAClockOrActionWhoseConditionFails()
    {
        const auto problemsWith = [](const QString& clock, const QString& action) {
            const Design design = testing::designFromText(
                QString("variables: [{name: men, value: 3}]\nactions: [{name: rally, flow: g, when: %2}]\n"
                        "clocks: [{name: turn, runs while: %1, phases: [{flow: f}]}]\n"
                        "flows: [{name: f, steps: [%3]}, {name: g, steps: [{step: 1, end: yes}]}]")
                    .arg(clock, action, doing("{add: -1, to: men}")));
            return codesOf(design, problemsOf(check(design)));
        };
        QCOMPARE(problemsWith("100 / men > 0", "yes"), "error invalid-value");
        QCOMPARE(problemsWith("men > 0", "100 / men > 0"), "error invalid-value");
        QCOMPARE(problemsWith("men > 0 and 100 / men > 0", "yes"), "");
    }

    void namesTheFaultOfEachFile_data()
    {
        QTest::addColumn<QString>("codes");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const QString& codes, const QString& words) {
            QTest::newRow(name) << codes << words;
        };
        row("turn-modifier", "error gap 1", "When it is turn 5, a roll of 6 becomes 11");
        row("counter-outgrows-range", "error gap 1", "When it is turn 5 and Alarm is 5");
        row("range-over-128", "error gap 1", "a roll of 10 or 11 leads nowhere");
        row("skipped-pick", "error invalid-value 3",
            "needs “u” when nothing has been found for it. The way there is 1b → 3.");
        row("pick-finds-none", "error invalid-value 3", "The way there is 2b → 3.");
        row("skipped-pick-silent", "error invalid-value 3",
            "reads from “u” when no record has been found for it. The way there is 1b → 3.");
        row("divide-by-zero", "error invalid-value 1", "divides by zero. That happens when d6 comes to 1.");
        row("empty-deck", "error dead-end 2", "the deck “Dk” is empty");
        row("odd-weights", "error invalid-value; error invalid-value; error invalid-value 2",
            "cannot be 150");
    }

    void namesTheFaultOfEachFile()
    {
        QFETCH(const QString, codes);
        QFETCH(const QString, words);
        QFile file(faultPath(QTest::currentDataTag()));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const Design design = testing::designFromText(QString::fromUtf8(file.readAll()));
        const QList<Problem> problems = problemsOf(check(design));
        QCOMPARE(codesOf(design, problems), codes);
        QVERIFY2(problems.first().message.contains(words), qPrintable(problems.first().message));
    }

    void tellsFaultyGamesFromSoundOnes_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("codes");
        QTest::addColumn<QString>("words");
        addGamesOfTurnsAndCounters();
        addGamesOfCardsRecordsAndOdds();
    }

    void tellsFaultyGamesFromSoundOnes()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, codes);
        QFETCH(const QString, words);
        const Design design = testing::designFromText(text);
        const QList<Problem> problems = problemsOf(check(design));
        const QString first = problems.value(0).message;
        QVERIFY2(codesOf(design, problems) == codes, qPrintable(codesOf(design, problems) + ": " + first));
        QVERIFY2(first.contains(words), qPrintable(first));
    }

    void saysWhatItCouldNeitherMeetNorRuleOut()
    {
        const Design design = testing::designFromText(
            gameText("variables: [{name: n}]", doing("{set: n, to: 6 / (turn - 900000)}")));
        const QList<Problem> problems = problemsOf(check(design, {.effort = 0.05}));
        QCOMPARE(codesOf(design, problems), "remark search-cut-short 1");
        QVERIFY(problems.first().message.contains("a division by zero at step 1"));
    }

    void everyExampleIsShownToBeSound()
    {
        for (const QString& name : exampleNames()) {
            const Design design = testing::exampleDesign(name);
            if (name != "pitfalls")
                QCOMPARE(name + codesOf(design, problemsOf(check(design))),
                         name + (name == "paragraph-battle" ? "warning no-ending 1" : ""));
        }
    }

    void everyCopyOfACardCounts()
    {
        const auto odds = testing::runClockmaker({"odds", faultPath("copies-capped"), "--flow", "f"});
        QVERIFY2(odds.out.contains(QRegularExpression("rare +10%")), qPrintable(odds.out + odds.err));
    }

    void aDeckThatCannotBeCountedHasNoOdds()
    {
        const Design design = testing::designFromText(
            "settings: [{name: many, value: 900000000000000}]\n"
            "decks: [{name: dk, cards: [{name: A, copies: many}, {name: B, copies: many}]}]\n"
            "flows: [{name: f, steps: [{step: 1, kind: draw, deck: dk, end: yes}]}]");
        QCOMPARE(codesOf(design, problemsOf(check(design))), "error invalid-value");
        const auto experiment = odds::prepare(design, {.flow = design.flows[0].id});
        QVERIFY(!experiment);
        QVERIFY(experiment.error().message.contains("cannot be counted"));
    }
};

CLOCKMAKER_TEST(PlayFaultsTest)
#include "play_faults_test.moc"
