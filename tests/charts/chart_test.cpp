#include "editor/kit/charts/chart_view.h"
#include "tests/support/test_registry.h"

#include <QTemporaryDir>

using namespace clockmaker;

namespace {

Chart twoOutcomes()
{
    return {
        .kind = Chart::Kind::Rows,
        .title = "Outcomes",
        .x = {.title = "Outcome", .scale = ChartAxis::Scale::Names, .names = {{0, " =1+1"}, {1, "a \"b\""}}},
        .y = {.title = "Chance", .scale = ChartAxis::Scale::Percent},
        .series = {{"@now", {{0, 0.25, ChartPoint::Band{0.2, 0.3}}, {1, 0.5, {}, "1/2"}}},
                   {"Before", {{1, -1}}}}};
}

} // namespace

class ChartTest : public QObject {
    Q_OBJECT

private slots:
    void noCellOfTheTableIsAFormula()
    {
        QCOMPARE(csvOf(twoOutcomes()), "Outcome,'@now,\"'@now, low\",\"'@now, high\",Before\r\n"
                                       "' =1+1,0.25,0.2,0.3,\r\n"
                                       "\"a \"\"b\"\"\",0.5,,,-1\r\n");
    }

    void theTableHasThePointsThatAreTooSmallToDraw()
    {
        const Chart chart{.x = {.title = "Hits"}, .series = {{"Chance", {{1, 0.5}}, {{0, 0.25}, {2, 0.25}}}}};
        QCOMPARE(csvOf(chart), "Hits,Chance\r\n0,0.25\r\n1,0.5\r\n2,0.25\r\n");
    }

    void aSlightChanceIsNotRoundedAway()
    {
        const ChartAxis axis{.scale = ChartAxis::Scale::Percent};
        QCOMPARE(axis.text(0), "0%");
        QCOMPARE(axis.text(1e-9), "<0.01%");
        QCOMPARE(axis.text(19.0 / 72), "26.4%");
        QCOMPARE(axis.text(1 - 1e-9), ">99.99%");
        QCOMPARE(axis.text(1), "100%");
    }

    void thePointerAndTheKeysReadValues()
    {
        ChartView view;
        view.setChart(twoOutcomes());
        view.resize(600, 400);
        view.show();
        QVERIFY(QTest::qWaitForWindowExposed(&view));
        QTest::mouseMove(view.windowHandle(), {300, 20});
        QTRY_COMPARE(view.reading(), " =1+1\n@now: 25% (20% to 30%)");
        QTest::keyClick(&view, Qt::Key_Down);
        QVERIFY(view.reading().contains("@now: 50% (1/2)"));
    }

    void exportsByTheEnding()
    {
        const QTemporaryDir folder;
        ChartView view;
        view.setChart(twoOutcomes());
        const QList<std::pair<QString, QByteArray>> formats{
            {"a.png", "\x89PNG"}, {"a.PDF", "%PDF"}, {"a.csv", "\xEF\xBB\xBFOutcome"}};
        for (const auto& [name, start] : formats) {
            QVERIFY(!view.exportTo(folder.filePath(name)));
            QFile file(folder.filePath(name));
            QVERIFY(file.open(QIODevice::ReadOnly));
            QVERIFY(file.readAll().startsWith(start));
        }
        QVERIFY(view.exportTo(folder.filePath("a.doc")));
        QVERIFY(view.exportTo(folder.filePath("missing/a.png")));
    }
};

CLOCKMAKER_TEST(ChartTest)
#include "chart_test.moc"
