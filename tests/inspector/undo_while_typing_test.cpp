#include "core/edits/cells.h"
#include "core/edits/parts.h"
#include "editor/design/data/data_editor.h"
#include "tests/inspector/inspected_design.h"
#include "tests/support/test_registry.h"

#include <QTableView>

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

const char* const highlands = R"(
sheets:
  - name: spaces
    columns: [{name: people}]
    records: [{name: Corrie}, {name: Slatefell}]
flows:
  - name: main
    steps:
      - {step: 1, title: Rest, end: yes}
)";

} // namespace

class UndoWhileTypingTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_window = std::make_unique<InspectedDesign>(highlands);
        m_window->document().reveal({.item = sheet().id});
    }

    void cleanup() { m_window.reset(); }

    void undoTakesBackWhatIsBeingTyped()
    {
        m_window->document().edit("Move", [](Design& design) { design.sheets[0].records.move(1, 0); });
        const Sheet moved = sheet();
        typeInFirstRecord("4");
        m_window->click("Undo");
        QVERIFY(sheet() == moved);
        QVERIFY(qobject_cast<QTableView*>(QApplication::focusWidget()));
        m_window->click("Redo");
        QCOMPARE(sheet().records[0].name, "Slatefell");
        QCOMPARE(cellOf(sheet().records[0], "people").text, "4");
        QVERIFY(sheet().records[1].cells.isEmpty());
    }

    void whatIsBeingTypedTakesThePlaceOfARedo()
    {
        const Sheet before = sheet();
        m_window->document().edit("Remove", [](Design& design) { design.sheets[0].columns.clear(); });
        m_window->click("Undo");
        typeInFirstRecord("7");
        m_window->click("Redo");
        QCOMPARE(sheet().columns.size(), 1);
        QCOMPARE(cellOf(sheet().records[0], "people").text, "7");
        m_window->click("Undo");
        QVERIFY(sheet() == before);
    }

    void aHeadingOfALookUpIsFinishedBeforeARedo()
    {
        ItemId lookup;
        m_window->document().edit(
            "Add", [&](Design& design) { lookup = addPart(design, PartKind::Lookup, "Cover").item; });
        m_window->document().reveal({.item = lookup});
        PanelDriver page(*m_window, m_window->find<DataEditor>());
        page.click("Add a column");
        m_window->type("11\n");
        page.click("Add a column");
        m_window->press("Esc");
        m_window->click("Undo");
        page.clickCell("Chart", 0, "Column 1");
        m_window->press("Ctrl+A");
        m_window->type("7");
        m_window->click("Redo");
        QCOMPARE(m_window->design().lookups[0].columns, QList<Literal>{{"7"}});
        m_window->click("Undo");
        QCOMPARE(m_window->design().lookups[0].columns, QList<Literal>{{"11"}});
    }

    void noEditIsMadeInTheMiddleOfAnother()
    {
        Document document(m_window->design());
        connect(&document, &Document::changed, this, [&document] {
            document.edit("Intrude", [](Design& design) { design.sheets[0].columns.clear(); });
        });
        document.edit("Move", [](Design& design) { design.sheets[0].records.move(1, 0); });
        document.undoStack()->undo();
        document.undoStack()->redo();
        QCOMPARE(document.undoStack()->count(), 1);
        QCOMPARE(document.design().sheets[0].columns.size(), 1);
    }

private:
    const Sheet& sheet() { return m_window->design().sheets[0]; }

    void typeInFirstRecord(const QString& text)
    {
        PanelDriver(*m_window, m_window->find<DataEditor>()).clickCell("Records", 0, "People");
        m_window->type(text);
    }

    std::unique_ptr<InspectedDesign> m_window;
};

CLOCKMAKER_TEST(UndoWhileTypingTest)
#include "undo_while_typing_test.moc"
