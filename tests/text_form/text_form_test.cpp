#include "core/analysis/paper/paper_stamps.h"
#include "core/base/text_file.h"
#include "core/formats/text_form/examples.h"
#include "core/model/lookup.h"
#include "tests/support/random_design.h"
#include "tests/support/results.h"
#include "tests/support/test_registry.h"

#include <QStringEncoder>

using namespace clockmaker;
using namespace clockmaker::testing;

class TextFormTest : public QObject {
    Q_OBJECT

private slots:
    void anyDesignSurvivesARoundTrip()
    {
        for (std::uint32_t seed = 0; seed < 1500; ++seed) {
            Design design = randomDesign(seed);
            stampNewClaims(design); // As reading does.
            const QByteArray text = writeDesign(design);
            const Result<Design> again = readDesign(text);
            QVERIFY2(again, (errorOf(again).toUtf8() + '\n' + text).constData());
            QCOMPARE(writeDesign(*again), text);
            QVERIFY2(withOrderlyIds(*again) == withOrderlyIds(design), text.constData());
        }
    }

    void theShortFormsAreTheCanonicalOnes()
    {
        const QByteArray text = R"(clockmaker: 2
title: Shapes
lists:
  - {name: styles, names: [rash, wary]}
sheets:
  - name: roster
    columns:
      - {name: style, type: styles}
      - {name: note, type: text}
    records:
      - {name: Arn, style: rash}
      - {name: Bo, cells: {style: wary, note: Lame}, note: A remark}
questions:
  - {name: mood, type: styles, odds: {rash: 2, wary: 1}}
flows:
  - name: main
    for: {sheet: roster, as: man}
    start: 2
    steps:
      - step: 1
        kind: say
        effects:
          - {start: other, with: {"n": 2}, when: late}
          - {end game: yes, when: lost}
          - end game
        outcomes: [done]
        wait: break
        go: [2, 2b, 99]
        at: [8, -16]
      - step: 2
        kind: pick
        among: roster
        priorities:
          - {least: range, label: Nearest}
        rows:
          - {wait: {turns: 3}, go: {to: 1, when: tired}}
          - {fallback: yes, go: {to: {step: 2, row number: 3}}}
          - {letter: b, end: yes}
worked examples:
  - name: first
    run: main
    answers: {mood: [rash, wary], near: "yes"}
    ends at: 2b
)";
        const Result<Design> design = readDesign(text);
        QCOMPARE(errorOf(design), "");
        QCOMPARE(QString::fromUtf8(writeDesign(*design)), QString::fromUtf8(text));

