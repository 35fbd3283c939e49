#include "core/base/text_file.h"
#include "core/storage/backups.h"
#include "core/storage/design_source.h"
#include "core/storage/file_writing.h"
#include "core/storage/user_folder.h"
#include "editor/document/open_project.h"
#include "tests/support/results.h"
#include "tests/support/test_registry.h"

#include <QSignalSpy>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <sys/resource.h>

#include <csignal>
#endif

using namespace clockmaker;
using namespace clockmaker::testing;

class OpenProjectTest : public QObject {
    Q_OBJECT
    using SaveState = OpenProject::SaveState;

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        QDir(m_folder->path()).mkdir("work");
        m_path = m_folder->filePath("work/mine.clockmaker");
        m_copy = m_folder->filePath("copy.clockmaker");
        m_project = std::move(*OpenProject::open("example:paragraph-battle"));
    }

    void cleanup() { m_project.reset(); }

    void savesEachEditWithoutBeingAsked()
    {
        const QSignalSpy changes(m_project.get(), &OpenProject::saveStateChanged);
        retitle("Mine");
        QCOMPARE(m_project->saveState(), SaveState::Saving);
        QTRY_COMPARE(m_project->saveState(), SaveState::Saved);
        QCOMPARE(changes.size(), 2);
        QCOMPARE(loadDesign(m_project->path())->design.title, "Mine");
        m_project->document().undoStack()->undo();
        QTRY_COMPARE(m_project->saveState(), SaveState::Saved);
        QCOMPARE(loadDesign(m_project->path())->design.title, "Paragraph battle");
    }

    void findsEverythingAsItWasLeft()
    {
        const VersionId version = m_project->addVersion("Before");
        retitle("Mine");
        game::GameRecord record = newGame();
        const GameId id = m_project->addGame(record);
        record.entries << game::StoredEntry{{1}, "answer"};
        record.head = {2};
        m_project->saveGame(id, record);
        m_project->setViewState("window/mode", "play");
        const Design design = m_project->document().design();

        reopen();
        QVERIFY(!m_project->isNamed());
        QVERIFY(m_project->document().design() == design);
        QVERIFY(*m_project->loadGame(id) == record);
        QCOMPARE(m_project->viewState("window/mode"), "play");
        QCOMPARE(errorOf(m_project->restoreVersion(version)), "");
        QCOMPARE(m_project->document().design().title, "Paragraph battle");
    }

    void anUntouchedExampleLeavesNoFile()
    {
        const QString path = m_project->path();
        QVERIFY(unnamedProjects().contains(path));
        m_project.reset();
        QVERIFY(!QFile::exists(path));
    }

    void saveAsMovesANeverNamedProject()
    {
        const QString before = m_project->path();
        retitle("Before");
        QCOMPARE(errorOf(m_project->saveAs(m_path)), "");
        QVERIFY(m_project->isNamed());
        QVERIFY(!QFile::exists(before));
        QCOMPARE(OpenProject::open(m_path).error().cause, OpenError::Cause::InUse);
        retitle("After");
        m_project.reset();
        QCOMPARE(loadDesign(m_path)->design.title, "After");
        QCOMPARE(QFileInfo(m_path).dir().entryList(QDir::Files | QDir::Hidden),
                 QStringList{"mine.clockmaker"});
    }

    void aVanishedFolderIsReportedAndACopyHoldsEverything()
    {
        m_project->addGame(newGame());
        m_project->saveAs(m_path);
        reopen();
        QVERIFY(QFileInfo(m_path).dir().removeRecursively());
        retitle("Rescued");
        QTRY_COMPARE(m_project->saveState(), SaveState::Failed);
        QVERIFY(m_project->saveFailure().contains("moved or deleted"));
        m_project->addGame(newGame());
        QCOMPARE(m_project->saveState(), SaveState::Failed);

        QCOMPARE(errorOf(m_project->saveAs(m_copy)), "");
        QCOMPARE(m_project->saveState(), SaveState::Saved);
        QCOMPARE(loadDesign(m_copy)->design.title, "Rescued");
        QCOMPARE(loadDesign(m_copy)->games, 2);
    }

    void savesOnceTheFolderIsBack()
    {
        m_project->saveAs(m_path);
        QVERIFY(QDir(m_folder->path()).rename("work", "away"));
        m_project->setViewState("window/mode", "play");
        QCOMPARE(errorOf(m_project->flush()), "");
        retitle("Kept");
        QVERIFY(m_project->flush());
        QVERIFY(QDir(m_folder->path()).rename("away", "work"));
        m_project->retrySave();
        QTRY_COMPARE(m_project->saveState(), SaveState::Saved);
        QCOMPARE(loadDesign(m_path)->design.title, "Kept");
    }

    void aReadOnlyFileOpensAndIsSavedOnceItIsWritable()
    {
        m_project->saveAs(m_path);
        QFile::setPermissions(m_path, QFile::ReadOwner);
        if (QFile(m_path).open(QIODevice::ReadWrite))
            QSKIP("This user may write to any file.");
        reopen();
        retitle("Kept");
        QVERIFY(errorOf(m_project->flush()).contains("read-only"));
        QCOMPARE(errorOf(m_project->saveCopy(m_copy)), "");
        QCOMPARE(loadDesign(m_copy)->design.title, "Kept");
        QFile::setPermissions(m_path, QFile::ReadOwner | QFile::WriteOwner);
        QCOMPARE(errorOf(m_project->flush()), "");
    }

    void aFullDiskLosesNothing()
    {
#ifdef Q_OS_UNIX
        m_project->saveAs(m_path);
        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit full{static_cast<rlim_t>(QFileInfo(m_path).size()), before.rlim_max};
        const QString longTitle(200'000, u'x');
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
        retitle(longTitle);
        const Failure failure = m_project->flush();
        setrlimit(RLIMIT_FSIZE, &before);

        QVERIFY2(errorOf(failure).contains("full"), qPrintable(errorOf(failure)));
        QCOMPARE(loadDesign(m_path)->design.title, "Paragraph battle");
        QCOMPARE(errorOf(m_project->flush()), "");
        QCOMPARE(loadDesign(m_path)->design.title, longTitle);
#endif
    }

    void aDamagedFileIsLeftAloneAndItsBackupOpens()
    {
        m_project->saveAs(m_path);
        retitle("Latest");
        m_project.reset();
        writeFileBytes(m_path, "ruined");
        QCOMPARE(OpenProject::open(m_path).error().cause, OpenError::Cause::Damaged);
        const auto restored = OpenProject::openCopy(listBackups(m_path).value(0).path);
        QCOMPARE(errorOf(restored), "");
        QCOMPARE((*restored)->document().design().title, "Latest");
        QCOMPARE(*readFileBytes(m_path), "ruined");
    }

    void aCopyOfAFileThatWasDamagedWhileOpenIsSound()
    {
        m_project->saveAs(m_path);
        QFile file(m_path);
        QVERIFY(file.open(QIODevice::ReadWrite));
        // The count of changes, so that SQLite reads the file afresh, and then all but the first two pages.
        QVERIFY(file.seek(24) && file.write("xxxx") == 4 && file.seek(8192));
        file.write(QByteArray(file.size() - 8192, 'x'));
        file.close();
        QCOMPARE(errorOf(m_project->saveCopy(m_copy)), "");
        QCOMPARE(errorOf(loadDesign(m_copy)), "");
        QVERIFY(loadDesign(m_copy)->design == m_project->document().design());
    }

    void aPictureThatCannotBeSavedIsReported()
    {
        m_project->saveAs(m_path);
        QVERIFY(QDir(m_folder->path()).rename("work", "away"));
        m_project->setViewState("campaign/map picture", "AAAA");
        QVERIFY(m_project->flush());
    }

private:
    void retitle(const QString& title)
    {
        m_project->document().edit("Title", [&title](Design& design) { design.title = title; });
    }

    game::GameRecord newGame() const
    {
        return {"Game", 7, {m_project->document().design()}, {{{}, "begin"}}, {1}};
    }

    void reopen()
    {
        const QString path = m_project->path();
        m_project.reset();
        m_project = std::move(*OpenProject::open(path));
    }

    std::unique_ptr<QTemporaryDir> m_folder;
    QString m_path;
    QString m_copy;
    std::unique_ptr<OpenProject> m_project;
};

CLOCKMAKER_TEST(OpenProjectTest)
#include "open_project_test.moc"
