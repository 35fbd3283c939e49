#include "core/base/text_file.h"
#include "core/storage/file_writing.h"
#include "editor/design/canvas/canvas.h"
#include "editor/importing/import_dialog.h"
#include "editor/importing/remark_list.h"
#include "editor/kit/widgets/button.h"
#include "tests/support/file_choice.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTimer>

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

QAction* commandCalled(WindowDriver& driver, const QString& text)
{
    const QList<QAction*> commands = driver.window().findChildren<QAction*>();
    return *std::ranges::find(commands, text, &QAction::text);
}

} // namespace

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

    void theCanvasTakesOnePasteAfterAnotherAndGivesAPicture()
    {
        WindowDriver driver(exampleDesign("paragraph-battle"));
        const qsizetype flows = driver.design().flows.size();
        driver.find<Canvas>()->setFocus();
        QGuiApplication::clipboard()->setText("1. Dark. Go to 2.\n2. The end.\n");
        for (const char* button : {"Cancel", "Add to this design", "Add to this design"}) {
            driver.press("Ctrl+V");
            QTRY_VERIFY(driver.shows("Steps: 2"));
            driver.click(button);
        }
        QCOMPARE(driver.design().flows.size(), flows + 2);

        driver.press("Ctrl+Shift+C");
        const QImage whole = QGuiApplication::clipboard()->image();
        driver.document().reveal(
            {.flow = driver.document().flow()->id, .step = driver.document().flow()->start});
        driver.press("Ctrl+Shift+C");
        const QImage part = QGuiApplication::clipboard()->image();
        QVERIFY(!part.isNull() && part.height() < whole.height());
    }

    void aNewcomerPastesAPageAndTypesItsDice()
    {
        WindowDriver driver;
        driver.click("Import an article or table");
        QVERIFY(driver.shows("will be listed here"));
        auto* data = new QMimeData;
        data->setText("Roll Order 1-3 Hold 4-6 Run");
        data->setHtml("<table><tr><th>Roll<th>Order<tr><td>1-3<td>Hold<tr><td>4-6<td>Run</table>");
        QGuiApplication::clipboard()->setMimeData(data);
        driver.press("Ctrl+V");
        QTRY_VERIFY(driver.shows("names no dice"));
        const auto typeDice = [&driver](const QString& dice) {
            // A layout shows the cards that it is given only on the next turn of the event loop.
            QTRY_VERIFY(driver.find<QComboBox>("Read it as"));
            driver.click(driver.find<QComboBox>("Read it as")->lineEdit());
            driver.press("Ctrl+A");
            driver.type(dice + u'\n');
        };
        typeDice("lots");
        QTRY_VERIFY(driver.shows("“lots” cannot be rolled"));
        typeDice("d4+2");
        QTRY_VERIFY(driver.shows("Steps: 1"));
        driver.click("Make a new design");
        QCOMPARE(std::get<RollRule>(driver.document().flow()->steps.first().rule).dice.text, "d4+2");
    }

    void anOpenedFileIsPreviewedOrRefusedWithAdvice()
    {
        WindowDriver driver;
        QVERIFY(!writeFileBytes(driver.path("army.xlsx"), "PK\x03\x04 xl/workbook.xml"));
        QVERIFY(!writeFileBytes(driver.path("army.csv"), "Name,Skill\nArn,3\nBel,2\n"));
        driver.window().open(driver.path("army.xlsx"));
        QTRY_VERIFY(driver.shows("save the sheet as CSV"));
        willChooseFile(driver.window(), driver.path("army.csv"));
        driver.find<Button>("Choose files…")->click();
        QTRY_VERIFY(driver.shows("Sheets: 1"));
        driver.click("Make a new design");
        QCOMPARE(driver.design().sheets.first().records.size(), 2);
    }

    void aCorrectedEncodingShowsInTheSourceToo()
    {
        WindowDriver driver;
        QVERIFY(!writeFileBytes(driver.path("army.csv"), "Name,Skill\nWa\xb3\xeasa,3\nBel,2\n"));
        driver.window().open(driver.path("army.csv"));
        QTRY_VERIFY(driver.shows("Sheets: 1"));
        const auto* source = driver.find<QPlainTextEdit>("Source text");
        QVERIFY(source->toPlainText().contains("Wa³êsa"));
        QTest::keyClick(driver.find<QComboBox>("Read it as"), Qt::Key_Down);
        QTRY_VERIFY(source->toPlainText().contains("Wałęsa"));
        driver.click("Make a new design");
        QCOMPARE(driver.design().sheets.first().records.first().name, "Wałęsa");
    }

    void anExportSaysWhatItCannotHold()
    {
        WindowDriver driver(exampleDesign("paragraph-battle"));
        QString said;
        QTimer reader;
        connect(&reader, &QTimer::timeout, this, [&driver, &said] {
            if (auto* box = driver.window().findChild<QMessageBox*>()) {
                said = box->text();
                box->accept();
            }
        });
        reader.start(10);
        willChooseFile(driver.window(), driver.path("battle.twee"));
        commandCalled(driver, "Export: Twine story (Twee)…")->trigger();
        QVERIFY2(said.contains("Twee cannot roll dice"), qPrintable(said));
        QVERIFY(readFileBytes(driver.path("battle.twee"))->startsWith(":: StoryTitle"));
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
