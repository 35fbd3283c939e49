#include "app/commands/command.h"

#include "core/base/tr.h"

namespace clockmaker {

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

} // namespace clockmaker
