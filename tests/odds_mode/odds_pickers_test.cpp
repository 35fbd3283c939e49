// The questions about answers, records and rows, asked with pickers alone.

#include "core/model/saved_analyses.h"
#include "editor/kit/charts/chart_view.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

constexpr auto nerveDesign = R"(
title: Under fire
questions:
  - {name: flanked, title: "Is he outflanked?", chance: 50}
  - {name: foes, title: "How many enemies can he see?", type: number, least: 0, most: 0}
sheets:
  - name: crew
    columns: [{name: rep, least: 1, most: 6, value: 3}]
    records: [{name: Ann, rep: 5}, {name: Bob, rep: 2}]
flows:
  - name: test
    steps:
      - {step: 1, kind: each, among: crew, as: man, do: 2, end: yes}
      - step: 2
        kind: check
        rows:
          - {when: flanked and d6 + foes > man.rep, label: Runs for cover, outcomes: [runs-cover]}
          - {label: Holds, outcomes: [carry-on]}
)";

} // namespace

class OddsPickersTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_user = std::make_unique<WindowDriver>(designFromText(nerveDesign));
        m_user->press("Ctrl+4");
        QTRY_VERIFY(m_user->shows("The likeliest is “Carry on”"));
    }

    void cleanup() { m_user.reset(); }

    void anAnswerIsFixedInTheListOfAssumptions()
    {
        QCOMPARE(chart().x.names.value(0), "Runs for cover");
        QTRY_VERIFY(m_user->find("Fix the answer to “Is he outflanked?”"));
        pick("Fix the answer to “Is he outflanked?”", "no");
        QTRY_VERIFY(m_user->shows("The likeliest is “Carry on”, at 100%."));
        QVERIFY(m_user->shows("always no"));
        pick("Is he outflanked?", "yes");
        QTRY_VERIFY(m_user->shows("always yes"));
        m_user->screenshot("odds-fixed-answer");
        m_user->click("Leave “Is he outflanked?” to its odds");
        QTRY_VERIFY(m_user->shows("yes 50%, no 50%"));
    }

    void aNumberIsTypedAndCanBeTakenBackIfItIsRefused()
    {
        pick("Fix the answer to “How many enemies can he see?”", "5");
        QTRY_VERIFY(m_user->shows("must be from 0 to 0, not 5"));
        m_user->click("Leave “How many enemies can he see?” to its odds");
        QTRY_VERIFY(m_user->shows("0 (100%)"));
    }

    void anOutcomeIsSplitAndAColumnSet()
    {
        pick("Split by record", "Runs for cover");
        QTRY_VERIFY(m_user->shows("The likeliest is “Bob”, at 33.3%."));
        pick("Try another value", "Rep");
        m_user->fill("Crew: Rep", "1");
        QTRY_VERIFY(m_user->shows("The likeliest is “Ann”, at 41.7%."));
        m_user->screenshot("odds-split");
        pick("Of", "Every record");
        QTRY_COMPARE(chart().series.value(0).points.value(1).y, 5.0 / 12);

        m_user->click("Save analysis");
        m_user->reopen();
        m_user->press("Ctrl+4");
        QTRY_COMPARE(chart().series.value(0).points.value(1).y, 5.0 / 12);
    }

    void aColumnIsSwept()
    {
        m_user->click("Sweep");
        QTRY_VERIFY(m_user->shows("to 0% at “6”."));
        pick("Whose", "Bob");
        QTRY_VERIFY(m_user->shows("to 8.3% at “6”."));
        QCOMPARE(chart().x.title, "Rep of Bob");
        m_user->screenshot("odds-sweep-column");
    }

    void aRowIsCounted()
    {
        m_user->click("Spread");
        pick("Choose a measure", "How often");
        pick("What to count", "2b");
        QTRY_VERIFY(m_user->shows("The average is 1.58 (19/12)."));
        QCOMPARE(chart().positions(), (QList<double>{0, 1, 2}));
        m_user->screenshot("odds-count");
        pick("Measure", "Steps taken");
        QTRY_VERIFY(m_user->shows("The average is 3."));
    }

private:
    Chart chart() const
    {
        const ChartView* view = m_user->find<ChartView>();
        return view ? view->chart() : Chart{};
    }

    void pick(const QString& field, const QString& words)
    {
        m_user->click(field);
        m_user->type(words + u'\n');
    }

    std::unique_ptr<WindowDriver> m_user;
};

CLOCKMAKER_TEST(OddsPickersTest)
#include "odds_pickers_test.moc"
