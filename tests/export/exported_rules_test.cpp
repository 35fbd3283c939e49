#include "core/base/markdown_escape.h"
#include "core/formats/export/export.h"
#include "core/formats/text_form/examples.h"
#include "core/wording/step_describer.h"
#include "core/wording/step_phrases.h"
#include "tests/import/imported.h"
#include "tests/support/scripted_play.h"
#include "tests/support/step_changes.h"
#include "tests/support/test_registry.h"

#include <QRegularExpression>
#include <QTextDocument>

using namespace clockmaker;
using namespace clockmaker::testing;
using exporting::exportDesign;
using exporting::Format;

class ExportedRulesTest : public QObject {
    Q_OBJECT

    /// The letters and digits of a file, whatever their markup.
    static QString lettersOf(QString text)
    {
        static const QRegularExpression markup(R"(&?#\d+;|&amp;|<br>|[^\p{L}\p{N}])");
        return text.remove(markup).toLower();
    }

    /// What a file in this format must say of the step.
    static QStringList wordsDue(const StepDescription& step, Format format)
    {
        const bool isChart = format == Format::Dot || format == Format::Mermaid;
        if (format == Format::Csv && step.rule.selection != RuleDescription::Selection::ByFaces)
            return {};
        QStringList words;
        Phrases phrases;
        if (format == Format::Markdown || format == Format::Twee) {
            words << step.title << step.rule.grid.columns;
            phrases = openingPhrases(step, {}) + noRowPhrases(step);
            for (const Phrases& paragraph : step.rule.isImplied ? QList<Phrases>() : rulePhrases(step.rule))
                phrases += paragraph;
        }
        for (const RowDescription& row : step.rows) {
            phrases += isChart ? Phrases() : rowPhrases(row, {});
            words << (row.readsOn ? "read on" : "") << (isChart ? row.test.left(20) : QString());
            for (const WaitDescription& wait : row.exit.waits)
                words << wait.words;
            for (const JumpDescription& jump : row.exit.allJumps())
                words << jump.condition;
        }
        for (const StepPhrase& phrase : std::as_const(phrases)) {
            if (phrase.role != StepPhrase::Role::End &&
                (phrase.role != StepPhrase::Role::Jump || format != Format::Twee))
                words << phrase.words;
        }
        return words;
    }

private slots:
    void whatTheExamplesSayReachesEveryFormat()
    {
        for (const QString& name : exampleNames()) {
            const Design design = exampleDesign(name);
            for (const exporting::FormatInfo& info : exporting::allFormats()) {
                const QString file = lettersOf(QString::fromUtf8(exportDesign(design, info.format).bytes));
                for (const Flow& flow : design.flows) {
                    const StepDescriber describer(design, flow);
                    for (const Step& step : flow.steps) {
                        for (const QString& words : wordsDue(describer.describe(step), info.format))
                            QVERIFY2(file.contains(lettersOf(words)),
                                     qPrintable(name + u'.' + info.ending + ": " + words));
                    }
                }
            }
        }
    }

    void everyFieldIsWrittenOrReportedLost()
    {
        for (const Format format : {Format::Markdown, Format::Twee}) {
            QStringList silent = fieldsThatChangeNothing([format](const Design& design) {
                const exporting::Export written = exportDesign(design, format);
                return QString(QString::fromUtf8(written.bytes) + written.losses.join(u' '));
            });
            static const QRegularExpression saysNothing(R"((^|/)(id|arrow)$)");
            silent.removeIf([](const QString& path) { return path.contains(saysNothing); });
            QCOMPARE(silent.join(", "), "");
        }
    }

    void rulesOfTheExamplesAreNotLost_data()
    {
        QTest::addColumn<QString>("example");
        QTest::addColumn<QByteArray>("words");
        QTest::newRow("who picks") << "fort-defence" << QByteArray("You choose which");
        QTest::newRow("read on") << "fort-defence" << QByteArray("Read on.");
        QTest::newRow("off the table")
            << "air-defence" << QByteArray("A total beyond the table takes the nearest row.");
    }

    void rulesOfTheExamplesAreNotLost()
    {
        QFETCH(const QString, example);
        QFETCH(const QByteArray, words);
        for (const Format format : {Format::Markdown, Format::Twee})
            QVERIFY(exportDesign(exampleDesign(example), format).bytes.contains(words));
    }

