#include "core/analysis/checker/checker.h"
#include "core/model/lookup.h"
#include "tests/support/random_routine.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;

namespace idiomfaults {

constexpr auto squad = "sheets: [{name: men, columns: [{name: hits, least: 0, most: 3}, {name: rank, least: "
                       "1, most: 3, value: 1}], "
                       "records: [{name: Arn}, {name: Bo}]}]\nvariables: [{name: n}, {name: m}]\n";

/// "error gap 1; warning dead-end 2".
QString codesOf(const Design& design, const QList<Problem>& problems)
{
    QStringList found;
    for (const Problem& problem : problems) {
        const Flow* flow = findById(design.flows, problem.place.flow);
        found << QStringList{keyOf(problem.severity), keyOf(problem.code),
                             flow ? targetLabel(*flow, {problem.place.step}) : QString()}
                     .join(u' ')
                     .trimmed();
    }
    return found.join("; ");
}

QList<Problem> problemsIn(const Design& design)
{
    return problemsOf(check(design, {.effort = 0.2}));
}

QString codesOf(const Design& design)
{
    return codesOf(design, problemsIn(design));
}

/// A game whose one phase runs a flow with these steps.
QString game(const QString& data, const QString& steps, const QString& flows = {})
{
    return QString("clockmaker: 2\n%1\nclocks: [{name: turn, phases: [{title: P, flow: f}]}]\n"
                   "flows: [{name: f, steps: [%2]}%3]")
        .arg(data, steps, flows);
}

QString doing(const QString& effects)
{
    return "{step: 1, effects: [" + effects + "], end: yes}";
}

QString flowDoing(const QString& name, const QString& effects)
{
    return QString(", {name: %1, steps: [%2]}").arg(name, doing(effects));
}

void add(const char* name, const QString& text, const QString& codes = {}, const QString& words = {})
{
    QTest::newRow(name) << text << codes << words;
}

void addLoops()
{
    const QString each = "{step: 1, kind: each, among: men, do: 2, end: yes}, ";
    add("a body needs no exit",
        game(squad, each + "{step: 2, kind: check, rows: [{when: hits > 1, go: 3}]}, {step: 3}"));
    add("a body drawn above its Each", game(squad, "{step: 0, go: 3}, {step: 1}, {step: 2, go: 1}, {step: 3, "
                                                   "kind: each, among: men, do: 2, end: yes}"));
    add("a table in a body",
        game(squad, each + "{step: 2, kind: roll, dice: d6 + rank, rows: [{faces: 2-9}]}"));
    add("a gap in a body", game(squad, each + "{step: 2, kind: roll, dice: d6 + rank, rows: [{faces: 2-8}]}"),
        "error gap 2", "9");
    add("a row that no record takes",
        game(squad, each + "{step: 2, kind: check, rows: [{when: rank > 3}, {}]}"),
        "warning unreachable-row 2", "never holds");
    add("an endless body", game(squad, each + "{step: 2, kind: check, rows: [{when: rank = 1, go: 2}, {}]}"),
        "error endless-loop 2", "for ever");
    add("an endless loop round an Each",
        game(squad, "{step: 1, kind: each, among: men, do: 2, go: 3}, {step: 2}, "
                    "{step: 3, kind: check, rows: [{when: n = 0, go: 1}, {end: yes}]}"),
        "error endless-loop 3", "for ever");
    add("a loop that a body ends",
        game(squad, "{step: 1, kind: each, times: 2, do: 2, wait: {turns: 1}, go: 1}, "
                    "{step: 2, effects: [{end game: yes, when: d6 > 1}]}"));
    add("up to keeps its filter",
        game(squad, "{step: 1, kind: each, among: men, where: hits > 0, up to: 2, do: 2, end: yes}, "
                    "{step: 2, effects: [{add: turn / hits, to: n}]}"));
    add("a fault in a later pass",
        game(squad, "{step: 1, kind: each, times: 3, effects: [{set: n, to: 3}], do: 2, end: yes}, "
                    "{step: 2, effects: [{add: -1, to: n}, {set: m, to: 6 / n}]}"),
        "error invalid-value 2", "divides by zero");
    add("a fault from both trails of a pass",
        game(squad, "{step: 1, kind: each, times: 1, text: '{k = 2}', do: [2, 3], go: 4}, "
                    "{step: 2, effects: [{add: -1, to: k}]}, {step: 3, effects: [{add: -1, to: k}]}, "
                    "{step: 4, effects: [{set: m, to: 6 / k}], end: yes}"),
        "error invalid-value 4", "divides by zero");
    add("a way that repeats a step",
        game(squad, "{step: 1, kind: each, times: 3, effects: [{set: n, to: 3}], do: 2, end: yes}, "
                    "{step: 2, effects: [{add: -1, to: n}, {set: m, to: 6 / n}]}"),
        "error invalid-value 2", "The way there is 1 → 2. ");
    add("an effect for each", game(squad, doing("{set: n, to: 6 / hits, for each: men, where: hits > 0}")));
    add("a fault in an effect for each", game(squad, doing("{set: n, to: 6 / hits, for each: men}")),
        "error invalid-value 1", "divides by zero");
    add("judged",
        game(squad, "{step: 1, kind: each, among: men, priorities: [{judged: nearest}], do: 2, end: yes}, "
                    "{step: 2, effects: [{set: n, to: 6 / rank}]}"));
    add("a jump back to the Each", game(squad, each + "{step: 2, go: 1}"), "error stray-jump 2",
        "End the pass here");
}

void addRows()
{
    add("else",
        game({}, "{step: 1, kind: check, rows: [{percent: 60, go: 2, else: 3}]}, {step: 2, end: yes}, "
                 "{step: 3, end: yes}"));
    add("a row below an else",
        game({}, "{step: 1, kind: check, rows: [{percent: 60, else: 2}, {}], end: yes}, {step: 2, end: yes}"),
        "warning unreachable-row 1", "when its percentage fails");
    add("trying until it works",
        game({}, "{step: 1, kind: check, rows: [{percent: 60, end: yes, else: 1}]}"));
    add("an else with no percentage", game({}, "{step: 1, kind: check, rows: [{else: 1}], end: yes}"),
        "warning unused-jump 1", "no percentage");
    const QString table =
        "{step: 1, kind: roll, dice: d6, rows: [{faces: 1-5, %1}, {faces: 6, roll again: yes%2}]}";
    add("roll again", game({}, table.arg("end: yes", "")));
    add("a jump after rolling again", game({}, table.arg("end: yes", ", go: 1")), "warning unused-jump 1",
        "rolls again");
    add("a jump after reading on",
        game({}, "{step: 1, kind: check, rows: [{read on: yes, go: 1}, {}], end: yes}"),
        "warning unused-jump 1", "reads on");
    add("every row rolls again", game({}, table.arg("roll again: yes", "")), "error endless-loop 1",
        "every row rolls again");
    add("a given value",
        game(squad,
             "{step: 1, kind: roll, dice: d6, gives: shells, rows: [{faces: 1-5, value: 2}, {faces: 6, "
             "value: 0}], go: 2}, {step: 2, effects: [{set: n, to: 6 / shells}], end: yes}"),
        "error invalid-value 2", "Shells is 0");
}

void addTriggers()
{
    const QString pair =
        squad +
        QString("triggers: [{name: up, when: n = 1, flow: lower}, {name: down, when: n = 0, flow: raise%1}]");
    const QString seesaw = flowDoing("lower", "{set: n, to: 0}") + flowDoing("raise", "{set: n, to: 1}");
    add("triggers for ever", game(pair.arg(""), doing("{set: n, to: 1}"), seesaw), "error endless-loop",
        "The triggers “Up” and “Down” fire each other for ever.");
    add("triggers that no rule sets off", game(pair.arg(""), doing({}), seesaw), "error endless-loop",
        "fire each other");
    add("one of them fires once", game(pair.arg(", once: yes"), doing("{set: n, to: 1}"), seesaw));
    add("triggers that roll for ever",
        game(pair.arg(""), doing("{set: n, to: 1}"),
             flowDoing("lower", "{set: m, to: d6}, {set: n, to: 0}") + flowDoing("raise", "{set: n, to: 1}")),
        "error endless-loop", "fire each other");
    add("triggers that luck ends",
        game(pair.arg(""), doing("{set: n, to: 1}"),
             flowDoing("lower", "{set: n, to: 0}") + flowDoing("raise", "{set: n, to: 1, when: d6 = 6}")));
    const QString one = squad + QString("triggers: [{name: full, when: n >= 3, flow: g}]");
    add("a trigger that resets its count",
        game(one, doing("{add: 1, to: n}"), flowDoing("g", "{set: n, to: 0}")));
    add("a trigger's flow relies on its condition",
        game(one, doing("{add: 1, to: n}"), flowDoing("g", "{set: m, to: 6 / n}")));
    add("a fault in a trigger's flow",
        game(one, doing("{add: 1, to: n}"), flowDoing("g", "{set: m, to: 6 / m}")), "error invalid-value 1",
        "turn 3");
    add("a loop that a trigger ends",
        game(one, "{step: 1, effects: [{add: 1, to: n}], go: 1}", flowDoing("g", "end game")));
}

void addLookups()
{
    const QString chart = "variables: [{name: n}, {name: chaos, value: 1, least: 1, most: %1}]\n"
                          "lookups: [{name: target, rows: [%2], cells: [%3]}]";
    const QString read = doing("{set: n, to: target(chaos)}");
    add("a whole look-up", game(chart.arg("9", "1-3, 4-9", "10, 20"), read));
    add("a value beyond a look-up", game(chart.arg("10", "1-3, 4-9", "10, 20"), read), "error gap 1",
        "the look-up “Target” has nothing for 10");
    add("an empty cell", game(chart.arg("9", "1-3, 4-9", "10, ''"), read), "error gap 1; warning gap",
        "nothing for 4-9");
    add("an empty cell out of reach", game(chart.arg("3", "1-3, 4-9", "10, ''"), read), "warning gap");
    add("a gap within an axis", game(chart.arg("9", "1-3, 5-9", "10, 20"), read), "error gap",
        "No row covers 4");
    add("a look-up of records",
        game(squad + QString("lookups: [{name: pay, rows: [Arn, Bo], cells: [1, 2]}]"),
             doing("{add: pay(it) * turn, to: n, for each: men}")));
}

void addMaps()
{
    const QString map = R"(variables: [{name: n}, {name: here, type: towns, value: Ayr}]
sheets:
  - {name: towns, columns: [{name: sacked, type: yes/no}], records: [{name: Ayr}, {name: Bute}, {name: Coll}]}
  - {name: roads, kind: links, of: towns, cost: miles, columns: [{name: miles, value: 2}, {name: shut, type: yes/no}], records: [{first: Ayr, second: Bute}%1]})";
    const QString island = map.arg("");
    const QString whole = map.arg(", {first: Bute, second: Coll}");
    const QString march = "{set: here, to: 'toward(roads, here, Coll)'}";
    add("a whole map", game(whole, doing(march + ", {add: 'turn + distance(roads, here, Ayr)', to: n}")));
    add("a sum with no way", game(island, doing("{add: 'distance(roads, here, Coll)', to: n}")),
        "error no-way 1", "there is no way by “Roads” from Ayr to Coll.");
    add("a march with no way", game(island, doing(march)), "warning no-way 1", "from Ayr to Coll");
    add("never a way", game(island, doing("{add: 1, to: n, when: 'distance(roads, Ayr, Coll) < 3'}")),
        "warning no-way 1", "always finds none");
    const QString open = "distance(roads where not sacked, here, Coll)";
    const QString sack = "{set: Bute.sacked, to: turn mod 3 = 0}, ";
    add("a way that closes", game(whole, doing(sack + QString("{add: '%1', to: n}").arg(open))),
        "error no-way 1", "turn 3");
    add("a way that is tested for",
        game(whole, doing(sack + QString("{add: '%1', to: n, when: '%1 != none'}").arg(open))));
    add("links that no rule changes",
        game(whole, doing("{set: here, to: 'toward(roads where not shut, Ayr, Coll)'}")));
    add("a link that a rule shuts",
        game(whole, doing("{set: shut, to: turn > 2, for each: roads}, "
                          "{set: here, to: 'toward(roads where not shut, Ayr, Coll)'}")),
        "warning no-way 1", "turn 3");
    add("a cost below 0",
        game(whole,
             doing("{add: -1, to: miles, for each: roads}, {set: n, to: 'distance(roads, Ayr, Coll)'}")),
        "error invalid-value 1", "a link of “Roads” has a cost");
    add("a link that is not there", game(whole, doing("{add: 'roads(Ayr, Coll).miles', to: n}")),
        "error invalid-value 1");
}

