#pragma once

#include <QString>

namespace clockmaker {

/// Markdown that shows the text as it is, whether in a paragraph, a heading or a cell. Line breaks are kept.
QString escapedForMarkdown(QString text);

} // namespace clockmaker
