#include "core/analysis/paper/paper_stamps.h"
#include "core/base/text_file.h"
#include "core/model/lookup.h"
#include "core/storage/backups.h"
#include "core/storage/design_source.h"
#include "core/storage/file_writing.h"
#include "core/storage/id_matching.h"
#include "core/storage/project_file.h"
#include "core/storage/sql.h"
#include "editor/document/open_game.h"
#include "editor/kit/widgets/mode.h"
#include "tests/support/command_run.h"
#include "tests/support/file_choice.h"
#include "tests/support/random_design.h"
#include "tests/support/results.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QAction>
#include <QScopeGuard>

#include <sys/stat.h>
#include <unistd.h>

using namespace clockmaker;
using namespace clockmaker::testing;

/// Games and versions outlive whatever is done to their project's file.
class KeptWorkTest : public QObject {
    Q_OBJECT

    static QString forage() { return CLOCKMAKER_SOURCE_DIR "/tests/saving/trial-replaced.yaml"; }

    static CommandRun playTurns(const QString& path, const QString& name, int turns)
    {
        return runClockmaker(
            {"play", path, "--game", name, "--auto", "--turns", QString::number(turns), "--json"});
    }

    static QStringList gamesIn(const QString& path)
    {
        QStringList names;
        const auto overview = (*ProjectFile::open(path, ProjectFile::Access::Read))->overview();
        for (const GameInfo& info : overview->games)
            names << info.name;
        names.sort();
        return names;
    }

    /// The design's text, with a variable before `gold` that shifts every later id.
    QString editedText() const
    {
        const QString path = m_folder->filePath("edited.yaml");
        writeFileBytes(path,
                       readFileBytes(forage())->replace("[{name: gold}]", "[{name: wood}, {name: gold}]"));
        return path;
    }

    static void expectAdoptionToKeepTheGold(OpenProject& project)
    {
        OpenGame open(project);
        QCOMPARE(errorOf(open.open(findByName(project.games(), "Siege")->id)), "");
        const auto variables = [&open] { return open.game()->position().state().globals; };
        const auto gold = variables().at(0);
        QVERIFY(gold > 0 && open.isBehindDesign());
        QCOMPARE(open.game()->strandedBy(open.designToAdopt()), QStringList());
        QCOMPARE(errorOf(open.adoptDesign()), "");
        QCOMPARE(variables().at(0), 0);
        QCOMPARE(variables().at(1), gold);
        QVERIFY(!open.isBehindDesign());
    }

