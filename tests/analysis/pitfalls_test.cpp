#include "core/analysis/checker/checker.h"
#include "core/formats/text_form/examples.h"
#include "core/model/lookup.h"
#include "tests/support/results.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using testing::errorOf;

class PitfallsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        const Result<Design> design = loadExample("pitfalls");
        QCOMPARE(errorOf(design), "");
        m_design = *design;
        m_findings = check(m_design);
    }

    void findsEveryFaultAndNothingElse()
    {
        QStringList found;
        for (const Problem& problem : problemsOf(m_findings)) {
            const Flow& flow = *findById(m_design.flows, problem.place.flow);
            QStringList words{flow.name, targetLabel(flow, {problem.place.step, problem.place.row}),
                              keyOf(problem.severity), keyOf(problem.code)};
            for (const std::int64_t value : problem.values)
                words << QString::number(value);
            found << words.join(u' ');
        }
        const QStringList expected{
            "aaa 1 error overlap 6 7 8",           "long-range-sam 1 error gap -1 0",
            "contest 1 error overlap 8 10",        "legionnaire 4e error endless-loop",
            "shadowed 4c warning unreachable-row", "shadowed 4d warning unreachable-row",
            "shadowed 4e warning unreachable-row"};
        QCOMPARE(found.join(u'\n'), expected.join(u'\n'));
    }

    void givesAConcreteCase()
    {
        QCOMPARE(m_findings[1].detail,
                 "When Long-range SAMs on the map is 0, a roll of 1 becomes −1, which has no row.");
        QCOMPARE(m_findings[3].detail, "That happens when Wounded is yes, Loaded is yes and the answer is no "
                                       "to “He can shoot a threat to himself”, "
                                       "“He can shoot a threat to the fort” and “A leader is in range”.");
    }

    void everyFixRemovesItsProblem()
    {
        for (const Finding& finding : std::as_const(m_findings)) {
            QVERIFY2(!finding.fixes.isEmpty(), qPrintable(finding.headline));
            for (const Fix& fix : finding.fixes) {
                Design mended = m_design;
                fix.apply(mended);
                const QList<Problem> left = problemsOf(check(mended));
                QVERIFY2(std::ranges::none_of(left,
                                              [&](const Problem& problem) {
                                                  return problem.code == finding.problem.code &&
                                                         problem.place == finding.problem.place;
                                              }),
                         qPrintable(fix.title));
            }
        }
    }

    void noOtherExampleHasAnError()
    {
        for (const QString& name : exampleNames()) {
            const Result<Design> design = loadExample(name);
            QCOMPARE(errorOf(design), "");
            for (const Problem& problem : name == "pitfalls" ? QList<Problem>() : problemsOf(check(*design)))
                QVERIFY2(problem.severity != Problem::Severity::Error,
                         qPrintable(name + ": " + problem.message));
        }
    }

private:
    Design m_design;
    QList<Finding> m_findings;
};

CLOCKMAKER_TEST(PitfallsTest)
#include "pitfalls_test.moc"
