#include "editor/kit/widgets/mode.h"
#include "editor/print/page_preview.h"
#include "tests/print/printed.h"
#include "tests/support/file_choice.h"
#include "tests/support/scripted_play.h"
#include "tests/support/tangled_flow.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

using namespace clockmaker;
using namespace clockmaker::testing;

class PrintModeTest : public QObject {
    Q_OBJECT

private slots:
    void thePreviewFollowsTheSettingsWhichAreSavedInTheDesign()
    {
        WindowDriver user(exampleDesign("paragraph-battle"));
        user.click("Print");
        QTRY_VERIFY_WITH_TIMEOUT(user.shows("Page 1 of"), 120'000);
        user.screenshot("print");
        user.click("Overview");
        user.click("Chart");
        QTRY_VERIFY(user.shows("Page 1 of 1 · Overview"));
        user.click("Black and white, to save ink");
        user.press("Ctrl+Z");
        QVERIFY(!user.design().print->blackAndWhite);

        user.reopen();
        QCOMPARE(user.design().print->aids, QList{PrintSettings::Aid::Overview});
    }

    void aConnectorInThePreviewLeadsToItsPage()
    {
        WindowDriver user(exampleDesign("paragraph-battle"));
        user.click("Print");
        QTRY_VERIFY_WITH_TIMEOUT(user.shows("Page 1 of"), 120'000);
        user.click("Whole page");
        auto* preview = user.find<print::PagePreview>();
        const print::Booklet& booklet = *preview->booklet();
        const QList<print::Link> links = marksOn<print::Link>(booklet.pages.front());
        const auto away = std::ranges::find_if(links, [&booklet](const print::Link& link) {
            return booklet.destinations[link.anchor].page == 1;
        });
        QVERIFY(away != links.end());
        const QRectF page = preview->areaOf(0);
        const qreal zoom = page.width() / booklet.size().width() * booklet.scale;
        user.click(preview->viewport(), (page.topLeft() + (away->area.center() * zoom)).toPoint());
        QVERIFY(user.shows("Page 2 of"));
    }

    void layingOutCanBeCancelledAndTakenUpAgain()
    {
        WindowDriver user(tangledFlow(400, 1, 4));
        user.click("Print");
        user.click("Cancel");
        QVERIFY(user.shows("The preview is out of date."));
        user.click("Lay out the pages");
        QTRY_VERIFY_WITH_TIMEOUT(user.shows("Page 1 of"), 120'000);
    }

    void exportingWritesWhatThePreviewShows()
    {
        WindowDriver user(exampleDesign("paragraph-battle"));
        user.click("Print");
        QTRY_VERIFY_WITH_TIMEOUT(user.shows("Page 1 of"), 120'000);
        const QList<QAction*> commands = user.window().findChild<Mode*>("print")->actions();
        willChooseFile(user.window(), user.path("aid.pdf"));
        (*std::ranges::find(commands, "Export as PDF…", &QAction::text))->trigger();
        QTRY_VERIFY(user.shows("Saved as"));
        const std::size_t pages = user.find<print::PagePreview>()->booklet()->pages.size();
        QVERIFY(
            poppler("pdftotext", {user.path("aid.pdf"), "-"}).contains(QString("Page %1 of %1").arg(pages)));
    }
};

CLOCKMAKER_TEST(PrintModeTest)
#include "print_mode_test.moc"
