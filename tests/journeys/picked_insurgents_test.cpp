#include "tests/support/picking_designer.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

/// The example `insurgents`, built from an empty project with no typed expression.
class PickedInsurgentsTest : public QObject {
    Q_OBJECT

private slots:
    void isBuiltCheckedAndTried()
    {
        const Design example = exampleDesign("insurgents");
        PickingDesigner user;
        drawMap(user, example.sheets[0], example.sheets[1]);
        enterForces(user);
        drawRally(user);
        drawMarch(user);
        drawRefill(user);
        user.selectStep("1");

        QCOMPARE(user.findings(), "");
        QTRY_VERIFY(user.shows("No problems"));
        user.screenshot("insurgents-built");
        QCOMPARE(turnsOf(user.design()), turnsOf(example));

        user.tryIt();
        user.screenshot("insurgents-try");
        user.play("1, Return");
        user.screenshot("insurgents-played");
        QVERIFY(user.shows("Place one guerrilla in Crossways."));
    }

private:
    /// Copies the example's map by hand, flattened to fit the page.
    static void drawMap(PickingDesigner& user, const Sheet& spaces, const Sheet& roads)
    {
        user.addPart("Add a map", "Roads");
        for (const Record& space : spaces.records) {
            const QPoint position = space.position.value_or(QPoint());
            user.placeSpace(space.name, {position.x(), position.y() * 3 / 5});
        }
        for (const Record& road : roads.records)
            user.linkSpaces(road.first.text, road.second.text);
        user.screenshot("insurgents-map");
        QCOMPARE(user.design().sheets[0].records.size(), 17);
        QCOMPARE(user.design().sheets[1].records.size(), 12);
    }

    static void enterForces(PickingDesigner& user)
    {
        user.openPart("Spaces");
        user.paste({{"Name", "People", "Base", "Guerrillas", "Troops"},
                    {"High Corrie", "0", "yes", "2", "0"},
                    {"Slatefell", "1", "no", "0", "0"},
                    {"Tarnside", "2", "no", "0", "0"},
                    {"North Fort", "1", "no", "0", "2"},
                    {"Pinewood", "1", "no", "1", "0"},
                    {"Millbrook", "2", "no", "0", "0"},
                    {"Crossways", "3", "no", "0", "0"},
                    {"Kingsport", "5", "no", "0", "4"},
                    {"The Marshes", "0", "yes", "1", "0"},
                    {"Reedham", "1", "no", "0", "0"},
                    {"Saltings", "2", "no", "0", "0"},
                    {"Cape Light", "1", "no", "0", "0"}});
        user.screenshot("insurgents-spaces");
        user.click("Guerrillas  ·  A number");
        user.fill("Least", "0");
        user.fill("Most", "99");
        user.addPart("Add a variable", "Resources");
        user.fill("Starts as", "4");
        user.fill("Least", "0");

        user.openPart("Main");
        user.fill("Title", "The insurgents act");
        user.click("Start it in each turn");
    }

    static void addLoopWithoutTroops(PickingDesigner& user, const QString& title, const QString& name,
                                     const QString& needed)
    {
        user.addStep("Each", title);
        user.pick("For each of", {"spaces"});
        user.fill("Call the record", name);
        user.pick("All of them: add a test", {needed});
        user.pick("Another test", {"troops"});
        user.type("Compared with", "0");
        user.pick("Test", {"is"}, 1);
    }

    static void drawRally(PickingDesigner& user)
    {
        user.addStep("Check", "Have they resources?");
        user.fillRows("Label", {"Rally", "March"});
        user.add("Outcome", "march");
        user.selectRow(0);
        user.pick("Always: add a test", {"resources"});
        user.add("Outcome", "rally");

        addLoopWithoutTroops(user, "Rally", "place", "resources");
        user.pick("Add a priority", {"prefer base"});
        user.pick("Add a priority", {"most people"});
        user.fill("Up to how many", "3");
        user.pick("Then go to", {"the end"});
        user.screenshot("insurgents-rally");

        user.addStep("Say", "Raise a band");
        user.write("What the player reads", "Place one guerrilla in {place}.");
        user.pick("Effect", {"add to"});
        user.pick("To", {"guerrillas"});
        user.pick("Effect", {"subtract"});
        user.pick("From", {"resources"});
        user.screenshot("insurgents-band");
    }

    static void drawMarch(PickingDesigner& user)
    {
        user.selectStep("1");
        user.selectRow(1);
        addLoopWithoutTroops(user, "March", "camp", "guerrillas");

        user.addStep("Pick", "The nearest enemy");
        user.fill("Call the record", "goal");
        user.pick("All of them: add a test", {"troops"});
        user.pick("Add a priority", {"least …", "distance", "camp", "goal", "all of them"});
        user.screenshot("insurgents-nearest");
        user.click("Gives a value");
        user.create("Each row gives a value to", "New local", "Next space");
        user.selectRow(0);
        user.pick("The value that it gives", {"next space …", "camp", "goal", "all of them"});
        user.write("What the player reads", "Move every guerrilla from {camp} to {next space}.");
        user.pick("Effect", {"add to"});
        user.pick("Add", {"camp guerrillas"});
        user.pick("To", {"next space guerrillas"});
        user.click("Later");
        user.screenshot("insurgents-march");
        user.pick("Effect", {"subtract"});
        user.pick("Subtract", {"camp guerrillas"});
        user.pick("From", {"camp guerrillas"});
        user.click("Later");
    }

    static void drawRefill(PickingDesigner& user)
    {
        user.selectStep("4");
        user.addStep("Say", "Refill the chest");
        user.write("What the player reads", "Each base gives the insurgents two resources.");
        user.pick("Effect", {"pending changes"});
        user.pick("Effect", {"add to"});
        user.type("Add", "2");
        user.pick("To", {"resources"});
        user.click("For each");
        user.pick("For each of", {"spaces"});
        user.pick("All of them: add a test", {"base"});
        user.pick("Then go to", {"the end"});
        user.screenshot("insurgents-refill");
    }

    /// The state of the map after each turn of some games, with the same lots.
    static QStringList turnsOf(const Design& design)
    {
        const Sheet spaces = exampleDesign("insurgents").sheets[0];
        QStringList turns;
        for (std::uint64_t seed = 0; seed < 5; ++seed) {
            ScriptedPlay play(design);
            for (int turn = 0; turn < 12; ++turn) {
                play.playUnattended(seed, 1);
                QStringList state{play.outcomes.join(u' '), play.faults(), play.value("resources")};
                for (const Record& space : spaces.records)
                    state << play.value(u'"' + space.name + "\".guerrillas");
                turns << state.join(u' ');
            }
        }
        return turns;
    }
};

CLOCKMAKER_TEST(PickedInsurgentsTest)
#include "picked_insurgents_test.moc"
