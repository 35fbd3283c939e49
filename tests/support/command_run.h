#pragma once

#include "app/commands/command_line.h"

#include <QJsonDocument>

namespace clockmaker::testing {

struct CommandRun {
    ExitStatus status = ExitStatus::Done;
    QString out;
    QString err;

    QJsonDocument json() const { return QJsonDocument::fromJson(out.toUtf8()); }
};

/// Runs a command in this process, with `input` as what the user types.
inline CommandRun runClockmaker(const QStringList& arguments, QString input = {})
{
    CommandRun run;
    QTextStream in(&input);
    QTextStream out(&run.out);
    QTextStream err(&run.err);
    run.status = runCommand(arguments, {in, out, err});
    return run;
}

} // namespace clockmaker::testing
