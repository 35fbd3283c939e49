// A player who draws from a real deck, and the cards that he may not see.

#include "core/game/face_down.h"
#include "core/game/report/put_back.h"
#include "core/game/shown_values.h"
#include "core/game/snapshot/snapshot.h"
#include "tests/support/game_play.h"
#include "tests/support/results.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

class OwnCardsTest : public QObject {
    Q_OBJECT

    /// Step 1 reads the back of the top card. Step 2 has `between`, and step 3 draws.
    static game::Game afterBack(const QString& between, std::uint64_t seed = 1)
    {
        return playing("{step: 1, kind: check, rows: [{when: top(loot).colour = red}, {label: Blue}], go: 2},"
                       "{step: 2, " +
                           between + ", go: 3}, {step: 3, kind: draw, deck: loot, end: yes}",
                       seed);
    }
    static game::Game playing(const QString& steps, std::uint64_t seed = 1)
    {
        return gameOf(
            designFromText(
                "lists: [{name: colours, names: [red, blue]}]\n"
                "variables: [{name: gold}, {name: omen, type: loot}]\n"
                "decks: [{name: loot, columns: [{name: worth}, {name: colour, type: colours, back: yes}],\n"
                "  piles: [draw, discard, aside], face down: [aside], cards: [{name: Ruby, worth: 71, "
                "colour: red},\n"
                "  {name: Rust, worth: 72, colour: red}, {name: Opal, worth: 73, colour: blue}]}]\n"
                "flows: [{name: main, locals: [{name: next, type: loot}], steps: [" +
                steps + "]}]"),
            seed);
    }
    static QString offers(const game::Game& game)
    {
        QStringList labels;
        for (const game::Prompt::Option& option : game.prompt().options)
            labels << option.label;
        return labels.join(", ");
    }

private slots:
    void whatIsOfferedAfterABack_data()
    {
        QTest::addColumn<QString>("between");
        QTest::addColumn<QString>("offered");
        QTest::newRow("nothing") << "text: Wait" << "Ruby, Rust";
        QTest::newRow("another look") << "text: '{top(loot).colour}'" << "Ruby, Rust";
        QTest::newRow("a look through a local")
            << "effects: [{set: next, to: top(loot)}, {add: 1, to: gold, when: next.colour = red}]"
            << "Ruby, Rust";
        QTest::newRow("a shuffle") << "effects: [{shuffle: loot}]" << "Ruby, Rust, Opal";
        QTest::newRow("a rebuild") << "effects: [{rebuild: loot}]" << "Ruby, Rust, Opal";
        QTest::newRow("set aside") << "effects: [{move card: top(loot), to: aside}]" << "Ruby, Rust, Opal";
    }
    void whatIsOfferedAfterABack()
    {
        QFETCH(const QString, between);
        QFETCH(const QString, offered);
        game::Game game = afterBack(between);
        QCOMPARE(game.prompt().question, "Do not turn the top card over. What is on its back?");
        QCOMPARE(say(game, {"Colour: red"}), "");
        QCOMPARE(game.prompt().action, "Draw a card");
        QCOMPARE(offers(game), offered);
        const game::Position& position = game.position();
        QVERIFY(game::Snapshot::read(game::takeSnapshot(position))
                    ->restore(position.compiled, 0)
                    .position.state() == position.state());
        QCOMPARE(say(game, {"Rust"}), "");
        QVERIFY(game.position().state().stacked.empty());
    }

    void aCardWithAnotherBackIsNeverDrawn()
    {
        for (std::uint64_t seed = 1; seed <= 12; ++seed) {
            game::Game game = afterBack("text: Wait", seed);
            QCOMPARE(say(game, {"Colour: blue"}), "");
            QCOMPARE(errorOf(game.play(game::answerWith(game.position(), 0))),
                     "That card does not have the back that you saw.");
            QCOMPARE(game.assumedAnswer().value, 2);
        }
    }

    void aRuleThatReadsTheFaceAsksForTheCard_data()
    {
        QTest::addColumn<QString>("effects");
        QTest::newRow("directly") << "{set: gold, to: top(loot).worth}";
        QTest::newRow("through a local") << "{set: next, to: top(loot)}, {set: gold, to: next.worth}";
        QTest::newRow("through a variable") << "{set: omen, to: top(loot)}, {set: gold, to: omen.worth}";
    }
    void aRuleThatReadsTheFaceAsksForTheCard()
    {
        QFETCH(const QString, effects);
        game::Game game = afterBack("effects: [" + effects + ']');
        QCOMPARE(say(game, {"Colour: red"}), "");
        QCOMPARE(game.prompt().question, "Look at the face of the top card. Which card is it?");
        QCOMPARE(offers(game), "Ruby, Rust");
        QCOMPARE(say(game, {"Rust"}), "");
        QCOMPARE(valueIn(game, "gold"), "72");
        QCOMPARE(valueIn(game, "cards(loot)"), "2");
    }

