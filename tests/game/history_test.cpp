#include "core/game/autoplay.h"
#include "core/game/journal/entry_json.h"
#include "core/game/report/put_back.h"
#include "core/game/snapshot/snapshot.h"
#include "core/storage/project_file.h"
#include "tests/support/game_play.h"
#include "tests/support/results.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <QTemporaryDir>

using namespace clockmaker;
using namespace clockmaker::testing;

class HistoryTest : public QObject {
    Q_OBJECT

    static bool stepOn(game::Game& game)
    {
        return !game::Autoplay(game::Autoplay::Reach::Step, {.all = true}).advance(game);
    }

private slots:
    void savingAndReopeningAfterEveryAnswerChangesNothing_data()
    {
        QTest::addColumn<QString>("example");
        for (const char* name :
             {"paragraph-battle", "fort-defence", "frontier-patrol", "air-defence", "first-steps"})
            QTest::newRow(name) << name;
    }
    void savingAndReopeningAfterEveryAnswerChangesNothing()
    {
        QFETCH(QString, example);
        const Design design = exampleDesign(example);
        const QTemporaryDir folder;
        const QString path = folder.filePath("game.clockmaker");
        game::Game unbroken = gameOf(design, qHash(example, 0) % 1000);
        game::Game reopened = unbroken;
        QCOMPARE(errorOf(ProjectFile::create(path, {DesignWrite{difference({}, design), design.lastId},
                                                    writeOfGame({1}, reopened.record())})),
                 "");
        const auto file = ProjectFile::open(path, ProjectFile::Access::Write);
        QVERIFY(file);
        for (int answers = 0; answers < 20 && stepOn(unbroken); ++answers) {
            const qsizetype stored = reopened.record().entries.size();
            QVERIFY(stepOn(reopened));
            QCOMPARE(errorOf((*file)->write({writeOfGame({1}, reopened.record(), 1, stored)})), "");
            const Result<game::Game> opened = game::Game::open(*(*file)->game({1}));
            QCOMPARE(errorOf(opened), "");
            reopened = *opened;
            QVERIFY(reopened.record() == unbroken.record());
            QVERIFY(reopened.position().state() == unbroken.position().state());
            QCOMPARE(reopened.position().trailNames, unbroken.position().trailNames);
            QCOMPARE(wordsOf(reopened.narrator().story()), wordsOf(unbroken.narrator().story()));
        }
    }

    void aSnapshotOfAnyMomentGivesItBack_data() { savingAndReopeningAfterEveryAnswerChangesNothing_data(); }
    void aSnapshotOfAnyMomentGivesItBack()
    {
        QFETCH(QString, example);
        game::Game game = gameOf(exampleDesign(example), 5);
        // Another text makes it another program, so that everything has to be found again by id.
        Design edited = game.compiled().design;
        edited.variables << Variable{
            {edited.newId<ItemId>(), "remark"}, {ValueType::Kind::Text, {}}, {"new"}};
        const auto recompiled = compile(edited);
        for (int answers = 0; answers < 150 && stepOn(game); ++answers) {
            const auto snapshot = game::Snapshot::read(game::takeSnapshot(game.position()));
            QVERIFY(snapshot->restore(game.position().compiled, 0).position.state() ==
                    game.position().state());
            game::Restored moved = snapshot->restore(recompiled, 1);
            QCOMPARE(moved.stranded, QStringList());
            QCOMPARE(moved.position.machine.run().kind, game.position().request.kind);
            QCOMPARE(moved.position.state().cards, game.position().state().cards);
        }
    }

    void rewindingAnywhereGivesThePositionOfThatMoment()
    {
        game::Game game = gameOf(exampleDesign("fort-defence"));
        QList<std::pair<game::EntryId, engine::State>> moments;
        for (int answers = 0; answers < 600 && stepOn(game); ++answers) {
            if (answers % 67 == 0)
                moments.prepend({game.record().head, game.position().state()});
        }
        for (const auto& [moment, state] : moments) {
            game.goTo(moment);
            QVERIFY(game.position().state() == state);
        }
    }

    void diceRepeatAfterARewindUntilFreshOnesAreAskedFor()
    {
        game::Game game =
            gameOf(designFromText("flows: [{name: main, steps: [{step: 1, text: '{d1000000}', go: 1}]}]"));
        const game::EntryId start = game.record().head;
        const game::Answer first = game.assumedAnswer();
        QVERIFY(!game.play(first));
        QVERIFY(game.assumedAnswer() != first);
        game.goTo(start);
        QVERIFY(!game.play(game::PlayerNote{"Again"}));
        QVERIFY(game.assumedAnswer() == first);
        QVERIFY(!game.play(game::FreshDice{9}));
        QVERIFY(game.assumedAnswer() != first);
    }

