#include "core/game/lines.h"
#include "tests/prompts/keyed_game.h"
#include "tests/support/results.h"
#include "tests/support/test_registry.h"

#include <QRandomGenerator>
#include <QRegularExpression>

using namespace clockmaker;
using namespace clockmaker::testing;

class ListsTest : public QObject {
    Q_OBJECT

    static constexpr int questionCount = 6;

    /// A Check with these rows, and then one called "Else".
    static QString check(const QString& rows, const QString& more = {})
    {
        return more + R"(
questions:
  - {name: near, title: An enemy is near, text: "Is an enemy near?"}
  - {name: cover, title: He is in cover, text: "Is he behind a wall, a hedge, a wagon or anything else that is solid?"}
  - {name: loaded, text: "Is he loaded?"}
  - {name: dark, title: It is dark}
  - {name: tired, title: He is tired}
  - {name: alone, title: He is alone}
flows:
  - name: main
    steps:
      - {step: 1, title: What does he do, kind: check, end: yes, rows: [)" +
               rows + ", {label: Else}]}";
    }

    static QString threeLines()
    {
        return check("{label: A, when: near}, {label: B, when: cover}, {label: C, when: loaded}");
    }

    static QString randomCondition(QRandomGenerator& random, int depth)
    {
        static const QStringList names{"near", "cover", "loaded", "dark", "tired", "alone"};
        if (depth == 0 || random.bounded(3) == 0)
            return (random.bounded(4) == 0 ? "not " : "") + names[random.bounded(questionCount)];
        const QString left = randomCondition(random, depth - 1);
        const QString right = randomCondition(random, depth - 1);
        return u'(' + left + QStringList{") and (", ") or (", ") and (", ") = ("}[random.bounded(4)] + right +
               u')';
    }

    /// Presses the first line that is true on a table where the bits of `facts` are the answers.
    static void answerByLists(game::Game& game, int facts)
    {
        const auto factOf = [facts](int question) { return engine::Value{(facts >> question) & 1}; };
        while (game.position().request.wantsAnswer()) {
            const QList<game::Line> lines = game::openLines(game);
            const auto first = std::ranges::find_if(lines, [&](const game::Line& line) {
                return std::ranges::all_of(line.parts, [&](const game::Line::Part& part) {
                    return part.answer.value == factOf(part.question);
                });
            });
            const scene::Move move =
                lines.isEmpty()
                    ? scene::Move(scene::Choose{factOf(game.position().requestSite().index)})
                    : scene::ReadLines{static_cast<int>(first - lines.begin()), first != lines.end()};
            QCOMPARE(errorOf(game::makeMove(game, move)), "");
        }
    }

private slots:
    void aCheckShowsAllItsOpenLines()
    {
        const KeyedGame table(check("{label: A, when: near}, {label: Shut, when: ready and dark}, {label: B, "
                                    "when: cover}, {label: C, when: loaded}",
                                    "variables: [{name: ready, type: yes/no}]"));
        QCOMPARE(table.offers(), (QStringList{"1 An enemy is near", "2 He is in cover", "3 Is he loaded?",
                                              "0 None of these"}));
        QCOMPARE(table.prompt().heading, "Press the first that is true");
        QCOMPARE(table.prompt().offers[0].detail, "");
        QVERIFY(table.prompt().offers[1].detail.starts_with("Is he behind a wall"));
    }

    void onePressAnswersIt_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("row");
        QTest::newRow("the first") << "1" << "A";
        QTest::newRow("the last") << "3" << "C";
        QTest::newRow("none") << "0" << "Else";
        QTest::newRow("yes to the top line") << "Y" << "A";
        QTest::newRow("no, then yes") << "NY" << "B";
        QTest::newRow("no to each") << "NNN" << "Else";
        QTest::newRow("a line keeps its key") << "N3" << "C";
    }
    void onePressAnswersIt()
    {
        QFETCH(QString, keys);
        QFETCH(QString, row);
        KeyedGame table(threeLines());
        QCOMPARE(table.press(keys), "");
        QCOMPARE(table.obeyed(), QStringList{row});
    }

    void onePressIsOneUndo()
    {
        KeyedGame table(threeLines());
        const QStringList before = table.offers();
        table.press("3");
        table.game.goTo(table.game.momentBefore(table.game.lastGesture()));
        table.follow();
        QCOMPARE(table.offers(), before);
    }

