#include "app/commands/command.h"
#include "core/base/text_file.h"
#include "tests/support/test_registry.h"

#include <QRegularExpression>

using namespace clockmaker;

class ManPageTest : public QObject {
    Q_OBJECT

private slots:
    void eachCommandHasASectionWithExactlyItsFlags()
    {
        const Result<QByteArray> bytes = readFileBytes(CLOCKMAKER_SOURCE_DIR "/packaging/linux/clockmaker.1");
        QVERIFY(bytes);
        const QString page = QString::fromUtf8(*bytes).replace(R"(\-)", "-");
        const QStringList sections =
            page.section(".SH COMMANDS", 1).section(".SH", 0, 0).split(".SS ").mid(1);
        const QList<Command> commands = allCommands();
        QCOMPARE(sections.size(), commands.size());
        for (qsizetype index = 0; index < commands.size(); ++index) {
            const Command& command = commands[index];
            QVERIFY2(sections[index].startsWith(command.name), qPrintable(command.name));
            QStringList flags;
            for (const QCommandLineOption& option : command.options)
                flags << option.names().last();
            // The page gives --json once, for all.
            QCOMPARE(flagsIn(sections[index] + " --json"), flagsIn("--" + flags.join(" --")));
        }
    }

private:
    static QStringList flagsIn(const QString& text)
    {
        QStringList flags;
        for (const QRegularExpressionMatch& flag : QRegularExpression("--[a-z-]+").globalMatch(text))
            flags << flag.captured();
        flags.sort();
        flags.removeDuplicates();
        return flags;
    }
};

CLOCKMAKER_TEST(ManPageTest)
#include "man_page_test.moc"
