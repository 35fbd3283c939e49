#include "core/edits/embedding.h"
#include "core/formats/text_form/examples.h"
#include "core/model/design_strings.h"
#include "core/model/lookup.h"
#include "core/storage/file_writing.h"
#include "tests/support/results.h"
#include "tests/support/test_registry.h"

#include <QTemporaryDir>

using namespace clockmaker;
using namespace clockmaker::testing;

class UsesTest : public QObject {
    Q_OBJECT

private slots:
    void copiesWhatTheDesignDoesNotNameItself()
    {
        const Result<Design> design =
            readDesign("clockmaker: 1\nuses: [example:paragraph-battle]\n"
                       "variables: [{name: critical_point, value: 5}]\n"
                       "worked examples: [{name: mine, run: battle, ends at: 12b}]");
        QCOMPARE(errorOf(design), "");
        QVERIFY(!findByName(design->settings, "critical_point"));
        QCOMPARE(design->variables[0].origin, "");
        QVERIFY(design->opening.isEmpty());
        QCOMPARE(design->workedExamples.size(), 1);
        QCOMPARE(design->uses,
                 (QList<UsedDesign>{{"paragraph-battle", loadExample("paragraph-battle")->credit}}));
        const Flow& battle = *findByName(design->flows, "battle");
        QCOMPARE(battle.origin, "paragraph-battle");
        QCOMPARE(targetLabel(battle, design->workedExamples[0].endsAt.value()), "12b");
        QCOMPARE(targetLabel(battle, battle.steps[0].rows[0].exit.jumps[0].to), "15");
        QVERIFY(battle.id.value > design->workedExamples[0].id.value);
        QVERIFY(!writeDesign(*design).contains("example:"));
    }

    void embeddingAgainReplacesTheCopy()
    {
        const Design used = *loadExample("paragraph-battle");
        Design design;
        embedDesign(design, used, "battle");
        embedDesign(design, used, "battle");
        QCOMPARE(design.flows.size(), used.flows.size());
        QCOMPARE(design.uses.size(), 1);
        removeEmbeddedDesign(design, "battle");
        QVERIFY(design == Design{});
    }

    void reachesOnlyItsOwnFolder()
    {
        const QTemporaryDir top;
        QDir(top.path()).mkdir("in");
        const auto write = [&top](const QString& name, const QByteArray& body) {
            writeFileBytes(top.filePath(name), "clockmaker: 1\n" + body);
            return top.filePath(name);
        };
        write("in/dice.yaml", "variables: [{name: luck}]");
        QCOMPARE(readDesignFile(write("in/a.yaml", "uses: dice.yaml"))->variables.value(0).origin, "dice");

        const QString outside = write("outside.yaml", "");
        QVERIFY(QFile::link(outside, top.filePath("in/link.yaml")));
        for (const QString& source : {outside, QString("../outside.yaml"), QString("link.yaml")})
            QVERIFY(errorOf(readDesignFile(write("in/a.yaml", "uses: " + source.toUtf8())))
                        .contains("own folder"));

        write("in/b.yaml", "uses: a.yaml");
        QVERIFY(errorOf(readDesignFile(write("in/a.yaml", "uses: b.yaml"))).contains("circle"));
    }

    void theWalkerKnowsThePlaceAndKindOfEachString()
    {
        Design design = *loadExample("paragraph-battle");
        QList<StringSite> found;
        editEachString(design, [&found](QString& text, const StringSite& writing) {
            if (text == "d6 <= 2") {
                text = "d6 <= 3";
                found << writing;
            }
        });
        const Step& step = *findStepByLabel(design.flows[0], "3");
        QCOMPARE(found.size(), 1);
        QCOMPARE(found[0].kind, StringSite::Kind::Expression);
        QCOMPARE(found[0].place, (Place{design.flows[0].id, step.id, step.rows[4].id}));
        QCOMPARE(step.rows[4].exit.jumps[1].when.text, "d6 <= 3");
    }
};

CLOCKMAKER_TEST(UsesTest)
#include "uses_test.moc"