    void aVariableDoesNotGiveAwayAnUnseenCard_data()
    {
        QTest::addColumn<QString>("step");
        QTest::newRow("the top card") << "effects: [{set: omen, to: top(loot)}]";
        QTest::newRow("later") << "effects: [{set: omen, to: top(loot), later: yes}, land]";
        QTest::newRow("by way of a local") << "effects: [{set: next, to: top(loot)}, {set: omen, to: next}]";
        QTest::newRow("a row's value") << "kind: check, gives: omen, rows: [{value: top(loot)}]";
        QTest::newRow("a card set aside")
            << "kind: draw, deck: loot, to: aside, as: dealt, rows: [{effects: [{set: omen, to: dealt}]}]";
    }
    void aVariableDoesNotGiveAwayAnUnseenCard()
    {
        QFETCH(const QString, step);
        game::Game game = playing("{step: 1, " + step +
                                  ", go: 2}, "
                                  "{step: 2, kind: check, rows: [{when: omen.worth > gold}], end: yes}");
        const game::Position before = game.position();
        QCOMPARE(errorOf(game.play(game::Answer{.kind = before.request.kind,
                                                .place = before.requestSite().place,
                                                .value = 2,
                                                .giver = game::Answer::Giver::Generator})),
                 "");
        QCOMPARE(valueIn(game, "omen"), "Opal");
        QCOMPARE(game::shownValue(game.position(), before.symbols().globals.last()),
                 "A face-down card (Colour: blue)");
        QVERIFY(game::isUnseen(game.position(), before.symbols().globals.last()));
        const QString told = wordsOf(game.narrator().story());
        QVERIFY2(!told.contains("Opal") && !told.contains("73"), qPrintable(told));
    }

    /// Whichever card the program sets aside, the player can draw the rest, and the bottom card comes last.
    void aCardThatTurnsUpLeavesTheRestOfThePileInOrder()
    {
        const Design design = designFromText(R"(
variables: [{name: seen}]
decks:
  - name: deck
    piles: [draw, discard, aside]
    face down: [aside]
    columns: [{name: pips}]
    cards: [{name: A, copies: 2}, {name: B}, {name: C}]
flows:
  - name: main
    steps:
      - {step: 1, kind: draw, deck: deck, as: first, rows: [{effects: [{move card: first, put: bottom}]}], go: 2}
      - {step: 2, kind: draw, deck: deck, to: aside, go: 3}
      - {step: 3, effects: [{set: seen, to: top(deck).pips}], go: 4}
      - {step: 4, kind: draw, deck: deck, go: 5}
      - {step: 5, kind: draw, deck: deck, go: 6}
      - {step: 6, kind: draw, deck: deck, rows: [{text: "{card} came last."}], end: yes})");
        for (engine::Value aside = 0; aside < 3; ++aside) {
            for (const auto& [second, third] : {std::pair("A", "B"), {"B", "C"}, {"C", "A"}}) {
                game::Game game = gameOf(design);
                QCOMPARE(say(game, {"A"}), "");
                game::Answer unseen = game::answerWith(game.position(), aside);
                unseen.giver = game::Answer::Giver::Generator;
                QCOMPARE(errorOf(game.play(unseen)), "");
                QCOMPARE(say(game, {second, third}), "");
                QVERIFY(wordsOf(game.narrator().story()).contains("A came last."));
            }
        }
    }

    void aCardThatGoesBackSaysWhere()
    {
        for (const auto& [position, told] : {std::pair(", put: top", "Opal put on top of the draw pile"),
                                             {", put: bottom", "Opal put at the bottom of the draw pile"},
                                             {"", "Opal shuffled into the draw pile"}}) {
            game::Game game =
                playing("{step: 1, kind: draw, deck: loot, as: found, rows: [{effects: [{move card: found" +
                        QString(position) + "}]}], end: yes}");
            QCOMPARE(say(game, {"Opal"}), "");
            QVERIFY2(wordsOf(game.narrator().story()).contains(told),
                     qPrintable(wordsOf(game.narrator().story())));
        }
        game::Game game = playing("{step: 1, kind: draw, deck: loot, end: yes}");
        const game::Position before = game.position();
        QCOMPARE(say(game, {"Opal"}), "");
        QCOMPARE(game::whatToPutBack(game.position(), before),
                 QStringList{"Return 1 × Opal to the top of the draw pile of Loot"});
    }
};

CLOCKMAKER_TEST(OwnCardsTest)
#include "own_cards_test.moc"
