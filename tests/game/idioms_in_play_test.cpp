// What the player is told and asked in each idiom, and that a game survives being left in the middle of one.

#include "core/formats/text_form/examples.h"
#include "core/game/offers.h"
#include "core/game/report/example_capture.h"
#include "core/game/report/put_back.h"
#include "core/game/shown_values.h"
#include "core/game/snapshot/soundness.h"
#include "tests/support/game_play.h"
#include "tests/support/random_routine.h"
#include "tests/support/results.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

class IdiomsInPlayTest : public QObject {
    Q_OBJECT

    static game::Game playing(const QString& steps, const QString& more = {})
    {
        return gameOf(designFromText("opening: main\n"
                                     "variables: [{name: level, value: 3}, {name: plot, hidden: yes}]\n"
                                     "sheets: [{name: men, ordered: yes, columns: [{name: hits}], "
                                     "records: [{name: Arn}, {name: Bo}]}]\n" +
                                     more +
                                     "flows:\n"
                                     "  - {name: alarm, steps: [{step: 1, text: Ring., end: yes}]}\n"
                                     "  - {name: main, steps: [" +
                                     steps + "]}\n"));
    }
    static QString told(const game::Game& game) { return wordsOf(game.narrator().story()); }
    static QStringList labels(const game::Game& game)
    {
        QStringList offered;
        for (const game::Prompt::Option& option : game.prompt().options)
            offered << option.label;
        return offered;
    }

    static bool move(game::Game& game)
    {
        return !(game.position().request.wantsAnswer()
                     ? game.play(game.assumedAnswer(game::Answer::Giver::Program))
                     : game.play(game::NextTurn{{}, true}));
    }

    /// At every move, the game is reopened, rewound and moved to an edited design, and must go on the same.
    static void leaveAtEveryMove(const Design& design, std::uint64_t seed, int moves)
    {
        Design edited = design;
        edited.title += "!";
        const auto revised = compile(edited);
        game::Game game = gameOf(design, seed);
        for (int count = 0; count < moves; ++count) {
            const game::Game before = game;
            game::Game adopting = game;
            if (!move(game))
                return;
            QCOMPARE(adopting.strandedBy(revised), QStringList{});
            QCOMPARE(errorOf(adopting.adopt(revised)), "");
            QVERIFY(move(adopting));
            QVERIFY(adopting.position().state() == game.position().state());

            game::Game rewound = game;
            rewound.goTo(before.record().head);
            QVERIFY(rewound.position().state() == before.position().state());
            QCOMPARE(rewound.prompt().question, before.prompt().question);
            if (count % 8 == 0)
                QVERIFY(game::Game::open(adopting.record())->position().state() == game.position().state());

            for (const game::Trail& trail : game::trailsOf(game.position()).mid(0, 2)) {
                game::Game closing = game;
                QCOMPARE(errorOf(closing.play(game::CloseTrail{trail.id})), "");
                QVERIFY(game::isSound(closing.position()));
            }
        }
    }

private slots:
    void aPassSaysWhoseItIs()
    {
        game::Game game = playing("{step: 1, title: Volley, kind: each, among: men, do: 2, end: yes},"
                                  "{step: 2, kind: roll, dice: d6, rows: [{faces: 1-5, label: Miss}, "
                                  "{faces: 6, label: Jam, roll again: yes}], end: yes}");
        QCOMPARE(game::trailsOf(game.position()).first().passFor, "Arn");
        QCOMPARE(say(game, {"6", "2"}), "");
        QCOMPARE(game.narrator().story().last().subject, "Bo");
        QVERIFY2(told(game).contains("Rolled again (Jam)\nRolled 2"), qPrintable(told(game)));
        QVERIFY(game.narrator().story().last().loopPlace.startsWith("Bo, 2 of "));
    }

    void diceForEachRecordSayWhoseTheyAre()
    {
        game::Game game = playing("{step: 1, effects: [{set: hits, to: d6, for each: men}], end: yes}");
        QCOMPARE(diceCallOf(game).call, "Arn: D6 for the number of hits");
        QCOMPARE(say(game, {"4"}), "");
        QCOMPARE(diceCallOf(game).call, "Bo: D6 for the number of hits");
        QVERIFY(told(game).contains("Arn: Rolled 4"));
    }

    void aLocalIsToldOnlyAmongTheReasons()
    {
        const game::Game game =
            gameOf(designFromText("variables: [{name: level}]\nflows: [{name: main, locals: [{name: hits, "
                                  "value: 3}], steps: [{step: 1, "
                                  "effects: [{add: -1, to: hits}, {add: 1, to: level}], end: yes}]}]"));
        QCOMPARE(game.narrator().story().last().summary(), "Level 0 → 1");
        QVERIFY(told(game).contains("Hits 3 → 2"));
    }

