#include "core/model/lookup.h"
#include "tests/chart_content/chart_outline.h"
#include "tests/support/deed_designer.h"
#include "tests/support/looping_designs.h"
#include "tests/support/random_design.h"
#include "tests/support/scripted_play.h"
#include "tests/support/tangled_flow.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QRegularExpression>

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

QStringList deedsOfDesign(const Design& design)
{
    QSet<QString> deeds;
    QSet<std::pair<StepId, RowId>> seen;
    QList<std::pair<const Flow*, Target>> pending{{&design.flows.first(), {design.flows.first().start}}};
    while (!pending.isEmpty()) {
        const auto [flow, target] = pending.takeLast();
        if (seen.contains({target.step, target.row}))
            continue;
        seen.insert({target.step, target.row});
        const Step& step = *findById(flow->steps, target.step);
        const int from = std::max(0, indexOfId(step.rows, target.row));
        const bool isObeyed = target.row && !kindInfo(step.kind()).jumpsTestRow;
        if (const auto* each = std::get_if<EachRule>(&step.rule); each && !target.row)
            pending.emplaceBack(flow, each->body.first().to);
        for (const Row& row : step.rows.mid(from, isObeyed ? 1 : -1)) {
            if (row.when.text == u"option")
                continue;
            deeds << row.text.text;
            for (const Jump& jump : row.exit.jumps + row.otherwise)
                pending.emplaceBack(flow, jump.to);
            for (const Effect& effect : row.effects) {
                const Flow* callee = findByName(design.flows, footprintOf(effect).runs->flow.text);
                pending.emplaceBack(callee, Target{callee->start});
            }
        }
    }
    deeds.remove({});
    QStringList sorted = deeds.values();
    sorted.sort();
    return sorted;
}

/// Follows arrows and citations from the first box, as a reader would.
QStringList deedsOfChart(const print::ChartContent& content)
{
    static const QRegularExpression deed(R"(Deed\d+)");
    QSet<QString> deeds;
    QSet<std::pair<int, int>> seen;
    QList<print::ChartExit> pending(content.boxes.empty() ? 0 : 1);
    const auto read = [&](const print::ChartWords& words) {
        for (const QRegularExpressionMatch& match : deed.globalMatch(withoutStyle(words.text)))
            deeds << match.captured();
        for (const StyledSpan& span : words.text) {
            const auto cited = std::ranges::find(content.boxes, span.cites, &print::ChartBox::flow);
            if (span.cites && cited != content.boxes.end())
                pending << print::ChartExit{static_cast<int>(cited - content.boxes.begin())};
        }
    };
    while (!pending.isEmpty()) {
        const print::ChartExit at = pending.takeLast();
        if (seen.contains({at.to, at.line}))
            continue;
        seen.insert({at.to, at.line});
        const auto index = static_cast<std::size_t>(at.to);
        const print::ChartBox& box = content.boxes[index];
        if (index + 1 < content.boxes.size() && content.boxes[index + 1].parent == at.to)
            pending << print::ChartExit{at.to + 1};
        for (const print::ChartWords& words : {box.title, box.lead, box.foot})
            read(words);
        pending += box.exits;
        for (const print::ChartLine& line : box.lines.mid(std::max(0, at.line))) {
            read(line.result);
            pending += line.exits;
        }
    }
    QStringList sorted = deeds.values();
    sorted.sort();
    return sorted;
}

} // namespace

class ReachTest : public QObject {
    Q_OBJECT

private slots:
    void aReaderMeetsEveryRowThatCanBeObeyed()
    {
        for (std::uint32_t seed = 1; seed <= 400; ++seed) {
            const Design design = DeedDesigner(seed, seed % 2 == 0).design();
            const print::ChartContent content = contentOf(design, {.flow = {"flow0"}});
            QVERIFY2(contentFaults(content).isEmpty(),
                     qPrintable(QString("Seed %1: ").arg(seed) + contentFaults(content)));
            QStringList lost = deedsOfDesign(design);
            const QStringList met = deedsOfChart(content);
            lost.removeIf([&met](const QString& deed) { return met.contains(deed); });
            QVERIFY2(lost.isEmpty(),
                     qPrintable(
                         QString("Seed %1 loses %2\n%3").arg(seed).arg(lost.join(u' '), outlineOf(content))));
        }
    }

    void designsThatMakeNoSenseGiveSoundCharts()
    {
        for (std::uint32_t seed = 1; seed <= 150; ++seed) {
            const Design design = randomDesign(seed);
            for (const Name& flow : {Name(), Name{design.flows.value(0).name}}) {
                const QString faults = contentFaults(contentOf(design, {.flow = flow, .notes = true}));
                QVERIFY2(faults.isEmpty(), qPrintable(QString("Seed %1: %2").arg(seed).arg(faults)));
            }
        }
    }

    void everyExampleGivesASoundChart()
    {
        QList<Design> designs{designFromText(loopingDesign)};
        for (const QFileInfo& file :
             QDir(CLOCKMAKER_SOURCE_DIR "/resources/examples").entryInfoList({"*.yaml"}))
            designs << exampleDesign(file.baseName());
        QVERIFY(designs.size() > 10);
        for (const Design& design : std::as_const(designs)) {
            const print::ChartContent content = contentOf(design);
            QVERIFY(!content.boxes.empty());
            QVERIFY2(contentFaults(content).isEmpty(), qPrintable(contentFaults(content)));
        }
    }

    void aThousandStepsEachHaveABox()
    {
        const print::ChartContent content = contentOf(tangledFlow(1'000, 1));
        QCOMPARE(contentFaults(content), QString());
        QCOMPARE(std::ranges::count_if(content.boxes,
                                       [](const print::ChartBox& box) { return box.step.value != 0; }),
                 1'000);
    }

    void aLongChainOfLeftOutStepsIsOneArrow()
    {
        Design design = tangledFlow(1'000, 1);
        QList<Step>& steps = design.flows.first().steps;
        for (qsizetype i = 1; i + 1 < steps.size(); ++i)
            steps[i].paper = Paper{.isLeftOut = true};
        const print::ChartContent content = contentOf(design);
        QCOMPARE(contentFaults(content), QString());
        QCOMPARE(std::ranges::count_if(content.boxes,
                                       [](const print::ChartBox& box) { return box.step.value != 0; }),
                 2);
    }
};

CLOCKMAKER_TEST(ReachTest)
#include "reach_test.moc"
