#include "app/window/modes.h"

#include "app/window/design_mode.h"

namespace clockmaker {

QList<Mode*> createModes(OpenProject& project, QObject& /*keeper*/)
{
    auto* design = new DesignMode(project);
    return {
        design,
    };
}

} // namespace clockmaker
