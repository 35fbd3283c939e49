#include "tests/print/printed.h"
#include "tests/support/command_run.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QImage>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace clockmaker;
using namespace clockmaker::testing;

class PrintCommandTest : public QObject {
    Q_OBJECT

    CommandRun printBattle(const QString& file, const QStringList& options = {}) const
    {
        return runClockmaker(QStringList{"print", "example:paragraph-battle", "-o", m_folder.filePath(file)} +
                             options);
    }

private slots:
    void eachGoToInABookIsALink()
    {
        QCOMPARE(printBattle("book.pdf", {"--as", "book", "--paper", "a5"}).status, ExitStatus::Done);
        const QString pdf = m_folder.filePath("book.pdf");
        QVERIFY(poppler("pdfinfo", {pdf}).contains("(A5)"));
        const QString xml = poppler("pdftohtml", {"-xml", "-stdout", "-i", pdf}).replace(QChar::Nbsp, u' ');
        const QStringList pages = poppler("pdftotext", {"-raw", pdf, "-"}).split(u'\f');
        int links = 0;
        for (const auto& match :
             QRegularExpression("href=.[^>]*#(\\d+).>(?:<b>)? ?go to (\\w+)").globalMatch(xml)) {
            const QRegularExpression heading("^" + match.captured(2) + " ?[A-Z]",
                                             QRegularExpression::MultilineOption);
            QVERIFY2(pages.value(match.captured(1).toInt() - 1).contains(heading),
                     qPrintable(match.captured()));
            ++links;
        }
        QVERIFY(links > 50);
        QCOMPARE(links, squeezed(pages.join(u' ')).count("goto"));
    }

    void aPictureIsWrittenForEachPage()
    {
        const CommandRun run = printBattle("chart.png", {"--json"});
        QCOMPARE(QDir(m_folder.path()).entryList({"chart*.png"}).size(), run.json()["pages"].toInt());
        QCOMPARE(QImage(m_folder.filePath("chart-2.png")).width(), 2479);
        QVERIFY(QFile::remove(m_folder.filePath("chart.png")));
        QVERIFY(printBattle("chart.png").err.contains("chart-2.png"));
        QCOMPARE(printBattle("chart.png", {"--page", "2"}).status, ExitStatus::Done);
    }

    void settingsCanBeChangedForOneRun()
    {
        QCOMPARE(printBattle("set.pdf", {"--set", "critical_point=31", "--as", "tables"}).status,
                 ExitStatus::Done);
        QVERIFY(squeezed(poppler("pdftotext", {"-raw", m_folder.filePath("set.pdf"), "-"}))
                    .contains("CriticalPoint:31"));
    }

    void sheetsAreFilledInFromASavedGame()
    {
        const QString project = m_folder.filePath("fort.clockmaker");
        const QString pdf = m_folder.filePath("fort.pdf");
        QCOMPARE(runClockmaker({"export", "example:fort-defence", "-o", project}).status, ExitStatus::Done);
        runClockmaker({"play", project, "--game", "Siege", "--auto", "--turns", "1", "--seed", "1", "--set",
                       "starting_rounds=77"});
        QVERIFY(runClockmaker({"print", project, "-o", pdf, "--game", "Other"}).err.contains("Other"));
        QCOMPARE(runClockmaker({"print", project, "-o", pdf, "--as", "sheets", "--game", "Siege"}).status,
                 ExitStatus::Done);
        QVERIFY(poppler("pdftotext", {pdf, "-"}).contains(QRegularExpression("\\b7[67]\\b")));
        runClockmaker({"print", project, "-o", pdf, "--force", "--as", "tables", "--game", "Siege", "--set",
                       "starting_rounds=88"});
        QVERIFY(poppler("pdftotext", {pdf, "-"}).contains(QRegularExpression("\\b88\\b")));
    }

    void badUsageIsRefusedByName()
    {
        for (const QStringList& options : {QStringList{"--as", "poster"},
                                           {"--paper", "b7"},
                                           {"--flow", "nowhere"},
                                           {"--type-size", "2"},
                                           {"--page", "9"}}) {
            const CommandRun run = printBattle("bad.pdf", options);
            QCOMPARE(run.status, ExitStatus::BadUsage);
            QVERIFY2(run.err.contains(options.first()) || run.err.contains(options.last()),
                     qPrintable(run.err));
        }
        QCOMPARE(printBattle("bad.doc").status, ExitStatus::BadUsage);
        QVERIFY(!QFile::exists(m_folder.filePath("bad.pdf")));
    }

private:
    QTemporaryDir m_folder;
};

CLOCKMAKER_TEST(PrintCommandTest)
#include "print_command_test.moc"
