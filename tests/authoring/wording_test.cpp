#include "core/model/lookup.h"
#include "core/wording/wording.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;

class WordingTest : public QObject {
    Q_OBJECT

private slots:
    void readsExpressions_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("reading");
        const auto row = [](const char* source, const char* reading) {
            QTest::newRow(source) << source << reading;
        };
        row("wounded and not loaded", "wounded and not loaded");
        row("critical_point >= enemy_reserve * 2", "Critical Point is at least enemy reserve × 2");
        row("a or b and c", "a or (b and c)");
        row("not (a or b)", "not (a or b)");
        row("a - (b - c)", "a minus (b minus c)");
        row("count(sites where real) >= 15", "the number of sites where real is at least 15");
        row("any(sites where real or hidden)", "there are any sites where (real or hidden)");
        row("not any(sites where real)", "there are no sites where real");
        row("not all(sites where real)", "it is not so that for all sites, real");
        row("sum(men, rounds)", "the total rounds of men");
        row("min(a, b, 3)", "the least of a, b and 3");
        row("man.loaded", "man’s loaded");
        row("d(die) + influence", "a die with die sides plus influence");
        row("2d6 + d10", "2D6 plus D10");
        row("if a then 1 else 2", "1 if a, otherwise 2");
        row("turn > 3", "the move number is more than 3");
        row("a and and", "a and and");
    }

    void readsExpressions()
    {
        QFETCH(const QString, source);
        QFETCH(const QString, reading);
        QCOMPARE(Wording(m_design).expression({source}), reading);
    }

    void readsConditionsAsRulesAreWritten()
    {
        const Wording words(m_design);
        QCOMPARE(words.condition({"d6 < 3"}), "on a D6 of 1–2");
        QCOMPARE(words.condition({"2d6 <= 4"}), "on a 2D6 of 4 or less");
        QCOMPARE(words.condition({"d10 > 6"}), "on a D10 of 7+");
        QCOMPARE(words.condition({"chance(60)"}), "60% of the time");
        QCOMPARE(words.modifier({"Cover", {"hidden"}, {"-2"}}), "Cover: −2 if hidden");
    }

    void readsATitleAsPartOfTheSentence()
    {
        Design design;
        design.questions << Question{{.name = "shot", .title = "He has a shot"}};
        QCOMPARE(Wording(design).condition({"shot"}), "if he has a shot");
        QCOMPARE(Wording(design).condition({"not shot"}), "if it is not so that he has a shot");
    }

    void readsWaitsEffectsAndTexts()
    {
        const Flow& battle = m_design.flows.first();
        const Wording words(m_design, &battle);
        const Step& flank = *findStepByLabel(battle, "10");
        QCOMPARE(words.shortWait(flank.exit.waits[0]), "a unit breaks");
        QCOMPARE(words.shortWait(flank.exit.waits[1]), "after 5 moves");
        QCOMPARE(words.shortWait({.event = {"critical-point"}}), "at Critical Point");
        QCOMPARE(words.effect(flank.rows[0].effects[0]), "run Commit reserve with enemy reserve as bodies");
        QCOMPARE(words.effect({AddAmount{{"-1"}, {"enemy_reserve"}}, {"d6 = 6"}}),
                 "subtract 1 from enemy reserve, on a D6 of 6");
        QCOMPARE(words.text({"Stop at {critical_point} inches, {{or}} see {#15}."}),
                 "Stop at [Critical Point] inches, {or} see 15.");
    }

private:
    const Design m_design = testing::exampleDesign("paragraph-battle");
};

CLOCKMAKER_TEST(WordingTest)
#include "wording_test.moc"
