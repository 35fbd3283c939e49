#include "app/commands/command_line.h"

#include "app/commands/command.h"
#include "app/window/language.h"
#include "app/window/main_window.h"
#include "app/window/preferences.h"
#include "core/base/tr.h"
#include "core/formats/text_form/examples.h"
#include "core/model/lookup.h"
#include "core/storage/file_writing.h"

#include <QApplication>
#include <QFileInfo>
#include <QIcon>
#include <QProcess>

namespace clockmaker {
namespace {

/// Writes everything to standard output. After a failure, errorString() gives the cause.
class StandardOutput : public QIODevice {
public:
    StandardOutput()
    {
        if (m_file.open(fileno(stdout), WriteOnly | Unbuffered))
            setOpenMode(m_file.openMode());
        else
            setErrorString(m_file.errorString());
    }

protected:
    qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }
    qint64 writeData(const char* data, qint64 size) override
    {
        if (writeAllBytes(m_file, {data, size}))
            return size;
        setErrorString(m_file.errorString());
        return -1;
    }

private:
    QFile m_file;
};

bool opensWindow(const QStringList& arguments)
{
    if (arguments.isEmpty())
        return true;
    const QString& file = arguments.first();
    const QList<Command> commands = allCommands();
    if (arguments.size() > 1 || file.startsWith(u'-') || file == "help" || findByName(commands, file))
        return false;
    // A bare word that is no file is a mistyped command.
    return file.startsWith(examplePrefix) || file.contains(u'.') || QFileInfo(file).isFile();
}

Failure checkOperands(const Command& command, const QStringList& given)
{
    const qsizetype wanted = command.operands.split(u' ', Qt::SkipEmptyParts).size();
    if (given.size() < wanted)
        return Error{Tr::tr("“%1” needs %2.").arg(command.name, command.operands)};
    if (given.size() > wanted && !command.operands.endsWith("..."))
        return Error{Tr::tr("“%1” is one argument too many.").arg(given[wanted])};
    return {};
}

ExitStatus runListed(const Command& command, const QStringList& arguments, Console console)
{
    QCommandLineParser parser;
    parser.addOptions(command.options);
    parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    Invocation call(parser, console);
    // The command's name takes the place of the program's name for the parser.
    const bool parsed = parser.parse(arguments);
    if (parser.isSet("help")) {
        console.out << helpOf(command);
        return ExitStatus::Done;
    }
    if (const Failure failure = parsed ? checkOperands(command, call.operands()) : Error{parser.errorText()})
        return call.fail({failure->message + u'\n' + usageOf(command)});
    return command.run(call);
}

/// Whether another program will read what the command writes, which must then not vary with the language.
bool writesForPrograms(const QStringList& arguments)
{
    return arguments.contains("--json") || QStringList{"import", "export"}.contains(arguments.first());
}

int runInTerminal(int argc, char** argv, const QStringList& arguments)
{
    const QList<Command> commands = allCommands();
    const Command* command = findByName(commands, arguments.first());
    std::unique_ptr<QCoreApplication> application;
    if (command && command->paints) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // A desktop's theme or style may open the display itself, and end the program if there is none.
        qunsetenv("QT_QPA_PLATFORMTHEME");
        qunsetenv("QT_STYLE_OVERRIDE");
        application = std::make_unique<QApplication>(argc, argv);
    } else {
        application = std::make_unique<QCoreApplication>(argc, argv);
    }
    if (writesForPrograms(arguments))
        installNeutralLanguage();
    else
        installLanguage({});
    QTextStream in(stdin);
    StandardOutput output;
    QTextStream out(&output);
    QTextStream err(stderr);
    const ExitStatus status = runCommand(QCoreApplication::arguments().mid(1), {in, out, err});
    out.flush();
    if (out.status() == QTextStream::Ok)
        return static_cast<int>(status);
    err << "clockmaker: " << Tr::tr("The output cannot be written: %1").arg(output.errorString()) << Qt::endl;
    return static_cast<int>(ExitStatus::BadUsage);
}

/// Runs the window until it is closed. If it is to start again, returns the arguments for that.
std::optional<QStringList> runUntilClosed(const QString& file)
{
    std::optional<QStringList> restart;
    MainWindow window;
    QObject::connect(&window, &MainWindow::closedToRestart, &window, [&restart](const QString& reopened) {
        restart = reopened.isEmpty() ? QStringList() : QStringList{reopened};
    });
    if (!file.isEmpty())
        window.open(file);
    window.show();
    QApplication::exec();
    return restart;
}

/// Makes the QApplication. The window opens `file` if one is named, and otherwise the gallery.
int runWindow(int& argc, char** argv, const QString& file)
{
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("clockmaker");
    QApplication::setApplicationDisplayName("Clockmaker");
    QApplication::setDesktopFileName("clockmaker");
    QApplication::setWindowIcon(QIcon(":/clockmaker.svg"));
    installLanguage(Preferences::language());

    // By now the window has let go of its project.
    if (const std::optional<QStringList> restart = runUntilClosed(file))
        return QProcess::startDetached(QApplication::applicationFilePath(), *restart) ? 0 : 1;
    return 0;
}

} // namespace

ExitStatus runCommand(const QStringList& arguments, Console console)
{
    const QList<Command> commands = allCommands();
    const QString first = arguments.value(0);
    if (const Command* command = findByName(commands, first))
        return runListed(*command, arguments, console);
    if (first == "--help" || first == "-h" || first == "help") {
        const Command* topic = findByName(commands, arguments.value(1));
        console.out << (topic ? helpOf(*topic) : generalHelp(commands));
        return ExitStatus::Done;
    }
    if (first == "--version") {
        console.out << "clockmaker " << QCoreApplication::applicationVersion() << '\n';
        return ExitStatus::Done;
    }
    const QCommandLineParser none;
    return Invocation(none, console)
        .fail({Tr::tr("“%1” is not a command. Try “clockmaker --help”.").arg(first)});
}

int runCommandLine(int argc, char** argv)
{
    QStringList arguments;
    for (int index = 1; index < argc; ++index)
        arguments << QString::fromLocal8Bit(argv[index]);
    if (opensWindow(arguments))
        return runWindow(argc, argv, arguments.value(0));
    return runInTerminal(argc, argv, arguments);
}

} // namespace clockmaker
