#include "core/formats/text_form/examples.h"
#include "tests/support/results.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

class ExamplesTest : public QObject {
    Q_OBJECT

private slots:
    void everyExampleLoadsAndKeepsItsText()
    {
        QVERIFY(!listExamples().isEmpty());
        for (const ExampleInfo& example : listExamples()) {
            const Result<Design> design = loadExample(example.name);
            QCOMPARE(errorOf(design), "");
            QCOMPARE(example.title, design->title);
            QCOMPARE(example.summary, design->summary);
            const Result<Design> again = readDesign(writeDesign(*design));
            QCOMPARE(errorOf(again), "");
            QCOMPARE(writeDesign(*again), writeDesign(*design));
        }
    }

    void anUnknownNameListsTheExamples()
    {
        QVERIFY(loadExample("../icons/x").error().message.contains("paragraph-battle"));
    }
};

CLOCKMAKER_TEST(ExamplesTest)
#include "examples_test.moc"
