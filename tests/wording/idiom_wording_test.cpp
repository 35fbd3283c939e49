#include "core/wording/grammar.h"
#include "core/wording/step_describer.h"
#include "core/wording/step_phrases.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;

class IdiomWordingTest : public QObject {
    Q_OBJECT

    static Design withSteps(const QString& steps)
    {
        return testing::designFromText(R"(
variables: [{name: level}, {name: alarm, title: The alarm is raised, type: yes/no}, {name: here, title: Camp, type: spaces}]
formulas: [{name: depth, value: level + 1}, {name: luck, value: d6}, {name: boon, value: luck + 1}]
lookups:
  - {name: fate, rows: [1-3, 4+], columns: [yes, no], cells: [[1, 2], [3, 4]]}
  - {name: safe, rows: [1-3, 4+], cells: [yes, no]}
sheets:
  - {name: men, columns: [{name: exposed, type: yes/no}, {name: awake, type: yes/no}, {name: hits},
                          {name: acted, title: Has acted, type: yes/no}]}
  - {name: spaces, columns: [{name: held, type: yes/no}], records: [{name: Fort}]}
  - {name: roads, kind: links, of: spaces, columns: [{name: rough, type: yes/no}, {name: toll}]}
  - {name: plans, ordered: yes, records: [{name: Raid}]}
decks: [{name: orders, columns: [{name: suit, back: yes}, {name: rank}]}]
triggers: [{name: panic, when: level = 0, flow: damage}]
flows:
  - {name: main, steps: [)" + steps + R"(]}
  - {name: damage}
)");
    }

    /// A line for each step.
    static QStringList proseOf(const Design& design)
    {
        const Flow& flow = design.flows.first();
        const StepDescriber describer(design, flow);
        QStringList steps;
        for (const Step& step : flow.steps) {
            const StepDescription described = describer.describe(step);
            QStringList sentences{plainText(openingPhrases(described, {}))};
            for (const Phrases& paragraph :
                 described.rule.isImplied ? QList<Phrases>() : rulePhrases(described.rule))
                sentences << plainText(paragraph);
            for (const RowDescription& row : described.rows)
                sentences << plainText(rowPhrases(row, {}));
            steps << (sentences << plainText(noRowPhrases(described))).join(u' ').simplified();
        }
        return steps;
    }

    static void addColumns()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("reading");
    }

    static void add(const char* source, const char* reading) { QTest::newRow(source) << source << reading; }

