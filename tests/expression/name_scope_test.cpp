#include "core/edits/scope.h"
#include "core/expression/name_scope.h"
#include "core/wording/wording.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;

namespace {

constexpr auto namesakesText = R"(
lists: [{name: moods, names: [calm, rash]}]
variables: [{name: total, type: yes/no}]
formulas:
  - {name: early, value: late}
  - {name: late, value: total}
  - {name: spotted, title: The enemy is spotted, value: d6 > 3}
  - {name: chosen, value: '"rash"'}
sheets:
  - name: men
    columns: [{name: score, type: yes/no}, {name: mood, type: moods}]
    records: [{name: Arn}]
decks: [{name: omens, columns: [{name: doom}]}]
flows:
  - name: act
    for: {sheet: men, as: man}
    steps:
      - {step: 1, text: '{score = d6} {spotted = d6}', rows: [{outcomes: [won]}], end: yes}
worked examples: [{name: trial, run: act, for: Arn}]
)";

} // namespace

class NameScopeTest : public QObject {
    Q_OBJECT

private slots:
    void theCompilerAndThePickersAgreeOnAType_data()
    {
        QTest::addColumn<bool>("isNumber");
        QTest::newRow("score") << true;   // An implied local hides a column of the subject…
        QTest::newRow("spotted") << true; // …and a formula.
        QTest::newRow("man.score") << false;
        QTest::newRow("spotted()") << false;
        QTest::newRow("early") << false; // It reads a formula that is declared after it.
        QTest::newRow("true") << false;
        QTest::newRow("if total then none else yes") << false;
    }

    void theCompilerAndThePickersAgreeOnAType()
    {
        QFETCH(const bool, isNumber);
        const QString source = QTest::currentDataTag();
        const std::optional<ValueType> type = typeOf(m_design, {{m_design.flows[0].id}}, {source});
        QVERIFY(type == ValueType{isNumber ? ValueType::Kind::Number : ValueType::Kind::YesNo});

        Design design = m_design;
        design.flows[0].steps[0].effects << Effect{EndGame{}, {source}};
        QCOMPARE(testing::ScriptedPlay(design).problems().contains("is a number"), isNumber);
    }

    void wordsFollowWhatTheCompilerReads()
    {
        const Wording words(m_design, m_design.flows.data());
        QCOMPARE(words.condition({"spotted > 2"}), "if the spotted is more than 2");
        QCOMPARE(words.condition({"spotted()"}), "if the enemy is spotted");
        QCOMPARE(words.condition({"true"}), "always");
        QCOMPARE(words.value({"min(omens, doom)"}), "the lowest doom among all cards");
    }

    void outcomesAreOfferedOnlyInAFlow()
    {
        const auto offersOutcome = [this](const Place& place) {
            return std::ranges::any_of(suggestionsIn(m_design, {place}), [](const Suggestion& offer) {
                return offer.source.startsWith("reached");
            });
        };
        QVERIFY(offersOutcome({.flow = m_design.flows[0].id}));
        QVERIFY(!offersOutcome({.item = m_design.workedExamples[0].id}));
    }

    void eachNodeKnowsItsTypeAndItsDeclaration()
    {
        const Resolved tree = NameScope(m_design, m_design.flows.data()).resolve("mood = chosen and lost");
        const Syntax& mood = tree->operands[0].operands[0];
        QCOMPARE(mood.refers.variable, &m_design.sheets[0].columns[1]);
        QCOMPARE(mood.refers.local->name, "man");
        QVERIFY(tree->operands[0].operands[1].type == (Type{Type::Kind::Name, 0}));
        QVERIFY(tree->type == yesNoType && tree->problems.isEmpty());
        QCOMPARE(tree->operands[1].problems.size(), 1);
    }

    void aLongChainOfFormulasIsResolvedToItsEnd()
    {
        constexpr int length = 3'000;
        Design design;
        for (int index = 0; index < length; ++index) {
            Formula& formula = design.formulas.emplaceBack();
            formula.name = QString("f%1").arg(index);
            formula.value = {index + 1 < length ? QString("if yes then f%1 else f%1").arg(index + 1) : "no"};
        }
        QVERIFY(NameScope(design).resolve("f0")->type == yesNoType);
    }

private:
    const Design m_design = testing::designFromText(namesakesText);
};

CLOCKMAKER_TEST(NameScopeTest)
#include "name_scope_test.moc"
