#include "core/game/amendments.h"
#include "core/game/dashboard/embassies.h"
#include "core/game/dashboard/relations.h"
#include "tests/campaign/campaign_fixture.h"
#include "tests/support/game_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::campaign;

class SetUpTest : public QObject {
    Q_OBJECT

private slots:
    void anyNumberOfNationsGetsItsOwnDiplomatsAndArmies_data()
    {
        QTest::addColumn<int>("count");
        for (const int count : {2, 3, 6, 7, 20})
            QTest::addRow("%d", count) << count;
    }

    void anyNumberOfNationsGetsItsOwnDiplomatsAndArmies()
    {
        QFETCH(int, count);
        const Result<game::Begin> begin =
            beginningOf(resized(setUpOf(m_opening), count, m_opening), m_opening);
        QVERIFY(begin);
        const game::Game played = testing::campaignAfter(m_design, 3, *begin);
        QVERIFY(played.position().turn() >= 3);
        const auto holds = [&](const QString& condition) {
            return testing::valueIn(played, condition.arg(count)) == "yes";
        };
        QVERIFY(holds("count(nations) = %1 and count(diplomats) = 3 * %1 and count(units) = 18 * %1"));
        QVERIFY(holds("count(n in nations where count(commanders where nation = n) = 3) = %1"));
        QVERIFY(
            holds("all(n in nations, count(nations where relations(n, it).neighbours) = min(2, %1 - 1))"));
    }

    void namesColoursPlayersDiceAndLevelsAreAsGiven()
    {
        SetUp setUp = resized(setUpOf(m_opening), 7, m_opening);
        setUp.parties[0] = {"Borath", "#102030", true, "D10, D8, D6, D4"};
        setUp.parties[1].name = "Arder";
        setUp.parties[1].dice = "6";
        setUp.parties[6].name = "Galt";
        setUp.ties[{0, 6}].level = "6";
        Timeline timeline(m_design.dashboard->pages.first());
        const game::Game played = testing::campaignAfter(m_design, 0, *beginningOf(setUp, m_opening));
        timeline.follow(played);
        const Relations relations = relationsOf(*timeline.pageValuesAt(0), nullptr);
        QCOMPARE(relations.parties[0].name + relations.parties[0].colour, "Borath#102030");
        QVERIFY(relations.parties[0].played && !relations.parties[6].played);
        QVERIFY(relations.tie(6, 0).level == 6 && relations.tie(6, 0).exposed);
        const QList<Embassy> embassies = embassiesOf(*timeline.pageValuesAt(0));
        QCOMPARE(embassies[0].envoys.size(), 4);
        QCOMPARE(embassies[0].envoys[3].die, 4);
        QCOMPARE(embassies[1].envoys.size(), 1);
        QCOMPARE(embassies[1].envoys[0].name, "Arder's ambassador");
        QCOMPARE(embassies[6].envoys[0].name, "Galt's ambassador");
    }

    void aWrongSetUpIsRefusedWithItsCause()
    {
        const auto refusal = [this](const std::function<void(SetUp&)>& spoil) {
            SetUp setUp = setUpOf(m_opening);
            spoil(setUp);
            const Result<game::Begin> begin = beginningOf(setUp, m_opening);
            return begin ? QString() : begin.error().message;
        };
        QCOMPARE(refusal([](SetUp& setUp) { setUp.parties[3].name = " arder "; }),
                 "The name “arder” is used twice.");
        QCOMPARE(refusal([](SetUp& setUp) { setUp.parties[3].name.clear(); }), "Line 4 needs a name.");
        QVERIFY(refusal([](SetUp& setUp) {
                    setUp.parties[2].dice = "big";
                }).startsWith("Corvane: give the sides"));
        QVERIFY(refusal([](SetUp& setUp) { setUp.parties.resize(21); }).contains("2 to 20"));
        for (const char* level : {"0", "7", "war", "none"})
            QVERIFY(refusal([level](SetUp& setUp) {
                        setUp.ties[{0, 2}].level = level;
                    }).startsWith("Arder and Corvane: "));
    }

    void aWrongCorrectionIsRefusedAndChangesNothing()
    {
        game::Game played = testing::campaignAfter(m_design, 1);
        const engine::State before = played.position().state();
        const ItemId nations = m_design.sheets.first().id;
        const auto refusal = [&](const game::Amendment& amendment) {
            return played.play(game::Correction{{amendment}}).value_or(Error{}).message;
        };
        QVERIFY(refusal(m_opening.change(Role::Level, 0, "7")).contains("6"));
        QVERIFY(refusal(m_opening.change(Role::EnvoyPost, 0, "Arder")).contains("his own court"));
        QVERIFY(refusal(game::RenameRecord{nations, 1, "Arder"}).contains("already taken"));
        QVERIFY(refusal(game::DropRecord{nations, 1}).startsWith("Borath cannot be removed"));
        QVERIFY(played.position().state() == before);
    }

private:
    const Design m_design = testing::exampleDesign("six-nations");
    const PageValues m_opening = testing::openingOf(m_design);
};

CLOCKMAKER_TEST(SetUpTest)
#include "set_up_test.moc"
