#include "app/window/project_page.h"
#include "core/base/text_file.h"
#include "core/formats/text_form/examples.h"
#include "core/storage/file_writing.h"
#include "editor/gallery/starters.h"
#include "editor/kit/widgets/current_theme.h"
#include "tests/support/results.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QDir>

using namespace clockmaker;
using namespace clockmaker::testing;

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void anExampleOpensAsACopyThatTheGalleryOffersAgain()
    {
        {
            WindowDriver user;
            user.screenshot("gallery");
            user.click("Paragraph battle");
            user.click("Add a part");
            user.click("Add a variable");
            user.type("Enemy morale\n");
            QVERIFY(user.window().close());
        }
        WindowDriver user;
        QVERIFY(user.shows("Kept by Clockmaker"));
        user.click("Paragraph battle");
        QCOMPARE(user.design().variables.last().name, "enemy_morale");
        QCOMPARE(exampleDesign("paragraph-battle").variables.size(), user.design().variables.size() - 1);
    }

    void everyStarterOpensAndPlaysWithoutAFault()
    {
        WindowDriver user;
        for (const Starter& starter : starters()) {
            QCOMPARE(errorOf(readDesignFile(starter.file)), "");
            user.window().open(starter.file);
            QCOMPARE(user.design().title, starter.title);
            ScriptedPlay play(user.design());
            QCOMPARE(play.problems(), "");
            play.machine().beginGame();
            play.playUnattended(1, 30);
            QCOMPARE(play.faults(), "");
            QVERIFY(!play.path.isEmpty());
        }
    }

    void aFileThatIsNoProjectIsRefusedAndTheOpenOneStays()
    {
        WindowDriver user(emptyDesign());
        const QString kept = user.project().path();
        QCOMPARE(errorOf(writeFileBytes(user.path("letter.clockmaker"), "Dear Sir")), "");
        user.window().open(user.path("letter.clockmaker"));
        QVERIFY(user.shows("letter.clockmaker"));
        QCOMPARE(*readFileBytes(user.path("letter.clockmaker")), "Dear Sir");

        user.click("Design");
        QVERIFY(user.window().page()->isVisible());
        QCOMPARE(user.project().path(), kept);
    }

    void aProjectThatIsOpenElsewhereCanBeOpenedAsACopy()
    {
        WindowDriver first(exampleDesign("paragraph-battle"));
        WindowDriver second;
        second.window().open(first.project().path());
        QVERIFY(!second.window().page());
        QCoreApplication::processEvents();
        second.click("Open a copy");
        QVERIFY(second.design() == first.design());
        QVERIFY(second.project().path() != first.project().path());
    }

    void aVanishedFolderShowsTheBannerUntilTheProjectIsSavedElsewhere()
    {
        WindowDriver user(emptyDesign());
        QVERIFY(QDir().mkdir(user.path("stick")));
        QCOMPARE(errorOf(user.project().saveAs(user.path("stick/mine.clockmaker"))), "");
        QVERIFY(QDir(user.path("stick")).removeRecursively());
        user.click("Turn sequence");
        QTRY_VERIFY(user.shows("Your latest changes are not saved"));
        QVERIFY(user.shows("Save a copy"));
        user.screenshot("not-saved");

        QCOMPARE(errorOf(user.project().saveAs(user.path("rescued.clockmaker"))), "");
        QTRY_VERIFY(!user.shows("Your latest changes are not saved"));
        user.reopen();
        QCOMPARE(user.design().clocks.size(), 1);
    }

    void theThemeAndTypeSizeChangeAtOnceAndAreRemembered()
    {
        WindowDriver user(exampleDesign("paragraph-battle"));
        const auto command = [&user](const QString& words) {
            user.press("Ctrl+K");
            user.type(words + u'\n');
        };
        command("theme dark");
        command("type size larger");
        QCOMPARE(user.window().size(), QSize(1366, 768));
        user.screenshot("dark-and-large");
        applyTheme(Theme::light());
        user.reopen();
        QVERIFY(currentTheme().isDark);
        QCOMPARE(currentTheme().font().pixelSize(), 17);

        command("theme light");
        command("type size normal");
        QVERIFY(currentTheme() == Theme::light());
    }
};

CLOCKMAKER_TEST(WindowTest)
#include "window_test.moc"
