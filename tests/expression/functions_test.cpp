#include "core/analysis/expression_distribution.h"
#include "core/edits/expression_templates.h"
#include "core/expression/functions.h"
#include "core/expression/name_scope.h"
#include "core/wording/wording.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <QRegularExpression>

using namespace clockmaker;

namespace {

constexpr auto armyText = R"(
sheets:
  - name: units
    ordered: yes
    columns: [{name: size}, {name: fresh, type: yes/no}]
    records: [{name: Foot, size: 3, fresh: yes}, {name: Horse, size: 5}]
  - {name: flanks, kind: links, of: units, records: [{first: Foot, second: Horse}]}
decks: [{name: omens, cards: [{name: Comet}]}]
clocks: [{name: day}, {name: night}]
flows: [{name: f, steps: [{step: 1, rows: [{outcomes: [won]}], end: yes}]}]
)";

QString operandFor(const Function& function, Function::Operand kind)
{
    switch (kind) {
    case Function::Operand::Number:
    case Function::Operand::Ordered: return function.isSearch() ? "size" : "2";
    case Function::Operand::Test: return function.isSearch() ? "fresh" : "yes";
    case Function::Operand::Deck: return "omens";
    case Function::Operand::Pile: return "discard";
    case Function::Operand::Clock: return "night";
    case Function::Operand::Outcome: return "\"won\"";
    case Function::Operand::Dice: return "2d6";
    case Function::Operand::Records: return "units where size > 1";
    case Function::Operand::Tracked:
    case Function::Operand::Space: return "Horse";
    case Function::Operand::Track: return "units";
    case Function::Operand::Stored: return "Horse.size";
    case Function::Operand::Links: return "flanks";
    }
    return {};
}

} // namespace

/// Takes every entry of the table, with and without its optional operands, through all that reads it.
class FunctionsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<int>("entry");
        QTest::addColumn<QString>("call");
        for (int entry = 0; entry < builtInFunctions().size(); ++entry) {
            const Function& function = builtInFunctions()[entry];
            QStringList operands;
            for (const Function::Operand kind : function.operands)
                operands << operandFor(function, kind);
            for (qsizetype given = function.needed(); given <= operands.size(); ++given) {
                const QString call = function.name + u'(' + operands.first(given).join(", ") + u')';
                QTest::newRow(qPrintable(call)) << entry << call;
            }
        }
    }

    void compilesAndRuns()
    {
        QFETCH_GLOBAL(const int, entry);
        QFETCH_GLOBAL(const QString, call);
        const Resolved tree = NameScope(m_design, m_design.flows.data()).resolve(call);
        QCOMPARE(tree->refers.function, &builtInFunctions()[entry]);

        Design design = m_design;
        design.flows[0].steps[0].text = {u'{' + call + u'}'};
        testing::ScriptedPlay play(design);
        QCOMPARE(play.problems(), "");
        play.start("f");
        play.playUnattended(1, 0);
        QCOMPARE(play.faults(), "");
        const auto shown =
            std::ranges::find(play.notes, SiteInfo::Kind::Shown,
                              [&](const engine::Note& note) { return play.compiled().site(note.site).kind; });
        QVERIFY(shown != play.notes.end());
        QVERIFY(shown->value != engine::none);
        QVERIFY(play.compiled().site(shown->site).type == tree->type);
        if (const auto odds = distributionOf(call))
            QVERIFY(odds->chanceOf(shown->value) > 0);
    }

    void isPutIntoWords()
    {
        QFETCH_GLOBAL(const int, entry);
        QFETCH_GLOBAL(const QString, call);
        const Function& function = builtInFunctions()[entry];
        const Wording wording(m_design, m_design.flows.data());
        const QString words = wording.value({call});
        QVERIFY2(words.contains(u' ') && !words.contains(QRegularExpression("%[0-9]|[>(]")),
                 qPrintable(words));
        QVERIFY2(!words.startsWith(function.name + " for "), qPrintable(words));
        if (function.result == yesNoType) {
            QVERIFY(function.denial);
            QVERIFY(wording.condition({"not " + call}) != wording.condition({call}));
        }
    }

    void isOfferedOrCompleted()
    {
        QFETCH_GLOBAL(const int, entry);
        const Function& function = builtInFunctions()[entry];
        const Scope scope{.place = {.flow = m_design.flows[0].id}};
        QVERIFY(completionsIn(m_design, scope).contains(function.name + (function.needed() > 0 ? "(" : "")));

        const NameScope names(m_design, m_design.flows.data());
        int offered = 0;
        for (const Suggestion& offer : suggestionsIn(m_design, scope)) {
            const Resolved tree = names.resolve(offer.source);
            QVERIFY(!anyPart(*tree, [](const Syntax& part) { return !part.problems.isEmpty(); }));
            offered += int{tree->refers.function == &function};
        }
        for (const ExpressionTemplate& open : templatesIn(m_design, scope, {}))
            offered += int{open.source.startsWith(function.name + u'(')};
        QVERIFY(offered > 0 || function.idiom == Function::Idiom::Chance); // Conditions have a line for that.
    }

private:
    const Design m_design = testing::designFromText(armyText);
};

CLOCKMAKER_TEST(FunctionsTest)
#include "functions_test.moc"
