#include "tests/chart_words/worded_steps.h"
#include "tests/support/random_design.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <QDir>

using namespace clockmaker;
using namespace clockmaker::print;
using namespace clockmaker::testing;

namespace {

Design designWith(const char* parts)
{
    return designFromText(QString("clockmaker: 2\n") + parts);
}

} // namespace

class StepWordsTest : public QObject {
    Q_OBJECT

private slots:
    void settingsAreFoldedIn();
    void hiddenAndChangedSettingsAreNotFolded();
    void aRowThatIsJumpedToAssumesNothingOfThoseAbove();
    void aLocalSetOnceReadsAsItsValue();
    void aLocalIsNotedIfItsValueCouldChange();
    void aParameterReadsAsItsArgument();
    void whatAllRowsDoIsSaidOnce();
    void theDesignersWordsWin();
    void bookkeepingGivesOnlyItsSummary();
    void aStepThatOnlyNamesAConditionIsSilent();
    void noExampleHasAPlaceholder();
    void everyPieceOfAnyDesignCanBeTypedOver();
    void unfinishedRulesAreStillWorded();
};

void StepWordsTest::settingsAreFoldedIn()
{
    const Design design = designWith(R"(
settings: [{name: range, value: 12}, {name: shy, type: yes/no}, {name: nerve, value: 20}]
variables: [{name: hurt, type: yes/no}, {name: loot}]
flows:
  - name: f
    steps:
      - step: 1
        title: Act
        kind: check
        rows:
          - {label: Hide, when: shy}
          - {label: Rest, when: hurt and not shy, percent: if shy then 60 else 100}
          - {text: "Advance {range} inches towards the nearest enemy.", percent: nerve, effects: [{add: 1, to: loot, when: shy}]}
          - {label: Wait, when: range > 6}
          - {label: Never}
worked examples: [{name: e, run: f, given: [{set: nerve, to: 0}]}]
)");
    QCOMPARE(linesOf(design), QStringList({"Act", "Hurt | **Rest**",
                                           "Otherwise | 20% | Advance 12 inches towards the nearest enemy",
                                           "Otherwise | **Wait**"}));
}

void StepWordsTest::hiddenAndChangedSettingsAreNotFolded()
{
    const Design design = designWith(R"(
settings: [{name: temper, value: 7731, hidden: "yes"}, {name: chaos, value: 5}]
flows:
  - name: f
    steps:
      - step: 1
        kind: check
        rows:
          - {label: Rage, when: temper > 3, text: "Charge for {temper}."}
          - {label: Panic, when: chaos > 8, effects: [{set: chaos, to: 1}]}
)");
    QCOMPARE(linesOf(design), QStringList({"Temper 4+ | **Rage.** Charge for temper",
                                           "Chaos 9+ <Chaos: 5 at first.> | **Panic.** Chaos = 1"}));
}

void StepWordsTest::aRowThatIsJumpedToAssumesNothingOfThoseAbove()
{
    const QString text = R"(
variables: [{name: wet, type: yes/no}, {name: cold, type: yes/no}]
flows:
  - name: f
    steps:
      - step: 1
        kind: check
        rows:
          - {label: Shelter, when: wet}
          - {label: March, when: not wet and cold}
      - {step: 2, go: %1}
)";
    QCOMPARE(linesOf(designWith(qPrintable(text.arg("1")))).last(), "Cold | **March**");
    QCOMPARE(linesOf(designWith(qPrintable(text.arg("1b")))).last(), "Not wet and cold | **March**");
}

void StepWordsTest::aLocalSetOnceReadsAsItsValue()
{
    const Design design = designWith(R"(
variables: [{name: skill}]
flows:
  - name: f
    locals: [{name: best}]
    steps:
      - step: 1
        title: Shot
        kind: roll
        effects: [{set: best, to: skill + 2}]
        dice: d10
        rows: [{faces: "{best} or less", label: Hit}, {faces: otherwise, label: Miss}]
)");
    QCOMPARE(linesOf(design),
             QStringList({"Shot | D10", "Up to skill + 2 | **Hit**", "Otherwise | **Miss**"}));
}

