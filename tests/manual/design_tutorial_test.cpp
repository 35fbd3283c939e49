#include "app/window/language.h"
#include "app/window/top_bar.h"
#include "core/model/lookup.h"
#include "editor/design/canvas/canvas_state.h"
#include "tests/manual/tutorial_reader.h"
#include "tests/support/canvas_area.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <QLabel>

using namespace clockmaker;
using namespace clockmaker::testing;

class DesignTutorialTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installNeutralLanguage(); }

    void theSentryIsDrawnMendedWeighedAndPlayed()
    {
        TutorialReader reader("tutorial-design.md");
        for (const auto part : {askAboutTheTable, rollOnATable, finishTheChart, seeTheOdds, playIt}) {
            if (!QTest::currentTestFailed())
                part(reader);
        }
    }

    /// For the picture in the project's README.
    void aRowOfTheParagraphBattleIsSelected()
    {
        WindowDriver user(exampleDesign("paragraph-battle"));
        user.click("Design");
        user.click(user.find<Canvas>(), placeOf(user, "15", 0));
        QVERIFY(user.shows("Step 15"));
        QTRY_VERIFY_WITH_TIMEOUT(user.shows("1 problem"), 60'000);
        user.screenshot("design");
    }

private:
    /// The words of a row on the chart, or with -1 the step's title.
    static QPoint placeOf(WindowDriver& user, const QString& label, int row)
    {
        const Step* step = findStepByLabel(user.design().flows.first(), label);
        const QRect area =
            step ? areaOnCanvas(*user.find<Canvas>(), step->id, step->rows.value(row).id) : QRect();
        return {area.left() + (area.width() / 3), area.center().y()};
    }

    static void askAboutTheTable(TutorialReader& reader)
    {
        WindowDriver& user = reader.window();
        reader.click("New design");
        const QList<QLabel*> labels = user.window().findChild<TopBar*>()->findChildren<QLabel*>();
        const auto title = std::ranges::find(labels, "New design", &QLabel::text);
        QVERIFY(title != labels.end());
        user.click(*title);
        reader.type("Sentry");
        QCOMPARE(user.design().title, "Sentry");
        reader.click("Main");
        reader.click("Check");
        reader.type("Does he hear you?\n");
        user.click(user.find<Canvas>(), placeOf(user, "1", 0));
        reader.click("Always: add a test");
        reader.type("You made a noise\n");
        QCOMPARE(user.design().questions.size(), 1);
    }

    static void rollOnATable(TutorialReader& reader)
    {
        reader.click("Roll");
        reader.type("What does he do?\t2d6\t2-6\tShrugs\t7-8\tComes to look");
        reader.press("Ctrl+Enter");
        reader.type("10-12\tRaises the alarm\n");
        reader.see("a roll of 9 leads nowhere");
        reader.picture("tutorial-gap");
        reader.click("Change 7–8 to 7–9");
    }

    static void finishTheChart(TutorialReader& reader)
    {
        WindowDriver& user = reader.window();
        user.click(user.find<Canvas>(), placeOf(user, "2", 1));
        reader.click("Roll");
        reader.type("Does he find you?\td6\t1-4\tMisses you\t5-6\tFinds you\n");
        reader.click("Say");
        reader.type("Alarm!\tThe guard turns out: {2d6} men.\n");
        reader.click("Outcome");
        reader.type("alarm\n");
        user.drag(user.find<Canvas>(), placeOf(user, "2", 2), placeOf(user, "4", -1));
        for (int left = 4; left > 0; --left) {
            QTRY_COMPARE_WITH_TIMEOUT(user.document().problems().size(), left, 60'000);
            reader.click("Mark it as an end");
        }
        reader.see("No problems");
    }

    static void seeTheOdds(TutorialReader& reader)
    {
        reader.click("How often");
        QTRY_VERIFY_WITH_TIMEOUT(!reader.window().find<Canvas>()->state().marks().reach.isEmpty(), 60'000);
        reader.picture("tutorial-chart");
        reader.click("Odds");
        reader.see("15.3%");
        reader.click("Design");
        reader.click("You made a noise");
        reader.fill("Times in a hundred that it is “yes”", "90");
        reader.click("Odds");
        reader.see("27.5%");
    }

    static void playIt(TutorialReader& reader)
    {
        reader.click("Design");
        reader.click("Try it");
        reader.press("Y");
        reader.type("44");
        reader.see("Does he find you?");
        reader.picture("tutorial-play");
        reader.type("6");
        reader.press("Space");
        QVERIFY(reader.window().shows("Again"));
        reader.press("Ctrl+Z");
        QVERIFY(reader.window().shows("Roll 2D6"));
    }
};

CLOCKMAKER_TEST(DesignTutorialTest)
#include "design_tutorial_test.moc"
