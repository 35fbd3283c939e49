#include "core/steps/roll.h"
#include "core/storage/import_sources.h"
#include "tests/import/imported.h"
#include "tests/support/results.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <set>

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

QDir samplesFolder()
{
    return qEnvironmentVariable("CLOCKMAKER_SAMPLES", CLOCKMAKER_SOURCE_DIR "/../shared/samples");
}

QJsonArray rangesOfRoll(const Step& step)
{
    QJsonArray ranges;
    for (const Row& row : step.rows) {
        for (const FaceRange& range :
             facesOf(std::get<RollRule>(step.rule), row).value_or(QList<FaceRange>()))
            ranges.append(QJsonArray{qint64{range.low.value_or(0)}, qint64{range.high.value_or(0)}});
    }
    return ranges;
}

QJsonArray linksOfFlow(const Flow& flow)
{
    std::set<std::pair<int, int>> links;
    for (const Step& step : flow.steps) {
        forEachJump(step, [&](const Jump& jump) {
            links.emplace(step.label.toInt(), targetLabel(flow, {jump.to.step}).toInt());
        });
    }
    QJsonArray json;
    for (const auto& [from, to] : links)
        json.append(QJsonArray{from, to});
    return json;
}

qsizetype linkedPairsIn(const Flow& flow)
{
    QSet<std::pair<QString, QString>> pairs;
    for (const Step& step : flow.steps)
        forEachJump(step, [&](const Jump& jump) { pairs.insert({step.label, targetLabel(flow, jump.to)}); });
    return pairs.size();
}

/// The flow that a story gives when these macros are renamed, so that only its brackets link.
Flow storyWithout(importing::Source source, qsizetype story, const QStringList& macros)
{
    for (const QString& macro : macros)
        source.text.replace(macro, macro + "-not");
    return importing::importSources({source})->design.flows.value(story);
}

} // namespace

/// Other people's files, which are not part of the project, with their right answers in answers.json.
class SamplesTest : public QObject {
    Q_OBJECT

private slots:
    void eachSampleGivesItsAnswer_data()
    {
        QFile answers(samplesFolder().filePath("answers.json"));
        if (!answers.open(QIODevice::ReadOnly))
            QSKIP("There is no folder of samples. CLOCKMAKER_SAMPLES can name one.");
        QTest::addColumn<QJsonObject>("answer");
        const QJsonObject all = QJsonDocument::fromJson(answers.readAll()).object();
        for (const QString& file : all.keys())
            QTest::newRow(qPrintable(file)) << all[file].toObject();
    }

    void eachSampleGivesItsAnswer()
    {
        QFETCH(const QJsonObject, answer);
        const auto source = importing::readSource(samplesFolder().filePath(QTest::currentDataTag()));
        QCOMPARE(errorOf(source), "");
        const auto import = importing::importSources({*source});
        QCOMPARE(errorOf(import), "");
        const QList<Flow>& flows = import->design.flows;
        const QJsonArray tables = answer["tables"].toArray();
        const QJsonArray stories = answer["stories"].toArray();
        if (!tables.isEmpty() || !stories.isEmpty())
            QCOMPARE(flows.size(), tables.size() + stories.size());
        for (qsizetype index = 0; index < tables.size(); ++index) {
            const Step& step = flows[index].steps.first();
            QCOMPARE(std::get<RollRule>(step.rule).dice.text, tables[index]["die"].toString());
            QCOMPARE(rangesOfRoll(step), tables[index]["ranges"].toArray());
        }
        for (qsizetype index = 0; index < stories.size(); ++index) {
            const Flow& flow = flows[index];
            QCOMPARE(flow.steps.size(), stories[index]["passages"].toInt());
            const QStringList macros = stories[index]["link_macros"].toObject().keys();
            const qsizetype bracketed =
                linkedPairsIn(storyWithout(*source, index, macros + QStringList{"{embed"}));
            QCOMPARE(bracketed, stories[index]["distinct_bracket_links"].toInt());
            QCOMPARE(linkedPairsIn(flow) > bracketed,
                     !macros.isEmpty() || source->text.contains("{embed passage"));
            QCOMPARE(targetLabel(flow, {flow.start}), stories[index]["start"].toString(flow.steps[0].label));
            QCOMPARE(remarksOf(*import, importing::Remark::Kind::Fault).isEmpty(),
                     stories[index]["broken_targets"].toArray().isEmpty());
        }
        if (answer.contains("paragraphs")) {
            QCOMPARE(flows.first().steps.size(), answer["paragraphs"].toInt());
            QCOMPARE(linksOfFlow(flows.first()), answer["links"].toArray());
        }
    }
};

CLOCKMAKER_TEST(SamplesTest)
#include "samples_test.moc"
