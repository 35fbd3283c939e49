#pragma once

#include "core/base/result.h"

#include <QByteArray>

namespace clockmaker {

/// Rewrites an SVG file with only the elements that draw. QSvgRenderer opens the files that an image or a
/// style sheet names, so it is given nothing else.
///
/// Scripts, animation, links, fonts and outside style sheets are left out. The file is refused if it would
/// show part of another file, or if it is too large, too deep or too intricate once every `use` is expanded.
Result<QByteArray> safeSvg(const QByteArray& file);

Error tooIntricate();

} // namespace clockmaker
