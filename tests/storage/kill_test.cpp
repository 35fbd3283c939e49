#include "app/window/main_window.h"
#include "app/window/project_page.h"
#include "core/model/edits.h"
#include "core/steps/step_kind.h"
#include "core/storage/backups.h"
#include "core/storage/file_writing.h"
#include "core/storage/sql.h"
#include "core/storage/user_folder.h"
#include "editor/document/open_game.h"
#include "tests/support/results.h"
#include "tests/support/test_registry.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QThread>

#include <iostream>

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

/// A game without end, and an empty flow to add steps to.
constexpr const char* endlessPatrol = R"(
clockmaker: 1
title: "0"
variables: [{name: miles}]
clocks: [{name: day, phases: [{title: March, flow: march}]}]
flows:
  - {name: draft}
  - name: march
    steps:
      - {step: 1, kind: roll, dice: d6, rows: [{faces: 1-6, effects: [{add: d6, to: miles}], end: yes}]}
)";

qsizetype editsIn(const OpenProject& project)
{
    return project.document().design().flows.first().steps.size();
}

} // namespace

/// Kills the program's window while it edits and plays a never-named project. CLOCKMAKER_KILL_RUNS says how
/// often.
class KillTest : public QObject {
    Q_OBJECT

private slots:
    void everythingReportedSavedSurvives()
    {
        const int runs = qEnvironmentVariable("CLOCKMAKER_KILL_RUNS", "12").toInt();
        QRandomGenerator random(1);
        int midTransaction = 0;
        qsizetype reportedInAll = 0;
        std::unique_ptr<QTemporaryDir> home;
        for (int run = 0; run < runs; ++run) {
            // Most runs go on with what the last one left, stale lock and journal included.
            if (run % 6 == 0)
                home = std::make_unique<QTemporaryDir>();
            qputenv("XDG_DATA_HOME", home->path().toLocal8Bit());
            // Some are killed as the project is being made, recovered or backed up.
            const qsizetype reported = run % 5 == 0
                                           ? runAndKill(home->path(), "opening", random.bounded(30'000))
                                           : runAndKill(home->path(), "saved", random.bounded(200'000));
            QVERIFY(reported >= 0);
            reportedInAll += reported;
            if (unnamedProjects().isEmpty()) {
                QCOMPARE(reported, 0);
                continue;
            }
            const QString path = unnamedProjects().first();
            midTransaction += QFile::exists(path + "-journal") ? 1 : 0;
            verify(path, reported);
            for (const Backup& backup : listBackups(path).mid(0, 1))
                verify(backup.path, 0);
            if (QTest::currentTestFailed())
                return;
        }
        QVERIFY(reportedInAll > 0);
        qInfo("%d runs, %d killed inside a transaction", runs, midTransaction);
    }

    /// What the killed process does. Each gesture adds a step, a title and an entry in the game's journal,
    /// which must stay in step.
    void work()
    {
        if (!qEnvironmentVariableIsSet("CLOCKMAKER_KILL_HOME"))
            QSKIP("Runs only in the process that is killed.");
        qputenv("XDG_DATA_HOME", qgetenv("CLOCKMAKER_KILL_HOME"));
        const QString text = qEnvironmentVariable("CLOCKMAKER_KILL_HOME") + "/patrol.yaml";
        QCOMPARE(errorOf(writeFileBytes(text, endlessPatrol)), "");
        MainWindow window;
        std::cout << "opening\n" << std::flush;
        window.open(unnamedProjects().value(0, text));
        window.show();
        QVERIFY(window.page());
        OpenProject& project = window.page()->project();
        OpenGame& inHand = *window.findChild<OpenGame*>();
        inHand.resume();
        if (!inHand.game())
            QCOMPARE(errorOf(inHand.begin("Patrol")), "");
        window.page()->showMode(editsIn(project) % 2 == 0 ? "play" : "design");
        connect(&project, &OpenProject::saveStateChanged, this, [&project] {
            if (project.saveState() == OpenProject::SaveState::Saved)
                std::cout << "saved " << editsIn(project) << '\n' << std::flush;
        });
        for (const QDeadlineTimer orphaned(120'000); !orphaned.hasExpired();) {
            inHand.autoplay(game::Autoplay::Reach::Step);
            project.document().edit("Add", [](Design& design) {
                addStep(design, design.flows.first().id, newStep(kindOf<RollRule>));
                design.title = QString::number(design.flows.first().steps.size());
            });
            // Some gestures come while the last is still being written, and some wait for it.
            QCoreApplication::processEvents();
            while (editsIn(project) % 2 == 0 && project.saveState() == OpenProject::SaveState::Saving)
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    }

private:
    /// Kills it this long after it first says `cue`. Returns the number of gestures last reported saved, or
    /// -1 if the process did not work until it was killed.
    static qsizetype runAndKill(const QString& home, const char* cue, int microseconds)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("CLOCKMAKER_KILL_HOME", home);
        environment.insert("TMPDIR", home);
        QProcess worker;
        worker.setProcessEnvironment(environment);
        worker.start(QCoreApplication::applicationFilePath(), {"kill_test", "work"});
        QByteArray output = "saved 0\n";
        const qsizetype start = output.size();
        while (output.indexOf(cue, start) < 0 && worker.waitForReadyRead(120'000))
            output += worker.readAll();
        QThread::usleep(microseconds);
        const bool working = !worker.waitForFinished(0) && worker.state() == QProcess::Running;
        worker.kill();
        worker.waitForFinished();
        output += worker.readAll();
        const QByteArray last = output.mid(output.lastIndexOf("saved ") + 6);
        return working ? last.left(last.indexOf('\n')).trimmed().toLongLong() : -1;
    }

    /// Looks at a copy, so that it is the next run that recovers the original.
    static void verify(const QString& original, qsizetype reported)
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("copy.clockmaker");
        QVERIFY(QFile::copy(original, path));
        QFile::copy(original + "-journal", path + "-journal");
        const auto project = OpenProject::open(path);
        QCOMPARE(errorOf(project), "");
        sql::Database database(path);
        sql::Statement check(database, "PRAGMA integrity_check");
        QVERIFY(check.next());
        QCOMPARE(check.text(0), "ok");

        const qsizetype gestures = editsIn(**project);
        QVERIFY(gestures >= reported);
        QCOMPARE((*project)->document().design().title.toInt(), gestures);
        if (gestures == 0)
            return;
        const Result<game::GameRecord> record = (*project)->loadGame({1});
        QCOMPARE(errorOf(record), "");
        QCOMPARE(record->entries.size(), gestures + 1);
        const Result<game::Game> replayed = game::Game::open(*record);
        QCOMPARE(errorOf(replayed), "");
        QCOMPARE(replayed->lostEntries(), 0);
    }
};

CLOCKMAKER_TEST(KillTest)
#include "kill_test.moc"
