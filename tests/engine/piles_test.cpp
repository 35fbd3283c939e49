#include "core/dice/generator.h"
#include "tests/support/reloading_play.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <algorithm>
#include <map>

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

constexpr auto rival = R"(
variables: [{name: seen, type: pack}]
decks:
  - name: pack
    piles: [draw, discard, aside]
    face down: [aside]
    columns: [{name: slot}, {name: arrow, back: yes}]
    cards: [{name: A, copies: 2}, {name: B}, {name: C}, {name: D, copies: 2}]
flows:
  - {name: peek, steps: [{step: 1, kind: say, effects: [{set: seen, to: top(pack)}]}]}
  - {name: draw, steps: [{step: 1, kind: draw, deck: pack, rows: [{effects: [{set: seen, to: card}]}]}]}
  - {name: burn, steps: [{step: 1, kind: draw, deck: pack, to: aside}]}
  - {name: bury, steps: [{step: 1, kind: say, effects: [{move card: top(pack), put: bottom}]}]}
  - {name: shuffle, steps: [{step: 1, kind: say, effects: [{shuffle: pack}]}]}
  - {name: gather, steps: [{step: 1, kind: say, effects: [{shuffle: pack, with: discard}]}]}
  - {name: rebuild, steps: [{step: 1, kind: say, effects: [{rebuild: pack}]}]}
  - {name: read, steps: [{step: 1, kind: check, rows: [{when: top(pack).slot + top(pack).arrow = 0}]}]}
  - name: top
    parameters: [{name: which, type: pack}]
    steps: [{step: 1, kind: say, effects: [{move card: which, put: top}]}]
  - name: bottom
    parameters: [{name: which, type: pack}]
    steps: [{step: 1, kind: say, effects: [{move card: which, put: bottom}]}]
  - name: anywhere
    parameters: [{name: which, type: pack}]
    steps: [{step: 1, kind: say, effects: [{move card: which}]}]
)";

/// A real pack, each of whose cards has a definite place whether or not anyone knows it.
class RealPack {
public:
    explicit RealPack(std::uint64_t seed) : m_random(seed, 1) { rebuild(); }

    struct Card {
        engine::Value index = 0;
        bool isKnown = false;
    };

    QList<Card> deck; ///< From the top.
    QList<engine::Value> discards;

    void shuffle()
    {
        for (qsizetype left = deck.size(); left > 0; --left) {
            deck.swapItemsAt(left - 1, m_random.below(left));
            deck[left - 1].isKnown = false;
        }
    }
    void gather()
    {
        while (!discards.isEmpty())
            deck.append(Card{.index = discards.takeLast()});
        shuffle();
    }
    void rebuild()
    {
        deck.clear();
        discards = {0, 0, 1, 2, 3, 3};
        gather();
    }
    /// What a request for the top card should offer. Nothing if there should be no request.
    std::vector<engine::WeightedAnswer> options() const
    {
        std::map<engine::Value, engine::Value> copies;
        for (const Card& card : deck) {
            if (!card.isKnown && !deck.first().isKnown)
                ++copies[card.index];
        }
        std::vector<engine::WeightedAnswer> result;
        result.reserve(copies.size());
        for (const auto& [card, count] : copies)
            result.push_back({card, count});
        return result;
    }

private:
    dice::Generator m_random;
};

QString cardName(engine::Value card)
{
    return {QChar(u'A' + static_cast<int>(card))};
}

} // namespace

class PilesTest : public QObject {
    Q_OBJECT

private:
    static void look(ReloadingPlay& play, RealPack& pack, const QString& flow)
    {
        if (pack.deck.isEmpty())
            pack.gather();
        std::vector<engine::WeightedAnswer> offered;
        play.answerer = [&](const engine::Request& request) {
            offered = request.options;
            return pack.deck.first().index;
        };
        play.run(flow);
        QVERIFY(offered == pack.options());
        pack.deck.first().isKnown = true;
        if (flow == "bury")
            pack.deck.append(pack.deck.takeFirst());
        else
            QCOMPARE(play.value("seen"), cardName(pack.deck.first().index));
        if (flow == "draw")
            pack.discards << pack.deck.takeFirst().index;
    }

    static void putBack(ReloadingPlay& play, RealPack& pack, const QString& flow)
    {
        const engine::Value card = pack.discards.takeFirst();
        play.run(flow, {cardName(card)});
        pack.deck.insert(flow == "top" ? 0 : pack.deck.size(), {card, true});
        if (flow == "anywhere")
            pack.shuffle();
    }

private slots:
    void aDeckBehavesLikeARealListOfCards()
    {
        const Design design = designFromText(rival);
        const QStringList flows{"draw",   "draw",     "draw",    "draw",   "draw",   "peek",
                                "peek",   "bury",     "bury",    "top",    "top",    "bottom",
                                "bottom", "anywhere", "shuffle", "gather", "rebuild"};
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            dice::Generator random(seed);
            RealPack pack(seed);
            ReloadingPlay play(design);
            for (int move = 0; move < 80 && !QTest::currentTestFailed(); ++move) {
                const QString& flow = flows[random.below(flows.size())];
                if (flow == "draw" || ((flow == "peek" || flow == "bury") && !pack.deck.isEmpty())) {
                    look(play, pack, flow);
                } else if ((flow == "top" || flow == "bottom" || flow == "anywhere") &&
                           !pack.discards.isEmpty()) {
                    putBack(play, pack, flow);
                } else if (flow == "shuffle" || flow == "gather" || flow == "rebuild") {
                    play.run(flow);
                    flow == "shuffle" ? pack.shuffle() : flow == "gather" ? pack.gather() : pack.rebuild();
                }
                QCOMPARE(play.value("cards(pack)").toInt(), pack.deck.size());
                QCOMPARE(play.value("cards(pack, discard)").toInt(), pack.discards.size());
            }
            QCOMPARE(play.mistakes, QStringList());
        }
    }

    void lookingAtAnEmptyDeckPausesOnlyThatTrail()
    {
        ReloadingPlay play(designFromText(rival));
        for (int card = 0; card < 6; ++card)
            play.run("draw");
        play.run("peek");
        play.run("gather");
        QCOMPARE(play.mistakes.size(), 1);
        QVERIFY(
            play.mistakes.first().endsWith("Pack has no cards left, so there is no top card to look at."));
        QCOMPARE(play.value("cards(pack)"), "6");
    }

    void notesSayWhereOnlyTheBackMayBeShown()
    {
        ScriptedPlay play(designFromText(rival));
        for (const auto* flow : {"read", "burn", "draw", "bury"}) {
            play.start(flow);
            play.playUnattended(1, 0);
        }
        QStringList told;
        for (const engine::Note& note : play.notes) {
            using enum SiteInfo::Kind;
            if (const SiteInfo& site = play.compiled().site(note.site);
                site.kind == Read || site.kind == Found || site.kind == CardMoved)
                told << (site.faceDown ? "down " : "up ") + site.source;
        }
        QCOMPARE(told,
                 QStringList({"down top(pack).slot", "up top(pack).arrow", "down ", "up ", "down draw"}));
    }

    void theTopCardOutlivesAnEdit()
    {
        ReloadingPlay play(designFromText(rival));
        play.answerer = [](const engine::Request& request) { return request.options.back().answer; };
        play.run("peek");
        Design edited = play.position().design();
        std::ranges::reverse(edited.decks.first().cards);
        QCOMPARE(play.adopt(edited), QStringList());
        play.run("draw");
        QCOMPARE(play.value("seen"), "D");
    }
};

CLOCKMAKER_TEST(PilesTest)
#include "piles_test.moc"