    void expectReplacementToBeRefused(const QString& cause) const
    {
        const QByteArray before = *readFileBytes(m_path);
        const CommandRun run = runClockmaker({"import", forage(), "-o", m_path, "--force"});
        QCOMPARE(run.status, ExitStatus::BadUsage);
        QVERIFY2(run.err.contains(cause), qPrintable(run.err));
        QCOMPARE(*readFileBytes(m_path), before);
    }

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        m_path = m_folder->filePath("mine.clockmaker");
        m_other = m_folder->filePath("other.clockmaker");
        QCOMPARE(runClockmaker({"import", forage(), "-o", m_path}).err, "");
        QCOMPARE(
            runClockmaker({"play", m_path, "--game", "Siege", "--seed", "1", "--auto", "--turns", "12"}).err,
            "");
    }

    void aDesignBroughtInKeepsTheGamesAndVersions()
    {
        (*OpenProject::open(m_path))->addVersion("First");
        const QString article = m_folder->filePath("weather.txt");
        writeFileBytes(article, "1-3 Rain\n4-6 Sun\n");
        for (const auto& [command, source] : {std::pair<QString, QString>{"import", article},
                                              {"export", "example:paragraph-battle"},
                                              {"import", forage()}}) {
            const CommandRun run = runClockmaker({command, source, "-o", m_path, "--force"});
            QVERIFY2(run.out.contains("saved games 1, named versions 1"), qPrintable(run.out + run.err));
        }
        QCOMPARE(playTurns(m_path, "Siege", 1).json()["turn"].toInt(), 13);
    }

    void aGameCanAdoptTheDesignThatWasBroughtIn()
    {
        QCOMPARE(runClockmaker({"import", editedText(), "-o", m_path, "--force"}).err, "");
        expectAdoptionToKeepTheGold(**OpenProject::open(m_path));
    }

    void gamesOfTwoProjectsCanAdoptTheDesignOfEither()
    {
        for (const int turns : {2, 30}) {
            init();
            runClockmaker({"import", editedText(), "-o", m_other});
            playTurns(m_other, "Raid", turns);
            QCOMPARE(runClockmaker({"import", m_other, "-o", m_path, "--force"}).err, "");
            const auto project = std::move(*OpenProject::open(m_path));
            expectAdoptionToKeepTheGold(*project);
            OpenGame raid(*project);
            QCOMPARE(errorOf(raid.open(findByName(project->games(), "Raid")->id)), "");
            QVERIFY(!raid.isBehindDesign());
        }
    }

    void saveAsOverAProjectKeepsItsGames()
    {
        auto project = std::move(*OpenProject::open(editedText()));
        QCOMPARE(errorOf(project->saveAs(m_path)), "");
        expectAdoptionToKeepTheGold(*project);
        QCOMPARE(errorOf(OpenGame(*project).begin("Second")), "");
        const Design design = project->document().design();
        project.reset();
        QCOMPARE(gamesIn(m_path), (QStringList{"Second", "Siege"}));
        QVERIFY(loadDesign(m_path)->design == design);
    }

    void aDesignReadBackFromItsTextGetsItsIdsAgain()
    {
        for (std::uint32_t seed = 0; seed < 100; ++seed) {
            Design design = randomDesign(seed);
            stampNewClaims(design); // As reading does.
            const Design matched = withIdsOf(design, *readDesign(writeDesign(design)));
            QVERIFY2(matched == design, writeDesign(design).constData());
        }
    }

    void aProjectOverItsCopyKeepsWhatOnlyTheCopyHas()
    {
        const QStringList copy{"export", m_path, "-o", m_other, "--force"};
        runClockmaker(copy);
        playTurns(m_path, "Siege", 1);
        runClockmaker(copy);
        QCOMPARE(gamesIn(m_other), QStringList{"Siege"});

        playTurns(m_other, "Siege", 2);
        playTurns(m_other, "Raid", 1);
        runClockmaker(copy);
        QCOMPARE(gamesIn(m_other), (QStringList{"Raid", "Siege", "Siege 2"}));
        QCOMPARE(playTurns(m_other, "Siege 2", 1).json()["turn"].toInt(), 16);
    }

    void aProjectThatCannotBeBackedUpIsNotReplaced()
    {
        const QString backups = QFileInfo(listBackups(m_path).first().path).path();
        QVERIFY(QDir(backups).removeRecursively());
        writeFileBytes(backups, "in the way");
        expectReplacementToBeRefused("backup failed");
    }

    void aProjectThatCannotBeReadWholeIsNotReplaced_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("PRAGMA user_version = 99") << "newer";
        QTest::newRow(R"(UPDATE project SET body = '{"x":1}')") << "newer";
        QTest::newRow("DELETE FROM entries WHERE number = 2") << "damaged";
    }

    void aProjectThatCannotBeReadWholeIsNotReplaced()
    {
        QFETCH(QString, cause);
        sql::Database(m_path).execute(QTest::currentDataTag());
        expectReplacementToBeRefused(cause);
    }

    void anotherComputersCommitCopiedInPlaceIsNotOverwritten()
    {
        QVERIFY(QFile::copy(m_path, m_other));
        const auto mine = std::move(*ProjectFile::open(m_path, ProjectFile::Access::Write));
        QCOMPARE(errorOf(mine->write({ViewWrite{"who", "me"}})), "");
        (*ProjectFile::open(m_other, ProjectFile::Access::Write))->write({ViewWrite{"who", "he"}});
        const QByteArray his = *readFileBytes(m_other);
        QFile file(m_path);
        QVERIFY(file.open(QIODevice::ReadWrite) && file.write(his) == his.size() && file.flush());

        QVERIFY(errorOf(mine->write({ViewWrite{"who", "me again"}})).contains("Another program has changed"));
        QVERIFY(!mine->isIntact());
        QCOMPARE(*readFileBytes(m_path), his);
    }

    void aFileSwappedForItsCopyIsWrittenOnButNotOneSwappedForAnother()
    {
        const auto mine = std::move(*ProjectFile::open(m_path, ProjectFile::Access::Write));
        writeFileBytes(m_path, *readFileBytes(m_path));
        QCOMPARE(errorOf(mine->write({ViewWrite{"a", "b"}})), "");
        QCOMPARE((*ProjectFile::open(m_path, ProjectFile::Access::Read))->overview()->view.value("a"), "b");

        QCOMPARE(errorOf(mine->copyTo(m_other, {ViewWrite{"a", "c"}})), "");
        writeFileBytes(m_path, *readFileBytes(m_other));
        QVERIFY(errorOf(mine->write({})).contains("Another program has changed"));
    }

    void playingInTheTerminalMakesBackups()
    {
        const QList<Backup> backups = listBackups(m_path);
        QCOMPARE(backups.size(), 2);
        QCOMPARE(loadDesign(backups[0].path)->games, 1);
        QCOMPARE(loadDesign(backups[1].path)->games, 0);
    }

    void aDamagedGameIsNotMovedBack()
    {
        sql::Database(m_path).execute("UPDATE entries SET body = '?', snapshot = x'' "
                                      "WHERE number > (SELECT max(number) - 9 FROM entries)");
        const QByteArray before = *readFileBytes(m_path);
        for (const CommandRun& run :
             {playTurns(m_path, "Siege", 1),
              runClockmaker({"print", m_path, "--game", "Siege", "-o", m_folder->filePath("a.pdf")})}) {
            QCOMPARE(run.status, ExitStatus::BadUsage);
            QVERIFY2(run.err.contains("“Siege” is damaged: its last 9 line"), qPrintable(run.err));
        }
        QCOMPARE(*readFileBytes(m_path), before);
    }

    void aCrashedUsersLockShutsNobodyOut()
    {
        // The lock can be neither written nor deleted: to root's, in a shared folder, comes another user.
        const QString lock = m_folder->filePath(".mine.clockmaker.lock");
        writeFileBytes(lock, "1\nclockmaker\nhere\n");
        for (const auto& [path, mode] : {std::pair(lock, 0444), {m_path, 0666}, {m_folder->path(), 01777}})
            QCOMPARE(chmod(QFile::encodeName(path).constData(), mode), 0);
        constexpr uid_t nobody = 65534;
        const bool switched = getuid() == 0 && setresuid(nobody, nobody, 0) == 0;
        const auto restore = qScopeGuard([switched] { QVERIFY(!switched || setresuid(0, 0, 0) == 0); });

        const auto project = ProjectFile::open(m_path, ProjectFile::Access::Write);
        QCOMPARE(errorOf(project), "");
        QCOMPARE(errorOf((*project)->write({})), "");
        QCOMPARE(ProjectFile::open(m_path, ProjectFile::Access::Write).error().cause,
                 OpenError::Cause::InUse);
    }

    void aPathThatWasStoredIsDroppedFromTheFileAndItsCopies()
    {
        sql::Database(m_path).execute("INSERT INTO view_state VALUES ('print/folder', '/home/ann/Aids')");
        runClockmaker({"export", m_path, "-o", m_other});
        QVERIFY(!readFileBytes(m_other)->contains("/home/ann"));
        QCOMPARE(errorOf(OpenProject::open(m_path)), "");
        QVERIFY(!readFileBytes(m_path)->contains("/home/ann"));
    }

    void exportingLeavesNoPathInTheProject()
    {
        WindowDriver user(loadDesign(forage())->design);
        user.click("Print");
        QTRY_VERIFY(user.shows("Page 1 of"));
        willChooseFile(user.window(), user.path("aid v1.2"));
        user.click("Export");
        user.click("Export as PDF…");
        QTRY_VERIFY(user.shows("aid v1.2.pdf"));
        QCOMPARE(errorOf(user.project().flush()), "");
        QVERIFY(!readFileBytes(user.project().path())->contains(user.path({}).toUtf8()));
    }

    void aTrialThatWasPlayedIsKeptAndEmptyOnesAreNot()
    {
        WindowDriver user(loadDesign(forage())->design);
        const OpenGame& open = *user.window().findChild<OpenGame*>();
        user.press("Ctrl+1, F5");
        for (int press = 0; press < 100 && open.game()->position().turn() < 12; ++press)
            user.press("Space");
        QCOMPARE(open.game()->position().turn(), 12);
        const game::GameRecord played = open.game()->record();
        const GameId id = open.id();

        user.press("Ctrl+1, F5, Ctrl+1, F5, Ctrl+1, F5");
        user.reopen();
        QCOMPARE(gamesIn(user.project().path()), (QStringList{"Trial", "Trial 2"}));
        QVERIFY(*user.project().loadGame(id) == played);
    }

private:
    std::unique_ptr<QTemporaryDir> m_folder;
    QString m_path;
    QString m_other;
};

CLOCKMAKER_TEST(KeptWorkTest)
#include "kept_work_test.moc"
