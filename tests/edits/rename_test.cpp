#include "core/compile/compiler.h"
#include "core/edits/parts.h"
#include "core/edits/rename.h"
#include "core/formats/text_form/examples.h"
#include "core/model/lookup.h"
#include "core/model/saved_analyses.h"
#include "tests/support/results.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

constexpr const char* garrison = R"(
lists:
  - {name: styles, names: [wary, rash]}
variables:
  - {name: morale, value: 3}
  - {name: style, type: styles, value: rash}
sheets:
  - name: men
    columns:
      - {name: wounds}
    records:
      - {name: Arn}
flows:
  - name: main
    steps:
      - step: 1
        text: The morale is {morale}, so see {#2}.
        kind: check
        rows:
          - {when: morale + morale > 2 and style = rash, go: 2}
          - {when: count(men where wounds > morale) > 0, effects: [{run: rally}], go: 2}
      - {step: 2, kind: say, end: yes}
  - name: rally
    locals:
      - {name: morale_test}
    steps:
      - {step: 1, kind: say, effects: [{add: courage, to: morale_test}], end: yes}
)";

} // namespace

class RenameTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_design = designFromText(garrison);
        m_morale = {.item = m_design.variables[0].id};
    }

    void rewritesRulesAndLeavesWordsAlone()
    {
        const Result<Design> result = renamed(*compile(m_design), m_morale, "spirit");
        QCOMPARE(errorOf(result), "");
        const Step& step = result->flows[0].steps[0];
        QCOMPARE(result->variables[0].name, "spirit");
        QCOMPARE(step.text.text, "The morale is {spirit}, so see {#2}.");
        QCOMPARE(step.rows[0].when.text, "spirit + spirit > 2 and style = rash");
    }

    void quotesANameOfSeveralWordsOnlyInExpressions()
    {
        const Result<Design> result =
            renamed(*compile(m_design), {.item = m_design.lists[0].id, .member = "rash"}, "very bold");
        QCOMPARE(errorOf(result), "");
        QCOMPARE(result->lists[0].names, QStringList({"wary", "very bold"}));
        QCOMPARE(result->variables[1].value.text, "very bold");
        QVERIFY(result->flows[0].steps[0].rows[0].when.text.endsWith("= \"very bold\""));
    }

    void followsAFlowIntoItsCallers()
    {
        const Result<Design> result =
            retitled(*compile(m_design), {.flow = m_design.flows[1].id}, "Rally, men!");
        QCOMPARE(errorOf(result), "");
        QCOMPARE(displayName(result->flows[1]), "Rally, men!");
        QCOMPARE(std::get<RunFlow>(result->flows[0].steps[0].rows[1].effects[0].operation).flow.text,
                 "rally-men");
    }

    void leavesANamesakeInAnAnalysisAlone()
    {
        m_design.flows[1].name = "morale";
        m_design.analyses = SavedAnalyses{{Analysis{.flow = {"morale"}, .vary = {"morale"}}}};
        const Result<Design> result = renamed(*compile(m_design), m_morale, "spirit");
        QCOMPARE(errorOf(result), "");
        QCOMPARE(result->analyses->saved[0].flow.text, "morale");
        QCOMPARE(result->analyses->saved[0].vary.text, "spirit");
    }

    void followsRecordsAndNamesIntoAnalyses()
    {
        m_design.flows << Flow{{m_design.newId<FlowId>(), "drill"}};
        m_design.flows.last().subject.sheet = {"men"};
        const QList<Assignment> set{{{"style"}, {"Rash"}}, {{"morale"}, {"rash"}}};
        m_design.analyses = SavedAnalyses{{Analysis{.flow = {"drill"}, .subject = {"Arn"}, .set = set}}};
        Result<Design> result = renamed(*compile(m_design), {.item = m_design.sheets[0].records[0].id}, "Bo");
        QCOMPARE(errorOf(result), "");
        result = renamed(*compile(*result), {.item = m_design.lists[0].id, .member = "rash"}, "bold");
        QCOMPARE(errorOf(result), "");
        const Analysis analysis = result->analyses->saved[0];
        QCOMPARE(analysis.subject.text, "Bo");
        QCOMPARE(analysis.set[0].value.text, "bold");
        QCOMPARE(analysis.set[1].value.text, "rash");
    }

    void followsAStepIntoCitations()
    {
        const Referent second{.step = m_design.flows[0].steps[1].id};
        QCOMPARE(renamed(*compile(m_design), second, "40")->flows[0].steps[0].text.text,
                 "The morale is {morale}, so see {#40}.");
        QVERIFY(!renamed(*compile(m_design), second, "1"));
        QVERIFY(!renamed(*compile(m_design), second, "1b"));
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("empty") << " ";
        QTest::newRow("taken") << "style";
        QTest::newRow("a column would capture it") << "wounds";
        QTest::newRow("a keyword") << "and";
        QTest::newRow("dice") << "d6";
        QTest::newRow("two words") << "fighting spirit";
    }

    void refuses()
    {
        QFETCH(const QString, name);
        QVERIFY(!renamed(*compile(m_design), m_morale, name));
    }

    void refusesALocalThatWouldHideAVariable()
    {
        m_design.flows[1].steps[0].text = {"{morale}"};
        QVERIFY(!renamed(*compile(m_design), {.item = m_design.flows[1].locals[0].id}, "morale"));
    }

    void mayMendAnUnknownName()
    {
        QVERIFY(hasErrors(compile(m_design)->problems));
        const Result<Design> result = renamed(*compile(m_design), m_morale, "courage");
        QCOMPARE(errorOf(result), "");
        QVERIFY(!hasErrors(compile(*result)->problems));
    }

    void listsEachPlaceOnce()
    {
        QCOMPARE(describePlaces(m_design, usagesOf(*compile(m_design), m_morale)),
                 "Main, step 1; Main, step 1, row a; Main, step 1, row b");
    }

    void everyPartOfEveryExampleCanBeRenamedAndRenamedBack()
    {
        for (const QString& example : exampleNames()) {
            const auto original = compile(*loadExample(example));
            for (const PartSummary& part : partsOf(original->design)) {
                const Result<Design> there = renamed(*original, part.part, "quite_new");
                QVERIFY2(there, qPrintable(example + u' ' + part.name + u' ' + errorOf(there)));
                const Result<Design> back = renamed(*compile(*there), part.part, part.name);
                QVERIFY2(back && *back == original->design, qPrintable(example + u' ' + part.name));
            }
        }
    }

private:
    Design m_design;
    Referent m_morale;
};

CLOCKMAKER_TEST(RenameTest)
#include "rename_test.moc"
