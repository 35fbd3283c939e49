#include "core/base/text_file.h"
#include "core/formats/text_form/examples.h"
#include "core/model/design_size.h"
#include "core/storage/backups.h"
#include "core/storage/file_writing.h"
#include "core/storage/project_file.h"
#include "core/storage/sql.h"
#include "tests/support/random_design.h"
#include "tests/support/results.h"
#include "tests/support/test_registry.h"

#include <QScopeGuard>
#include <QTemporaryDir>

#include <numeric>

using namespace clockmaker;
using namespace clockmaker::testing;

class ProjectFileTest : public QObject {
    Q_OBJECT
    using Cause = OpenError::Cause;

private slots:
    void init()
    {
        m_path = m_folder.filePath(QString("Zürich %1.clockmaker").arg(++m_count));
        m_design = *loadExample("paragraph-battle");
        QCOMPARE(errorOf(ProjectFile::create(m_path, {writeOfDesign(m_design)})), "");
    }

    void keepsAnyDesignWithItsIds()
    {
        const auto project = std::move(*openToWrite());
        for (std::uint32_t seed = 0; seed < 100; ++seed) {
            const Design next = randomDesign(seed);
            QCOMPARE(errorOf(project->write({DesignWrite{difference(m_design, next), next.lastId}})), "");
            const auto stored = project->overview();
            QCOMPARE(errorOf(stored), "");
            QVERIFY2(stored->design == next, writeDesign(next).constData());
            QVERIFY(stored->design.lastId >= next.lastId);
            m_design = next;
        }
    }

    void aVastDesignIsRefusedButNotLockedAway()
    {
        Design vast = m_design;
        while (vast.variables.size() <= maxNames)
            vast.variables << Variable{{vast.newId<ItemId>(), QString("v%1").arg(vast.variables.size())}};
        m_path = m_folder.filePath("vast.clockmaker");
        QCOMPARE(errorOf(ProjectFile::create(m_path, {writeOfDesign(vast)})), "");
        const QByteArray text = writeDesign(vast);
        expectRefusal(Cause::Unreadable);
        QVERIFY(errorOf(readDesign(text)).contains("variables and other names"));

        qputenv("CLOCKMAKER_ANY_SIZE", "1");
        const auto restore = qScopeGuard([] { qunsetenv("CLOCKMAKER_ANY_SIZE"); });
        QVERIFY((*openToWrite())->overview()->design == vast);
        QCOMPARE(readDesign(text)->variables.size(), vast.variables.size());
    }

    void keepsGamesThatBranchAndTheDesignsTheyPin()
    {
        game::GameRecord record{
            "First", UINT64_MAX, {m_design}, {{{}, "{}"}, {{1}, "é", QByteArray(3, 0)}}, {2}};
        const auto project = std::move(*openToWrite());
        QCOMPARE(errorOf(project->write({writeOfGame({1}, record), writeOfGame({2}, record)})), "");
        record.revisions << randomDesign(1);
        record.entries << game::StoredEntry{{1}, "branch"};
        record.head = {3};
        QCOMPARE(errorOf(project->write({writeOfGame({1}, record, 1, 2), GameRemoval{{2}}})), "");

        QVERIFY(*project->game({1}) == record);
        QVERIFY(!project->game({2}));
        QCOMPARE(project->overview()->games.size(), 1);
        QCOMPARE(project->overview()->games[0].entries, 3);
        QCOMPARE(sql::Database(m_path).integer("SELECT count(*) FROM revisions"), 2);
    }

    void refusesAndLeavesUntouched_data()
    {
        QTest::addColumn<QByteArray>("statement");
        QTest::addColumn<Cause>("cause");
        QTest::newRow("another program's") << QByteArray("PRAGMA application_id = 7") << Cause::NotAProject;
        QTest::newRow("newer") << QByteArray("PRAGMA user_version = 99") << Cause::Newer;
        QTest::newRow("unknown key") << QByteArray(R"(UPDATE project SET body = '{"x":1}')") << Cause::Newer;
        QTest::newRow("bad record") << QByteArray("UPDATE steps SET body = '{'") << Cause::Damaged;
        QTest::newRow("lost step") << QByteArray("DELETE FROM steps WHERE rowid = 2") << Cause::Damaged;
        QTest::newRow("misfiled step")
            << QByteArray("UPDATE steps SET id = 9999 WHERE rowid = 2") << Cause::Damaged;
        QTest::newRow("no ids left") << QByteArray("UPDATE project SET last_id = 4294967295")
                                     << Cause::Damaged;
        QTest::newRow("trigger")
            << QByteArray("CREATE TRIGGER t AFTER UPDATE ON project BEGIN DELETE FROM steps; END")
            << Cause::Damaged;
    }

    void refusesAndLeavesUntouched()
    {
        QFETCH(QByteArray, statement);
        QFETCH(Cause, cause);
        sql::Database(m_path).execute(statement);
        expectRefusal(cause);
    }

    void refusesBrokenBytes()
    {
        const QByteArray whole = *readFileBytes(m_path);
        for (const QByteArray& bytes : {QByteArray(), QByteArray("clockmaker: 1\n")}) {
            writeFileBytes(m_path, bytes);
            expectRefusal(Cause::NotAProject);
        }
        for (const QByteArray& bytes :
             {whole.first(whole.size() / 2), whole.first(8192) + QByteArray(whole.size() - 8192, 'x')}) {
            writeFileBytes(m_path, bytes);
            expectRefusal(Cause::Damaged);
        }
    }

