#include "editor/design/inspector/inspector.h"
#include "editor/document/document.h"
#include "tests/support/panel_driver.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

class ExactMatchTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_window = std::make_unique<WindowDriver>(designFromText(R"(
variables: [{name: d6_bonus}, {name: hits_taken}, {name: hits}]
flows:
  - name: main
    steps:
      - step: 1
        kind: check
        rows:
          - {label: First, outcomes: [maybe], end: yes}
          - {label: Second, outcomes: [exceptional yes, nothing, Hit, hit, hit hard], end: yes}
)"));
        m_window->press("Ctrl+1");
        const Flow& flow = m_window->design().flows[0];
        m_window->document().reveal({flow.id, flow.steps[0].id, flow.steps[0].rows[0].id});
    }

    void cleanup() { m_window.reset(); }

    void aTagIsWhatWasTyped()
    {
        for (const char* tag : {"yes", "no", "hit"})
            inspector().pick("Add to “Outcomes”", tag);
        QCOMPARE(row().outcomes, (QStringList{"maybe", "yes", "no", "hit"}));
    }

    void aTagThatHoldsTheWordsCanStillBePicked()
    {
        inspector().click("Add to “Outcomes”");
        m_window->type("yes");
        m_window->screenshot("new-tag");
        m_window->press("Up, Return");
        QCOMPARE(row().outcomes.last(), "exceptional yes");
    }

    void aWholeWordIsNotCompletedToALongerOne_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("written");
        QTest::newRow("keyword") << "no\n" << "no";
        QTest::newRow("name") << "hits\n" << "hits";
        QTest::newRow("dice") << "d6\n" << "d6";
        QTest::newRow("begun") << "hits_\n" << "hits_taken";
    }

    void aWholeWordIsNotCompletedToALongerOne()
    {
        QFETCH(QString, typed);
        QFETCH(QString, written);
        inspector().click("Type it");
        m_window->type(typed);
        QCOMPARE(row().when.text, written);
    }

private:
    PanelDriver inspector() { return {*m_window, m_window->find<Inspector>()}; }
    const Row& row() { return m_window->design().flows[0].steps[0].rows[0]; }

    std::unique_ptr<WindowDriver> m_window;
};

CLOCKMAKER_TEST(ExactMatchTest)
#include "exact_match_test.moc"
