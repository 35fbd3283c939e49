#include "core/expression/text_template.h"
#include "core/formats/export/export.h"
#include "core/formats/text_form/text_form.h"
#include "tests/import/imported.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <QRandomGenerator>
#include <QRegularExpression>

using namespace clockmaker;
using namespace clockmaker::testing;
using exporting::exportDesign;
using exporting::Format;

class ExportMarkupTest : public QObject {
    Q_OBJECT

    static Design markupDesign()
    {
        return *readDesignFile(CLOCKMAKER_SOURCE_DIR "/tests/export/designs/twee-markup.yaml");
    }

    static QString exported(const Design& design, Format format)
    {
        return QString::fromUtf8(exportDesign(design, format).bytes);
    }

private slots:
    void harloweFindsNoMarkupInWords()
    {
        const QString twee = exported(markupDesign(), Format::Twee);
        QVERIFY2(
            twee.contains(
                "Lose 2&#42;3&#42;4 men &#91;see note&#93; on &#95;turn 3. See http:&#47;/a.example&#47;/b. "
                "Mark it ==&#62; here. He said &#39;'no&#39;'."),
            qPrintable(twee));
    }

    void aStoryFitsTwinesMapAndHasAVersion4Ifid()
    {
        const QString twee = exported(markupDesign(), Format::Twee);
        QVERIFY2(twee.contains(R"("position":"75,75")") && twee.contains(R"("position":"75,175")"),
                 qPrintable(twee));
        QVERIFY(twee.contains(QRegularExpression(
            R"("ifid": "[0-9A-F]{8}-[0-9A-F]{4}-4[0-9A-F]{3}-[89AB][0-9A-F]{3}-[0-9A-F]{12}")")));
    }

    void theNameOfAPassageHoldsNoMarkup()
    {
        const Design design = designFromText("flows: [{name: a, steps: [{step: part_1, go: enemy_turn}, "
                                             "{step: enemy_turn, go: part_1}]}]");
        const QString twee = exported(design, Format::Twee);
        QVERIFY2(twee.contains("[[enemy＿turn]]") && twee.contains(":: enemy＿turn") &&
                     twee.contains("[[part_1]]"),
                 qPrintable(twee));
    }

    void anyWordsComeBackFromTwee()
    {
        const QStringList pieces =
            QString("a§Bo§ c§*§**§//§''§[§]§[[§]]§{§}§_x§$x§`§(set:§)§<b>§<<if>>§<!--§-->§->§<-§|§&§"
                    "&#42;§&nbsp;§#§!§::§\\§~~§^^§/*§/%§0. d§e\nf§\n::g")
                .split(u'§');
        QRandomGenerator random(1);
        const auto words = [&] {
            QString text;
            for (int count = 0; count < 5; ++count)
                text += pieces[random.bounded(static_cast<int>(pieces.size()))];
            return text.trimmed();
        };
        Design design =
            designFromText("flows: [{name: a, steps: [{step: 1, kind: choose, rows: [{go: 1}]}]}]");
        for (int round = 0; round < 300; ++round) {
            Step& step = design.flows[0].steps[0];
            step.text = literalText(words());
            step.rows[0].label = literalText(words().simplified()).text;
            const auto back = importOfBytes(exportDesign(design, Format::Twee).bytes);
            QCOMPARE(outlineOf(back), "1 choose: >1");
            QCOMPARE(back->design.flows[0].steps[0].text.text, step.text.text);
            QCOMPARE(back->design.flows[0].steps[0].rows[0].label, step.rows[0].label);
        }
    }

    void mermaidFindsNoMarkdownInLabels()
    {
        const Design design =
            designFromText("flows: [{name: a, steps: [{step: 1, title: Title, kind: choose, "
                           "rows: [{label: '- *a* [b](http://c)', go: 1}]}]}]");
        const QString chart = exported(design, Format::Mermaid);
        QVERIFY2(chart.contains("1#46; Title") && chart.contains("#45; #42;a#42; #91;b#93;(http#58;//c)"),
                 qPrintable(chart));
    }
};

CLOCKMAKER_TEST(ExportMarkupTest)
#include "export_markup_test.moc"
