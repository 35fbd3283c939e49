#pragma once

#include <QStringList>

class QFont;

namespace clockmaker {

/// Breaks plain text between words. The last of `mostLines` has all that is left, whether or not it fits.
QStringList wrappedLines(const QString& text, const QFont& font, int width, int mostLines);

} // namespace clockmaker
