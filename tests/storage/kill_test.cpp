#include "core/model/edits.h"
#include "core/steps/step_kind.h"
#include "core/storage/sql.h"
#include "core/storage/user_folder.h"
#include "editor/document/open_project.h"
#include "tests/support/results.h"
#include "tests/support/test_registry.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QThread>

#include <iostream>

using namespace clockmaker;
using namespace clockmaker::testing;

/// Kills a process that edits and plays a never-named project. CLOCKMAKER_KILL_RUNS says how often.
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
            const qsizetype reported = runAndKill(home->path(), random.bounded(120'000));
            QVERIFY(reported >= 0);
            reportedInAll += reported;
            if (unnamedProjects().isEmpty()) {
                QCOMPARE(reported, 0);
                continue;
            }
            const QString path = unnamedProjects().first();
            midTransaction += QFile::exists(path + "-journal") ? 1 : 0;
            verify(path, reported);
            if (QTest::currentTestFailed())
                return;
        }
        QVERIFY(reportedInAll > 0);
        qInfo("%d runs, %d killed inside a transaction", runs, midTransaction);
    }

    /// What the killed process does. Each gesture adds a step, an answer and a title, which must stay in
    /// step.
    void work()
    {
        if (!qEnvironmentVariableIsSet("CLOCKMAKER_KILL_HOME"))
            QSKIP("Runs only in the process that is killed.");
        qputenv("XDG_DATA_HOME", qgetenv("CLOCKMAKER_KILL_HOME"));
        std::cout << "saved 0\n" << std::flush;
        Design empty;
        addFlow(empty, "Main");
        const auto project =
            std::move(*(unnamedProjects().isEmpty() ? OpenProject::create(empty)
                                                    : OpenProject::open(unnamedProjects().first())));
        const GameId id =
            project->games().isEmpty() ? project->addGame({"Game", 1, {empty}}) : project->games().first().id;
        game::GameRecord record = *project->loadGame(id);
        connect(project.get(), &OpenProject::saveStateChanged, this, [&] {
            if (project->saveState() == OpenProject::SaveState::Saved)
                std::cout << "saved " << record.head.value << '\n' << std::flush;
        });
        for (const QDeadlineTimer orphaned(20'000); !orphaned.hasExpired();) {
            record.entries << game::StoredEntry{record.head, "answer", QByteArray(3000, 's')};
            ++record.head.value;
            project->saveGame(id, record);
            project->document().edit("Add", [&record](Design& design) {
                addStep(design, design.flows.first().id, newStep(StepKind::Roll));
                design.title = QString::number(record.head.value);
            });
            // Some gestures come while the last is still being written, and some wait for it.
            QCoreApplication::processEvents();
            while (record.head.value % 3 == 0 && project->saveState() == OpenProject::SaveState::Saving)
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    }

private:
    /// The number of gestures last reported saved, or -1 if the process did not work until it was killed.
    static qsizetype runAndKill(const QString& home, int microseconds)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("CLOCKMAKER_KILL_HOME", home);
        environment.insert("TMPDIR", home);
        QProcess worker;
        worker.setProcessEnvironment(environment);
        worker.start(QCoreApplication::applicationFilePath(), {"kill_test", "work"});
        QByteArray output;
        while (!output.contains("saved") && worker.waitForReadyRead())
            output += worker.readAll();
        QThread::usleep(microseconds);
        const bool working = !worker.waitForFinished(0) && worker.state() == QProcess::Running;
        worker.kill();
        worker.waitForFinished();
        output += worker.readAll();
        return working ? output.mid(output.lastIndexOf("saved ") + 6).trimmed().toLongLong() : -1;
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

        const Design& design = (*project)->document().design();
        const qsizetype gestures = design.flows.first().steps.size();
        QVERIFY(gestures >= reported);
        QCOMPARE(design.title.toInt(), gestures);
        if (gestures > 0)
            QCOMPARE((*project)->loadGame({1})->entries.size(), gestures);
    }
};

CLOCKMAKER_TEST(KillTest)
#include "kill_test.moc"
