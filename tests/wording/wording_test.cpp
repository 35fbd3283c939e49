#include "core/model/lookup.h"
#include "core/wording/step_describer.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;

namespace {

const char* const skirmishText = R"(clockmaker: 1
lists:
  - {name: guns, names: [rifle, ZSU-23]}
settings:
  - {name: hesitation, type: yes/no}
  - {name: hit_chance, title: Chance of a hit, value: 50}
variables:
  - {name: battle_on, title: A battle is being fought, type: yes/no}
  - {name: wars}
  - {name: round}
  - {name: morale_die}
  - {name: lt, title: Loss Threshold}
formulas:
  - name: outranks
    title: This man outranks the other
    parameters: [{name: one, title: this man, type: men}, {name: two, title: the other, type: men}]
    value: one.rank > two.rank
  - name: fit
    title: The soldier is fit
    parameters: [{name: one, title: the soldier, type: men}]
    value: not one.wounded
  - {name: strength, parameters: [{name: army, type: nations}], value: count(men where nation = army)}
  - {name: circular, value: circular}
sheets:
  - name: men
    columns:
      - {name: wounded, type: yes/no}
      - {name: loaded, type: yes/no}
      - {name: acted, title: Has acted, type: yes/no}
      - {name: rank}
      - {name: hits}
      - {name: gun, type: guns}
      - {name: nation, type: nations}
  - name: nations
    columns: [{name: human, title: Played by you, type: yes/no}, {name: rank}]
    records: [{name: Arder}, {name: Borath}]
  - name: relations
    kind: symmetric
    of: nations
    columns:
      - {name: level}
      - {name: neighbours, type: yes/no}
      - {name: war, title: War is declared, type: yes/no}
  - name: dealings
    kind: directed
    of: nations
    columns: [{name: trust}, {name: spies, title: Is spying on, type: yes/no}]
  - name: roster
    columns: [{name: present, type: yes/no}]
questions:
  - {name: shot, title: He has a shot}
  - {name: near, title: An enemy is near}
  - {name: ready, title: Every gun is ready}
  - {name: are_you_outnumbered}
  - {name: guard, title: Has the Guard moved}
  - {name: noise, title: "Did anyone make a noise?"}
flows:
  - name: act
    for: {sheet: men, as: man}
    locals: [{name: host, type: nations}]
    steps:
      - step: 1
        kind: pick
        among: nations
        as: foe
        where: not human and relations(man.nation, foe).level = 6
        priorities: [{most: rank}, {prefer: human}, {least: foe}]
        rows:
          - {when: rank > 2}
          - {label: "Against {foe}"}
          - {fallback: yes, when: wounded}
          - {fallback: yes}
        end: yes
  - name: volley
    parameters: [{name: hits}, {name: range}, {name: aimed, type: yes/no}]
)";

void addRow(const char* source, const char* reading)
{
    QTest::newRow(source) << QString(source) << QString(reading);
}

void addColumns()
{
    QTest::addColumn<QString>("source");
    QTest::addColumn<QString>("reading");
}

} // namespace

class WordingTest : public QObject {
    Q_OBJECT

private slots:
    void aWaitWithNoCountIsOneTurn()
    {
        const Design design;
        QCOMPARE(Wording(design).wait({}), "wait 1 turn");
    }

