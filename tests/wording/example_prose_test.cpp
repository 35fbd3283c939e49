#include "core/formats/text_form/examples.h"
#include "core/render/print/prose/step_prose.h"
#include "core/wording/wording.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <QRegularExpression>

using namespace clockmaker;

namespace {

QString wordsOfRuns(const print::TextRuns& runs)
{
    QStringList words;
    for (const print::TextRun& run : runs)
        words << run.text;
    return words.join(u' ').simplified();
}

/// Every paragraph and line that is printed of the design's steps.
QStringList proseOfSteps(const print::PrintedDesign& printedDesign)
{
    QStringList lines;
    for (const Flow* flow : printedDesign.flows()) {
        for (const Step& step : flow->steps) {
            const print::StepProse prose =
                print::proseOf(printedDesign, printedDesign.description(*flow, step), {});
            for (const print::TextRuns& paragraph : prose.lead)
                lines << wordsOfRuns(paragraph);
            for (const print::ProseLine& line : prose.lines)
                lines << wordsOfRuns(line.runs);
        }
    }
    return lines;
}

} // namespace

class ExampleProseTest : public QObject {
    Q_OBJECT

private slots:
    void holdsNoExpressionSyntax_data()
    {
        QTest::addColumn<QString>("example");
        for (const QString& name : exampleNames())
            QTest::newRow(qPrintable(name)) << name;
    }

    void holdsNoExpressionSyntax()
    {
        QFETCH(const QString, example);
        const QRegularExpression syntax(R"([{}_=<>*/\x22]|\w\(|[a-z]\.[a-z]|\b(mod|abs|d\d+)\b)");
        const QRegularExpression stiff(
            R"((?i)\b(if not|not an? \w+ is|is (not )?none|it is not so|(\w+) \3)\b)");
        const print::PrintedDesign printedDesign(testing::exampleDesign(example), {.bookkeeping = true});
        const Design& design = printedDesign.design();
        const Wording words(design);
        QStringList lines = proseOfSteps(printedDesign);
        QVERIFY(lines.size() > 10);
        for (const Formula& formula : design.formulas)
            lines << words.definition(formula);
        for (const Question& question : design.questions)
            lines << words.withParameters(question.parameters).text(question.text);
        for (const Action& action : design.actions)
            lines << words.condition(action.when);
        for (const Clock& clock : design.clocks) {
            for (const Phase& phase : clock.phases)
                lines << words.condition(phase.when) << words.text(phase.text);
        }
        QCOMPARE(lines.filter(syntax).join(u'\n'), "");
        QCOMPARE(lines.filter(stiff).join(u'\n'), "");
    }

    void readsAsARulebookDoes_data()
    {
        QTest::addColumn<QString>("example");
        QTest::addColumn<QString>("line");
        QTest::newRow("a label, a test and a jump")
            << "fort-defence" << "No. If the man is not wounded: go to 2";
        QTest::newRow("a fallback with a condition")
            << "six-nations"
            << "Barred from that court. If none is found, and if the sender is barred from the court of the "
               "other: The sender is barred from the court of the other, and can send nobody. go back to 1x "
               "for the next nation";
        QTest::newRow("a card that its label names") << "frontier-patrol" << "Smoke. go to 2b";
        QTest::newRow("a choice that is not always open")
            << "air-defence" << "Yes. Only if there is a contact that is not known: go to 2";
        QTest::newRow("a setting with its value")
            << "hit-sheets"
            << "A stand flees. On a D100 of no more than the chance that a "
               "stand flees (70): Add 1 to the stands that flee.";
    }

    void readsAsARulebookDoes()
    {
        QFETCH(const QString, example);
        QFETCH(const QString, line);
        const QStringList lines = proseOfSteps({testing::exampleDesign(example), {}});
        QVERIFY2(lines.contains(line), qPrintable(lines.filter(line.left(4)).join(u'\n')));
    }
};

CLOCKMAKER_TEST(ExampleProseTest)
#include "example_prose_test.moc"