        const Flow& flow = design->flows.first();
        const Step& say = flow.steps[0];
        QCOMPARE(flow.start, flow.steps[1].id);
        QVERIFY(say.exit.isEmpty());
        QVERIFY(std::get<RunFlow>(say.effects[0].operation).alongside);
        QCOMPARE(say.rows[0].exit.jumps[1].to.row, flow.steps[1].rows[1].id);
        QCOMPARE(say.rows[0].exit.jumps[2].to, Target{.lost = "99"});
        QCOMPARE(design->sheets[0].records[1].cells[1].value.text, "Lame");
        QCOMPARE(design->workedExamples[0].answers.size(), 3);
    }

    void oneEditChangesOneLine()
    {
        Design design = *loadExample("paragraph-battle");
        const QList<QByteArray> before = writeDesign(design).split('\n');
        design.flows[0].steps[0].rows[1].label = "Us";
        const QList<QByteArray> after = writeDesign(design).split('\n');
        QCOMPARE(after.size(), before.size());
        QCOMPARE(std::ranges::count_if(after, [&](const QByteArray& line) { return !before.contains(line); }),
                 1);
    }

    void knowsTheLineOfEachPart()
    {
        SourceLines lines;
        const Result<Design> design = readDesign("clockmaker: 2\nvariables:\n- name: v\nflows:\n- name: f\n  "
                                                 "steps:\n  - step: 1\n    rows:\n    - go: 1\n",
                                                 {}, &lines);
        const Flow& flow = design->flows[0];
        QCOMPARE(lines.lineOf({.item = design->variables[0].id}), 3);
        QCOMPARE(lines.lineOf({flow.id}), 5);
        QCOMPARE(lines.lineOf({flow.id, flow.steps[0].id}), 7);
        QCOMPARE(lines.lineOf({flow.id, flow.steps[0].id, flow.steps[0].rows[0].id}), 9);
    }

    void readsFilesAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QString text = "clockmaker: 2\r\ntitle: Café – “Zürich”\r\nnote: |-\r\n  a\r\n  b\r\n";
        QTest::newRow("UTF-8") << text.toUtf8();
        QTest::newRow("old Mac") << text.toUtf8().replace("\r\n", "\r");
        const QByteArray windows(
            "clockmaker: 2\r\ntitle: Caf\xe9 \x96 \x93Z\xfcrich\x94\r\nnote: |-\r\n  a\r\n  b");
        QTest::newRow("Windows-1252") << windows;
        QTest::newRow("DOS") << windows + '\x1a';
        QTest::newRow("converted twice") << text.toUtf8().replace("\r\n", "\r\r\n");
        using enum QStringConverter::Encoding;
        for (const auto encoding : {Utf8, Utf16LE, Utf16BE, Utf32LE, Utf32BE})
            QTest::addRow("%s, marked", QStringConverter::nameForEncoding(encoding))
                << QByteArray(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text));
    }

    void readsFilesAsPeopleSaveThem()
    {
        QFETCH(QByteArray, bytes);
        const Result<Design> design = readDesign(bytes);
        QCOMPARE(errorOf(design), "");
        QCOMPARE(design->title, "Café – “Zürich”");
        QCOMPARE(design->note, "a\nb");
    }

    void refusesWithThePlaceAndCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QByteArray& body, const char* expected) {
            QTest::newRow(name) << "clockmaker: 2\n" + body << QString::fromUtf8(expected);
        };
        const QByteArray step = "flows:\n- steps:\n  - ";
        QTest::newRow("empty") << QByteArray() << "f.yaml:1: This is not a Clockmaker design";
        QTest::newRow("newer") << QByteArray("novelty: 1\nclockmaker: 3")
                               << "f.yaml:2:1: This design is in version 3";
        row("unknown key", "titel: x", "f.yaml:2:1: Unknown key “titel”");
        row("key of another kind", step + "{kind: check, dice: d6}", "f.yaml:4:19: Unknown key “dice”");
        row("comma", step + "{title: Fall back, then rally}", "holds a comma");
        row("brace", step + "text: {d6}", "f.yaml:4:5: “text”: Expected text");
        row("kind", step + "kind: shout", "Expected one of say, check");
        row("effect", step + "effects: [{to: 1}]", "An effect needs");
        row("two verbs", step + "effects: [{set: a, add: 1}]", "Unknown key “add”");
        row("position", step + "at: [1, 99999999999]", "Expected a number from");
        row("start", "flows:\n- start: 9", "f.yaml:3:3: The flow has no step “9”");
        row("number", "variables: [{least: few}]", "Expected a whole number");
        row("twice", "title: a\ntitle: b", "f.yaml:3:1: The key “title” is given twice");
        row("syntax", "title: a: b", "f.yaml:2:9: This is not valid YAML");
        row("binary", "\n\x01", "f.yaml:3: This is not a text file");
        QTest::newRow("UTF-16 without a mark")
            << QByteArray(QStringEncoder(QStringEncoder::Utf16LE)(u"clockmaker: 2")) << "not a text file";
        row("two documents", "---\nclockmaker: 2", "A second document");
        row("deep", "note: " + QByteArray(100000, '['), "nested more than");
        row("alias of itself", "note: &a [*a]", "No anchor");
        row("large", QByteArray(maxTextFileBytes, '#'), "larger than the limit");
        QByteArray bomb = "a0: &a0 [x, x]\n";
        for (int level = 1; level < 30; ++level)
            bomb += QString("a%1: &a%1 [*a%2, *a%2, *a%2, *a%2]\n").arg(level).arg(level - 1).toUtf8();
        row("alias bomb", bomb, "With its aliases written out");
    }

    void refusesWithThePlaceAndCause()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        const QString error = errorOf(readDesign(text, "f.yaml"));
        QVERIFY2(error.contains(expected), qPrintable(error));
    }
};

CLOCKMAKER_TEST(TextFormTest)
#include "text_form_test.moc"
