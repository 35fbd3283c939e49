#include "core/analysis/checker/checker.h"
#include "core/analysis/paper/paper_names.h"
#include "core/formats/text_form/examples.h"
#include "core/render/diagram/text_measurer.h"
#include "tests/print/printed.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

/// In points. The foot does not count.
qreal smallestTypeIn(const print::Booklet& booklet)
{
    qreal smallest = std::numeric_limits<qreal>::max();
    for (const print::Page& page : booklet.pages) {
        for (const print::Words& words : marksOn<print::Words>(page)) {
            if (words.baseline.y() <= booklet.body.bottom())
                smallest =
                    std::min(smallest, diagramFont(words.role).pixelSize() * words.scale * booklet.scale);
        }
    }
    return smallest;
}

/// Arrows that merge, or that meet at their ends, do not cross.
int arrowCrossingsOn(const print::Page& page)
{
    QList<QLineF> pieces;
    for (const print::Arrow& arrow : marksOn<print::Arrow>(page)) {
        for (qsizetype i = 1; i < arrow.points.size(); ++i)
            pieces << QLineF(arrow.points[i - 1], arrow.points[i]);
    }
    const auto isAnEnd = [](const QLineF& piece, QPointF point) {
        return QLineF(piece.p1(), point).length() < 0.5 || QLineF(piece.p2(), point).length() < 0.5;
    };
    int crossings = 0;
    for (qsizetype i = 0; i < pieces.size(); ++i) {
        for (const QLineF& other : pieces.first(i)) {
            QPointF at;
            if (pieces[i].intersects(other, &at) == QLineF::BoundedIntersection && !isAnEnd(pieces[i], at) &&
                !isAnEnd(other, at))
                ++crossings;
        }
    }
    return crossings;
}

} // namespace

/// The examples' charts, on A4 with the default settings.
class ChartTargetsTest : public QObject {
    Q_OBJECT

private slots:
    void anAidIsShortLegibleAndClear_data()
    {
        QTest::addColumn<QString>("flow");
        QTest::addColumn<int>("mostPages");
        QTest::addColumn<int>("mostWords");
        QTest::addColumn<double>("leastPoints");
        QTest::addColumn<bool>("arrowsMayCross");
        QTest::newRow("six-nations") << "negotiations" << 1 << 450 << 8.5 << false;
        QTest::newRow("fort-defence") << "legionnaire" << 1 << 300 << 10.0 << false;
        QTest::newRow("paragraph-battle") << "battle" << 2 << 1'000 << 9.0 << true;
        for (const char* example : {"oracle", "reaction-test", "card-rival", "insurgents", "bomber-mission"})
            QTest::newRow(example) << "" << 1 << 300 << 9.0 << true;
    }

    void anAidIsShortLegibleAndClear()
    {
        QFETCH(const QString, flow);
        QFETCH(const int, mostPages);
        QFETCH(const int, mostWords);
        QFETCH(const double, leastPoints);
        QFETCH(const bool, arrowsMayCross);
        const print::Booklet chart = bookletOf(exampleDesign(QTest::currentDataTag()), {.flow = {flow}});
        QCOMPARE_LE(std::ssize(chart.pages), mostPages);
        QCOMPARE_LE(wordsIn(chart).split(u' ', Qt::SkipEmptyParts).size(), mostWords);
        QCOMPARE_GE(smallestTypeIn(chart), leastPoints - 0.001);
        QCOMPARE(layoutFaults(chart), QString());
        QVERIFY(!marksOn<print::BoxHandle>(chart.pages.front()).isEmpty());
        if (!arrowsMayCross)
            QCOMPARE(arrowCrossingsOn(chart.pages.front()), 0);
    }

    void noArrowCrossesABox_data() { addExamples(); }
    void noArrowCrossesABox()
    {
        QFETCH(const QString, example);
        QCOMPARE(layoutFaults(bookletOf(exampleDesign(example))), QString());
    }

    void wordsForPaperAreFreshAndNameWhatExists_data() { addExamples(); }
    void wordsForPaperAreFreshAndNameWhatExists()
    {
        QFETCH(const QString, example);
        const Design design = exampleDesign(example);
        QStringList faults;
        for (const Problem& problem : paperNamesIn(design).problems)
            faults << problem.message;
        for (const Finding& finding : check(design, {.effort = 0.01})) {
            if (finding.problem.code == Problem::Code::StaleWords)
                faults << finding.headline;
        }
        QCOMPARE(faults.join(u'\n'), QString());
    }

private:
    static void addExamples()
    {
        QTest::addColumn<QString>("example");
        for (const QString& name : exampleNames())
            QTest::newRow(qPrintable(name)) << name;
    }
};

CLOCKMAKER_TEST(ChartTargetsTest)
#include "chart_targets_test.moc"