void addCardsAndTracks()
{
    const QString pack = "variables: [{name: n}]\ndecks: [{name: pack, columns: [{name: pips, value: 1}], "
                         "cards: [{name: Ace, copies: 2}, {name: Two}]}]";
    const QString drawThen = "{step: 0, kind: draw, deck: pack, go: 1}, ";
    const QString peek = "{add: turn * top(pack).pips, to: n%1}";
    add("a peek at an empty deck", game(pack, drawThen + doing(peek.arg(""))), "error empty-deck 1",
        "looks at the top card of “Pack” when it is empty. That happens when it is turn 3");
    add("a guarded peek", game(pack, drawThen + doing(peek.arg(", when: cards(pack) > 0"))));
    add("a peek after a shuffle",
        game(pack, drawThen + doing("{shuffle: pack, with: discard}, " + peek.arg(""))));
    add("the top card goes under", game(pack, doing("{move card: top(pack), put: bottom}, " + peek.arg(""))));

    const QString row =
        "variables: [{name: n}]\nsheets: [{name: row, ordered: yes, columns: [{name: cost, value: 1}], "
        "records: [{name: Arn}, {name: Bo}]}]";
    add("a track", game(row, doing("{move record: 'at(row, 2)'}, {add: turn / place(Arn), to: n}")));
    add("beyond a track", game(row, doing("{add: 'at(row, turn).cost', to: n}")), "error invalid-value 1",
        "turn 3");
    add("a place that is tested for",
        game(row, doing("{add: 'at(row, turn).cost', to: n, when: 'at(row, turn) != none'}")));
    add("a named record", game(row, doing("{add record: row, named: 'Man {turn}', when: turn < 3}")));
}

