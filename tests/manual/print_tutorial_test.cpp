#include "app/window/language.h"
#include "editor/print/page_editor.h"
#include "tests/manual/tutorial_reader.h"
#include "tests/support/file_choice.h"
#include "tests/support/test_registry.h"

#include <QFile>
#include <QScrollBar>

using namespace clockmaker;
using namespace clockmaker::testing;

class PrintTutorialTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installNeutralLanguage(); }

    void aFlowchartAndABookletAreExported()
    {
        TutorialReader reader("tutorial-print.md");
        for (const auto part : {makeAFlowchart, editThePage, putItOnPaper, makeABooklet}) {
            if (!QTest::currentTestFailed())
                part(reader);
        }
    }

private:
    static void waitForThePages(WindowDriver& user)
    {
        QTRY_VERIFY_WITH_TIMEOUT(user.shows("Page 1 of"), 60'000);
    }

    static void exportAs(TutorialReader& reader, const QString& name)
    {
        WindowDriver& user = reader.window();
        willChooseFile(user.window(), user.path(name));
        reader.chooseFromMenu("Export", "Export as PDF…");
        QTRY_VERIFY_WITH_TIMEOUT(user.shows(name), 60'000);
        QVERIFY(QFile(user.path(name)).size() > 0);
    }

    static void makeAFlowchart(TutorialReader& reader)
    {
        reader.click("Fort defence");
        reader.click("Print");
        reader.pick("Flow", "Legionnaire");
        waitForThePages(reader.window());
        reader.picture("tutorial-flowchart");
    }

    static print::ShownWords wordsWith(const print::PageEditor& editor, const QString& part)
    {
        const QList<print::ShownWords>& all = editor.handles().words();
        const auto found =
            std::ranges::find_if(all, [&part](const auto& words) { return words.text.contains(part); });
        return found == all.end() ? print::ShownWords() : *found;
    }

    static void editThePage(TutorialReader& reader)
    {
        WindowDriver& user = reader.window();
        const auto& editor = *user.find<print::PageEditor>();
        const auto middleOf = [&editor](const print::PageArea& where) {
            return editor.inView(where).center().toPoint();
        };
        reader.click("Whole page");
        user.doubleClick(editor.viewport(), middleOf(wordsWith(editor, "Wounded?")));
        reader.type("Is he hurt?\n");
        QTRY_VERIFY_WITH_TIMEOUT(wordsWith(editor, "Is he hurt?").box, 60'000);
        waitForThePages(user);

        const auto boxOf = [&editor](const QString& part) {
            const BoxKey key = wordsWith(editor, part).box.value_or(BoxKey());
            return editor.handles().box(key).value_or(print::ShownBox());
        };
        const print::ShownBox before = boxOf("A shot leaves him unloaded");
        const QPoint from = middleOf(wordsWith(editor, "A shot leaves him unloaded"));
        user.drag(editor.viewport(), from, from + QPoint(qRound(editor.areaOf(0).width() / 2), 0));
        waitForThePages(user);
        QVERIFY(boxOf("A shot leaves him unloaded").area.left() > before.area.left() + 100);
        reader.picture("tutorial-page-editing");

        reader.chooseFromMenu("Reset", "Reset every box’s place and size");
        QTRY_COMPARE_WITH_TIMEOUT(boxOf("A shot leaves him unloaded").area, before.area, 60'000);
        QVERIFY(wordsWith(editor, "Is he hurt?").box);
    }

    static void putItOnPaper(TutorialReader& reader)
    {
        reader.pick("Smallest type", "12 pt");
        reader.click("Black and white, to save ink");
        waitForThePages(reader.window());
        exportAs(reader, "flowchart.pdf");
    }

    static void makeABooklet(TutorialReader& reader)
    {
        WindowDriver& user = reader.window();
        reader.pick("Flow", "The whole design");
        for (const char* aid : {"Book", "Cards", "Sheets", "Chart"})
            reader.click(aid);
        reader.pick("Fill the sheets in", "As a game begins");
        waitForThePages(user);
        reader.click("Whole page");
        auto* preview = user.find<print::PagePreview>();
        preview->verticalScrollBar()->setValue(qRound(preview->areaOf(1).top() - preview->areaOf(0).top()));
        QVERIFY(user.shows("Page 2 of"));
        QTRY_VERIFY_WITH_TIMEOUT(!user.shows("arranged automatically"), 60'000);
        reader.picture("tutorial-booklet");
        exportAs(reader, "booklet.pdf");
    }
};

CLOCKMAKER_TEST(PrintTutorialTest)
#include "print_tutorial_test.moc"
