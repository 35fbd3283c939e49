#include "core/analysis/replay/worked_example_replay.h"
#include "core/formats/text_form/examples.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

class EveryExampleTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString& name : exampleNames()) {
            if (name != u"pitfalls")
                QTest::newRow(qPrintable(name)) << name;
        }
    }

    void passesItsWorkedExamples()
    {
        QFETCH_GLOBAL(QString, name);
        const ScriptedPlay play(exampleDesign(name));
        QVERIFY2(play.problems().isEmpty(), qPrintable(play.problems()));
        const QList<WorkedExample>& examples = play.compiled().design.workedExamples;
        QVERIFY(!examples.isEmpty());
        for (int index = 0; index < examples.size(); ++index) {
            const ExampleReplay replay = replayWorkedExample(play.compiled(), index);
            QVERIFY2(replay.passed, qPrintable(examples[index].name + ": " + replay.message));
        }
    }

    void playsUnattendedTheSameAtEveryDetail()
    {
        QFETCH_GLOBAL(QString, name);
        const Design design = exampleDesign(name);
        for (std::uint64_t seed = 0; seed < 4; ++seed) {
            ScriptedPlay narrated(design);
            ScriptedPlay quiet(design, Detail::Outcomes);
            for (ScriptedPlay* play : {&narrated, &quiet}) {
                play->machine().beginGame();
                play->playUnattended(seed, 15);
                QCOMPARE(play->faults(), "");
            }
            QVERIFY(!narrated.path.isEmpty());
            QCOMPARE(quiet.outcomes, narrated.outcomes);
            QVERIFY(quiet.machine().state().globals == narrated.machine().state().globals);
        }
    }
};

CLOCKMAKER_TEST(EveryExampleTest)
#include "every_example_test.moc"
