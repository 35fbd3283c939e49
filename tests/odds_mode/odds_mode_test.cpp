#include "core/model/saved_analyses.h"
#include "editor/kit/charts/chart_view.h"
#include "editor/kit/widgets/inline_message.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QComboBox>

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

constexpr auto archeryDesign = R"(
title: Archery
settings: [{name: aim, value: 25, least: 0, most: 100}]
variables: [{name: hits}, {name: arrows}]
flows:
  - name: shoot
    steps:
      - step: 1
        kind: check
        rows:
          - {percent: aim, outcomes: [hit], effects: [{add: 1, to: hits}, {add: 1, to: arrows}], end: yes}
          - {outcomes: [miss], effects: [{add: 3, to: arrows}], end: yes}
)";

} // namespace

class OddsModeTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_user = std::make_unique<WindowDriver>(designFromText(archeryDesign));
        m_user->press("Ctrl+4");
        QTRY_VERIFY(m_user->shows("The likeliest is “Miss”, at 75%."));
    }

    void cleanup() { m_user.reset(); }

    void aSimulationHasIntervalsAndCanTakeOtherDice()
    {
        QVERIFY(!hit().band);
        QVERIFY(!m_user->find("Other dice"));
        pick("Work it out", "Simulate 1");
        QTRY_VERIFY(m_user->find("Other dice"));
        QTRY_VERIFY(m_user->shows("with seed 1."));
        const ChartPoint first = hit();
        QVERIFY(first.band && first.band->low < 0.25 && 0.25 < first.band->high);

        m_user->click("Other dice");
        QTRY_VERIFY(m_user->shows("with seed 2.") && m_user->find("Other dice"));
        QVERIFY(hit().y != first.y);

        pick("Work it out", "Exactly");
        QTRY_VERIFY(m_user->shows("exact fractions"));
        QCOMPARE(hit().y, 0.25);
    }

    void aMeasureIsPickedOrTyped()
    {
        m_user->click("Spread");
        QTRY_VERIFY(m_user->shows("The average is 0.25"));
        m_user->click("Choose a measure");
        m_user->type("Arrows\n");
        QTRY_VERIFY(m_user->shows("The average is 2.5"));
        m_user->fill("Measure", "4 * hits + 1");
        QTRY_VERIFY(m_user->shows("The average is 2."));
        QTRY_COMPARE(chart().positions(), (QList<double>{1, 5}));
    }

    void aSpreadCanBeShownAsAtLeast()
    {
        m_user->click("Spread");
        QTRY_VERIFY(m_user->shows("The average is 0.25"));
        QCOMPARE(chart().series.first().points.first().y, 0.75);
        m_user->click("Chance shown");
        m_user->press("Down, Return");
        QCOMPARE(chart().series.first().points.first().y, 1.0);
        QCOMPARE(chart().series.first().points.last().y, 0.25);
    }

    void aStartingValueIsTriedWithoutEditingTheDesign()
    {
        const Design before = m_user->design();
        pick("Try another value", "Aim");
        m_user->fill("Aim", "90");
        QTRY_VERIFY(m_user->shows("The likeliest is “Hit”, at 90%."));
        m_user->click("Leave Aim as it is");
        QTRY_VERIFY(m_user->shows("The likeliest is “Miss”, at 75%."));
        QVERIFY(m_user->design() == before);
    }

    void aSweepKeepsToItsRangeAndSaysWhenItMissesTheTarget()
    {
        m_user->click("Sweep");
        m_user->fill("From", "10");
        m_user->fill("To", "12");
        QTRY_VERIFY(m_user->shows("It goes from 10% at “10” to 12% at “12”."));
        QCOMPARE(chart().positions(), (QList<double>{10, 11, 12}));
        m_user->fill("I want it to be", "50");
        QTRY_VERIFY(m_user->shows("No value tried reaches 50%. The nearest is “Aim” at 12"));
        m_user->fill("From", "20");
        QTRY_VERIFY(m_user->shows("The first value to try, 20, is above the last, 12."));
    }

    void aKeptCopyAndTheDesignAsOpenedAreComparedWith()
    {
        setAim("40");
        QTRY_COMPARE(hit().y, 0.4);
        pick("Compare with", "Keep a copy");
        QTRY_VERIFY(m_user->shows("The odds are the same as before."));
        setAim("60");
        QTRY_COMPARE(hit().y, 0.6);
        QCOMPARE(hit(1).y, 0.4);
        pick("Compare with", "The design as it was opened");
        QTRY_COMPARE(hit(1).y, 0.25);
        pick("Compare with", "Nothing");
        QTRY_COMPARE(chart().series.size(), 1);
    }

    void cancelledWorkCanBeStartedAgain()
    {
        askForLongWork();
        m_user->click("Cancel");
        QVERIFY(!m_user->find("Cancel"));
        m_user->click("Stopped early: start again");
        QVERIFY(m_user->find("Cancel"));
        QVERIFY(!m_user->shows("Stopped early"));
    }

    void aNewQuestionTakesThePlaceOfWorkUnderWay()
    {
        askForLongWork();
        m_user->click("Dice lab");
        QTRY_VERIFY(m_user->shows("10D10 averages 55"));
        QCOMPARE(chart().series.size(), 2);
        QVERIFY(!m_user->shows("likeliest"));
    }

    void anEditMadeElsewhereIsCaughtUpWith()
    {
        m_user->press("Ctrl+1");
        setAim("80");
        m_user->press("Ctrl+4");
        QTRY_VERIFY(m_user->shows("The likeliest is “Hit”, at 80%."));
    }

    void anErrorTakesTheChartsPlaceUntilItIsMended()
    {
        m_user->click("Spread");
        m_user->fill("Measure", "2 * horses");
        QTRY_VERIFY(m_user->shows("“2 * horses” cannot be measured"));
        QVERIFY(!m_user->find<ChartView>());
        QVERIFY(!m_user->find("Export")->isEnabled());
        m_user->fill("Measure", "2 * hits + 0");
        QTRY_VERIFY(m_user->shows("The average is 0.5"));
        QVERIFY(!m_user->find<InlineMessage>());

        m_user->click("Records");
        QTRY_VERIFY(m_user->shows("the design has no sheet"));
    }

    void diceAreAddedAndRemoved()
    {
        m_user->click("Dice lab");
        m_user->click("Add dice");
        m_user->fill("Dice 3", "2D6");
        QTRY_VERIFY(m_user->shows("2D6 averages 7"));
        m_user->click("Remove dice 1");
        m_user->click("Remove dice 1");
        QTRY_COMPARE(chart().series.size(), 1);
        QCOMPARE(chart().series.first().name, "2D6");
        QVERIFY(!m_user->find("Remove dice 1"));
    }

    void savingUnderTheSameNameReplacesTheAnalysis()
    {
        m_user->fill("Name to save it under", "Volley");
        m_user->click("Save analysis");
        m_user->fill("Turns", "3");
        QCOMPARE(m_user->find<QComboBox>("Saved analyses")->currentText(), "Volley (changed)");
        m_user->click("Save analysis");
        const QList<Analysis> saved = m_user->design().analyses->saved;
        QCOMPARE(saved.size(), 1);
        QCOMPARE(saved.first().turns.value_or(0), 3);
    }

private:
    /// Empty while none is on show.
    Chart chart() const
    {
        const ChartView* view = m_user->find<ChartView>();
        return view ? view->chart() : Chart{};
    }

    /// The first outcome, in the present design or in the one that it is compared with.
    ChartPoint hit(qsizetype series = 0) const { return chart().series.value(series).points.value(0); }

    void pick(const QString& field, const QString& words)
    {
        m_user->click(field);
        m_user->type(words + u'\n');
    }

    void setAim(const QString& value)
    {
        m_user->document().edit("Aim", [&value](Design& design) { design.settings[0].value = {value}; });
    }

    void askForLongWork()
    {
        m_user->fill("Turns", "10000");
        pick("Work it out", "Simulate 100");
        QTRY_VERIFY(m_user->find("Cancel"));
    }

    std::unique_ptr<WindowDriver> m_user;
};

CLOCKMAKER_TEST(OddsModeTest)
#include "odds_mode_test.moc"
