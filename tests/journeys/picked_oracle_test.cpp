#include "tests/support/picking_designer.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

/// The example `oracle`, built from an empty project with no typed expression.
class PickedOracleTest : public QObject {
    Q_OBJECT

private slots:
    void isBuiltCheckedAndTried()
    {
        PickingDesigner user;
        enterChart(user);
        drawAnswer(user);
        drawEvent(user);
        drawEndOfScene(user);
        user.openPart("Ask the oracle");
        user.selectStep("1");

        QCOMPARE(user.findings(), "");
        QTRY_VERIFY(user.shows("No problems"));
        user.screenshot("oracle-built");
        const Design example = exampleDesign("oracle");
        QCOMPARE(answersOf(user.design()), answersOf(example));
        QCOMPARE(scenesOf(user.design()), scenesOf(example));

        user.tryIt();
        user.screenshot("oracle-try");
        user.play("Return, 4, 4");
        user.screenshot("oracle-played");
        QVERIFY(user.shows("Yes"));
        QVERIFY(user.shows("The event"));
        user.play("4");
        QVERIFY(user.shows("Rolled 4"));
    }

private:
    static void enterChart(PickingDesigner& user)
    {
        user.addPart("Add a variable", "Chaos");
        user.fill("Starts as", "5");
        user.fill("Least", "1");
        user.fill("Most", "9");
        user.addPart("Add a look-up", "Target");
        user.paste({{"Likelihood \\ Chaos", "1-3", "4-6", "7+"},
                    {"remote", "5", "10", "20"},
                    {"unlikely", "15", "30", "45"},
                    {"even", "35", "50", "65"},
                    {"likely", "55", "70", "85"},
                    {"near certain", "80", "90", "95"}});
        user.screenshot("oracle-chart");

        user.openPart("Main");
        user.fill("Title", "Ask the oracle");
        user.fill("Name in rules", "ask");
        user.add("Add a parameter", "Likelihood");
        user.pick("Holds", {"likelihood"});
        user.pick("Unless given", {"even"});
        user.screenshot("oracle-flow");
    }

    static void workOut(PickingDesigner& user, const QString& local, const QStringList& value)
    {
        user.pick("Effect on entry", {"set a value"});
        user.create("Set", "New local number", local);
        user.pick("To", value);
    }

    static void drawAnswer(PickingDesigner& user)
    {
        user.addStep("Roll", "The answer");
        user.fill("Dice", "d100");
        user.click("Keep the total");
        user.type("Keep the total, calling it", "roll");
        workOut(user, "Needed", {"target for", "likelihood", "chaos"});
        workOut(user, "Best", {"… divided", "needed", "5"});
        workOut(user, "Worst", {"… plus", "80", "best"});
        user.screenshot("oracle-sums");

        user.click("Add a row");
        user.click("Add a row");
        const QStringList labels{"Exceptional yes", "Yes", "No", "Exceptional no"};
        const QStringList tops{"best", "needed", "worst"};
        const QStringList outcomes{"exceptional-yes", "plain-yes", "plain-no", "exceptional-no"};
        user.fillRows("Label", labels);
        for (int row = 0; row < labels.size(); ++row) {
            user.selectRow(row);
            user.write("What the player reads", labels[row] + u'.');
            user.add("Outcome", outcomes[row]);
            user.click("Faces from a value");
            user.pick("Value", {tops.value(row, "worst")});
        }
        user.pick("Rolls that lead here", {"more than"});
        user.screenshot("oracle-faces");
    }

    static void drawEvent(PickingDesigner& user)
    {
        user.create("Then go to", "New step", "Does something else happen?", 1);
        user.selectStep("2");
        user.chooseFromMenu("Kind of step", "Check");
        user.screenshot("oracle-check");
        user.fillRows("Label", {"A double within the chaos", "Nothing more"});
        user.pick("Then go to", {"the end"});
        user.selectRow(0);
        user.pick("Always: add a test", {"roll double"});
        user.pick("Another test", {"roll"});
        user.pick("Test", {"at most"}, 1);
        user.pick("Compared with", {"… times", "11", "chaos"});
        user.add("Outcome", "event");
        user.screenshot("oracle-double");

        user.addStep("Roll", "The event");
        user.fillRows("Faces", {"1-5", "6"});
        user.fillRows("Label", {"Something happens", "It never rains"});
        user.fillRows("Go to", {"the end", "roll again"});
        user.pick("Effect", {"add to"});
        user.pick("To", {"chaos"});
        limitChaos(user, "less than", "9");
        user.screenshot("oracle-event");
    }

    static void limitChaos(PickingDesigner& user, const QString& test, const QString& limit)
    {
        user.click("Only if");
        user.answer({"chaos"});
        user.type("Compared with", limit);
        user.pick("Test", {test});
    }

    static void drawEndOfScene(PickingDesigner& user)
    {
        user.addPart("Add a flow", "End a scene");
        user.addStep("Choose", "Were you in control?");
        user.fillRows("Label", {"In control", "Out of control"});
        user.pick("Effect", {"add to"});
        user.pick("To", {"chaos"});
        limitChaos(user, "less than", "9");
        user.selectRow(0);
        user.pick("Effect", {"subtract"});
        user.pick("From", {"chaos"});
        limitChaos(user, "more than", "1");
        user.pick("Then go to", {"the end"}, 1);

        user.addPart("Add a clock", "Scene");
        user.click("Add a phase");
        user.type("Name of the phase", "The last scene ends");
        user.pick("Flow to start", {"end a scene"});
        user.pick("Every turn: add a test", {"scene"});
        user.type("Compared with", "2");
        user.screenshot("oracle-phase");
        user.click("Add a phase");
        user.type("Name of the phase", "The opening question");
        user.pick("Flow to start", {"ask"});
    }

    /// The outcomes of every roll of the D100, in every cell of the chart.
    static QStringList answersOf(const Design& design)
    {
        ScriptedPlay play(design);
        QStringList answers;
        for (const QString likelihood : {"remote", "unlikely", "even", "likely", "near certain"}) {
            for (const QString chaos : {"2", "5", "9"}) {
                for (int roll = 1; roll <= 100; ++roll) {
                    play.set("chaos", chaos);
                    play.start("ask", {}, {likelihood});
                    play.play({.dice = {roll, 1}});
                    answers << std::exchange(play.outcomes, {}).join(u' ');
                }
            }
        }
        return answers;
    }

    /// The outcomes of some games on the same dice, and the chaos that they end in.
    static QStringList scenesOf(const Design& design)
    {
        QStringList games;
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            ScriptedPlay play(design);
            play.playUnattended(seed, 100);
            games << play.outcomes.join(u' ') + play.faults() + play.value("chaos");
        }
        return games;
    }
};

CLOCKMAKER_TEST(PickedOracleTest)
#include "picked_oracle_test.moc"
