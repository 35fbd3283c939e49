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
    void init() { considerOnly("sender = Arder and other = Corvane"); }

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
        QTest::addColumn<QString>("level");
        QTest::addColumn<QStringList>("wars");
        QTest::addColumn<int>("percent");
        QTest::newRow("beset") << "5" << QStringList{"Arder / Borath", "Arder / Fenwold"} << 80;
        QTest::newRow("at war beside an ally") << "6" << QStringList{"Borath / Corvane"} << 20;
        QTest::newRow("at war alone") << "6" << QStringList{"Arder / Fenwold"} << 80;
        QTest::newRow("friendly neutral") << "3" << QStringList{} << 60;
        QTest::newRow("hostile neutral") << "4" << QStringList{} << 60;
        QTest::newRow("friendly non-aligned") << "2" << QStringList{} << 40;
        QTest::newRow("hostile non-aligned") << "5" << QStringList{} << 40;
    }

    void theWishIsAsLikelyAsTheLevelSays()
    {
        QFETCH(QString, level);
        QFETCH(QStringList, wars);
        QFETCH(int, percent);
        m_play->set("war_hostile_neutral", "0");
        m_play->set("war_hostile_non_aligned", "0");
        setLevel("Arder / Corvane", level);
        for (const QString& pair : wars)
            setLevel(pair, "6");
        QCOMPARE(negotiate({percent + 1}), "");
        QCOMPARE(ambassador("court"), "none");
        QCOMPARE(negotiate({percent}), "");
        QCOMPARE(ambassador("court"), "Corvane");
    }

    void warIsDeclaredOnlyAtLevelsFourAndFive_data()
    {
        QTest::addColumn<QString>("level");
        QTest::addColumn<Dice>("dice");
        QTest::addColumn<QString>("after");
        QTest::newRow("3") << "3" << Dice{99} << "3";
        QTest::newRow("4, 10") << "4" << Dice{99, 10} << "6";
        QTest::newRow("4, 11") << "4" << Dice{99, 11} << "4";
        QTest::newRow("5, 40") << "5" << Dice{99, 40} << "6";
        QTest::newRow("5, 41") << "5" << Dice{99, 41} << "5";
        QTest::newRow("6") << "6" << Dice{99} << "6";
    }

    void warIsDeclaredOnlyAtLevelsFourAndFive()
    {
        QFETCH(QString, level);
        QFETCH(Dice, dice);
        setLevel("Arder / Corvane", level);
        QCOMPARE(negotiate(dice), "");
        QTEST(m_play->value("level_of(Arder, Corvane)"), "after");
    }

    void theWorstRelationsGetTheSeniorAndThenTheHouseIsEmpty()
    {
        considerOnly("sender = Corvane");
        QCOMPARE(negotiate({1, 1, 1, 1, 1}), "");
        QCOMPARE(m_play->value("\"Corvane's ambassador\".court"), "Fenwold");
        QCOMPARE(m_play->value("\"Corvane's first envoy\".court"), "Borath");
        QCOMPARE(m_play->value("\"Corvane's second envoy\".court"), "Donnerstaag");
        QCOMPARE(m_play->value("sum(diplomats, influence)"), "0");
    }

    void onlyADiplomatWhoWasThereAlreadyIsActive()
    {
        post(senior, "Corvane", 1);
        QCOMPARE(negotiate({1}), "");
        QCOMPARE(ambassador("influence"), "0");
        setTurn(2);
        QCOMPARE(negotiate({1}), "");
        QCOMPARE(ambassador("influence"), "1");
        QCOMPARE(m_play->value("count(diplomats where court != none)"), "1");
    }

    void thePlayerIsAskedAtStepsTwoThreeAndFour()
    {
        m_play->set("nations", "Arder", "human", "yes");
        QCOMPARE(negotiate({}, {"b"}), "");
        QCOMPARE(m_play->value("any(diplomats where court != none) or wars > 0"), "no");
        QCOMPARE(negotiate({}, {"a", "Arder's second envoy"}), "");
        QCOMPARE(m_play->value("\"Arder's second envoy\".court"), "Corvane");
        QCOMPARE(negotiate({}, {"c"}), "");
        QCOMPARE(m_play->value("level_of(Arder, Corvane)"), "6");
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
        QTest::addColumn<Dice>("dice");
        QTest::addColumn<QString>("result");
        QTest::newRow("arrived last turn") << 4 << Dice{} << "Corvane 2 3 0";
        QTest::newRow("national disgrace, no shift") << 3 << Dice{1, 1} << "none 0 3 6";
        QTest::newRow("national disgrace") << 3 << Dice{1, 5} << "none 0 4 6";
        QTest::newRow("national disgrace, two levels") << 3 << Dice{1, 6} << "none 0 5 6";
        QTest::newRow("personal disgrace, 3") << 3 << Dice{2} << "none 0 3 6";
        QTest::newRow("personal disgrace, 4") << 3 << Dice{3} << "none 0 3 6";
        QTest::newRow("progress, no shift") << 3 << Dice{4, 1} << "Corvane 1 3 0";
        QTest::newRow("progress") << 3 << Dice{7, 2} << "Corvane 1 2 0";
        QTest::newRow("progress into an alliance") << 3 << Dice{7, 6} << "none 0 1 0";
        QTest::newRow("alliance") << 3 << Dice{8} << "none 0 1 0";
    }

    void aDiplomatAtCourt()
    {
        QFETCH(int, arrived);
        QFETCH(Dice, dice);
        setTurn(5);
        post(senior, "Corvane", arrived, 1);
        QCOMPARE(negotiate(Dice{1} + dice), "");
        QTEST(standingAtCorvane(), "result");
    }

    /// Arder's man has an influence of 1, and rolls first.
    void aContest_data()
    {
        QTest::addColumn<int>("rivalInfluence");
        QTest::addColumn<Dice>("dice");
        QTest::addColumn<QString>("result");
        QTest::newRow("ahead by 3") << 0 << Dice{3, 1} << "Corvane 1 3 0";
        QTest::newRow("ahead by 4") << 0 << Dice{4, 1} << "Corvane 2 3 0";
        QTest::newRow("ahead by 8") << 0 << Dice{8, 1} << "Corvane 2 3 0";
        QTest::newRow("behind by 10") << 4 << Dice{1, 8, 1, 1} << "Corvane 1 3 0";
        QTest::newRow("behind by 11") << 5 << Dice{1, 8, 4, 1, 1} << "none 0 3 9";
    }

    void aContest()
    {
        QFETCH(int, rivalInfluence);
        QFETCH(Dice, dice);
        setTurn(5);
        post(senior, "Corvane", 3, 1);
        post("Fenwold's ambassador", "Corvane", 3, rivalInfluence);
        m_play->set("diplomats", "Fenwold's ambassador", "active", "yes");
        QCOMPARE(negotiate(Dice{1} + dice), "");
        QTEST(standingAtCorvane(), "result");
    }

    void aBanCoversOneCourtUntilItsLastTurn()
    {
        considerOnly("sender = Arder and (other = Corvane or other = Eskmark)");
        m_play->set("dealings", "Arder / Corvane", "barred_until", "6");
        setTurn(6);
        QCOMPARE(negotiate({1, 1}), "");
        QCOMPARE(ambassador("court"), "Eskmark");
        setTurn(7);
        QCOMPARE(negotiate({1, 99}), "");
        QCOMPARE(m_play->value("\"Arder's first envoy\".court"), "Corvane");
    }

    void rivalsAreSettledBeforeAnyResultApplies()
    {
        // Arder's man is routed first, and still counts against Fenwold's. Borath's has no quarrel with them.
        considerOnly("no");
        setTurn(5);
        for (const char* name : {senior, "Borath's ambassador", "Fenwold's ambassador"}) {
            post(name, "Eskmark", 4, name[0] == 'F' ? 6 : 0);
            m_play->set("diplomats", name, "active", "yes");
        }
        QCOMPARE(negotiate({1, 6, 2, 8}), "");
        QCOMPARE(ambassador("court"), "none");
        QCOMPARE(m_play->value("\"Borath's ambassador\".influence"), "1");
        QCOMPARE(m_play->value("level_of(Fenwold, Eskmark)"), "1");
        QCOMPARE(m_play->value("\"Fenwold's ambassador\".court"), "none");
        QCOMPARE(m_play->value("alliances"), "2");
    }

    void noLevelMovesWhileAnyDieIsStillToBeRolled()
    {
        considerOnly("yes");
        dice::Generator generator(7);
        const QString levels =
            "sum(pair in relations, level * level * (1 + count(nations where it < pair.first)))";
        for (int turn = 1; turn <= 60; ++turn) {
            setTurn(turn);
            const QString before = m_play->value(levels);
            m_play->start("negotiations");
            engine::Machine& machine = m_play->machine();
            while (machine.run().wantsAnswer()) {
                QCOMPARE(m_play->value(levels), before);
                machine.answer(engine::assumedAnswer(machine.run(), generator));
            }
            QCOMPARE(m_play->value("all(relations, level >= 1 and level <= 6 and coming(level) = level)"),
                     "yes");
        }
    }

    void mutualDeclarationsBothKnockOnButOnlyOnceEach()
    {
        considerOnly("no");
        setLevel("Donnerstaag / Eskmark", "1");
        QCOMPARE(run("declare-war", "Borath", {"Donnerstaag"}), "");
        QCOMPARE(run("declare-war", "Donnerstaag", {"Borath"}), "");
        QCOMPARE(run("declare-war", "Borath", {"Donnerstaag"}), "");
        QCOMPARE(negotiate({}), "");
        QCOMPARE(m_play->value("level_of(Arder, Donnerstaag)"), "4");
        QCOMPARE(m_play->value("level_of(Eskmark, Borath)"), "4");
    }

    void aWarBeatsAnAllianceOfTheSameTurn()
    {
        setTurn(5);
        post(senior, "Corvane", 3, 1);
        QCOMPARE(run("declare-war", "Corvane", {"Arder"}), "");
        QCOMPARE(negotiate({1, 8}), "");
        QCOMPARE(m_play->value("level_of(Arder, Corvane)"), "6");
    }

    void shiftsCanStartAWarOrBreakAnAlliance()
    {
        considerOnly("no");
        setLevel("Arder / Corvane", "1");
        setLevel("Corvane / Eskmark", "1");
        setLevel("Arder / Eskmark", "5");
        setLevel("Borath / Corvane", "1");
        QCOMPARE(run("declare-war", "Arder", {"Corvane"}), "");
        QCOMPARE(negotiate({}), "");
        QCOMPARE(m_play->value("level_of(Arder, Eskmark)"), "6");
        QCOMPARE(m_play->value("level_of(Arder, Borath)"), "2");
    }

    void theContestRollsForTwoOnItsOwn()
    {
        QCOMPARE(run("contest", {}, {"8", "4", "6", "0"}, {8, 1}), "");
        QCOMPARE(m_play->outcomes, QStringList{"rout"});
    }

    /// That version spells the rules out with pending columns and a flow for each loop.
    void theSameDiceGiveTheSameCampaignAsInVersionOne()
    {
        const Design spelledOut =
            testing::designFromText("clockmaker: 1\nuses: example:six-nations\nopening: open-campaign");
        const QString position =
            "sum(relations, level * level * (1 + count(n in nations where n < first))) + 1000 * "
            "sum(diplomats, "
            "(1 + influence) * count(n in nations where n <= court)) + 1000000 * sum(dealings, barred_until)";
        for (std::uint64_t seed = 1; seed <= 6; ++seed) {
            ScriptedPlay now(m_design, Detail::Outcomes);
            ScriptedPlay before(spelledOut, Detail::Outcomes);
            for (ScriptedPlay* play : {&now, &before}) {
                play->machine().beginGame();
                play->playUnattended(seed, 20);
            }
            QCOMPARE(now.value(position), before.value(position));
            QCOMPARE(now.value("sum(units, run_off)"), before.value("sum(units, run_off)"));
        }
    }

    void theTreeIsAsSmallAsTheRules()
    {
        qsizetype steps = 0;
        for (const char* name : treeFlows) {
            const Flow& flow = *findByName(m_design.flows, name);
            steps += flow.steps.size();
            for (const Usage& use : m_play->compiled().usages) {
                if (use.place.flow == flow.id && use.flow && !use.step && use.member.isEmpty())
                    QVERIFY(QStringList(treeFlows.begin(), treeFlows.end())
                                .contains(findById(m_design.flows, use.flow)->name));
            }
        }
        QVERIFY(steps <= 22);
        QVERIFY(m_design.flows.size() <= 35);
        for (int published = 1; published <= 7; ++published)
            QVERIFY(findStepByLabel(*findByName(m_design.flows, "negotiations"), QString::number(published)));
    }

    void theTestsAboveObeyEveryRowOfTheTree()
    {
        if (m_obeyed.isEmpty())
            QSKIP("It counts the rows that the other tests obey.");
        QStringList missed;
        for (const char* name : treeFlows) {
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
    static constexpr std::array treeFlows{"negotiations", "audience", "contest", "send-home", "declare-war"};

    /// Starts afresh, with step 1x narrowed so that only some pairs roll.
    void considerOnly(const QString& pairs)
    {
        Design design = m_design;
        Flow& flow = *findByName(design.flows, "negotiations");
        Step& step = *findById(flow.steps, findStepByLabel(flow, "1x")->id);
        std::get<EachRule>(step.rule).among.filter.text += " and (" + pairs + u')';
        m_play = std::make_unique<ScriptedPlay>(design);
    }

    QString run(const QString& flow, const QString& subject, const QStringList& parameters = {},
                const Dice& dice = {}, const QStringList& choices = {})
    {
        m_play->start(flow, subject, parameters);
        return m_play->play({.dice = dice, .choices = choices});
    }
    QString negotiate(const Dice& dice, const QStringList& choices = {})
    {
        return run("negotiations", {}, {}, dice, choices);
    }

    void post(const QString& diplomat, const QString& court, int arrived, int influence = 0)
    {
        m_play->set("diplomats", diplomat, "court", court);
        m_play->set("diplomats", diplomat, "arrived", QString::number(arrived));
        m_play->set("diplomats", diplomat, "influence", QString::number(influence));
    }

    void setTurn(int turn) { m_play->machine().state().turns[0] = turn; }
    void setLevel(const QString& pair, const QString& level)
    {
        m_play->set("relations", pair, "level", level);
    }
    QString ambassador(const QString& column)
    {
        return m_play->value(QString("\"%1\".%2").arg(senior, column));
    }
    /// The court and influence of Arder's ambassador, the level with Corvane, and the last turn of a ban.
    QString standingAtCorvane()
    {
        return QStringList{ambassador("court"), ambassador("influence"),
                           m_play->value("level_of(Arder, Corvane)"),
                           m_play->value("dealings(Arder, Corvane).barred_until")}
            .join(u' ');
    }

    const Design m_design = testing::exampleDesign("six-nations");
    std::unique_ptr<ScriptedPlay> m_play;
    QSet<RowId> m_obeyed;
};

CLOCKMAKER_TEST(SixNationsTest)
#include "six_nations_test.moc"
