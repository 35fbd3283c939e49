#include "core/model/lookup.h"
#include "tests/presses/seeded_player.h"
#include "tests/support/game_play.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <numeric>

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

/// The presses that each occurrence of something took.
class Tally {
public:
    /// Adds the exchanges of these flows in one game. Those of one subject in one turn are one occurrence.
    void add(const QList<Exchange>& exchanges, const QStringList& flows)
    {
        QMap<std::pair<engine::Value, QString>, int> presses;
        for (const Exchange& exchange : exchanges) {
            if (flows.contains(exchange.flow))
                presses[{exchange.turn, exchange.subject}] += exchange.presses;
        }
        m_presses += presses.values();
    }
    void add(int presses) { m_presses << presses; }

    qsizetype count() const { return m_presses.size(); }
    double average() const
    {
        return std::accumulate(m_presses.begin(), m_presses.end(), 0.0) / static_cast<double>(count());
    }
    int worst() const { return m_presses.isEmpty() ? 0 : std::ranges::max(m_presses); }
    void print(const char* what) const
    {
        qInfo("%s: %.2f presses on average, %d at worst, over %lld", what, average(), worst(), count());
    }

private:
    QList<int> m_presses;
};

} // namespace

/// How many keys the examples' bots cost a player.
class PressTargetsTest : public QObject {
    Q_OBJECT

    static constexpr std::uint64_t games = 4;
    static constexpr int turns = 5;

    static bool goesOn(const SeededPlayer& player)
    {
        const game::Position& position = player.game().position();
        return !position.state().over && position.turn() <= turns;
    }

private slots:
    void aLegionnaireTakesThreePressesAndARiffOne()
    {
        Tally orders;
        Tally cards;
        Tally riffs;
        for (std::uint64_t seed = 1; seed <= games; ++seed) {
            SeededPlayer player(exampleDesign("fort-defence"), seed);
            QList<Exchange> exchanges;
            // A card costs every press up to the next card, or to the end of the turn.
            Tally* card = nullptr;
            int presses = 0;
            while (goesOn(player)) {
                const std::optional<Exchange> exchange = player.answer();
                QVERIFY(exchange);
                exchanges << *exchange;
                const bool turnsCard = exchange->flow == u"activation" && exchange->step == u"2";
                if (card && (turnsCard || exchange->flow.isEmpty()))
                    std::exchange(card, nullptr)->add(presses);
                if (turnsCard) {
                    card = player.user().shows("One of your Riffs acts.") ? &riffs : &cards;
                    presses = 0;
                }
                presses += exchange->presses;
            }
            orders.add(exchanges, {"own-tree", "legionnaire"});
        }
        orders.print("A legionnaire, from being chosen to his order");
        cards.print("A legionnaire, from his card to what came of it");
        riffs.print("A Riff, with his card");
        QCOMPARE_GE(orders.count(), 30);
        QCOMPARE_GE(riffs.count(), 60);
        QCOMPARE_LE(orders.average(), 3.0);
        QCOMPARE_LE(riffs.average(), 1.0);
    }

    void aBotFlightTakesFivePresses()
    {
        Tally flights;
        Tally shots;
        Tally groundFire;
        for (std::uint64_t seed = 1; seed <= games; ++seed) {
            SeededPlayer player(exampleDesign("air-defence"), seed);
            QList<Exchange> exchanges;
            while (goesOn(player)) {
                const std::optional<Exchange> exchange = player.answer();
                QVERIFY(exchange);
                exchanges << *exchange;
            }
            flights.add(exchanges, {"flight"});
            shots.add(exchanges, {"site-fires"});
            for (Exchange& exchange : exchanges)
                exchange.subject.clear();
            groundFire.add(exchanges, {"ground-fire", "site-fires"});
        }
        flights.print("A bot flight");
        shots.print("A site that fires");
        groundFire.print("All the ground fire of a turn");
        QCOMPARE_GE(flights.count(), 50);
        QCOMPARE_LE(flights.average(), 5.0);
    }

    void aKeyThatIsPressedTwiceStartsNoWar()
    {
        Design design = exampleDesign("six-nations");
        findByName(design.sheets, "nations")->records.first().cells << Cell{{"human"}, {"yes"}};
        SeededPlayer player(design, 1);
        const auto wars = [&player] {
            return valueIn(player.game(), "count(nations where war_declared(Arder, it))");
        };
        QVERIFY(player.user().shows("Declare war"));
        player.user().press("2, 2, 3, 3");
        QCOMPARE(wars(), "0");
        player.user().press("Return");
        QCOMPARE(wars(), "1");
    }
};

CLOCKMAKER_TEST(PressTargetsTest)
#include "press_targets_test.moc"
