#include "editor/design/data/data_editor.h"
#include "editor/document/open_game.h"
#include "editor/document/open_project.h"
#include "tests/inspector/inspected_design.h"
#include "tests/paper/worded_design.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

class PaperFieldsTest : public QObject {
    Q_OBJECT

private slots:
    void wordsAreTypedMadeBoldUndoneAndSaved()
    {
        InspectedDesign window(wordedDesign);
        PanelDriver inspector = window.inspect(1, 1);
        const Design before = window.design();
        inspector.click("On paper");
        inspector.fill("Printed result", "He hits");
        window.press("Ctrl+B");
        QVERIFY(window.step(1).rows[1].paper->result == Text{"He **hits**"});
        window.press("Ctrl+B");
        QVERIFY(window.step(1).rows[1].paper->result == Text{"He hits"});
        window.press("Ctrl+Z");
        QVERIFY(window.design() == before);
        window.click("Redo");
        inspector.click("Leave off the chart");
        QVERIFY(window.step(1).rows[1].paper->isLeftOut);

        const Design edited = window.design();
        window.reopen();
        QVERIFY(window.design() == edited);
        QCOMPARE(staleWords(window.design()), "");
    }

    void anEmptiedFieldUsesTheGeneratedWords()
    {
        InspectedDesign window(wordedDesign);
        window.inspect(0, 0).click("Printed condition");
        window.press("Ctrl+A, Delete");
        QVERIFY(!window.step(0).rows[0].paper->when);
    }

    void staleWordsAreMarkedUntilTheyAreConfirmed()
    {
        InspectedDesign window(wordedDesign);
        PanelDriver inspector = window.inspect(0, 0);
        const QString mark = "The rule has changed since these words were written.";
        QVERIFY(!window.shows(mark));
        window.document().edit("Reach", [](Design& design) { design.settings[0].value = {"8"}; });
        QTRY_VERIFY(window.shows(mark));
        inspector.click("The words are still right");
        QCOMPARE(staleWords(window.design()), "");
        QTRY_VERIFY(!window.shows(mark));
    }

    void theWordsOfAnOnlyRowAreShownAsItsSteps()
    {
        InspectedDesign window(wordedDesign);
        const PaperAddress address{ownerIn(window.design(), 3, 0), Paper::Slot::Result};
        window.document().edit("Type",
                               [&](Design& design) { setPaperWords(design, address, Text{"Advance"}); });
        window.inspect(3).fill("Printed result", "Retire");
        QVERIFY(paperWordsAt(window.design(), address) == Text{"Retire"});
    }

    void aColumnIsLeftOffTheSheets()
    {
        InspectedDesign window(wordedDesign);
        window.document().reveal({.item = window.design().sheets[0].id});
        PanelDriver page(window, window.find<DataEditor>());
        page.click("Wounds  ·  A number");
        page.click("Leave off the printed sheets");
        QVERIFY(window.design().sheets[0].columns[0].paper->isLeftOut);
    }

    void aQuestionHasWords()
    {
        InspectedDesign window(wordedDesign);
        window.document().reveal({.item = window.design().questions[0].id});
        PanelDriver(window, window.find<DataEditor>()).fill("Printed words", "Enemy seen");
        QVERIFY(window.design().questions[0].paper->title == Text{"Enemy seen"});
    }

    void wordsDoNotPutAGameBehindItsDesign()
    {
        InspectedDesign window(wordedDesign);
        OpenGame game(window.project());
        QVERIFY(!game.begin("Siege"));
        window.inspect(0, 0).fill("Printed result", "Shoot");
        QVERIFY(!game.isBehindDesign());
        window.document().edit("Rule",
                               [](Design& design) { design.flows[0].steps[0].rows[0].when = {"no"}; });
        QVERIFY(game.isBehindDesign());
    }
};

CLOCKMAKER_TEST(PaperFieldsTest)
#include "paper_fields_test.moc"
