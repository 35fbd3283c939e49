#pragma once

#include "app/commands/invocation.h"

#include <QCommandLineOption>

namespace clockmaker {

/// One command of the command line. Each is described in a file of its own, and listed in allCommands().
struct Command {
    QString name;
    QString operands; ///< As the help shows them: "", "FILE" or "SOURCE...". It says how many there must be.
    QString summary;  ///< A translated sentence.
    QList<QCommandLineOption> options;
    ExitStatus (*run)(Invocation& call);
    bool paints = false; ///< It needs fonts, so it runs in a QApplication, though with no display.
};

Command examplesCommand();
Command infoCommand();
Command checkCommand();
Command playCommand();
Command oddsCommand();
Command diceCommand();
Command printCommand();
Command importCommand();
Command exportCommand();

/// In the order of the help.
QList<Command> allCommands();

/// `--json`; see Invocation::wantsJson().
QCommandLineOption jsonOption();
/// `--flow F`; see chosenFlow().
QCommandLineOption flowOption();
/// `--set NAME=VALUE`; see applyAssignments().
QCommandLineOption setOption();
/// `-o OUT` and `--force`; see Invocation::outputPath().
QCommandLineOption outputOption();
QCommandLineOption forceOption();

/// "Usage: clockmaker info FILE [--json]"
QString usageOf(const Command& command);
QString helpOf(const Command& command);
QString generalHelp(const QList<Command>& commands);

/// Indented lines of two columns, the second aligned.
QString twoColumns(const QList<std::pair<QString, QString>>& lines);

} // namespace clockmaker