    void readsConditions_data()
    {
        addColumns();
        addRow("wounded and not loaded", "if the man is wounded and not loaded");
        addRow("not wounded and loaded", "if the man is not wounded and is loaded");
        addRow("not (wounded or acted)", "if the man is not wounded and has not acted");
        addRow("not not wounded", "if the man is wounded");
        addRow("wounded = no", "if the man is not wounded");
        addRow("not battle_on", "if no battle is being fought");
        addRow("not shot and not near", "if he has no shot and no enemy is near");
        addRow("not ready", "if it is not so that every gun is ready");
        addRow("not noise", "if the answer to “Did anyone make a noise?” is no");
        addRow("are_you_outnumbered", "if the answer to “Are you outnumbered?” is yes");
        addRow("not are_you_outnumbered", "if the answer to “Are you outnumbered?” is no");
        addRow("not guard", "if the answer to “Has the Guard moved?” is no");
        addRow("not hesitation", "if “Hesitation” is off");
        addRow("shot and (near or wounded)",
               "if he has a shot, and either an enemy is near or the man is wounded");
        addRow("shot or near and wounded",
               "if he has a shot, or both an enemy is near and the man is wounded");
        addRow("not (shot and near) and loaded",
               "if either he has no shot or no enemy is near, and the man is loaded");
        addRow("loaded or shot and (near or wounded)",
               "if the man is loaded, or (he has a shot, and either an enemy is near or the man is wounded)");
        addRow("wounded != shot", "if the man is wounded exactly when he has no shot");

        addRow("round = 3 or round = 4", "if the round is 3 or 4");
        addRow("round != 3 and round != 4", "if the round is not 3 and is not 4");
        addRow("not (hits > 0)", "if the man’s number of hits is not more than 0");
        addRow("wars >= lt", "if the number of wars is at least the Loss Threshold");
        addRow("d6 = 1 or d6 = 2", "if D6 is 1 or D6 is 2");
        addRow("nation != none and host = none", "if the man has a nation and there is no host");
        addRow("not nation.human", "if the man’s nation is not played by you");
        addRow("turn > 3", "if it is after turn 3");
        addRow("not turn >= 3", "if it is before turn 3");
        addRow("round mod 3 = 0", "if the round is a multiple of 3");
        addRow("wars * 100 >= round * 30", "if the number of wars is at least 30% of the round");
        addRow("outcome != “national-disgrace”", "if the outcome is not “national disgrace”");

        addRow("relations(nation, host).level < 6",
               "if the level between the man’s nation and the host is less than 6");
        addRow("not relations(Arder, host).neighbours", "if Arder and the host are not neighbours");
        addRow("not relations(Arder, host).war", "if war is not declared between Arder and the host");
        addRow("not dealings(host, Arder).spies", "if the host is not spying on Arder");
        addRow("dealings(host, Arder).trust = 1", "if the host’s trust towards Arder is 1");
        addRow("any(dealings where not spies)",
               "if there is an entry in the dealings whose first nation is not spying on the second nation");
        addRow("hits = wars", "if the man’s number of hits equals the number of wars");
        addRow("not fit(man)", "if the man is not fit");
        addRow("not outranks(man, man)", "if it is not so that the man outranks the man");

        addRow("any(men where wounded and not acted)", "if there is a man that is wounded and has not acted");
        addRow("not any(men where nation = host)", "if there is no man whose nation is the host");
        addRow("any(men where fit(it) and outranks(man, it))",
               "if there is a man that is fit and where the man outranks that man");
        addRow("any(nations where wounded)", "if there is a nation where the man is wounded");
        addRow("all(men where loaded)", "if every man is loaded");
        addRow("not all(men where loaded)", "if at least one man is not loaded");
        addRow("all(men where not loaded)", "if for every man, that man is not loaded");
        addRow("all(men where wounded, loaded)", "if for every man that is wounded, that man is loaded");
        addRow("count(men where acted) >= 15", "if there are at least 15 men that have acted");
        addRow("count(roster where present) = 0", "if there is no entry in the roster that is present");
        addRow("count(men where wounded) < lt",
               "if the Loss Threshold is more than the number of men that are wounded");

        addRow("d6 < 3", "on a D6 of 1–2");
        addRow("2d6 <= 4", "on a 2D6 of 4 or less");
        addRow("d10 > 6", "on a D10 of 7+");
        addRow("chance(60)", "60% of the time");
        addRow("chance(hit_chance)", "on a D100 of no more than the chance of a hit");
        addRow("not doubles(2d6)", "if 2D6 shows no double");
        addRow("a and and", "if a and and");
    }

    void readsConditions()
    {
        QFETCH(const QString, source);
        QFETCH(const QString, reading);
        QCOMPARE(m_words.condition({source}), reading);
    }

