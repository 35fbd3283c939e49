#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <algorithm>

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

constexpr auto tableTop = R"(
variables: [{name: x}, {name: y}]
formulas:
  - {name: might, parameters: [{name: order, type: orders}], value: order.force + 1}
  - {name: threat, value: top(orders).force}
lookups: [{name: chart, rows: [1-4, 5+], cells: [1, 2]}]
sheets:
  - {name: men, ordered: yes, columns: [{name: hits}], records: [{name: A}, {name: B}, {name: C}]}
  - {name: roads, kind: links, of: men, records: [{first: A, second: B}, {first: B, second: C}]}
decks:
  - name: orders
    piles: [draw, discard, aside]
    face down: [aside]
    columns: [{name: force}, {name: hint, back: yes}]
    cards: [{name: Charge, force: 7, hint: 1, copies: 5}]
)";

Design designWithSteps(const QString& steps)
{
    return designFromText(QString(tableTop) + "flows: [{name: f, steps: [" + steps + "]}]");
}

} // namespace

class CombinedIdiomsTest : public QObject {
    Q_OBJECT

private slots:
    void theReasonsShowNothingFromTheFaceOfAnUnseenCard_data()
    {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("condition");
        QTest::addColumn<QString>("shown");
        const QString aside = "kind: draw, deck: orders, to: aside";
        QTest::newRow("drawn face up") << "kind: draw, deck: orders" << "card.force > x" << "card.force, x";
        QTest::newRow("set aside") << aside << "card.force > x and card != none" << "x";
        QTest::newRow("its back") << aside << "card.force > card.hint" << "card.hint";
        QTest::newRow("in its own step") << aside + ", rows: [{when: force > hint}]" << "x = 0" << "hint, x";
        QTest::newRow("given to a formula") << aside << "might(card) > x" << "x";
        QTest::newRow("read by a formula") << "text: Look" << "threat > x" << "x";
        QTest::newRow("looked up") << "text: Look" << "chart(top(orders).force) > chart(1)" << "chart(1)";
        QTest::newRow("set from the top")
            << "effects: [{set: next, to: top(orders)}]" << "next.force > next.hint" << "next.hint";
        QTest::newRow("given from the top")
            << "kind: check, gives: next, rows: [{value: top(orders)}]" << "next.force > x" << "x";
    }

    void theReasonsShowNothingFromTheFaceOfAnUnseenCard()
    {
        QFETCH(const QString, first);
        QFETCH(const QString, condition);
        QFETCH(const QString, shown);
        ScriptedPlay play(designFromText(
            QString(tableTop) + "flows: [{name: f, locals: [{name: next, type: orders}], steps: [{step: 1, " +
            first + ", go: 2}, {step: 2, kind: check, rows: [{when: '" + condition + "'}], end: yes}]}]"));
        QCOMPARE(play.problems(), "");
        play.start("f");
        play.playUnattended(1, 0);
        QStringList told;
        for (const engine::Note& note : play.notes) {
            const SiteInfo& site = play.compiled().site(note.site);
            if ((site.kind == SiteInfo::Kind::Read || site.kind == SiteInfo::Kind::Changed) && !site.faceDown)
                told << site.source;
        }
        QCOMPARE(told.join(", "), shown);
    }

    void aCardThatIsTurnedUpIsShownWhateverItsLocalHeld()
    {
        ScriptedPlay play(designWithSteps("{step: 1, kind: draw, deck: orders, to: aside, go: 2}, "
                                          "{step: 2, kind: draw, deck: orders, rows: [{when: force > 1}]}"));
        const QList<SiteInfo>& sites = play.compiled().sites;
        const auto read = std::ranges::find(sites, SiteInfo::Kind::Read, &SiteInfo::kind);
        QVERIFY(read != sites.end());
        QVERIFY(!read->faceDown);
    }

    void anEffectWithAFilterButNoSheetIsNotCarriedOut()
    {
        ScriptedPlay play(designWithSteps("{step: 1, effects: [{add: 1, to: x, where: y > 5}], end: yes}"));
        QCOMPARE(play.compiled().problems.size(), 1);
        play.start("f");
        QVERIFY(play.play().startsWith("F, step 1: “y > 5” chooses records, but the effect is not done for"));
        QCOMPARE(play.value("x"), "0");
    }

    void idiomsWorkTogether_data()
    {
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("expression");
        QTest::addColumn<QString>("value");
        QTest::newRow("a track is reversed by moving each record to the front")
            << "{step: 1, effects: [{move record: it, for each: men}]}"
            << "place(A) * 100 + place(B) * 10 + place(C)" << "321";
        QTest::newRow("a removed space takes its links and its pending changes with it")
            << "{step: 1, effects: [{add: 3, to: B.hits, later: yes}, {remove record: B}, land]}"
            << "distance(roads, A, C) = none and sum(men, hits) = 0" << "yes";
        QTest::newRow("an effect for each record reads the record of the loop around it")
            << "{step: 1, kind: each, among: men, as: man, do: 2}, {step: 2, effects: "
               "[{add: place(it), to: man.hits, for each: men, where: it != man, later: yes}]}"
            << "coming(A.hits) * 100 + coming(B.hits) * 10 + coming(C.hits) + A.hits" << "543";
        QTest::newRow("a table gives to a column of the loop's record")
            << "{step: 1, kind: each, among: men, do: 2}, {step: 2, kind: check, gives: hits, rows: [{value: "
               "4}]}"
            << "sum(men, hits)" << "12";
    }

    void idiomsWorkTogether()
    {
        QFETCH(const QString, steps);
        QFETCH(const QString, expression);
        QFETCH(const QString, value);
        ScriptedPlay play(designWithSteps(steps));
        QCOMPARE(play.problems(), "");
        play.start("f");
        QCOMPARE(play.play(), "");
        QCOMPARE(play.value(expression), value);
    }

    void loopsNestedFarTooDeepAreRefusedWithoutGrowingTheFrame()
    {
        QStringList steps;
        for (int step = 1; step < 500; ++step)
            steps << QString("{step: %1, kind: each, among: men, up to: 1, do: %2}").arg(step).arg(step + 1);
        ScriptedPlay play(designWithSteps(steps.join(", ") + ", {step: 500}"));
        QCOMPARE(play.compiled().symbols.flows.first().locals.size(), 21);
        play.start("f");
        play.playUnattended(1, 0);
        QCOMPARE(play.faults(), "F, step 22: Loops can be nested at most 20 deep.");
    }
};

CLOCKMAKER_TEST(CombinedIdiomsTest)
#include "combined_idioms_test.moc"