    void aWrongKeyChangesNothing()
    {
        KeyedGame table(threeLines());
        table.press("N");
        const game::GameRecord before = table.game.record();
        QVERIFY(table.press("1").startsWith("There is no number 1 here. Press the number of the first line"));
        for (const char* key : {"7", " ", "\n"})
            QVERIFY(table.press(key).contains("0 for none"));
        QVERIFY(game::makeMove(table.game, scene::ReadLines{2, true}));
        QVERIFY(table.game.record() == before);
    }

    void aLoneQuestionIsItsOwnHeading()
    {
        const KeyedGame table(check("{label: A, when: near}"));
        QCOMPARE(table.prompt().kind, scene::Prompt::Kind::YesOrNo);
        QCOMPARE(table.prompt().heading, "Is an enemy near?");
    }

    void aQuestionWithNoTextIsAskedByItsTitle()
    {
        KeyedGame table(check("{label: A, when: near, read on: yes}, {label: B, when: d6 > 0 and dark}"));
        table.press("Y1");
        QCOMPARE(table.prompt().heading, "It is dark");
    }

    void aLineReadsAsItsRowDoes()
    {
        KeyedGame table(check("{label: A, when: not cover}, {label: B, when: near and not loaded}, {label: "
                              "C, when: dark or tired}"));
        QCOMPARE(table.offers(), (QStringList{"1 He is not in cover",
                                              "2 An enemy is near AND the answer to “Is he loaded?” is no",
                                              "3 It is dark", "4 He is tired", "0 None of these"}));
        table.press("4");
        QCOMPARE(table.obeyed(), QStringList{"C"});
        QVERIFY2(!wordsOf(table.game.narrator().story()).contains(QRegularExpression("near[?:] no")),
                 qPrintable(wordsOf(table.game.narrator().story())));
    }

    void noAnswerIsInventedThatAnotherRuleReads()
    {
        KeyedGame table(
            check("{label: A, when: near and cover}, {label: B, when: dark}, {label: C, when: near}"));
        QCOMPARE(table.offers(), (QStringList{"1 An enemy is near", "2 It is dark", "0 None of these"}));
        table.press("10");
        QCOMPARE(table.obeyed(), QStringList{"C"});
    }

    void noAnswerIsInventedThatTheSameRuleCouldReadOtherwise()
    {
        const KeyedGame table(check("{label: A, when: near and (desperate or cover)}, {label: B, when: dark}",
                                    "variables: [{name: desperate, type: yes/no}]"));
        QCOMPARE(table.offers(), (QStringList{"1 An enemy is near", "2 It is dark", "0 None of these"}));
    }

    void onlyARowThatWouldBeObeyedTurnsAQuestionRound()
    {
        const KeyedGame choice(
            check("{label: A, when: near or dark}").replace("kind: check", "kind: choose"));
        QCOMPARE(choice.offers(), (QStringList{"1 An enemy is near", "2 It is dark", "0 None of these"}));
        const KeyedGame effect(check("{label: A, effects: [{add: 1, to: fear, when: near or dark}]}",
                                     "variables: [{name: fear}]"));
        QCOMPARE(effect.offers(), choice.offers());
    }

    void aLineThatLeadsIntoAnEndlessLoopHidesNoOther()
    {
        const KeyedGame table(
            check("{label: A, when: near, go: 2}, {label: B, when: dark}", "variables: [{name: fear}]") +
            "\n      - {step: 2, effects: [{add: 1, to: fear, times: 900000}], go: 2}");
        QCOMPARE(table.offers().size(), 3);
    }

