#include "core/model/saved_analyses.h"
#include "core/render/diagram/diagram_marks.h"
#include "editor/kit/charts/chart_view.h"
#include "editor/odds/reach_switch.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

constexpr auto volleyDesign = R"(
title: Volleys
settings: [{name: aim, value: 50, least: 0, most: 100}]
variables: [{name: hits}]
sheets:
  - {name: sides, records: [{name: Red}, {name: Blue}, {name: Green}]}
  - {name: feuds, kind: symmetric, of: sides, columns: [{name: heat}]}
clocks: [{name: turn, phases: [{flow: volley}]}]
flows:
  - name: volley
    steps:
      - step: 1
        kind: check
        rows:
          - {percent: aim, outcomes: [hit], effects: [{add: 1, to: hits}, {add: 2, to: "feuds(Red, Blue).heat"}], end: yes}
          - {outcomes: [miss], end: yes}
      - {step: 2, kind: say, end: yes}
)";

} // namespace

class OddsJourneyTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_app = std::make_unique<WindowDriver>(designFromText(volleyDesign));
        m_app->click("Odds");
        QTRY_VERIFY(m_app->shows("The likeliest is “Hit”, at 50%."));
    }

    void cleanup() { m_app.reset(); }

    void everyViewAnswersAtOnce()
    {
        QTRY_VERIFY(m_app->shows("exact fractions"));
        m_app->fill("Turns", "4");
        m_app->press("Alt+2");
        QTRY_VERIFY(m_app->shows("The average is 2."));
        QCOMPARE(chart().series.first().points.last().y, 1.0 / 16);
        m_app->press("Alt+3");
        QTRY_VERIFY(m_app->shows("inside the band"));
        QCOMPARE(chart().series.first().points.size(), 5);
        m_app->press("Alt+4");
        QTRY_VERIFY(m_app->shows("The highest is “Red and Blue”, at 4."));
        QVERIFY(m_app->find("Pairs"));
        m_app->press("Alt+6");
        QTRY_VERIFY(m_app->shows("10D10 averages 55"));
        m_app->fill("Dice 1", "1000000d1000000");
        QTRY_COMPARE(chart().series.size(), 1);
        QVERIFY(m_app->shows("1000000d1000000: "));
    }

    void aSweepFindsTheValueAndIsSavedInTheDesign()
    {
        m_app->press("Alt+5");
        m_app->fill("I want it to be", "62%");
        QTRY_VERIFY(m_app->shows("For 62%, set “Aim” to 62."));
        m_app->click("Save analysis");
        QCOMPARE(m_app->design().analyses->saved.size(), 1);
        m_app->reopen();
        m_app->click("Odds");
        QTRY_VERIFY(m_app->shows("For 62%, set “Aim” to 62."));
        m_app->click("Delete this saved analysis");
        QVERIFY(m_app->design().analyses->saved.isEmpty());
    }

    void anEditIsShownBesideWhatWasBefore()
    {
        pick("Compare with", "Before the last edit");
        for (const char* typed : {"7", "70"})
            m_app->document().edit(
                "Aim", [typed](Design& design) { design.settings[0].value = {typed}; }, "aim");
        QTRY_VERIFY(m_app->shows("has changed most, from 50% to"));
        QCOMPARE(chart().series.first().points.first().y, 0.7);
    }

    void aRunOpensInPlayAndIsForecastFrom()
    {
        pick("Flow", "A whole game");
        QTRY_VERIFY(m_app->shows("A game of 12"));
        m_app->click("Open in Play");
        QTRY_VERIFY(!m_app->find("Open in Play"));
        QVERIFY(m_app->shows("Simulated run 1"));
        m_app->click("Odds");
        pick("Flow", "The current game");
        m_app->fill("More turns", "1");
        QTRY_VERIFY(m_app->shows("1 more turn"));
        QVERIFY(m_app->shows("“Hit”, at 50%"));
    }

    void longWorkCanBeCancelled()
    {
        m_app->fill("Turns", "10000");
        pick("Work it out", "Simulate 1");
        QTRY_VERIFY(m_app->find("Cancel"));
        m_app->click("Cancel");
        QVERIFY(m_app->shows("Stopped early"));
    }

    void theCanvasIsShadedAfterEachEdit()
    {
        m_app->click("Design");
        ReachShading shading;
        const QObject listener;
        connect(m_app->find<ReachSwitch>(), &ReachSwitch::shadingChanged, &listener,
                [&shading](const ReachShading& found) { shading = found; });
        m_app->click("How often");
        const RowId hit = m_app->design().flows[0].steps[0].rows[0].id;
        QTRY_COMPARE(shading.rows.value(hit), 0.5);
        QCOMPARE(shading.steps.size(), 1);
        m_app->document().edit("Aim", [](Design& design) { design.settings[0].value = {"20"}; });
        QTRY_COMPARE(shading.rows.value(hit), 0.2);
        m_app->click("How often");
        QVERIFY(shading.isEmpty());
    }

private:
    Chart chart() const { return m_app->find<ChartView>()->chart(); }

    void pick(const QString& field, const QString& words)
    {
        m_app->click(field);
        m_app->type(words + u'\n');
    }

    std::unique_ptr<WindowDriver> m_app;
};

CLOCKMAKER_TEST(OddsJourneyTest)
#include "odds_journey_test.moc"