void addPendingChanges()
{
    const QString level = "variables: [{name: n}, {name: level, value: 3, least: %1, most: 6}]";
    const QString fall = "{add: -2, to: level, later: yes}, ";
    add("what lands is held in range", game(level.arg(1), doing(fall + "{add: turn / level, to: n}")));
    add("a fault after landing", game(level.arg(0), doing(fall + "{set: n, to: 6 / level}")),
        "error invalid-value 1", "turn 3");
    add("a fault in what is coming", game(level.arg(0), doing(fall + "{set: n, to: 6 / coming(level)}")),
        "error invalid-value 1", "turn 2");
    add("the old value until then",
        game(
            level.arg(1),
            doing("{set: level, to: 2}, {set: level, to: 5, later: yes}, {add: turn / (5 - level), to: n}")));
    add("a row that needs a pending change",
        game(level.arg(1), "{step: 0, effects: [{add: 1, to: level, later: yes}], go: 1}, "
                           "{step: 1, kind: check, rows: [{when: coming(level) > level}, {}], end: yes}"));
    add("a pending change to a column",
        game(squad, doing("{add: 1, to: hits, later: yes, for each: men}, {set: n, to: 6 / (3 - Arn.hits)}")),
        "error invalid-value 1", "turn 4");
    add("a trigger after landing",
        game(level.arg(0) + "\ntriggers: [{name: low, when: level = 0, flow: g}]",
             doing(fall + "{set: n, to: 1}"), flowDoing("g", "{set: n, to: 6 / level}")),
        "error invalid-value 1", "turn 3");
}

