#include "core/engine/assumed_answer.h"
#include "core/model/lookup.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <QSet>

using namespace clockmaker;
using testing::ScriptedPlay;
using Dice = QList<std::int64_t>;

/// The diplomacy tree, row by row.
class SixNationsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_play = std::make_unique<ScriptedPlay>(m_design); }

    void cleanup()
    {
        QCOMPARE(m_play->faults(), "");
        for (const engine::Note& note : m_play->notes) {
            if (const SiteInfo& site = m_play->compiled().site(note.site); site.kind == SiteInfo::Kind::Row)
                m_obeyed << site.place.row;
        }
    }

    void theWishIsAsLikelyAsTheLevelSays_data()
    {
        QTest::addColumn<QStringList>("levelAndFlanks");
        QTest::addColumn<bool>("allyAtWar");
        QTest::addColumn<int>("percent");
        QTest::newRow("beset") << QStringList{"5", "2"} << false << 80;
        QTest::newRow("beset beside an ally") << QStringList{"6", "2"} << true << 80;
        QTest::newRow("at war beside an ally") << QStringList{"6", "1"} << true << 20;
        QTest::newRow("at war alone") << QStringList{"6", "1"} << false << 80;
        QTest::newRow("friendly neutral") << QStringList{"3", "0"} << false << 60;
        QTest::newRow("hostile neutral") << QStringList{"4", "0"} << false << 60;
        QTest::newRow("friendly non-aligned") << QStringList{"2", "0"} << false << 40;
        QTest::newRow("hostile non-aligned") << QStringList{"5", "0"} << false << 40;
    }

    void theWishIsAsLikelyAsTheLevelSays()
    {
        QFETCH(QStringList, levelAndFlanks);
        QFETCH(bool, allyAtWar);
        QFETCH(int, percent);
        m_play->set("war_hostile_neutral", "0");
        m_play->set("war_hostile_non_aligned", "0");
        m_play->set("relations", "Borath / Corvane", "level", allyAtWar ? "6" : "4");
        QCOMPARE(run("intent", "Arder", QStringList{"Corvane"} + levelAndFlanks, {percent + 1}), "");
        QCOMPARE(ambassador("court"), "none");
        QCOMPARE(run("intent", "Arder", QStringList{"Corvane"} + levelAndFlanks, {percent}), "");
        QCOMPARE(ambassador("court"), "Corvane");
    }

    void warIsDeclaredOnlyAtLevelsFourAndFive_data()
    {
        QTest::addColumn<QString>("level");
        QTest::addColumn<Dice>("dice");
        QTest::addColumn<QString>("declared");
        QTest::newRow("3") << "3" << Dice{99} << "no";
        QTest::newRow("4, 10") << "4" << Dice{99, 10} << "yes";
        QTest::newRow("4, 11") << "4" << Dice{99, 11} << "no";
        QTest::newRow("5, 40") << "5" << Dice{99, 40} << "yes";
        QTest::newRow("5, 41") << "5" << Dice{99, 41} << "no";
        QTest::newRow("6") << "6" << Dice{99} << "no";
    }

    void warIsDeclaredOnlyAtLevelsFourAndFive()
    {
        QFETCH(QString, level);
        QFETCH(Dice, dice);
        QCOMPARE(run("intent", "Arder", {"Corvane", level, "0"}, dice), "");
        QTEST(m_play->value("relations(Arder, Corvane).war_declared"), "declared");
        QCOMPARE(m_play->value("level_of(Arder, Corvane)"), "3");
    }

    void theWorstRelationsGetTheSeniorAndThenTheHouseIsEmpty()
    {
        QCOMPARE(run("intents", "Corvane", {}, {1, 1, 1, 1, 1}), "");
        QCOMPARE(m_play->value("\"Corvane's ambassador\".court"), "Fenwold");
        QCOMPARE(m_play->value("\"Corvane's first envoy\".court"), "Borath");
        QCOMPARE(m_play->value("\"Corvane's second envoy\".court"), "Donnerstaag");
        QCOMPARE(m_play->value("count(diplomats where active)"), "0");
    }

    void onlyADiplomatWhoWasThereAlreadyIsActive()
    {
        post(senior, "Corvane", 1);
        QCOMPARE(run("intent", "Arder", {"Corvane"}, {1}), "");
        QCOMPARE(ambassador("active"), "no");
        setTurn(2);
        QCOMPARE(run("intent", "Arder", {"Corvane"}, {1}), "");
        QCOMPARE(ambassador("active"), "yes");
        QCOMPARE(m_play->value("count(diplomats where court != none)"), "1");
    }

    void thePlayerIsAskedAtStepsTwoThreeAndFour()
    {
        m_play->set("nations", "Arder", "human", "yes");
        QCOMPARE(run("intent", "Arder", {"Corvane"}, {}, {"b", "a"}), "");
        QCOMPARE(run("intent", "Arder", {"Corvane"}, {}, {"a", senior, "b"}), "");
        QCOMPARE(m_play->value("any(diplomats where court != none) or any(dealings where declares)"), "no");
        QCOMPARE(run("intent", "Arder", {"Corvane"}, {}, {"a", "Arder's second envoy", "a"}), "");
        QCOMPARE(m_play->value("\"Arder's second envoy\".court"), "Corvane");
        QCOMPARE(run("intent", "Arder", {"Eskmark", "2"}, {}, {"b", "b"}), "");
        QCOMPARE(m_play->value("dealings(Arder, Eskmark).declares"), "yes");
    }

    void ordersThatBreakTheRulesChangeNothing()
    {
        const auto before = m_play->machine().state().tables;
        QCOMPARE(run("send", senior, {"Arder"}) + run("send", senior, {"Borath"}) + run("recall", senior) +
                     run("declare-war", "Arder", {"Arder"}),
                 "");
        QCOMPARE(m_play->outcomes, QStringList(4, "refused"));
        QVERIFY(m_play->machine().state().tables == before);
    }

    void aRecalledDiplomatLosesHisInfluence()
    {
        post(senior, "Corvane", 1, 3);
        QCOMPARE(run("recall", senior), "");
        QCOMPARE(ambassador("court") + ambassador("influence"), "none0");
    }

    void aDiplomatAtCourt_data()
    {
        QTest::addColumn<int>("arrived");
        QTest::addColumn<int>("margin");
        QTest::addColumn<Dice>("dice");
        QTest::addColumn<QString>("result"); // His court and influence, the coming level, and the ban.
        constexpr int alone = 99;
        QTest::newRow("arrived last turn") << 4 << alone << Dice{} << "Corvane 2 3 0";
        QTest::newRow("national disgrace, no shift") << 3 << alone << Dice{1, 1} << "none 0 3 6";
        QTest::newRow("national disgrace") << 3 << alone << Dice{1, 5} << "none 0 4 6";
        QTest::newRow("personal disgrace, 3") << 3 << alone << Dice{2} << "none 0 3 6";
        QTest::newRow("personal disgrace, 4") << 3 << alone << Dice{3} << "none 0 3 6";
        QTest::newRow("progress, no shift") << 3 << alone << Dice{4, 1} << "Corvane 1 3 0";
        QTest::newRow("progress") << 3 << alone << Dice{7, 2} << "Corvane 1 2 0";
        QTest::newRow("progress, two levels") << 3 << alone << Dice{7, 6} << "Corvane 1 1 0";
        QTest::newRow("alliance") << 3 << alone << Dice{8} << "Corvane 1 1 0";
        QTest::newRow("ahead by 3") << 4 << 3 << Dice{} << "Corvane 1 3 0";
        QTest::newRow("ahead by 4") << 3 << 4 << Dice{} << "Corvane 2 3 0";
        QTest::newRow("ahead by 8") << 3 << 8 << Dice{} << "Corvane 2 3 0";
        QTest::newRow("ahead by 9") << 4 << 9 << Dice{5, 3} << "Corvane 1 2 0";
        QTest::newRow("ahead by 11") << 4 << 11 << Dice{5, 3} << "Corvane 1 2 0";
        QTest::newRow("behind by 10") << 3 << -10 << Dice{} << "Corvane 1 3 0";
        QTest::newRow("behind by 11") << 3 << -11 << Dice{4} << "none 0 3 9";
    }

    void aDiplomatAtCourt()
    {
        QFETCH(int, arrived);
        QFETCH(int, margin);
        QFETCH(Dice, dice);
        setTurn(5);
        post(senior, "Corvane", arrived, 1);
        m_play->set("diplomats", senior, "opposed", margin == 99 ? "no" : "yes");
        m_play->set("diplomats", senior, "score", QString::number(12 + margin));
        m_play->set("diplomats", senior, "best_rival", "12");
        QCOMPARE(run("at-court", senior, {}, dice), "");
        const QStringList result{ambassador("court"), ambassador("influence"),
                                 m_play->value("coming_level(relations(Arder, Corvane))"),
                                 m_play->value("dealings(Arder, Corvane).barred_until")};
        QTEST(result.join(u' '), "result");
        QCOMPARE(m_play->value("level_of(Arder, Corvane)"), "3");
    }

    void aBanCoversOneCourtUntilItsLastTurn()
    {
        m_play->set("dealings", "Arder / Corvane", "barred_until", "6");
        setTurn(6);
        QCOMPARE(run("intent", "Arder", {"Corvane"}, {1}) + run("intent", "Arder", {"Eskmark"}, {1}), "");
        QCOMPARE(ambassador("court"), "Eskmark");
        setTurn(7);
        QCOMPARE(run("intent", "Arder", {"Corvane"}, {1}), "");
        QCOMPARE(m_play->value("\"Arder's first envoy\".court"), "Corvane");
    }

    void rivalsAreSettledBeforeAnyResultApplies()
    {
        // Arder's man is routed first, and still counts against Fenwold's. Borath's has no quarrel with them.
        setTurn(5);
        calm();
        for (const char* name : {senior, "Borath's ambassador", "Fenwold's ambassador"}) {
            post(name, "Eskmark", 4, name[0] == 'F' ? 6 : 0);
            m_play->set("diplomats", name, "active", "yes");
        }
        QCOMPARE(run("negotiations", {}, {}, Dice(neutralRolls, 99) + Dice{1, 6, 2, 8}), "");
        QCOMPARE(ambassador("court"), "none");
        QCOMPARE(m_play->value("\"Borath's ambassador\".influence"), "1");
        QCOMPARE(m_play->value("level_of(Fenwold, Eskmark)"), "1");
        QCOMPARE(m_play->value("\"Fenwold's ambassador\".court"), "none");
        QCOMPARE(m_play->value("alliances"), "2");
    }

    void noNationSeesAChangeMadeEarlierInThePhase()
    {
        // Corvane declares war on Fenwold. At war, Fenwold would wish for peace on a 70; at level 5 it does
        // not, and declares war in its turn.
        m_play->set("war_hostile_neutral", "0");
        const auto quiet = [](int rolls) { return Dice(rolls, 99); };
        const Dice dice = quiet(4 + 5) + Dice{99, 1} + quiet(4 + 6 + 5) + Dice{70, 1} + quiet(3);
        m_play->start("negotiations");
        QVERIFY(!m_play->play({dice}).isEmpty());
        QCOMPARE(m_play->value("dealings(Corvane, Fenwold).declares and dealings(Fenwold, Corvane).declares"),
                 "yes");
        QCOMPARE(m_play->value("level_of(Corvane, Fenwold)"), "5");
        QCOMPARE(m_play->value("count(diplomats where court != none)"), "0");
        QCOMPARE(m_play->play({quiet(1)}), "");
        QCOMPARE(m_play->value("level_of(Corvane, Fenwold)"), "6");
    }

    void noLevelMovesWhileAnyDieIsStillToBeRolled()
    {
        dice::Generator generator(7);
        const QString levels =
            "sum(pair in relations, level * level * (1 + count(nations where it < pair.first)))";
        for (int turn = 1; turn <= 30; ++turn) {
            setTurn(turn);
            const QString before = m_play->value(levels);
            m_play->start("negotiations");
            engine::Machine& machine = m_play->machine();
            while (machine.run().wantsAnswer()) {
                QCOMPARE(m_play->value(levels), before);
                machine.answer(engine::assumedAnswer(machine.run(), generator));
            }
            QCOMPARE(m_play->value("all(relations, level >= 1 and level <= 6 and shift = 0)"), "yes");
        }
    }

    void mutualDeclarationsBothKnockOn()
    {
        calm();
        m_play->set("relations", "Donnerstaag / Eskmark", "level", "1");
        QCOMPARE(run("declare-war", "Borath", {"Donnerstaag"}) +
                     run("declare-war", "Donnerstaag", {"Borath"}),
                 "");
        QCOMPARE(run("negotiations", {}, {}, Dice(neutralRolls, 99)), "");
        QCOMPARE(m_play->value("level_of(Arder, Donnerstaag)"), "4");
        QCOMPARE(m_play->value("level_of(Eskmark, Borath)"), "4");
    }

    void changesLandInTheirOrderOfStrength_data()
    {
        QTest::addColumn<QStringList>("cells");
        QTest::addColumn<QString>("level");
        QTest::newRow("war beats alliance") << QStringList{"4", "yes", "yes", "-2"} << "6";
        QTest::newRow("alliance beats shifts") << QStringList{"5", "no", "yes", "2"} << "1";
        QTest::newRow("held at 6") << QStringList{"6", "no", "no", "1"} << "6";
        QTest::newRow("slide into war") << QStringList{"5", "no", "no", "3"} << "6";
        QTest::newRow("held at 1") << QStringList{"2", "no", "no", "-4"} << "1";
        QTest::newRow("peace") << QStringList{"6", "no", "no", "-1"} << "5";
        QTest::newRow("broken alliance") << QStringList{"1", "no", "no", "1"} << "2";
        QTest::newRow("plain shift") << QStringList{"3", "no", "no", "2"} << "5";
    }

    void changesLandInTheirOrderOfStrength()
    {
        QFETCH(QStringList, cells);
        for (const char* column : {"level", "war_declared", "alliance_made", "shift"})
            m_play->set("relations", "Arder / Corvane", column, cells.takeFirst());
        QCOMPARE(run("landing", "Arder / Corvane"), "");
        QTEST(m_play->value("level_of(Arder, Corvane)"), "level");
        QCOMPARE(m_play->value("any(relations where shift != 0 or war_declared or alliance_made)"), "no");
    }

    void theContestRollsForTwoOnItsOwn()
    {
        QCOMPARE(run("contest", {}, {"8", "4", "6", "0"}, {8, 1}), "");
        QCOMPARE(m_play->outcomes, QStringList{"rout"});
    }

    void theTestsAboveObeyEveryRowOfTheTree()
    {
        if (m_obeyed.isEmpty())
            QSKIP("It counts the rows that the other tests obey.");
        QStringList missed;
        for (const char* name : {"negotiations", "intents", "intent", "find-rivals", "note-best-rival",
                                 "at-court", "audience", "contest", "send", "recall", "expel", "declare-war",
                                 "knock-on", "stand-by-ally", "landing", "leave-ally"}) {
            for (const Step& step : findByName(m_design.flows, name)->steps) {
                for (const Row& row : step.rows) {
                    if (!m_obeyed.contains(row.id))
                        missed << QString("%1:%2%3").arg(name, step.label, row.letter);
                }
            }
        }
        QCOMPARE(missed.join(u' '), "");
    }

