#include "tests/support/picking_designer.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

/// The example `reaction-test`, built from an empty project with no typed expression.
class PickedReactionTest : public QObject {
    Q_OBJECT

private slots:
    void onlyNumbersDiceAndNamesMayBeTyped()
    {
        for (const char* plain : {"30", "2d6", "1-3", "7+", "Sgt. Hale", "takes-cover"})
            QVERIFY2(PickingDesigner::mayType(plain), plain);
        for (const char* rule : {"2d6cs<=rep", "d6+1", "rep - 1", "not down", "enemy.down", "{best} or less"})
            QVERIFY2(!PickingDesigner::mayType(rule), rule);
    }

    void isBuiltCheckedAndTried()
    {
        PickingDesigner user;
        enterFigures(user);
        drawTest(user);
        drawCoverSteps(user);
        drawReturnFire(user);
        user.addPart("Add an action", "A figure is shot at");
        user.pick("Flow to start", {"under fire"});
        user.openPart("Under fire");
        user.selectStep("1");

        QCOMPARE(user.findings(), "");
        QTRY_VERIFY(user.shows("No problems"));
        user.screenshot("reaction-built");
        QCOMPARE(passesOf(user.design(), "Sgt. Hale"), (QList{16, 16, 4}));
        QCOMPARE(exchangesIn(user.design()), exchangesIn(exampleDesign("reaction-test")));

        user.tryIt();
        user.screenshot("reaction-try");
        user.play("Return");
        QVERIFY(user.shows("The sniper has fired at Sgt. Hale, and missed."));
        user.screenshot("reaction-asks");
        user.play("5, 6");
        user.screenshot("reaction-played");
        QVERIFY(user.shows("Sgt. Hale runs a full move away from The sniper."));
    }

private:
    static void enterFigures(PickingDesigner& user)
    {
        user.addPart("Add a sheet", "Figures");
        user.paste({{"Name", "Rep", "In cover", "Down"},
                    {"Sgt. Hale", "4", "no", "no"},
                    {"Pvt. Nolan", "3", "yes", "no"},
                    {"The sniper", "5", "yes", "no"},
                    {"The lookout", "3", "no", "no"}});
        user.click("Rep  ·  A number");
        user.fill("Unless given", "4");
        user.fill("Least", "2");
        user.fill("Most", "6");
        user.screenshot("reaction-sheet");

        user.openPart("Main");
        user.fill("Title", "Under fire");
        user.fill("Name in rules", "reaction");
        QCOMPARE(user.design().flows[0].title, "Under fire");
        user.pick("Runs for one of", {"figures"});
        user.fill("Called", "figure");
        user.add("Add a parameter", "Enemy");
        user.pick("Holds", {"figures"});
        user.pick("Unless given", {"sniper"});
        user.screenshot("reaction-flow");
    }

    static void drawTest(PickingDesigner& user)
    {
        user.addStep("Roll", "Test his nerve");
        user.fill("Dice", "2d6");
        user.pick("How the dice are read", {"at or under"});
        user.pick("A die passes at or under", {"rep"});
        user.write("What the player reads first", "{enemy} has fired at {figure}, and missed.");
        user.screenshot("reaction-roll");
    }

    /// Both begin alike, from the rows of one pass and of none.
    static void addCoverStep(PickingDesigner& user, int row, const QString& title)
    {
        user.selectStep("1");
        user.selectRow(row);
        user.addStep("Check", title);
        user.fillRows("Label", {"In cover", "In the open"});
        user.selectRow(0);
        user.pick("Always: add a test", {"in cover"});
    }

    static void drawCoverSteps(PickingDesigner& user)
    {
        addCoverStep(user, 1, "Shaken");
        user.selectRow(1);
        user.write("What the player reads", "{figure} dives for the nearest cover.");
        user.pick("Effect", {"set a value"});
        user.pick("Set", {"in cover"});
        user.pick("To", {"yes"});
        user.add("Outcome", "takes-cover");
        user.pick("Then go to", {"the end"});
        user.screenshot("reaction-shaken");

        addCoverStep(user, 2, "Unnerved");
        user.write("What the player reads", "{figure} keeps his head down.");
        user.add("Outcome", "hunkers-down");
        user.selectRow(1);
        user.write("What the player reads", "{figure} runs a full move away from {enemy}.");
        user.add("Outcome", "runs");
        user.pick("Then go to", {"the end"}, 1);
    }

    static void drawReturnFire(PickingDesigner& user)
    {
        user.selectStep("1");
        user.selectRow(0);
        user.addStep("Check", "Return fire");
        user.fillRows("Label", {"A hit", "A miss"});
        user.selectRow(0);
        user.click("Only sometimes");
        user.create("Times in a hundred that it is obeyed", "New house rule", "Hit chance");
        user.write("What the player reads", "{enemy} is hit, and goes down.");
        user.pick("Effect", {"set a value"});
        user.pick("Set", {"enemy down"});
        user.pick("To", {"yes"});
        user.add("Outcome", "hit");
        user.pick("Then go to", {"the end"});
        user.screenshot("reaction-hit");
        user.selectRow(1);
        user.pick("Then go to", {"run under fire"});
        user.pick("For", {"enemy"});
        user.pick("Enemy", {"figure"});
        user.screenshot("reaction-miss");

        user.selectStep("2");
        user.fillRows("Go to", {"4"});
        user.openPart("Hit chance");
        user.fill("Value", "30");
        user.fill("Least", "0");
        user.fill("Most", "100");
    }

    /// Of the 36 rolls, how many lead to each row of the test.
    static QList<int> passesOf(const Design& design, const QString& figure)
    {
        QStringList rows;
        for (int roll = 0; roll < 36; ++roll) {
            ScriptedPlay play(design);
            play.start("reaction", figure);
            play.play({.dice = {1 + (roll / 6), 1 + (roll % 6)}});
            rows << play.path.value(0);
        }
        return {static_cast<int>(rows.count("1a")), static_cast<int>(rows.count("1b")),
                static_cast<int>(rows.count("1c"))};
    }

    /// What happens on the same dice, whoever is shot at by the sniper or by the sergeant.
    static QStringList exchangesIn(const Design& design)
    {
        const QStringList figures{"Pvt. Nolan", "The lookout", "Sgt. Hale", "The sniper"};
        QStringList exchanges;
        for (int seed = 0; seed < 60; ++seed) {
            ScriptedPlay play(design);
            const int figure = seed % 4;
            play.start("reaction", figures[figure], {figures[figure == 3 ? 2 : 3]});
            play.playUnattended(static_cast<std::uint64_t>(seed), 0);
            exchanges << (play.path + play.outcomes).join(u' ') + play.faults() +
                             play.value("sum(figures where down, rep)") +
                             play.value("sum(figures where in_cover, rep)");
        }
        return exchanges;
    }
};

CLOCKMAKER_TEST(PickedReactionTest)
#include "picked_reaction_test.moc"