    void readsValues_data()
    {
        addColumns();
        addRow("hits - (round - 1)", "the man’s hits minus (the round minus 1)");
        addRow("hits + round * 2", "the man’s hits plus (the round times 2)");
        addRow("(hits + 1) / 2", "half of the man’s hits, rounded up");
        addRow("hits / lt", "the man’s hits divided by the Loss Threshold, rounded down");
        addRow("abs(hits - round)", "the difference between the man’s hits and the round");
        addRow("max(1, min(6, round + 1))", "the round plus 1, kept between 1 and 6");
        addRow("max(6, min(1, round))", "the higher of 6 and (the lower of 1 and the round)");
        addRow("min(round, lt, 3)", "the lowest of the round, the Loss Threshold and 3");
        addRow("if shot then 1 else if near then 2 else 3",
               "1 if he has a shot, or else 2 if an enemy is near, otherwise 3");
        addRow("strength(host)", "the strength for the host");
        addRow("circular", "the circular");
        addRow("count(relations where level = 6)", "the number of pairs of nations whose level is 6");
        addRow("sum(men where wounded, hits)", "the total hits of all men that are wounded");
        addRow("max(nations, strength(it))",
               "the highest value, among all nations, of the strength for that nation");
        addRow("max(men, it)", "the last man");
        addRow("first(men where loaded).rank", "the rank of the first man that is loaded");
        addRow(
            "count(other in nations where any(nations where rank > other.rank))",
            "the number of nations (call each “the other”) where there is a nation whose rank is more than "
            "the other’s rank");
        addRow("ZSU-23", "ZSU-23");

        addRow("2d6 + d10 * 8 - 1", "2D6 + D10 × 8 − 1");
        addRow("d66 + d% + dAv", "D66 + D100 + DAv");
        addRow("d(morale_die) + 1", "a roll of the morale die plus 1");
        addRow("d(66)", "a die with 66 sides");
        addRow("d(round)", "a die with as many sides as the round");
        addRow("2d{0,1,1}", "2 dice marked 0, 1 and 1");
        addRow("4d6ro=1kh3", "4D6, rerolling once any die that shows 1 and keeping the highest 3");
        addRow("(round)d10cs<3 + d10",
               "(as many D10 as the round, counting the dice that show 2 or less) plus D10");
    }

    void readsValues()
    {
        QFETCH(const QString, source);
        QFETCH(const QString, reading);
        QCOMPARE(m_words.value({source}), reading);
    }

    void readsTexts_data()
    {
        addColumns();
        addRow("{man} fires. {host} sees {man}.", "The man fires. The host sees the man.");
        addRow("{10 + d6*10}% have rifles", "(10 + D6 × 10)% have rifles");
        addRow("The {host} and this {man}", "The [host] and this [man]");
        addRow("{n = d6*8} men, {{or}} see {#15}", "D6 × 8 men, {or} see 15");
        addRow("Wait {round} {if round = 1 then “day” else “days”}.", "Wait [round] days.");
        addRow("Go {if d6 <= 3 then “left” else “right”}.", "Go [left on a D6 of 1–3, otherwise right].");
        addRow("He scores {score = round + 1}.", "He scores [score: the round plus 1].");
    }

    void readsTexts()
    {
        QFETCH(const QString, source);
        QFETCH(const QString, reading);
        QCOMPARE(m_words.text({source}), reading);
    }

    void readsEffects()
    {
        const auto said = [this](const Effect::Operation& operation, const QString& when = {}) {
            return m_words.effect({operation, {when}});
        };
        QCOMPARE(said(SetValue{{"loaded"}, {"no"}}), "mark the man as not loaded");
        QCOMPARE(said(SetValue{{"acted"}, {"yes"}}), "note that the man has acted");
        QCOMPARE(said(SetValue{{"battle_on"}, {"no"}}), "note that no battle is being fought");
        QCOMPARE(said(SetValue{{"nation"}, {"none"}}), "clear the man’s nation");
        QCOMPARE(said(AddAmount{{"0 - round"}, {"hits"}}, "d6 = 6"),
                 "on a D6 of 6, subtract the round from the man’s hits");
        QCOMPARE(said(AddRecord{{"men"}, {}, {{{"nation"}, {"host"}}}}),
                 "write down a new man with the host as the nation");
        QCOMPARE(
            said(RunFlow{{"volley"}, {}, {{{"hits"}, {"hits"}}, {{"range"}, {"3"}}, {{"aimed"}, {"no"}}}}),
            "run “Volley” with 3 as the range, no for “aimed” and the man’s hits");
        QCOMPARE(m_words.modifier({"Cover", {"wounded"}, {"-2"}}), "Cover: −2 if the man is wounded");
        QCOMPARE(m_words.modifier({{}, {}, {"-round"}}), "subtract the round");
    }