    void aPhasesConditionIsToldWithThatPhase()
    {
        game::Game game = gameOf(exampleDesign("oracle"));
        while (game.position().turn() < 2)
            QVERIFY(move(game));
        const game::Story story = game.narrator().story();
        const auto titled = [&story](const QString& title) {
            return *std::ranges::find(story, title, &game::Passage::title);
        };
        QVERIFY(titled("The opening question").lastEntry < game.lastMove());
        QCOMPARE(titled("The last scene ends").why.size(), 1);
    }

    void aSummarySaysWhoseEachChangeIs()
    {
        const game::Game game =
            playing("{step: 1, kind: each, among: men, as: man, where: man = Arn, do: 2, end: yes},"
                    "{step: 2, effects: [{add: 1, to: Bo.hits}, {add: 2, to: man.hits}], end: yes}");
        QCOMPARE(game.narrator().story().last().summary(), "Bo: Hits 0 → 1 · Arn: Hits 0 → 2");
    }

    void aFailedChanceIsTold()
    {
        game::Game game = playing("{step: 1, kind: check, rows: [{label: At war, percent: 60, else: 2}, "
                                  "{label: Other}], end: yes}, {step: 2, text: Wait., end: yes}");
        QCOMPARE(diceCallOf(game).call, "D100, 60 or less for “At war”");
        QCOMPARE(say(game, {"90"}), "");
        QCOMPARE(game.narrator().story().first().result, "At war, but the chance fails");
    }

    void aPendingChangeLandsAtTheEndOfTheTurnAndFiresATrigger()
    {
        game::Game game = playing("{step: 1, effects: [{set: level, to: 6, later: yes}, "
                                  "{set: plot, to: 77, later: yes}], end: yes}",
                                  "triggers: [{name: war, when: level = 6, flow: alarm}]\n");
        const game::Position before = game.position();
        QCOMPARE(game::shownValue(before, before.symbols().globals.first()), "3 → 6");
        QVERIFY(told(game).contains("Level 3 → 6 (pending)"));
        QCOMPARE(errorOf(game.play(game::NextTurn{})), "");
        QVERIFY2(told(game).contains("take effect.\nLevel 3 → 6\n"), qPrintable(told(game)));
        QVERIFY2(told(game).contains("War\nTriggered: The level is 6."), qPrintable(told(game)));
        QVERIFY(!told(game).contains("77"));
        QCOMPARE(game::whatToPutBack(game.position(), before).last(),
                 "Level is 3, with a change to 6 pending");
    }

    void aCardSetAsideIsNotGivenAway()
    {
        game::Game game = gameOf(exampleDesign("card-rival"));
        QCOMPARE(labels(game), QStringList{});
        QCOMPARE(errorOf(game.play(game::answerWith(game.position(), 0))), "");
        QVERIFY(!told(game).contains("Hare"));
        QCOMPARE(labels(game).size(), 12);

        // The player's own deck may have that very card on top.
        QCOMPARE(say(game, {"Hare"}), "");
        QCOMPARE(valueIn(game, "cards(orders)"), "10");
        QCOMPARE(labels(game), (QStringList{"Manner: boldly", "Manner: steadily", "Manner: warily"}));
        QCOMPARE(say(game, {"2"}), "");
        QVERIFY(told(game).contains("Steadily"));
        QCOMPARE(game.prompt().action, "Draw a card");
        QCOMPARE(say(game, {"Magpie"}), "");
        QVERIFY(game::isSound(game.position()));
        QVERIFY(game::Game::open(game.record())->position().state() == game.position().state());
    }

    void aWorkedExampleKeepsOrdersAndPendingChanges()
    {
        game::Game game = gameOf(exampleDesign("card-rival"));
        while (game.position().turn() < 3)
            QVERIFY(move(game));
        const game::Story story = game.narrator().story();
        const auto second = std::ranges::find_if(story, [](const game::Passage& passage) {
            return passage.turn == 2 && passage.title == "Which deed?";
        });
        QCOMPARE(errorOf(game::captureExample(game, *second, game::StretchEnd::WithTheRun)), "");

        game = playing("{step: 1, effects: [{add: 2, to: level, later: yes}, {run: alarm}], end: yes}");
        const Result<WorkedExample> example =
            game::captureExample(game, game.narrator().story().last(), game::StretchEnd::WithTheRun);
        QCOMPARE(errorOf(example), "");
        QVERIFY((example->given == QList{Effect{AddAmount{{"2"}, {"level"}, true}}}));
    }

    void everyExampleCanBeLeftAtAnyMove()
    {
        for (const QString& name : exampleNames()) {
            leaveAtEveryMove(exampleDesign(name), 5, 16);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(name));
        }
    }

    void randomRoutinesCanBeLeftAtAnyMove()
    {
        for (std::uint64_t seed = 1; seed <= 25; ++seed) {
            const QString text = randomRoutine(seed).text + "\nopening: main\n";
            leaveAtEveryMove(designFromText(text), seed, 16);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(text));
        }
    }
};

CLOCKMAKER_TEST(IdiomsInPlayTest)
#include "idioms_in_play_test.moc"