    void aSearchDoesNotListWhatAHiddenValueLetsThrough_data()
    {
        QTest::addColumn<QString>("step");
        QTest::newRow("an effect") << "effects: [{set: alarm, to: 'any(blips where real and near(it))'}]";
        QTest::newRow("a Pick") << "kind: pick, among: blips, where: real and near(it), rows: [{label: A}]";
        QTest::newRow("after the question")
            << "kind: pick, among: blips, where: near(it) or (real and armed(it)), rows: [{label: A}]";
    }
    void aSearchDoesNotListWhatAHiddenValueLetsThrough()
    {
        QFETCH(QString, step);
        const KeyedGame table(R"(
variables: [{name: alarm, type: yes/no}]
questions: [{name: armed, text: "Is {b} armed?", parameters: [{name: b, type: blips}]},
            {name: near, text: "Is {b} near?", parameters: [{name: b, type: blips}]}]
sheets: [{name: blips, columns: [{name: real, type: yes/no, hidden: "yes"}],
          records: [{name: Alpha, real: yes}, {name: Bravo}, {name: Charlie, real: yes}]}]
flows: [{name: main, steps: [{step: 1, end: yes, )" +
                              step + "}]}]");
        QCOMPARE(table.prompt().heading, "Is Alpha near?");
    }

    void aListEndsWhereSomethingElseHappens_data()
    {
        QTest::addColumn<QString>("row");
        QTest::newRow("a chance") << "{label: X, percent: 50}";
        QTest::newRow("dice") << "{label: X, when: d6 = 1}";
        QTest::newRow("an order") << "{label: X, text: He drops his pack., read on: yes}";
        QTest::newRow("a hidden value that holds") << "{label: X, when: temper = 1}";
        QTest::newRow("a hidden value that fails") << "{label: X, when: temper = 2}";
        QTest::newRow("a hidden value that opens a line") << "{label: X, when: temper = 1 and tired}";
        QTest::newRow("a hidden value that shuts a line") << "{label: X, when: temper = 2 and tired}";
    }
    void aListEndsWhereSomethingElseHappens()
    {
        QFETCH(QString, row);
        const KeyedGame table(
            check("{label: A, when: near}, {label: B, when: cover}, " + row + ", {label: C, when: dark}",
                  R"(variables: [{name: temper, value: 1, hidden: "yes"}])"));
        QCOMPARE(table.offers(), (QStringList{"1 An enemy is near", "2 He is in cover", "0 None of these"}));
    }

    void aHiddenValueDoesNotShapeALine_data()
    {
        QTest::addColumn<QString>("condition");
        for (const char* condition : {"cover and temper = 1", "cover or temper = 1",
                                      "not cover and temper = 1 and tired", "cover = (temper = 1)"})
            QTest::newRow(condition) << condition;
    }
    void aHiddenValueDoesNotShapeALine()
    {
        QFETCH(QString, condition);
        const auto promptWith = [&](const QString& temper) {
            return KeyedGame(check("{label: A, when: near}, {label: B, when: " + condition +
                                       "}, {label: C, when: dark}",
                                   R"(variables: [{name: temper, hidden: "yes", value: )" + temper + "}]"))
                .prompt();
        };
        QVERIFY(promptWith("1") == promptWith("2"));
    }

    void aSearchListsItsRecords()
    {
        KeyedGame table(R"(
sheets: [{name: men, records: [{name: Arn}, {name: Bo}, {name: Cy 12}]}]
questions: [{name: seen, text: "Is {man} in sight?", parameters: [{name: man, type: men}]}]
flows: [{name: main, steps: [{step: 1, kind: pick, among: men, as: target, where: seen(target), end: yes,
  rows: [{label: Fire, text: "Fire at {target}."}]}]}])");
        QCOMPARE(table.offers(), (QStringList{"1 Is Arn in sight?", "2 Is Bo in sight?",
                                              "12 Is Cy 12 in sight?", "0 None of these"}));
        table.press("2");
        QCOMPARE(table.offers(), (QStringList{"12 Is Cy 12 in sight?", "0 No"}));
        table.press("0");
        QCOMPARE(table.game.narrator().story().last().resultText, "Fire at Bo.");
    }

    void listsLeadWhereSingleAnswersDo()
    {
        QRandomGenerator random(17);
        for (int design = 0; design < 60; ++design) {
            QStringList rows;
            for (int row = random.bounded(1, 5); row > 0; --row) {
                const QString condition = randomCondition(random, 2);
                rows << QStringLiteral("{label: R%1, when: '%2', read on: %3}")
                            .arg(row)
                            .arg(condition, random.bounded(4) == 0 ? "yes" : "no");
            }
            const KeyedGame start(check(rows.join(", ")));
            for (int tables = 0; tables < 16; ++tables) {
                const int facts = random.bounded(1 << questionCount);
                KeyedGame listed = start;
                answerByLists(listed.game, facts);
                KeyedGame singly = start;
                while (singly.game.position().request.wantsAnswer())
                    QVERIFY(!game::makeMove(
                        singly.game,
                        scene::Choose{(facts >> singly.game.position().requestSite().index) & 1}));
                QVERIFY2(listed.obeyed() == singly.obeyed(),
                         qPrintable(rows.join(", ") + " with " + QString::number(facts)));
            }
        }
    }
};

CLOCKMAKER_TEST(ListsTest)
#include "lists_test.moc"
