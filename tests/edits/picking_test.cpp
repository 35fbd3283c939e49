#include "core/edits/cells.h"
#include "core/edits/clauses.h"
#include "core/edits/kind_change.h"
#include "core/edits/known_values.h"
#include "core/edits/new_parts.h"
#include "core/edits/scope.h"
#include "core/expression/spelling.h"
#include "core/formats/text_form/examples.h"
#include "core/model/edits.h"
#include "core/model/lookup.h"
#include "core/steps/step_kind.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

class PickingTest : public QObject {
    Q_OBJECT

private slots:
    void aPickedValueMayHaveQuotesInIt()
    {
        for (const ValueType::Kind kind : {ValueType::Kind::Text, ValueType::Kind::OneOf}) {
            const QString source = sourceOf({}, {kind, {}}, {QString("12") + u'"' + " gun"});
            QCOMPARE(source.count(u'"'), 4);
            QVERIFY(!syntaxErrorIn(source));
        }
    }

    void aCellTakesWhatTheCompilerTakes()
    {
        const ValueType number{ValueType::Kind::Number, {}};
        const ValueType yesNo{ValueType::Kind::YesNo, {}};
        QCOMPARE(faultInLiteral({}, yesNo, {"true"}), "");
        QCOMPARE(faultInLiteral({}, number, {"−3"}), "");
        QCOMPARE(faultInLiteral({}, number, {"None"}), "");
        QVERIFY(faultInLiteral({}, yesNo, {"maybe"}).contains("maybe"));
        QVERIFY(faultInLiteral({}, number, {"9000000000000000000"}).contains("does not fit"));
    }

    void clausesGiveBackTheirCondition_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<int>("clauses");
        const auto row = [](const char* source, int clauses) { QTest::newRow(source) << source << clauses; };
        row("a and not b and c >= 2", 3);
        row("chance(60) or d6 + 1 <= 2", 2);
        row("(a or b) and not (c = 1)", 2);
        row("(a + b) * 2 > (c - d) * (e + 1)", 1);
        row("(if a then 1 else 2) = 2", 1);
    }

    void clausesGiveBackTheirCondition()
    {
        QFETCH(const QString, source);
        QFETCH(const int, clauses);
        const std::optional<Clauses> found = clausesOf({source});
        QVERIFY(found);
        QCOMPARE(found->list.size(), clauses);
        QCOMPARE(conditionOf(*found).text, source);
    }

    void anyWordsGiveANameThatRulesCanUse()
    {
        Design design;
        for (const QString words :
             {"Enemy in range?", "and", "2d6", "d6", "???", "Été", "turn", "x", "Enemy in range"}) {
            const Name name = addVariable(design, words, {});
            QVERIFY2(isPlainName(name.text), qPrintable(name.text));
        }
        QCOMPARE(ScriptedPlay(design).problems(), "");
    }

    void everyOfferInTheExamplesCompilesAsItsType()
    {
        for (const QString& example : exampleNames()) {
            Design design = exampleDesign(example);
            const QString before = ScriptedPlay(design).problems();
            for (const Flow& flow : QList<Flow>(design.flows)) {
                Step trial = newStep(kindOf<CheckRule>);
                for (const Suggestion& offer : suggestionsIn(design, {.place = {.flow = flow.id}})) {
                    const QString value = sourceOf(design, offer.type);
                    Row& row =
                        trial.rows.emplaceBack(Row{.letter = "z", .when = {offer.source + " = " + value}});
                    if (offer.settable)
                        row.effects << Effect{SetValue{{offer.source}, {value}}};
                }
                addStep(design, flow.id, trial);
            }
            const QString after = ScriptedPlay(design).problems();
            QVERIFY2(after == before, qPrintable(after));
        }
    }

    void noChangeOfKindLosesARow()
    {
        for (const StepKind kind : allStepKinds) {
            Design design = exampleDesign("paragraph-battle");
            const FlowId flow = design.flows[0].id;
            const Step before = *findStepByLabel(design.flows[0], "15");
            design.flows[0].steps[0].rows[0].exit.jumps = {Jump{{before.id, before.rows[2].id}}};
            const StepId sequel = changeKind(design, flow, before.id, kind);
            QCOMPARE(findStep(design, flow, before.id)->kind(), kind);
            QCOMPARE(static_cast<bool>(sequel), kindInfo(kind).hasOneRow);

            const StepId holder = sequel ? sequel : before.id;
            changeKind(design, flow, holder, kindOf<RollRule>);
            QVERIFY(findStep(design, flow, holder)->rows == before.rows);
            QVERIFY(findStep(design, flow, holder)->rule == before.rule);
            QVERIFY(design.flows[0].steps[0].rows[0].exit.jumps[0].to.step == holder);
        }
    }
};

CLOCKMAKER_TEST(PickingTest)
#include "picking_test.moc"
