#include "app/commands/command.h"

#include "core/base/tr.h"

namespace clockmaker {
namespace {

QString spellingOf(const QCommandLineOption& option, const QStringList& names)
{
    QStringList dashed;
    for (const QString& name : names)
        dashed << (name.size() == 1 ? "-" : "--") + name;
    return (dashed.join(", ") + u' ' + option.valueName()).trimmed();
}

} // namespace

QList<Command> allCommands()
{
    return {
        examplesCommand(), //
        infoCommand(),     //
        checkCommand(),    //
        playCommand(),     //
        oddsCommand(),     //
        diceCommand(),     //
        printCommand(),    //
        importCommand(),   //
        exportCommand(),   //
    };
}

QCommandLineOption jsonOption()
{
    return {"json", Tr::tr("Print JSON, for scripts.")};
}

QCommandLineOption flowOption()
{
    return {"flow", Tr::tr("The name of a flow."), "F"};
}

QCommandLineOption setOption()
{
    return {"set", Tr::tr("Set a parameter of the flow, or else a setting or variable. May repeat."),
            "NAME=VALUE"};
}

QCommandLineOption outputOption()
{
    return {QStringList{"o", "output"}, Tr::tr("The file to write. Its ending chooses the format."), "OUT"};
}

QCommandLineOption forceOption()
{
    return {"force", Tr::tr("Replace the output file if it exists.")};
}

QString twoColumns(const QList<std::pair<QString, QString>>& lines)
{
    qsizetype width = 0;
    for (const auto& [left, right] : lines)
        width = std::max(width, left.size());
    QString text;
    for (const auto& [left, right] : lines)
        text += "  " + (right.isEmpty() ? left : left.leftJustified(width + 2) + right) + u'\n';
    return text;
}

QString usageOf(const Command& command)
{
    QStringList words{"clockmaker", command.name, command.operands};
    for (const QCommandLineOption& option : command.options) {
        const QString spelling = spellingOf(option, option.names().first(1));
        words << (option.names() == outputOption().names() ? spelling : u'[' + spelling + u']');
    }
    words.removeAll(QString());
    return Tr::tr("Usage: %1").arg(words.join(u' '));
}

QString helpOf(const Command& command)
{
    QList<std::pair<QString, QString>> options;
    for (const QCommandLineOption& option : command.options)
        options.emplaceBack(spellingOf(option, option.names()), option.description());
    return usageOf(command) + "\n\n" + command.summary + "\n\n" + twoColumns(options);
}

QString generalHelp(const QList<Command>& commands)
{
    QList<std::pair<QString, QString>> lines{{"clockmaker [FILE]", Tr::tr("Opens the window.")}};
    for (const Command& command : commands)
        lines.emplaceBack("clockmaker " + command.name + u' ' + command.operands, command.summary);
    return Tr::tr("Clockmaker designs, checks, plays and prints mechanisms for solo wargames.") + "\n\n" +
           twoColumns(lines) + u'\n' +
           Tr::tr("FILE is a project (.clockmaker), a design in the text form (.yaml), or example:NAME.\n"
                  "“clockmaker COMMAND --help” lists a command's options, and --version gives the version.\n"
                  "Exit status: 0 done; 1 the design has errors or a worked example fails; 2 bad usage or "
                  "unreadable input.") +
           u'\n';
}

} // namespace clockmaker
