#include "core/model/lookup.h"
#include "editor/design/data/data_editor.h"
#include "editor/design/inspector/inspector.h"
#include "editor/design/outline/flow_text_editor.h"
#include "editor/design/outline/flow_text_view.h"
#include "editor/gallery/starters.h"
#include "tests/support/canvas_area.h"
#include "tests/support/panel_driver.h"
#include "tests/support/test_registry.h"

#include <QTableView>

using namespace clockmaker;
using namespace clockmaker::testing;

/// A card gives the order, priorities pick the warband, and it tests its morale. No expression is typed.
class CardBotTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_user = std::make_unique<WindowDriver>(emptyDesign());
        m_user->press("Ctrl+1");
    }

    void cleanup() { m_user.reset(); }

    void isBuiltWeighedPlayedAndPrinted()
    {
        fillTheSheetAndTheDeck();
        drawTheFlow();
        if (QTest::currentTestFailed())
            return;
        m_user->screenshot("bot-chart");

        // Half the cards charge, and the Wolves, with one loss, need 8 or more: 1/2 of 15/36.
        m_user->click("Odds");
        QTRY_VERIFY(m_user->shows("20.8%"));

        m_user->press("Ctrl+1, F5, 1");
        m_user->type("43");
        QVERIFY(m_user->shows("Falters"));
        m_user->press("T");
        QVERIFY(m_user->shows("Draw a card"));
        m_user->screenshot("bot-play");

        m_user->click("Print");
        QTRY_VERIFY(m_user->shows("Page 1 of 1"));
        m_user->screenshot("bot-print");
    }

    void aNewQuestionInAPriorityIsPutForEachRecord()
    {
        fillTheSheetAndTheDeck();
        m_user->click("Main");
        m_user->click("Pick");
        m_user->type("Who charges?\n");
        PanelDriver inspector(*m_user, m_user->find<Inspector>());
        inspector.create("Add a priority", "New question", "Is it in range?");
        m_user->screenshot("bot-question");
        QCOMPARE(std::get<PickRule>(step("1").rule).among.priorities.value(0).value.text,
                 "is_it_in_range(it)");

        m_user->press("F5");
        for (const auto& [warband, answer] : {std::pair("Ravens", "N"), {"Wolves", "Y"}, {"Boars", "N"}}) {
            QVERIFY2(m_user->shows(QString(warband) + ": Is it in range?"), warband);
            m_user->press(answer);
        }
        m_user->screenshot("bot-question-play");
        QVERIFY(m_user->shows("Wolves"));
    }

    void theOutlineEditsWaitsAndEffectsAndEscapeTakesThemBack()
    {
        m_user->click("Roll");
        m_user->press("Escape, Alt+2");
        const Design before = m_user->design();
        for (const QString ending : {"Escape", "Return"}) {
            m_user->document().select(
                {.flow = flow().id, .steps = {step("1").id}, .row = step("1").rows[0].id});
            m_user->find<FlowTextView>()->setFocus();
            m_user->press("Return");
            auto* editor = m_user->find<FlowTextEditor>();
            PanelDriver line(*m_user, editor);
            line.pick("Wait for", "a unit breaks");
            line.pick("Add an effect", "subtract");
            line.create("From", "New variable", "Reserve");
            m_user->screenshot("outline-rules");
            QVERIFY(editor->height() >= editor->minimumSizeHint().height());
            QCOMPARE(step("1").rows[0].exit.waits.size(), 1);
            QCOMPARE(step("1").rows[0].effects.size(), 1);
            m_user->press(ending);
            QVERIFY(!m_user->find<FlowTextEditor>());
            QCOMPARE(m_user->design() == before, ending == "Escape");
        }
    }

private:
    const Flow& flow() { return m_user->design().flows.first(); }
    const Step& step(const QString& label) { return *findStepByLabel(flow(), label); }

    void clickRow(const QString& label, int row)
    {
        auto* canvas = m_user->find<Canvas>();
        const QRect area = areaOnCanvas(*canvas, step(label).id, step(label).rows.value(row).id);
        m_user->click(canvas, QPoint(area.left() + 30, area.center().y()));
    }

    void fillGrid(const QString& grid, const QStringList& lines)
    {
        m_user->click(m_user->find<QTableView>(grid));
        for (const QString& line : lines) {
            m_user->type(line);
            m_user->press(line == lines.last() ? "Return" : "Ctrl+Return");
        }
    }

    void fillTheSheetAndTheDeck()
    {
        PanelDriver window(*m_user, &m_user->window());
        window.chooseFromMenu("Add a part", "Add a sheet");
        PanelDriver data(*m_user, m_user->find<DataEditor>());
        data.fill("Title", "Warbands\n");
        data.pick("Add a column", "Losses");
        fillGrid("Records", {"Ravens\t3", "Wolves\t1", "Boars\t2"});
        window.chooseFromMenu("Add a part", "Add a deck");
        data.fill("Title", "Orders\n");
        fillGrid("Cards", {"Charge\t3", "Shoot\t2", "Hold"});
        QCOMPARE(m_user->design().sheets[0].records.size(), 3);
        QCOMPARE(m_user->design().decks[0].cards.value(1).copies.text, "2");
    }

    void drawTheFlow()
    {
        m_user->click("Main");
        PanelDriver inspector(*m_user, m_user->find<Inspector>());
        inspector.click("Start it in each turn");
        m_user->click("Draw");
        m_user->type("The order\n");
        inspector.click("A row for each card");
        QCOMPARE(step("1").rows.size(), 3);
        QVERIFY(!m_user->shows("A row for each card"));
        inspector.pick("Then go to", "the end");

        clickRow("1", 0);
        m_user->click("Pick");
        m_user->type("Who charges?\n");
        inspector.pick("Add a priority", "least losses");
        inspector.pick("Then go to", "the end");
        clickRow("2", 0);
        m_user->screenshot("bot-pick");
        QVERIFY(!inspector.field("Effect")->visibleRegion().isEmpty());

        m_user->click("Roll");
        m_user->type("Morale\t2d6\t6 or less\tFalters\t7+\tCharges home\n");
        inspector.click("Outcome");
        m_user->type("charge\n");
        inspector.pick("Then go to", "the end", 1);
        inspector.click("Add a modifier");
        m_user->type("Losses");
        inspector.pick("Amount", "warband losses");
        inspector.pick("Amount", "opposite");
        QCOMPARE(std::get<RollRule>(step("3").rule).modifiers.value(0).amount.text, "-it.losses");
        inspector.fill("Amount", "1");
        inspector.pick("Amount", "subtract warband losses");
        QCOMPARE(std::get<RollRule>(step("3").rule).modifiers.value(0).amount.text, "-it.losses");
        QTRY_VERIFY(m_user->shows("No problems"));
    }

    std::unique_ptr<WindowDriver> m_user;
};

CLOCKMAKER_TEST(CardBotTest)
#include "card_bot_test.moc"
