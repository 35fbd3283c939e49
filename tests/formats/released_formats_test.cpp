#include "core/compile/compiler.h"
#include "core/formats/text_form/text_form.h"
#include "core/game/game.h"
#include "core/game/snapshot/snapshot.h"
#include "core/game/snapshot/soundness.h"
#include "core/storage/backups.h"
#include "core/storage/project_file.h"
#include "tests/support/game_play.h"
#include "tests/support/results.h"
#include "tests/support/test_registry.h"

#include <QTemporaryDir>

using namespace clockmaker;
using namespace clockmaker::testing;

/// Each fixture is a project with one game, beside the text of its design.
class ReleasedFormatsTest : public QObject {
    Q_OBJECT

    static QString volleys() { return CLOCKMAKER_SOURCE_DIR "/tests/formats/version-1/volleys.clockmaker"; }

private slots:
    void openWhole_data()
    {
        QTest::addColumn<QString>("fixture");
        QTest::addColumn<int>("flows");
        QTest::addColumn<int>("entries");
        QTest::newRow("1: battle") << "version-1/paragraph-battle" << 4 << 16;
        QTest::newRow("1: fort") << "version-1/fort-defence" << 19 << 266;
        QTest::newRow("1: a loop that asked once") << "version-1/volleys" << 1 << 283;
        QTest::newRow("1: exploding dice") << "version-1/exploding" << 1 << 71;
    }

    void openWhole()
    {
        QFETCH(QString, fixture);
        QFETCH(int, flows);
        QFETCH(int, entries);
        const QString stem = CLOCKMAKER_SOURCE_DIR "/tests/formats/" + fixture;
        const Result<Design> text = readDesignFile(stem + ".yaml");
        QCOMPARE(errorOf(text), "");
        QCOMPARE(text->flows.size(), flows);

        // A copy, since opening it may migrate it.
        const QTemporaryDir folder;
        const QString path = folder.filePath("copy.clockmaker");
        QVERIFY(QFile::copy(stem + projectSuffix, path));
        const auto project = ProjectFile::open(path, ProjectFile::Access::Write);
        QCOMPARE(errorOf(project), "");
        const auto overview = (*project)->overview();
        QCOMPARE(errorOf(overview), "");
        QCOMPARE(writeDesign(overview->design), writeDesign(*text));

        const auto record = (*project)->game(overview->games.value(0).id);
        QCOMPARE(errorOf(record), "");
        const auto played = game::Game::open(*record);
        QCOMPARE(errorOf(played), "");
        QCOMPARE(played->lostEntries(), 0);
        QCOMPARE(played->line().size(), entries);

        // Opening would hide a refused snapshot, by replaying past it.
        for (const auto& entry : record->entries) {
            if (entry.snapshot.isEmpty())
                continue;
            const auto snapshot = game::Snapshot::read(entry.snapshot);
            QVERIFY(snapshot);
            const auto compiled = compile(record->revisions.at(snapshot->revision()));
            QVERIFY(game::isSound(snapshot->restore(compiled, snapshot->revision()).position));
        }
    }

    void anOlderFileIsConvertedWheneverItIsFirstWritten()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("volleys.clockmaker");
        QVERIFY(QFile::copy(volleys(), path) && QFile::setPermissions(path, QFile::ReadOwner));
        const auto project = ProjectFile::open(path, ProjectFile::Access::Write);
        QCOMPARE(errorOf(project), "");
        QVERIFY(errorOf((*project)->write({})).contains("read-only"));
        QCOMPARE(readProjectHeader(path).version, 1);
        QVERIFY(QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner));
        QCOMPARE(errorOf((*project)->write({})), "");
        QCOMPARE(readProjectHeader(path).version, projectMigrations().size());
    }

    void anOlderCopySwappedInIsConvertedToo()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("volleys.clockmaker");
        QVERIFY(QFile::copy(volleys(), path));
        const auto project = ProjectFile::open(path, ProjectFile::Access::Write);
        QVERIFY(QFile::remove(path) && QFile::copy(volleys(), path));
        QCOMPARE(errorOf((*project)->write({})), "");
        QCOMPARE(readProjectHeader(path).version, projectMigrations().size());
    }

    void replacingAnOlderProjectKeepsABackupInItsFormat()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("volleys.clockmaker");
        QVERIFY(QFile::copy(volleys(), path));
        QCOMPARE(errorOf(ProjectFile::create(path, {})), "");
        const Backup backup = listBackups(path).value(0);
        QCOMPARE(backup.reason, Backup::Reason::Migration);
        QCOMPARE(readProjectHeader(backup.path).version, 1);
    }

    void aLoopThatAskedOnceStandsWhereItWasLeft()
    {
        const auto project = ProjectFile::open(volleys(), ProjectFile::Access::Read);
        QCOMPARE(errorOf(project), "");
        game::Game played = *game::Game::open(*(*project)->game((*project)->overview()->games.first().id));
        QCOMPARE(valueIn(played, "hits"), "86");
        QCOMPARE(played.story(played.line().first(), played.line().last()).last().lastEntry,
                 played.record().head);

        // Rewinding replays it as it was played, and playing on asks for each unit.
        played.goTo(played.line().at(9));
        QCOMPARE(played.line().size(), 10);
        int questions = 0;
        for (int move = 0; move < 12; ++move) {
            questions += played.prompt().kind == game::Prompt::Kind::YesOrNo ? 1 : 0;
            QVERIFY(!played.play(played.assumedAnswer()));
        }
        QVERIFY(questions >= 3);
        QVERIFY(game::Game::open(played.record())->position().state() == played.position().state());
    }
};

CLOCKMAKER_TEST(ReleasedFormatsTest)
#include "released_formats_test.moc"
