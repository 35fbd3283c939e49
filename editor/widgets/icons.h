#pragma once

#include "editor/widgets/theme.h"

#include <QIcon>

class QPainter;

/// Line icons, named by their files in resources/icons. A kind of step's is named by its key.
namespace clockmaker {

/// It follows the present theme, and greys when disabled.
QIcon themedIcon(const QString& name, Tone tone = Tone::Plain);

/// Paints as vectors, so it suits any zoom and paper. Safe on any thread.
void paintIcon(QPainter& painter, const QString& name, const QRectF& area, const QColor& colour);

} // namespace clockmaker