    void tablesAndChartsReportTheRulesThatTheyLeaveOut()
    {
        for (const Format format : {Format::Csv, Format::Dot, Format::Mermaid})
            QVERIFY(
                exportDesign(exampleDesign("air-defence"), format).losses.join(u' ').contains("other rules"));
    }

    void aWaitIsGivenThoughTheTextGivesTheJump()
    {
        const Design design = designFromText(
            "flows: [{name: a, steps: [{step: 1, text: 'Go to {#1} now.', wait: {turns: 2}, go: 1}]}]");
        QVERIFY(exportDesign(design, Format::Markdown).bytes.endsWith("Go to 1 now.\n\nWait 2 turns.\n"));
    }

    void aJumpIsGivenThoughTheTextCitesItsTarget()
    {
        const Design design =
            designFromText("flows: [{name: a, steps: [{step: 1, text: 'Unlike in {#1}, halt.', go: 1}]}]");
        QVERIFY(exportDesign(design, Format::Markdown).bytes.endsWith("halt.\n\nGo to 1.\n"));
    }

    void anOutcomeIsGivenHoweverItsTestIsSpelt()
    {
        const Design design = designFromText(R"(
flows:
  - name: a
    steps:
      - {step: 1, kind: check, effects: [{run: b}], rows: [{when: reached(win)}, {when: outcome = “lose”}]}
  - name: b
    steps:
      - {step: 1, kind: roll, dice: d2, rows: [{faces: 1, text: Hit., outcomes: [win]}, {faces: 2, text: Miss., outcomes: [lose]}]})");
        const QByteArray file = exportDesign(design, Format::Markdown).bytes;
        QVERIFY2(file.contains("Outcome: win.") && file.contains("Outcome: lose."), file.constData());
    }

    void whatAFlowIsGivenAndHowItsCardsAreHandledAreNotLostUnreported()
    {
        const Design design = designFromText(R"(
decks: [{name: orders, cards: [{name: Hold, note: Stand fast.}]}]
flows:
  - name: a
    parameters: [{name: bonus, value: 3}]
    steps:
      - {step: 1, kind: draw, deck: orders, go: 2}
      - {step: 2, kind: choose, rows: [{label: Left, weight: 3}, {label: Right}]})");
        const exporting::Export written = exportDesign(design, Format::Markdown);
        QVERIFY(written.bytes.contains("shuffle the discard pile"));
        QVERIFY(written.losses.last().contains("the values that each flow starts with; assumed odds"));
        QVERIFY(written.losses.last().contains("the notes on records and cards"));
    }

    void aTestComesBeforeItsLabelAndReadOnGivesNoJump()
    {
        const Design design = designFromText(R"(
flows: [{name: a, steps: [{step: 1, kind: check, rows: [{label: Turn back, percent: 50, read on: yes, go: 1}]}]}])");
        const QByteArray file = exportDesign(design, Format::Markdown).bytes;
        QVERIFY2(file.endsWith("50% of the time: Turn back. Read on.\n"), file.constData());
    }

    void theConditionOfASecondJumpIsSetOffFromTheFirst()
    {
        QVERIFY(exportDesign(exampleDesign("paragraph-battle"), Format::Markdown)
                    .bytes.contains("Go to 18 and, on a D6 of 1–2, go to 15."));
    }

    void waitsComeBackFromMarkdown()
    {
        const Design design = designFromText(R"(
events: [{name: dusk, title: Dusk}, {name: rout, title: a unit breaks}]
flows:
  - name: a
    steps:
      - {step: 1, text: Hold., wait: dusk, go: 2}
      - {step: 2, text: Fight., wait: [{event: rout, go: 1}, {turns: 5, go: 3}]}
      - {step: 3, text: Rest., wait: {turns: 2}, go: [1, 2]})");
        QCOMPARE(outlineOf(importOfBytes(exportDesign(design, Format::Markdown).bytes)),
                 "1 say: ~dusk>2\n2 say: ~a_unit_breaks~5>1>3\n3 say: ~2>1>2");
    }

    void markdownShowsEscapedTextAsItIs()
    {
        for (const QString text :
             {"1. one", "120) many", "- a *b* _c_ `d`", "# [e](f) <g> &amp; ~~h~~ | \\", "> 2.5"}) {
            QTextDocument document;
            document.setMarkdown(escapedForMarkdown(text));
            QCOMPARE(document.toPlainText(), text);
        }
    }
};

CLOCKMAKER_TEST(ExportedRulesTest)
#include "exported_rules_test.moc"