void addDice()
{
    const QString skill = "variables: [{name: n}, {name: skill, value: 2, least: 1, most: 5}]";
    const QString roll = "{step: 1, kind: roll, dice: '%1', rows: [{faces: '%2'}, {faces: '%3'}], end: yes}";
    add("faces with values", game(skill, roll.arg("d6", "{skill} or less", "{skill + 1}+")));
    add("a gap between values", game(skill, roll.arg("d6", "{skill} or less", "3+")), "error gap 1",
        "Skill is 1");
    add("a pool against a value", game(skill, roll.arg("2d6cs<=skill", "0", "1-2")));
    add("a gap in a pool", game(skill, roll.arg("2d6cs<=skill", "0", "1")), "error gap 1", "2");
    add("the dice of a named roll",
        game(skill, "{step: 1, kind: roll, dice: 2d6, as: throw, rows: [{faces: 2-12, effects: [{set: n, to: "
                    "6 / (highest(throw) - lowest(throw))}]}], end: yes}"),
        "error invalid-value 1", "the highest die of");
}

} // namespace idiomfaults

class IdiomFaultsTest : public QObject {
    Q_OBJECT

private slots:
    void theCheckerFindsWhatIsWrongAndNoMore_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("codes");
        QTest::addColumn<QString>("words");
        idiomfaults::addLoops();
        idiomfaults::addRows();
        idiomfaults::addTriggers();
        idiomfaults::addLookups();
        idiomfaults::addMaps();
        idiomfaults::addCardsAndTracks();
        idiomfaults::addPendingChanges();
        idiomfaults::addDice();
    }

    void theCheckerFindsWhatIsWrongAndNoMore()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, codes);
        QFETCH(const QString, words);
        const Design design = testing::designFromText(text);
        const QList<Problem> problems = idiomfaults::problemsIn(design);
        QString messages;
        for (const Problem& problem : problems)
            messages += problem.message + u'\n';
        const QString found = idiomfaults::codesOf(design, problems);
        QVERIFY2(found == codes && messages.contains(words), qPrintable(found + u'\n' + messages));
    }

    void theFirstFixMendsTheDesign_data()
    {
        using namespace idiomfaults;
        QTest::addColumn<QString>("text");
        const QString each = "{step: 1, kind: each, among: men, do: 2, go: 3}, {step: 3, end: yes}, ";
        QTest::newRow("a jump out") << game(squad, each + "{step: 2, go: 3}");
        QTest::newRow("a shared jump out")
            << game(squad, each + "{step: 2, kind: check, rows: [{when: hits > 0}], go: 1}");
        QTest::newRow("an else out") << game(squad,
                                             each + "{step: 2, kind: check, rows: [{percent: 50, else: 3}]}");
        QTest::newRow("a wait's jump out") << game(squad, each + "{step: 2, wait: [{turns: 0, go: 1}]}");
        QTest::newRow("an unused jump")
            << game({}, "{step: 1, kind: check, rows: [{read on: yes, go: 1}, {}], end: yes}");
        QTest::newRow("a broken else")
            << game({}, "{step: 1, kind: check, rows: [{percent: 5, else: 9}], end: yes}");
        QTest::newRow("triggers") << game(squad + QString("triggers: [{name: up, when: n = 1, flow: g}]"),
                                          doing("{set: n, to: 1}"),
                                          ", {name: g, steps: [{step: 1, effects: [{set: n, to: 0}], go: 2}, "
                                          "{step: 2, effects: [{set: n, to: 1}], end: yes}]}");
    }

    void theFirstFixMendsTheDesign()
    {
        QFETCH(const QString, text);
        Design design = testing::designFromText(text);
        const QList<Finding> findings = check(design, {.effort = 0.2});
        QCOMPARE(findings.size(), 1);
        QVERIFY(!findings.first().fixes.isEmpty());
        findings.first().fixes.first().apply(design);
        const QString left = idiomfaults::codesOf(design);
        QVERIFY2(!left.contains("error") && !left.contains("jump"), qPrintable(left));
    }

    void aSoundRoutineHasNoErrorOrWarning()
    {
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            const QString text = testing::randomRoutine(seed).text;
            for (const Problem& problem : problemsOf(check(testing::designFromText(text), {.effort = 0.05})))
                QVERIFY2(problem.severity == Problem::Severity::Remark,
                         qPrintable(problem.message + u'\n' + text));
        }
    }

    void aWorkedExampleReplaysTheIdioms()
    {
        const QString text =
            idiomfaults::game(idiomfaults::squad +
                                  QString("triggers: [{name: hurt, when: 'sum(men, hits) > 1', flow: g}]"),
                              "{step: 1, kind: each, among: men, up to: 1, priorities: [{judged: nearest}], "
                              "do: 2, end: yes}, "
                              "{step: 2, kind: roll, dice: d6, gives: hits, rows: [{faces: 1-5, value: 1}, "
                              "{faces: 6, roll again: yes}]}",
                              idiomfaults::flowDoing("g", "{set: n, to: 7}")) +
            R"(
worked examples:
  - {name: second_hit, run: f, given: [{set: Arn.hits, to: 1}], choices: [Bo], dice: [6, 2], expect: [Bo.hits = 1, n = 7]}
  - {name: already_hurt, run: f, given: [{set: Arn.hits, to: 2}], choices: [Bo], dice: [2], expect: [n = 0]})";
        QCOMPARE(idiomfaults::codesOf(testing::designFromText(text)), "");
    }
};

CLOCKMAKER_TEST(IdiomFaultsTest)
#include "idiom_faults_test.moc"
