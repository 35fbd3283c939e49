#include "app/window/language.h"
#include "editor/campaign/page_view.h"
#include "editor/document/open_game.h"
#include "tests/manual/tutorial_reader.h"
#include "tests/support/game_play.h"
#include "tests/support/hotspots.h"
#include "tests/support/test_registry.h"

#include <QSlider>

using namespace clockmaker;
using namespace clockmaker::testing;

/// The dice are fresh each time, as they are for a reader, so every step must hold whatever they do.
class CampaignTutorialTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installNeutralLanguage(); }

    void threeSeasonsAndABattleArePlayedAndFoundAgain()
    {
        TutorialReader reader("tutorial-campaign.md");
        for (const auto part : {playASeason, fightABattle, goOnAndLookBack}) {
            if (!QTest::currentTestFailed())
                part(reader);
        }
    }

private:
    static OpenGame& gameOf(TutorialReader& reader)
    {
        return reader.window().find<campaign::PageView>()->controller().openGame();
    }

    static bool holds(TutorialReader& reader, const QString& condition)
    {
        return valueIn(*gameOf(reader).game(), condition) == "yes";
    }

    static void negotiate(TutorialReader& reader)
    {
        reader.click("Run negotiations");
        QTRY_VERIFY_WITH_TIMEOUT(!gameOf(reader).isAutoplaying(), 60'000);
    }

    static void playASeason(TutorialReader& reader)
    {
        for (const char* name : {"The six nations", "Campaign", "New campaign…", "Begin the campaign"})
            reader.click(name);
        QWidget* matrix = reader.window().find("Levels of every pair");
        QVERIFY(matrix);
        for (int click = 0; click < 2; ++click)
            reader.window().click(matrix, hotspotSaying(matrix, "Borath and Corvane").area.center());
        reader.click("6 At war");
        negotiate(reader);
        reader.picture("tutorial-campaign");
    }

    static void fightABattle(TutorialReader& reader)
    {
        const bool battlesAreListed = holds(reader, "count(nations where presses != none) > 2");
        reader.click("Settle");
        if (battlesAreListed)
            reader.window().press("Down, Right");
        for (const char* name : {"Fight it with hit sheets", "On my table", "Begin the battle",
                                 "+4 melee lost", "+4 melee lost", "+4 melee lost", "+1 fire"})
            reader.click(name);
        QVERIFY(holds(reader, "sum(commanders, hits) = 13"));
        reader.picture("tutorial-hit-sheets");
        reader.click("End bound");
        QVERIFY(holds(reader, "sum(commanders, hits) < 5"));
        reader.click("Withdraw");
        QVERIFY(holds(reader, "not battle_on and sum(nations, battles_won) = 1"));
    }

    static void goOnAndLookBack(TutorialReader& reader)
    {
        WindowDriver& user = reader.window();
        negotiate(reader);
        negotiate(reader);
        auto* slider = user.find<QSlider>();
        QVERIFY(slider);
        user.drag(slider, {slider->width() - 5, slider->height() / 2}, slider->rect().center());
        reader.see("Rewind to here");
        reader.click("Back to the present");
        user.reopen();
        QVERIFY(holds(reader, "turn = 3"));
    }
};

CLOCKMAKER_TEST(CampaignTutorialTest)
#include "campaign_tutorial_test.moc"
