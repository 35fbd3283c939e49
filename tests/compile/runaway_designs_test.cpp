#include "core/analysis/checker/checker.h"
#include "core/analysis/row_chances.h"
#include "core/analysis/row_finder.h"
#include "core/compile/compiler.h"
#include "core/compile/query.h"
#include "core/game/autoplay.h"
#include "tests/support/game_play.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

/// `pattern` so many times, with a number of its own for each @.
QString listOf(int count, const QString& pattern)
{
    QStringList items;
    for (int number = 0; number < count; ++number)
        items << QString(pattern).replace(u'@', QString::number(number));
    return u'[' + items.join(u',') + u']';
}

/// Counting its cards is much work in few instructions, so these tests are quick even unoptimised.
QString thickDeck()
{
    return "variables: [{name: v}]\ndecks: [{name: k, cards: " + listOf(2'000, "{}") + "}]\n";
}

} // namespace

/// Small designs that keep within each limit on size, and would still work for hours or fill the memory.
class RunawayDesignsTest : public QObject {
    Q_OBJECT

private slots:
    void aLoopOfLaboriousStepsIsPausedAndTheCheckerGivesUp()
    {
        const Design design =
            designFromText(thickDeck() + "flows: [{name: f, steps: [{step: 1, go: 1, effects: " +
                           listOf(100, "{set: v, to: cards(k)}") +
                           "}]}]\nworked examples: " + listOf(50, "{name: e@, run: f}"));
        QStringList messages;
        for (const Finding& finding : check(design))
            messages << finding.problem.message;
        QVERIFY2(!messages.filter("far too long").isEmpty(), qPrintable(messages.join(u'\n')));
        QCOMPARE(messages.filter("The worked examples from").size(), 1);
    }

    void laboriousRulesOfASheetAreGivenUp()
    {
        const auto compiled =
            compile(designFromText(thickDeck() + "sheets: [{name: s, records: " + listOf(1'000, "{}") +
                                   R"(, rules: [{holds: "count(s where cards(k) >= 0) > 0"}]}])"));
        QCOMPARE(compiled->problems.size(), 1);
        QVERIFY(compiled->problems[0].message.contains("take too long to check"));
    }

    void theQueriesOnOneStateShareTheirWork()
    {
        const auto compiled =
            compile(designFromText(thickDeck() + "sheets: [{name: s, records: " + listOf(500, "{}") + "}]"));
        const auto vast = compileQuery(*compiled, {"count(a in s where count(s where cards(k) >= 0) > 0)"});
        const auto brief = compileQuery(*compiled, {"count(s)"});
        QVERIFY(vast && brief);
        engine::Machine machine(compiled->program);
        for (int asked = 0; asked < 100; ++asked)
            QVERIFY(!machine.evaluate(vast->query));
        QVERIFY(machine.work() < 2 * engine::maxWorkUnasked);
        QCOMPARE(machine.evaluate(brief->query), 500);
    }

    void sheetsStopGrowingBeforeTheMemoryIsFull()
    {
        ScriptedPlay play(
            designFromText("sheets: [{name: s, columns: " + listOf(3'000, "{name: c@}") +
                           "}]\nflows: [{name: f, steps: [{step: 1, effects: [{add record: s}], "
                           "go: 1}]}]"),
            Detail::Outcomes);
        play.start("f");
        QVERIFY(play.play().contains("cannot grow past"));
    }

    void aVastTableIsNotTriedRollByRoll()
    {
        const Design design = designFromText(
            "flows: [{name: f, steps: [{kind: roll, dice: d6, rows: " + listOf(500, "{faces: 1+}") +
            "}, {kind: roll, dice: d10000, column: 1, rows: [{faces: 1+}], columns: " + listOf(500, "@") +
            "}]}]");
        QCOMPARE(RowFinder(design.flows[0].steps[0], 0).rowsFor(1).size(), 50);
        QVERIFY(!rollCoverage(design.flows[0].steps[1]));
    }

    void secretRollsCountAmongThoseThatTheProgramPlays()
    {
        game::Game game =
            gameOf(designFromText("opening: f\nflows: [{name: f, steps: [{step: 1, secret: yes, "
                                  "kind: roll, dice: d6, rows: [{faces: 1+, go: 1}]}]}]"));
        QCOMPARE(playOut(game, game::Autoplay::Reach::Game), game::Autoplay::Stop::Limit);
        QVERIFY(game.record().entries.size() < game::Autoplay::mostEntries + 5'000);
    }

    void aVastTextIsToldInPart()
    {
        const game::Game game =
            gameOf(designFromText("opening: f\nflows: [{name: f, steps: [{step: 1, end: yes, text: " +
                                  QString(50'000, u'x') + "}]}]"));
        const QString words = wordsOf(game.narrator().story());
        QVERIFY(words.contains(QString(20'000, u'x') + u'…'));
        QVERIFY(words.size() < 21'000);
    }
};

CLOCKMAKER_TEST(RunawayDesignsTest)
#include "runaway_designs_test.moc"
