#include "core/base/text_file.h"
#include "core/storage/file_writing.h"
#include "tests/saving/full_disk.h"
#include "tests/support/command_run.h"
#include "tests/support/results.h"
#include "tests/support/test_registry.h"

#include <QProcess>
#include <QTemporaryDir>

#include <sys/stat.h>

#include <filesystem>

using namespace clockmaker;
using namespace clockmaker::testing;

class FileWritingTest : public QObject {
    Q_OBJECT

    static void addEveryFormat()
    {
        QTest::addColumn<QString>("command");
        for (const char* ending : {"pdf", "svg", "png"})
            QTest::newRow(ending) << "print";
        for (const char* ending : {"clockmaker", "yaml", "md", "csv", "dot", "mmd", "twee"})
            QTest::newRow(ending) << "export";
    }

    QString output() const { return m_folder->filePath(QString("out.") + QTest::currentDataTag()); }

    CommandRun writeOutput() const
    {
        QFETCH(const QString, command);
        QStringList arguments{command, "example:paragraph-battle", "-o", output(), "--force"};
        if (command == "print")
            arguments << "--paper" << "a5" << "--page" << "1";
        return runClockmaker(arguments);
    }

    QStringList filesLeft() const { return QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden); }
    static std::filesystem::perms modeOf(const QString& path)
    {
        return std::filesystem::status(path.toStdString()).permissions();
    }

private slots:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void aFullDiskIsNamedAndLeavesTheOldFile_data() { addEveryFormat(); }
    void aFullDiskIsNamedAndLeavesTheOldFile()
    {
        writeFileBytes(output(), "good");
        const CommandRun run = [this] {
            const FullDisk full(300);
            return writeOutput();
        }();
        QCOMPARE(run.status, ExitStatus::BadUsage);
        QCOMPARE(run.out, "");
        QVERIFY2(run.err.contains(output()) && run.err.contains(qt_error_string(EFBIG)), qPrintable(run.err));
        QCOMPARE(*readFileBytes(output()), "good");
        QCOMPARE(filesLeft().size(), 1);
    }

    void aReadOnlyFileIsRefused_data() { addEveryFormat(); }
    void aReadOnlyFileIsRefused()
    {
        writeFileBytes(output(), "good");
        QFile::setPermissions(output(), QFile::ReadOwner);
        QVERIFY(writeOutput().err.contains("read-only"));
        QCOMPARE(*readFileBytes(output()), "good");
    }

    void aLinkIsFollowedAndTheModeKept_data() { addEveryFormat(); }
    void aLinkIsFollowedAndTheModeKept()
    {
        const QString real = m_folder->filePath("real");
        QVERIFY(QFile::link(real, output()));
        QCOMPARE(writeOutput().err, "");
        QVERIFY(QFileInfo(real).size() > 0);
        QFile::setPermissions(real, QFile::ReadOwner | QFile::WriteOwner);
        QCOMPARE(writeOutput().err, "");
        QVERIFY(QFileInfo(output()).isSymLink());
        QCOMPARE(static_cast<int>(modeOf(real)), 0600);
    }

    void whatIsNoFileIsLeftAlone()
    {
        const QString pipe = m_folder->filePath("pipe");
        const QString ring = m_folder->filePath("ring");
        QCOMPARE(mkfifo(QFile::encodeName(pipe).constData(), 0600), 0);
        QVERIFY(QFile::link(ring, ring));
        for (const QString& path : {pipe, ring, m_folder->path()})
            QVERIFY2(errorOf(writeFileBytes(path, "x")).contains("not a file"), qPrintable(path));
    }

    void aSetIsWrittenWholeOrNotAtAll()
    {
        const QString first = m_folder->filePath("a.png");
        writeFileBytes(first, "good");
        const Failure failure = [&] {
            const FullDisk full(300);
            return replaceFiles({{first, "new"}, {m_folder->filePath("a-2.png"), QByteArray(301, 'x')}});
        }();
        QVERIFY(errorOf(failure).contains("a-2.png"));
        QCOMPARE(*readFileBytes(first), "good");
        QCOMPARE(filesLeft(), QStringList{"a.png"});
    }

    void standardOutputThatIsCutShortIsAFailure()
    {
        QProcess program;
        program.setStandardOutputFile(m_folder->filePath("out.json"));
        program.setChildProcessModifier([] {
            const rlimit full{300, 300};
            setrlimit(RLIMIT_FSIZE, &full);
        });
        program.start(CLOCKMAKER_PROGRAM, {"info", "example:paragraph-battle", "--json"});
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitCode(), 2);
        QVERIFY(QString::fromUtf8(program.readAllStandardError()).contains("File too large"));
    }

    void printNeedsNoDisplayUnderADesktopsTheme()
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(variable);
        environment.insert("QT_QPA_PLATFORMTHEME", "gtk3");
        environment.insert("XDG_CURRENT_DESKTOP", "GNOME");
        QProcess program;
        program.setProcessEnvironment(environment);
        program.start(CLOCKMAKER_PROGRAM,
                      {"print", "example:paragraph-battle", "-o", m_folder->filePath("a.pdf")});
        QVERIFY(program.waitForFinished(120'000));
        QCOMPARE(program.exitCode(), 0);
        QCOMPARE(filesLeft(), QStringList{"a.pdf"});
    }

private:
    std::unique_ptr<QTemporaryDir> m_folder;
};

CLOCKMAKER_TEST(FileWritingTest)
#include "file_writing_test.moc"