private slots:
    void readsExpressions_data()
    {
        addColumns();
        add("fate(level, alarm) > 1",
            "the entry in “Fate” for the level and whether the alarm is raised is more than 1");
        add("not safe(level)", "the entry in “Safe” for the level is no");
        add("coming(level) = 6", "the level once pending changes take effect is 6");
        add("coming(level) != level", "the level is about to change");
        add("depth = 3 or depth = 4", "the depth is 3 or 4");
        add("boon = 3 or boon = 4", "the boon is 3 or the boon is 4");
        add("not coming(alarm)", "the alarm is not raised once pending changes take effect");
        add("top(orders).suit", "the suit on the back of the top card of Orders");
        add("top(orders).rank", "the rank of the top card of Orders");
        add("at(plans, 1)", "the plan at the front");
        add("at(plans, 3)", "the plan in place 3");
        add("at(plans, level)", "the plan whose place is the level");
        add("place(Raid) < 3", "the place of Raid is less than 3");
        add("roads(here, Fort) = none", "the camp and Fort are not joined by roads");
        add("roads(here, Fort).rough", "the road between the camp and Fort is rough");
        add("roads(here, Fort).toll", "the toll of the road between the camp and Fort");
        add("distance(roads, here, Fort) <= 2", "the distance by roads from the camp to Fort is at most 2");
        add("distance(roads where not rough, here, Fort) = none",
            "there is no way by roads from the camp to Fort (using only roads that are not rough)");
        add("toward(roads where toll < 2 and not held, here, Fort)",
            "the next space by roads from the camp towards Fort (using only roads whose toll is less than 2, "
            "passing only through spaces that are not held)");
        add("doubles(2d6)", "2D6 shows a double");
    }

    void readsExpressions()
    {
        QFETCH(const QString, source);
        const Design design = withSteps({});
        QTEST(Wording(design).expression({source}), "reading");
    }

    void readsEffects_data()
    {
        addColumns();
        add("add: 1, to: hits, for each: men, where: exposed", "Add 1 to every exposed man’s hits.");
        add("set: awake, to: yes, for each: men", "Mark every man as awake.");
        add("add: d6, to: hits, for each: men, where: exposed",
            "For each man that is exposed, add D6 to that man’s hits.");
        add("add: 1, to: hits, for each: men, where: awake, when: alarm",
            "If the alarm is raised, for each man that is awake, add 1 to that man’s hits.");
        add("set: awake, to: yes, for each: men, where: hits = 2",
            "Mark every man whose number of hits is 2 as awake.");
        add("set: acted, to: no, for each: men", "Set “has acted” to no for every man.");
        add("add: 2, to: level, for each: men, where: awake",
            "Add 2 to the level for every man that is awake.");
        add("run: damage, for each: men, where: acted", "Run “Damage” for every man that has acted.");
        add("run: damage, times: 2", "Run “Damage” twice.");
        add("run: damage, times: level", "Run “Damage” as many times as the level.");
        add("set: level, to: 6, later: yes", "Set the level to 6, as a pending change.");
        add("move card: top(orders), put: bottom", "Put the top card of Orders at the bottom of the deck.");
        add("shuffle: orders, with: discard", "Shuffle the discard pile back into Orders.");
        add("move record: Raid", "Move Raid to the front.");
        add("move record: Raid, to: count(plans)", "Move Raid to the back.");
        add("move record: Raid, to: place(Raid) - 2", "Move Raid forward by 2.");
        add("add record: men, named: 'Recruit {level}'", "Write down a new man named “Recruit [level]”.");
    }

    void readsEffects()
    {
        QFETCH(const QString, source);
        QTEST(proseOf(withSteps("{step: 1, effects: [{" + source + "}]}")).first(), "reading");
    }

    void readsSteps_data()
    {
        addColumns();
        add("kind: check, rows: [{when: alarm, percent: 80, go: 2, else: 3}]",
            "If the alarm is raised: 80% of the time go to 2, and otherwise go to 3.");
        add("kind: check, rows: [{percent: 60, text: He tries., go: 2, else: 3}]",
            "60% of the time: He tries. Go to 2. If that chance fails, go to 3.");
        add("kind: roll, dice: d6, gives: shells, go: 2, rows: [{faces: 1-5, value: 3}, {faces: 6, roll "
            "again: yes}]",
            "Roll D6. The number of shells is 3. Go to 2. Roll again.");
        add("kind: roll, side: Arder, dice: 2d6, against: {side: The bot, dice: d8, modifiers: [{amount: "
            "1}]}",
            "Roll 2D6 for Arder against D8 for the bot. Subtract the second total from the first, and read "
            "the "
            "margin. • For the bot: +1");
        add("kind: each, among: men, where: exposed, do: 2, go: 3",
            "For each man that is exposed, go to 2. After the last man: Go to 3.");
        add("kind: each, times: 3, do: 2", "Do this 3 times: go to 2.");
        add("kind: each, among: spaces, where: not held, up to: 3, run: damage",
            "For each of up to 3 spaces that are not held, run “Damage”. Pick each by lot when its turn "
            "comes, and "
            "none twice.");
        add("kind: pick, among: men, priorities: [{judged: nearest}]",
            "Pick a man. Among several, go by these tests in order, and then by lot: 1. Prefer whichever you "
            "judge "
            "to be nearest.");
    }

    void readsSteps()
    {
        QFETCH(const QString, source);
        QTEST(proseOf(withSteps("{step: 1, " + source + "}, {step: 2}, {step: 3}")).first(), "reading");
    }

    void aBodyReadsItsRecordsAndEndsInTheNextPass()
    {
        const Design design = withSteps("{step: 1, kind: each, among: men, as: guard, do: 2, end: yes},"
                                        "{step: 2, kind: each, among: spaces, do: 3},"
                                        "{step: 3, kind: check, rows: [{when: held and exposed, end: yes}]}");
        const QStringList prose = proseOf(design);
        QCOMPARE(prose[0], "For each man, go to 2. Call it “the guard”. After the last man: End.");
        QCOMPARE(prose[1], "For each space, go to 3. After the last space: Go back to 1 for the next man.");
        QCOMPARE(prose[2], "If the space is held and the guard is exposed: Go back to 2 for the next space. "
                           "If no line applies, go back to 2 for the next space.");
        const Flow& flow = design.flows.first();
        const LoopDescription loop = StepDescriber(design, flow).describe(flow.steps[2]).loop;
        QCOMPARE(loop.each, flow.steps[1].id);
        QCOMPARE(loop.title, "For each space");
    }

    void germanAndFrenchFitTheirOwnGrammar()
    {
        QCOMPARE(languages::german().mended("sobald gilt: der Feind ist nah"), "sobald der Feind nah ist");
        QCOMPARE(languages::french().mended("dès que un ennemi est proche"), "dès qu’un ennemi est proche");
        QCOMPARE(languages::french().mended("dès que le moral est 0"), "dès que le moral est 0");
        // Neither knows a title's gender, so both fall back on "for each".
        QCOMPARE(languages::german().every("Einheit", "exponiert"), "");
        QCOMPARE(languages::french().every("unité", "exposée"), "");
    }

    void readsATrigger()
    {
        const Design design = withSteps({});
        QCOMPARE(Wording(design).trigger(design.triggers.first()), "as soon as the level is 0, run “Damage”");
    }
};

CLOCKMAKER_TEST(IdiomWordingTest)
#include "idiom_wording_test.moc"
