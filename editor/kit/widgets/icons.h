#pragma once

#include "core/render/theme/theme.h"

#include <QIcon>

/// Line icons, named by their files in resources/icons. A kind of step's is named by its key.
namespace clockmaker {

/// It follows the current theme, and greys when disabled.
QIcon themedIcon(const QString& name, Tone tone = Tone::Plain);

} // namespace clockmaker