    void readsRolls()
    {
        QCOMPARE(m_words.roll({"d(morale_die)"}), "roll the morale die");
        QCOMPARE(m_words.roll({"round + 1"}), "look up the round plus 1");
    }

    void readsAPickWithItsPrioritiesAndRows()
    {
        const Step& pick = m_design.flows.first().steps.first();
        QCOMPARE(
            describeRule(m_words, pick).summary,
            "Pick a nation that is not played by you and where the level between the man’s nation and that "
            "nation is 6, ties by lot. Order: prefer one whose rank is highest; prefer one that is played by "
            "you; prefer the first on the sheet.");
        QCOMPARE(m_words.rowTest(pick, pick.rows[0]), "if the foe’s rank is more than 2");
        QCOMPARE(m_words.rowTest(pick, pick.rows[1]), "otherwise, if one is found");
        QCOMPARE(m_words.rowTest(pick, pick.rows[2]), "if none is found, and if the man is wounded");
        QCOMPARE(m_words.rowTest(pick, pick.rows[3]), "otherwise, if none is found");
        QCOMPARE(m_words.rowCaption(pick, pick.rows[1]), "Against the foe");
    }

    void namesNoOwnerWhereAColumnCouldHaveTwo()
    {
        QCOMPARE(m_words.value({"rank"}), "the rank");
        QCOMPARE(m_words.beforeRows().value({"rank"}), "the man’s rank");
    }

    void aLoneNameIsItsTitle()
    {
        QCOMPARE(m_words.expression({"hits"}), "hits");
        QCOMPARE(m_words.expression({"man"}), "man");
        QCOMPARE(m_words.expression({"lt"}), "Loss Threshold");
    }

    void definesFormulasAndShowsSettings()
    {
        QCOMPARE(Wording(m_design).definition(m_design.formulas[0]),
                 "yes if this man’s rank is more than the other’s rank");
        QCOMPARE(m_words.showingSettings().value({"hit_chance + 1"}), "the chance of a hit (50) plus 1");
    }

    void readsWaits()
    {
        const Design design = testing::exampleDesign("paragraph-battle");
        const Wording words(design, design.flows.data());
        const Step& flank = *findStepByLabel(design.flows.first(), "10");
        QCOMPARE(words.shortWait(flank.exit.waits[0]), "a unit breaks");
        QCOMPARE(words.shortWait(flank.exit.waits[1]), "after 5 moves");
        QCOMPARE(words.shortWait({.event = {"critical-point"}}), "at Critical Point");
        QCOMPARE(words.wait({.turns = {"enemy_reserve"}}), "wait as many moves as the enemy reserve");
    }

    void bearsWithCallsThatLackTheirValues()
    {
        for (const char* name : {"count", "any", "all", "first", "sum", "min", "max", "abs", "cards", "turn",
                                 "chance", "doubles", "reached", "relations", "fit", "unknown"}) {
            for (const char* given : {"", "1", "men", "men, 1", "1, 2, 3", "men where wounded", "x in men"}) {
                for (const char* use : {"%1(%2)", "not %1(%2)", "%1(%2) > 1", "%1(%2).rank = none"}) {
                    const Expression source{QString(use).arg(name, given)};
                    QVERIFY2(!m_words.condition(source).isEmpty() && !m_words.value(source).isEmpty(),
                             qPrintable(source.text));
                }
            }
        }
    }

private:
    const Design m_design = testing::designFromText(skirmishText);
    const Wording m_words{m_design, m_design.flows.data()};
};

CLOCKMAKER_TEST(WordingTest)
#include "wording_test.moc"
