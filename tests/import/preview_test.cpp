#include "editor/importing/import_dialog.h"
#include "editor/widgets/button.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QComboBox>
#include <QMimeData>

using namespace clockmaker;
using namespace clockmaker::testing;

class PreviewTest : public QObject {
    Q_OBJECT

private slots:
    void aPastedTableIsCorrectedAddedAndUndoneInOneStep()
    {
        WindowDriver driver(exampleDesign("paragraph-battle"));
        const Design before = driver.design();
        QGuiApplication::clipboard()->setText("Orders\n1-3 Hold\n4-6 Run\n");
        driver.press("Ctrl+Shift+V");
        QTRY_VERIFY(driver.shows("names no dice"));
        QTest::keyClick(driver.find<QComboBox>("Read it as"), Qt::Key_Down);
        QTRY_VERIFY(driver.shows("has a gap"));
        driver.screenshot("import");
        QVERIFY(driver.design() == before);

        driver.click("Add to this design");
        QCOMPARE(displayName(*driver.document().flow()), "Orders");
        QCOMPARE(std::get<RollRule>(driver.document().flow()->steps.first().rule).dice.text, "2d6");
        QCOMPARE(driver.document().undoStack()->count(), 1);
        driver.document().undoStack()->undo();
        QVERIFY(driver.design() == before);
    }

    void aDroppedFileBecomesANewDesign()
    {
        WindowDriver driver;
        QFile file(driver.path("cave.txt"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write("1. Dark. Go to 2.\n2. The end.\n") > 0);
        file.close();
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(file.fileName())});
        QDragEnterEvent enter({600, 400}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({600, 400}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(driver.window().windowHandle(), &enter);
        QCoreApplication::sendEvent(driver.window().windowHandle(), &drop);
        QTRY_VERIFY(driver.shows("Steps: 2"));
        driver.click("Make a new design");
        QCOMPARE(driver.design().title, "Cave");
        QCOMPARE(driver.design().flows.size(), 1);
        QCOMPARE(driver.design().flows.first().steps.size(), 2);
    }
};

CLOCKMAKER_TEST(PreviewTest)
#include "preview_test.moc"