void StepWordsTest::aLocalIsNotedIfItsValueCouldChange()
{
    const Design design = designWith(R"(
variables: [{name: gold}, {name: debt}]
flows:
  - name: f
    locals: [{name: before}, {name: twice}]
    steps:
      - {step: 1, effects: [{set: before, to: gold}, {set: twice, to: debt * 2}, {set: gold, to: 0}], go: 2}
      - {step: 2, effects: [{add: before, to: gold}, {add: twice, to: gold}]}
)");
    QCOMPARE(linesOf(design, "1"), QStringList{"Before = gold, gold = 0"});
    QCOMPARE(linesOf(design, "2"), QStringList{"Add before to gold, add debt × 2 to gold"});
}

void StepWordsTest::aParameterReadsAsItsArgument()
{
    const PrintedDesign printed(designWith(R"(
flows:
  - {name: f, steps: [{step: 1, effects: [{run: g, with: {size: 3}}]}]}
  - name: g
    parameters: [{name: size}]
    steps:
      - step: 1
        kind: check
        rows: [{when: size = 1, text: Place a scout.}, {text: "Place {size} squads."}]
)"),
                                {});
    const Flow& caller = printed.design().flows[0];
    const Flow& callee = printed.design().flows[1];
    const Step& step = caller.steps.first();
    const ChartWording wording(printed, caller);
    const ChartWording inner =
        wording.calledBy(step, std::get<RunFlow>(step.effects.first().operation), callee);
    QCOMPARE(linesOf(inner.wordsOf(callee.steps.first())), QStringList{"**Place 3 squads**"});
    QCOMPARE(wording.termsOf(step, step.effects.first()), "size: 3");
    QCOMPARE(wording.termsOf(step, step.effects.first(), true), "");
}

void StepWordsTest::whatAllRowsDoIsSaidOnce()
{
    const Design design = designWith(R"(
variables: [{name: fuel}]
flows:
  - name: f
    steps:
      - step: 1
        title: Course
        text: Roll to see where it goes.
        kind: roll
        dice: d6
        off table: end row
        rows:
          - {faces: 1-3, label: Climb, text: It climbs., effects: [{add: -1, to: fuel}]}
          - {faces: 4-6, label: Dive, effects: [{add: -1, to: fuel}], roll again: yes}
)");
    QCOMPARE(linesOf(design),
             QStringList({"Course | D6", "3 or less | **Climb**", "4+ | **Dive.** Roll again", "Fuel −1"}));
    PrintSettings settings;
    settings.odds = true;
    QVERIFY(linesOf(design, "1", settings).join(u' ').contains("(100%)"));
}

void StepWordsTest::theDesignersWordsWin()
{
    const Design design = designWith(R"(
settings: [{name: range, value: 12}, {name: motto, type: text, value: "a **b**"}]
questions: [{name: near, title: An enemy is near him, paper: {if: "Enemy **close**"}}]
flows:
  - name: f
    steps:
      - step: 1
        title: Long title
        text: Long text.
        paper: {title: "Within **{range}**?", lead: ""}
        kind: check
        rows:
          - {label: Fight, when: near, read on: yes, paper: {then: "{motto}", footnote: "See {#1}"}}
          - {label: Dither, percent: 5, paper: {leave out: yes}}
          - {label: Halt, paper: {if: Else, next: At dawn}}
)");
    const PrintedDesign printed(design, {});
    const Flow& flow = printed.design().flows.first();
    const StepWords words = ChartWording(printed, flow).wordsOf(flow.steps.first());
    QCOMPARE(shown(words.title), "Within **12**?");
    QVERIFY(words.lead.isEmpty() && words.lead.isOwn);
    QCOMPARE(words.rows.size(), 2);
    QCOMPARE(shown(words.rows[0].when), "Enemy **close**");
    QCOMPARE(words.rows[0].result.text, (StyledText{{"a **b**"}}));
    QCOMPARE(withoutStyle(words.rows[0].result.footnote), "See 1");
    QCOMPARE(linesOf(words).last(), "Else | **Halt** | At dawn");
    const PaperAddress address{{{flow.id, flow.steps.first().id, flow.steps.first().rows[2].id}},
                               Paper::Slot::Result};
    QVERIFY(words.rows[1].result.address == address && !words.rows[1].result.isOwn);
}