    void theAbandonedFutureStaysAsABranch()
    {
        game::Game game = gameOf(exampleDesign("paragraph-battle"));
        QCOMPARE(say(game, {"1", "10", "2", "3"}), "");
        const game::Position ahead = game.position();
        const game::EntryId future = game.record().head;
        game.goTo(game.momentBefore(game.lastGesture()));
        QCOMPARE(game::whatToPutBack(ahead, game.position()), QStringList{"Enemy reserve 1 → 2"});
        QCOMPARE(game.nextMoment(), future);
        QCOMPARE(say(game, {"6"}), "");
        QCOMPARE(game.otherBranches(), QList{future});
        game.goTo(future);
        QVERIFY(game.position().state() == ahead.state());
    }

    void aJournalThatNoLongerMatchesFallsBackOnItsSnapshots()
    {
        game::Game game = gameOf(exampleDesign("paragraph-battle"));
        QCOMPARE(say(game, {"1", "5"}), "");
        QVERIFY(!game.play(game::NextTurn{}));
        QVERIFY(!game.play(game::PlayerNote{"Dusk"}));
        game::GameRecord record = game.record();
        record.entries[1].body = game::writeEntry({game::Answer{.kind = engine::Request::Kind::Card}});
        const Result<game::Game> mended = game::Game::open(record);
        QCOMPARE(mended->lostEntries(), 0);
        QVERIFY(mended->position().state() == game.position().state());

        record.entries.last().body = R"({"is": "prophecy"})";
        const Result<game::Game> cut = game::Game::open(record);
        QCOMPARE(cut->lostEntries(), 1);
        QCOMPARE(cut->record().entries, record.entries);

        record.entries[2].parent = {4};
        QVERIFY(errorOf(game::Game::open(record)).contains("damaged"));
    }

    void everyDeedIsReadAsItWasWritten()
    {
        const engine::TrailId trail{3};
        const game::Start start{{1}, 0, {{"die", {"8"}}}, {2}, {3}};
        const QList<game::Amendment> amendments{game::SetTo{{1}, {"“x”"}, {2}, 0},
                                                game::NewRecord{{2}, "Arn"}, game::RenameRecord{{2}, 1, "Bo"},
                                                game::DropRecord{{2}, 4}, game::ShiftCard{{5}, 1, 1, 0}};
        const game::Answer answer{
            engine::Request::Kind::Pick, {{1}, {2}, {3}, {4}}, engine::none, "é", {0, -1},
            game::Answer::Giver::Secret};
        for (const game::GameOperation& operation : QList<game::GameOperation>{
                 game::Begin{amendments, start}, answer, game::NextTurn{{7}, true},
                 game::ReportEvent{trail, {8}}, start, game::CloseTrail{trail},
                 game::MergeTrails{trail, engine::TrailId{1}}, game::RenameTrail{trail, "Left"},
                 game::SwitchTrail{trail}, game::Correction{amendments}, game::ResumeTrail{trail, {1}, {2}},
                 game::PlayerNote{"a\nb"}, game::FreshDice{4'000'000'000}, game::Adoption{2}, game::End{}})
            QVERIFY(game::readEntry(game::writeEntry({operation, true})) == (game::Entry{operation, true}));
        QCOMPARE(game::writeEntry({game::Answer{.place = {{1}, {2}}, .value = 8, .dice = {3, 5}}}),
                 R"({"dice":[3,5],"flow":1,"is":"answer","step":2,"value":8})");
    }

    void pastTurnsKeepTheirStateTheirStoryAndTheirNames()
    {
        game::Game game = gameOf(designFromText("variables: [{name: grain}]\n"
                                                "clocks: [{name: season, calendar: {periods: [Spring, "
                                                "Autumn], first year: 1704}, phases: [{flow: reap}]}]\n"
                                                "flows: [{name: reap, steps: [{step: 1, text: 'Harvest "
                                                "{turn}.', effects: [{add: 10, to: grain}], end: yes}]}]"));
        for (int turn = 2; turn <= 4; ++turn)
            QVERIFY(!game.play(game::NextTurn{}));
        QCOMPARE(game.positionBefore(game.turnEnds()[1]).state().globals.front(), 20);
        const QList<game::EntryId> ends = game.turnEnds();
        const QString third = wordsOf(game.story(ends[1], game.record().entry(ends[2]).parent));
        QVERIFY2(third.startsWith("Spring 1705") && third.contains("Harvest 3.") &&
                     third.count("Harvest") == 1,
                 qPrintable(third));
    }
};

CLOCKMAKER_TEST(HistoryTest)
#include "history_test.moc"
