#include "editor/design/canvas/canvas.h"
#include "editor/design/canvas/canvas_state.h"
#include "editor/gallery/recent_projects.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/side_by_side.h"
#include "tests/support/results.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QDialog>
#include <QFileInfo>
#include <QScreen>
#include <QSettings>
#include <QTimer>

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

void deleteFromGallery(WindowDriver& user, const QString& answer)
{
    QTimer reply;
    reply.callOnTimeout([&] {
        if (qobject_cast<QDialog*>(user.front())) {
            reply.stop();
            user.click(answer);
        }
    });
    reply.start(10);
    user.click("Delete “Doomed”…");
    QTRY_VERIFY(!reply.isActive());
}

} // namespace

class RememberingTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QSettings().clear(); }

    void theFirstWindowLeavesRoomForItsTitleBar()
    {
        constexpr int usualTitleBar = 37;
        const MainWindow window;
        QVERIFY(window.height() + usualTitleBar <= window.screen()->availableSize().height());
    }

    void thePanelsKeepTheirWidths()
    {
        WindowDriver user(exampleDesign("first-steps"));
        const auto widths = [&user] {
            return QList{user.find("Parts of the design")->width(), user.find("Inspector")->width()};
        };
        const QList<int> before = widths();
        int pull = 70;
        for (const SideBySide* split : user.window().findChildren<SideBySide*>()) {
            QWidget* edge = split->handle(1);
            user.drag(edge, edge->rect().center(), edge->rect().center() + QPoint(pull, 0));
            pull = -pull;
        }
        const QList<int> dragged = widths();
        QVERIFY(dragged[0] > before[0] + 60 && dragged[1] > before[1] + 60);
        user.reopen();
        QCOMPARE(widths(), dragged);
    }

    void theCanvasGrowsWithTheType()
    {
        WindowDriver user(designFromText("flows: [{name: watch, steps: [{step: 1, kind: say, end: yes}]}]"));
        const Viewport& view = user.find<Canvas>()->state().viewport();
        QCOMPARE(view.zoom(), 1.0);
        user.press("Ctrl+K");
        user.type("type size largest\n");
        QCOMPARE(view.zoom(), 1.5);
    }

    void aNeverNamedProjectIsDeletedOnlyOnceConfirmedAndNotWhileOpenElsewhere()
    {
        WindowDriver user;
        user.click("New design");
        user.document().edit("Rename", [](Design& design) { design.title = "Doomed"; });
        const QString path = user.project().path();
        user.press("Alt+Home");
        QVERIFY(errorOf(discardProject(path)).contains("Another window"));
        deleteFromGallery(user, "Cancel");
        QVERIFY(QFileInfo::exists(path));

        deleteFromGallery(user, "Move to the wastebasket");
        QVERIFY(!QFileInfo::exists(path));
        QVERIFY(!user.window().page());
        QVERIFY(!user.shows("Doomed"));
        user.click("Logic tree");
        QCOMPARE(user.design().title, "Logic tree");
    }

    void aNamedProjectLeavesTheListAndKeepsItsFile()
    {
        WindowDriver user(exampleDesign("first-steps"));
        user.press("Alt+Home");
        QVERIFY(user.shows("journey.clockmaker"));
        user.click("Take “First steps” off this list");
        QVERIFY(!user.shows("journey.clockmaker"));
        QVERIFY(QFileInfo::exists(user.project().path()));
    }

    void aProjectWhoseFileHasGoneIsOfferedFromItsBackup()
    {
        WindowDriver user(exampleDesign("first-steps"));
        user.document().edit("Rename", [](Design& design) { design.title = "Mislaid"; });
        const QString path = user.project().path();
        user.press("Alt+Home");
        user.click("New design");
        QVERIFY(QFile::remove(path));

        user.press("Alt+Home");
        QVERIFY(user.shows("Not found, but backed up"));
        user.click("Mislaid");
        user.screenshot("missing-project");
        user.click("Open its last backup");
        QCOMPARE(user.design().title, "Mislaid");
        QVERIFY(!user.project().isNamed());
    }

    void aDamagedProjectIsLeftAloneAndItsBackupOpens()
    {
        WindowDriver user(exampleDesign("first-steps"));
        user.document().edit("Rename", [](Design& design) { design.title = "Spoilt"; });
        QFile file(user.project().path());
        user.press("Alt+Home");
        user.click("New design");
        QVERIFY(file.resize(5000));

        user.press("Alt+Home");
        user.click("Spoilt");
        user.click("Open its last backup");
        QCOMPARE(user.design().title, "Spoilt");
        QCOMPARE(file.size(), 5000);
    }
};

CLOCKMAKER_TEST(RememberingTest)
#include "remembering_test.moc"