void StepWordsTest::bookkeepingGivesOnlyItsSummary()
{
    const Design design = designWith(R"(
variables: [{name: gold}]
flows:
  - {name: f, steps: [{step: 1, note: A ruling., bookkeeping: yes, summary: Tidy up., effects: [{set: gold, to: 0}]}]}
)");
    QCOMPARE(linesOf(design), QStringList{"Tidy up"});
    PrintSettings settings;
    settings.bookkeeping = true;
    settings.notes = true;
    QCOMPARE(linesOf(design, "1", settings), QStringList{"Gold = 0 <A ruling.>"});
}

void StepWordsTest::aStepThatOnlyNamesAConditionIsSilent()
{
    const PrintedDesign printed(designWith(R"(
variables: [{name: level}]
flows:
  - name: f
    locals: [{name: high, type: yes/no}]
    steps:
      - {step: 1, kind: check, gives: high, rows: [{when: level > 3, value: yes}, {value: no}], go: 2}
      - {step: 2, kind: check, rows: [{label: Attack, when: high}, {label: Hold}]}
)"),
                                {});
    const Flow& flow = printed.design().flows.first();
    const ChartWording wording(printed, flow);
    QVERIFY(wording.isSilent(flow.steps[0]));
    QVERIFY(!wording.isSilent(flow.steps[1]));
    QCOMPARE(linesOf(wording.wordsOf(flow.steps[1])).first(), "Level 4+ | **Attack**");
}

void StepWordsTest::noExampleHasAPlaceholder()
{
    const QFileInfoList files = QDir(CLOCKMAKER_SOURCE_DIR "/resources/examples").entryInfoList({"*.yaml"});
    QVERIFY(!files.isEmpty());
    for (const QFileInfo& file : files) {
        const PrintedDesign printed(exampleDesign(file.baseName()), {});
        for (const Flow* flow : printed.flows()) {
            const ChartWording wording(printed, *flow);
            for (const Step& step : flow->steps) {
                const QString words = linesOf(wording.wordsOf(step)).join(u'\n');
                QVERIFY2(!words.contains(u'[') && !words.contains(u'{') && !words.contains(u'_'),
                         qPrintable(words));
            }
        }
    }
}

void StepWordsTest::everyPieceOfAnyDesignCanBeTypedOver()
{
    for (std::uint32_t seed = 0; seed < 40; ++seed) {
        const PrintedDesign printed(randomDesign(seed), {});
        for (const Flow* flow : printed.flows()) {
            const ChartWording wording(printed, *flow);
            for (const Step& step : flow->steps) {
                const StepWords words = wording.wordsOf(step);
                QVERIFY(words.title.address && words.badge.address && words.lead.address &&
                        words.shared.address);
                QVERIFY(!wording.isSilent(step) || words.items.isEmpty());
                for (const RowWords& row : words.rows)
                    QVERIFY(row.when.address && row.result.address && row.next.address);
            }
        }
    }
}

void StepWordsTest::unfinishedRulesAreStillWorded()
{
    const Design design = designWith(R"(
flows:
  - name: f
    steps:
      - {step: 1, kind: check, rows: [{when: "a +", percent: "(", text: "{b +} {c}", effects: [{set: d, to: "1 +"}]}]}
      - {step: 2, kind: pick, rows: [{when: e}]}
      - {step: 3, kind: roll, dice: "d", rows: [{faces: x}]}
      - {step: 4, kind: draw, deck: none such, rows: [{}]}
)");
    QVERIFY(linesOf(design).first().startsWith("A +"));
    for (const char* step : {"2", "3", "4"})
        QVERIFY(!linesOf(design, step).isEmpty());
}

CLOCKMAKER_TEST(StepWordsTest)
#include "step_words_test.moc"
