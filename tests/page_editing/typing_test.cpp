#include "core/edits/paper_words.h"
#include "editor/document/document.h"
#include "tests/page_editing/chart_driver.h"
#include "tests/support/file_choice.h"
#include "tests/support/test_registry.h"

#include <QTextEdit>

using namespace clockmaker;
using namespace clockmaker::testing;

class TypingTest : public QObject {
    Q_OBJECT

private slots:
    void wordsAreTypedOverWithBoldAndAreSaved()
    {
        ChartDriver user;
        QVERIFY(user.shows("Double-click any words"));
        const PaperAddress address = user.words("dozes").address;
        user.openWords("dozes");
        QVERIFY(user.find<QTextEdit>()->geometry().contains(user.middleOf(user.words("dozes"))));
        user.press("Delete");
        user.type("Falls ");
        user.press("Ctrl+B");
        user.type("asleep\n");
        QCOMPARE(paperWordsAt(user.design(), address), Text{"Falls **asleep**"});
        QCOMPARE(user.document().undoStack()->count(), 1);

        user.press("Ctrl+Z");
        QCOMPARE(user.design(), sentryDesign());
        user.press("Ctrl+Y");
        user.reopen();
        user.showChart();
        QVERIFY(user.prints("Falls asleep"));
        QVERIFY(!user.prints("dozes"));
        user.openWords("asleep");
        QCOMPARE(user.find<QTextEdit>()->toPlainText(), "Falls asleep");
    }

    void nothingIsStoredIfTypingIsCancelledOrChangesNothing()
    {
        ChartDriver user;
        user.openWords("dozes");
        user.type("Snores");
        user.press("Esc");
        user.openWords("halt");
        QVERIFY(user.find<QTextEdit>()->toPlainText().contains("{{halt}"));
        user.press("Return");
        QVERIFY(!user.find<QTextEdit>());
        QCOMPARE(user.document().undoStack()->count(), 0);
    }

    void emptiedWordsPrintNothingAndTheGeneratedOnesComeBack()
    {
        ChartDriver user;
        user.openWords("dozes");
        user.press("Delete, Return");
        user.waitForPages();
        QVERIFY(!user.prints("dozes"));
        user.openMenuOn("A quiet night");
        user.click("Use the generated words in this box");
        user.waitForPages();
        QVERIFY(user.prints("dozes"));
    }

    void wordsAreMarkedWhenTheirRuleChanges()
    {
        ChartDriver user;
        user.openWords("dozes");
        user.type("Sleeps\n");
        user.waitForPages();
        QVERIFY(!user.editor().isStale(user.words("Sleeps")));
        user.document().edit("Rules",
                             [](Design& design) { design.flows[0].steps[2].rows[0].text = {"He sings."}; });
        user.waitForPages();
        QVERIFY(user.shows("shaded words"));
        user.openMenuOn("Sleeps");
        user.click("The words are still right");
        user.waitForPages();
        QVERIFY(!user.editor().isStale(user.words("Sleeps")));
    }

    void theKeyboardReachesBoxesAndTheirWords()
    {
        ChartDriver user;
        user.editor().setFocus();
        user.press("Space");
        for (int box = 0; box < 5 && !user.editor().accessibleDescription().contains("A quiet night"); ++box)
            user.press("Tab");
        user.press("F2");
        user.type("Calm\tTwo dice\n");
        user.waitForPages();
        QVERIFY(user.prints("Calm"));
        QVERIFY(user.prints("Two dice"));
        QVERIFY(user.editor().accessibleDescription().contains("Calm"));
    }

    void aBoxOffersTheWordsThatItLacks()
    {
        ChartDriver user;
        user.openMenuOn("A quiet night");
        user.click("Add a line under the heading");
        user.type("Roll each hour\n");
        user.waitForPages();
        user.openMenuOn("pipe");
        user.click("Add a footnote");
        user.type("It can be seen\n");
        user.waitForPages();
        QCOMPARE(user.boxWith("Roll each hour").key, user.boxWith("A quiet night").key);
        QVERIFY(user.prints("It can be seen"));
    }

    void whatIsLeftOffCanBeBroughtBack()
    {
        ChartDriver user;
        user.openMenuOn("pipe");
        user.click("Leave this line off the chart");
        user.waitForPages();
        QVERIFY(!user.prints("pipe"));
        user.choose("Add", "Bring back: The sentry, step 3, row c");
        user.waitForPages();
        QVERIFY(user.prints("pipe"));
    }

    void anItemIsTypedAtOnceWhereTheUserClicked_data()
    {
        QTest::addColumn<QString>("entry");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("stored");
        QTest::newRow("title") << "Add a title" << "Midnight\n" << "Midnight";
        QTest::newRow("note") << "Add a note" << "Midnight is cold\n" << "Midnight is cold";
        QTest::newRow("key") << "Add a key" << "Midnight\nDawn\n\n" << "Midnight\nDawn";
    }

    void anItemIsTypedAtOnceWhereTheUserClicked()
    {
        QFETCH(QString, entry);
        QFETCH(QString, typed);
        QFETCH(QString, stored);
        ChartDriver user;
        user.click(user.editor().viewport(), user.spareRoom());
        user.choose("Add", entry);
        user.type(typed);
        user.waitForPages();
        QCOMPARE(user.design().flows.first().paper->items.first().text.text, stored);
        QCOMPARE(user.document().undoStack()->count(), 1);
        const QPointF corner = user.editor().inView(user.boxWith("Midnight")).topLeft();
        QVERIFY((corner - user.spareRoom()).manhattanLength() < 4);

        user.press("Delete");
        QVERIFY(user.design().flows.first().paper->items.isEmpty());
    }

    void aPictureIsGivenRoomAutomatically()
    {
        ChartDriver user;
        QImage image(40, 30, QImage::Format_RGB32);
        image.fill(Qt::red);
        QVERIFY(image.save(user.path("tower.png")));
        willChooseFile(user.window(), user.path("tower.png"));
        user.choose("Add", "Add a picture…");
        QTRY_COMPARE(user.design().pictures.size(), 1);
        user.waitForPages();
        const PageItem item = user.design().flows.first().paper->items.first();
        QVERIFY(item.places.isEmpty());
        QCOMPARE(user.editor().selectedBox().value_or(print::ShownBox()).key.owner.item, item.id);
    }
};

CLOCKMAKER_TEST(TypingTest)
#include "typing_test.moc"