private:
    static constexpr const char* senior = "Arder's ambassador";
    /// The wishes of the eleven pairs that open at level 3 or 4.
    static constexpr int neutralRolls = 22;

    QString run(const QString& flow, const QString& subject, const QStringList& parameters = {},
                const Dice& dice = {}, const QStringList& choices = {})
    {
        m_play->start(flow, subject, parameters);
        return m_play->play({.dice = dice, .choices = choices});
    }

    /// Leaves only the neutral pairs anything to roll for.
    void calm()
    {
        for (const char* setting : {"wish_non_aligned", "war_hostile_neutral", "war_hostile_non_aligned"})
            m_play->set(setting, "0");
    }

    void post(const QString& diplomat, const QString& court, int arrived, int influence = 0)
    {
        m_play->set("diplomats", diplomat, "court", court);
        m_play->set("diplomats", diplomat, "arrived", QString::number(arrived));
        m_play->set("diplomats", diplomat, "influence", QString::number(influence));
    }

    void setTurn(int turn) { m_play->machine().state().turns[0] = turn; }
    QString ambassador(const QString& column)
    {
        return m_play->value(QString("\"%1\".%2").arg(senior, column));
    }

    const Design m_design = testing::exampleDesign("six-nations");
    std::unique_ptr<ScriptedPlay> m_play;
    QSet<RowId> m_obeyed;
};

CLOCKMAKER_TEST(SixNationsTest)
#include "six_nations_test.moc"
