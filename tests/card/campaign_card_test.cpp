// The campaign's card lies over the dashboard, but not over what it asks about.

#include "editor/campaign/hotspot_view.h"
#include "editor/campaign/prompt_card.h"
#include "editor/kit/game/answer_bar.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QComboBox>
#include <QScrollBar>

using namespace clockmaker;
using namespace clockmaker::testing;

class CampaignCardTest : public QObject {
    Q_OBJECT

    static QRect onScreen(const QWidget* widget) { return {widget->mapToGlobal(QPoint()), widget->size()}; }

private slots:
    void itLeavesTheRelationsAndTheDiplomatsInView()
    {
        WindowDriver user(exampleDesign("six-nations"));
        user.press("Ctrl+3");
        user.click("New campaign…");
        user.find<QComboBox>("Played by 1")->setFocus();
        user.press("Down");
        user.click("Begin the campaign");
        QTRY_VERIFY(user.shows("What do you want of them?"));
        const QRect card = onScreen(user.find<campaign::PromptCard>());
        for (const QScrollBar* bar : user.find<campaign::PromptCard>()->findChildren<QScrollBar*>())
            QTRY_COMPARE(bar->maximum(), 0);
        int views = 0;
        for (const campaign::HotspotView* view : user.window().findChildren<campaign::HotspotView*>()) {
            if (!view->isVisible() || onScreen(view).left() >= card.left())
                continue;
            ++views;
            QVERIFY2(!card.intersects(onScreen(view)), qPrintable(view->accessibleName()));
        }
        QVERIFY(views >= 3);
    }

    void itAvoidsTheCommanderWhoRollsAndStaysOnThePage()
    {
        WindowDriver user(exampleDesign("hit-sheets"));
        user.press("Ctrl+2, Return, 2, Space, Ctrl+3");
        user.click("More for this campaign");
        user.click("Step by step, or with real dice");
        auto* card = user.find<campaign::PromptCard>();
        QVERIFY(card);
        int named = 0;
        for (int press = 0; press < 30 && !card->accessibleDescription().contains("Both sides roll");
             ++press) {
            QVERIFY(onScreen(&user.window()).contains(onScreen(card)));
            QVERIFY(onScreen(card).contains(onScreen(card->answerBar())));
            for (const campaign::HotspotView* view : user.window().findChildren<campaign::HotspotView*>()) {
                const QString name = view->accessibleName();
                if (!view->isVisible() || name.isEmpty() || !card->accessibleDescription().contains(name))
                    continue;
                ++named;
                QVERIFY2(!onScreen(card).intersects(onScreen(view)), qPrintable(name));
            }
            user.press("Space");
        }
        QVERIFY(named >= 6);
        QVERIFY(card->accessibleDescription().contains("Both sides roll"));
    }
};

CLOCKMAKER_TEST(CampaignCardTest)
#include "campaign_card_test.moc"