    void refusesAJournalThatNamesAnotherFile()
    {
        const QString other = m_folder.filePath("other.txt");
        writeFileBytes(other, "kept");
        const QByteArray name = other.toUtf8();
        const auto number = [](qint64 value) {
            return QByteArray::fromHex(
                QByteArray::number(static_cast<quint32>(value), 16).rightJustified(8, '0'));
        };
        const QByteArray mark = QByteArray::fromHex("d9d505f920a163d7");
        const QByteArray header = mark + number(0) + number(0) + number(QFileInfo(m_path).size() / 4096) +
                                  number(512) + number(4096);
        writeFileBytes(m_path + "-journal", header.leftJustified(512, '\0') + number(0) + name +
                                                number(name.size()) +
                                                number(std::accumulate(name.begin(), name.end(), 0)) + mark);
        QVERIFY(errorOf(ProjectFile::open(m_path, ProjectFile::Access::Read)).contains("did not write it"));
        QVERIFY(QFile::exists(other));
    }

    void bringsAFarStepWithinReach()
    {
        sql::Database(m_path).execute(
            "UPDATE steps SET body = json_set(body, '$.at', json('[2147483647, -7]'))");
        QCOMPARE((*openToWrite())->overview()->design.flows[0].steps[0].position, QPoint(200'000'000, -7));
    }

    void aDamagedBackupIsPassedOver()
    {
        const auto project = std::move(*openToWrite());
        const QDateTime first(QDate(2030, 1, 1), QTime(12, 0));
        makeBackup(*project, Backup::Reason::Routine, first);
        makeBackup(*project, Backup::Reason::Routine, first.addSecs(60));
        const QList<Backup> backups = listBackups(m_path);
        QCOMPARE(lastSoundBackup(m_path), backups[0].path);
        writeFileBytes(backups[0].path, "ruined");
        QCOMPARE(lastSoundBackup(m_path), backups[1].path);
    }

    void backsUpAndMigratesAnOlderProject()
    {
        const Migrations later =
            projectMigrations() +
            Migrations{{R"(UPDATE project SET body = json_set(body, '$.title', 'New'))"}};
        const QByteArray before = *readFileBytes(m_path);
        QCOMPARE((*ProjectFile::open(m_path, ProjectFile::Access::Read, later))->overview()->design.title,
                 "New");
        QCOMPARE(*readFileBytes(m_path), before);

        QCOMPARE((*openToWrite(later))->overview()->design.title, "New");
        QCOMPARE(readProjectHeader(m_path).version, later.size());
        const Backup backup = listBackups(m_path).value(0);
        QCOMPARE(backup.reason, Backup::Reason::Migration);
        QVERIFY((*ProjectFile::open(backup.path, ProjectFile::Access::Read))->overview()->design == m_design);
    }

    void aFailedMigrationChangesNothing()
    {
        QVERIFY(!openToWrite(projectMigrations() + Migrations{{"DELETE FROM steps; SELECT nonsense"}}));
        QVERIFY((*openToWrite())->overview()->design == m_design);
    }

    void aSecondWriterIsKeptOutButAReaderIsNot()
    {
        auto first = std::move(*openToWrite());
        QCOMPARE(openToWrite().error().cause, Cause::InUse);
        QVERIFY(errorOf(ProjectFile::create(m_path, {})).contains("another window"));
        QCOMPARE(errorOf(ProjectFile::open(m_path, ProjectFile::Access::Read)), "");
        first.reset();
        QCOMPARE(errorOf(openToWrite()), "");
    }

    void aLockThatNobodyHoldsIsTakenOver()
    {
        const QString lock = m_folder.filePath(u'.' + QFileInfo(m_path).fileName() + ".lock");
        for (const char* content : {"", "1\nclockmaker\nanother-computer\n"}) {
            writeFileBytes(lock, content);
            QCOMPARE(errorOf(openToWrite()), "");
            QVERIFY(!QFile::exists(lock));
        }
    }

    void doesNotWriteOverAnotherProgramsWork()
    {
        const auto project = std::move(*openToWrite());
        sql::Database(m_path).execute("UPDATE project SET stamp = 5");
        for (int attempt = 0; attempt < 2; ++attempt)
            QVERIFY(errorOf(project->write({ViewWrite{"a", "b"}})).contains("Another program has changed"));
    }

    void keepsTheNewestBackupsAndOneADay()
    {
        const auto project = std::move(*openToWrite());
        const QDateTime first(QDate(2030, 1, 1), QTime(12, 0));
        makeBackup(*project, Backup::Reason::Migration, first.addDays(-1));
        for (int day = 0; day < 12; ++day)
            makeBackup(*project, Backup::Reason::Routine, first.addDays(day));
        for (int minute = 1; minute <= 7; ++minute)
            makeBackup(*project, Backup::Reason::Routine, first.addDays(11).addSecs(60LL * minute));
        const QList<Backup> backups = listBackups(m_path);
        QCOMPARE(backups.size(), 5 + 9 + 1);
        QCOMPARE(backups.first().made, first.addDays(11).addSecs(420));
        QCOMPARE(backups[13].made, first.addDays(2));
        QCOMPARE(backups.last().reason, Backup::Reason::Migration);
    }

private:
    ProjectFile::Opened openToWrite(const Migrations& migrations = projectMigrations()) const
    {
        return ProjectFile::open(m_path, ProjectFile::Access::Write, migrations);
    }

    void expectRefusal(Cause cause) const
    {
        const QByteArray before = *readFileBytes(m_path);
        const auto project = openToWrite();
        QCOMPARE(project ? (*project)->overview().error().cause : project.error().cause, cause);
        QCOMPARE(*readFileBytes(m_path), before);
    }

    QTemporaryDir m_folder;
    int m_count = 0;
    QString m_path;
    Design m_design;
};

CLOCKMAKER_TEST(ProjectFileTest)
#include "project_file_test.moc"
