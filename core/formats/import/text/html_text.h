#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace clockmaker::importing {

/// What a page shows, as Markdown: its headings, paragraphs, lists and tables.
struct FlatText {
    QStringList lines;
    QList<int> origins; ///< The line of the page that each came from.
    int pictures = 0;   ///< How many pictures were left out.
};

/// Whether it is a page, a piece of one, or text with an HTML table in it.
bool holdsHtml(const QString& text);

Result<FlatText> flattenHtml(const QString& html);

/// The words of a piece of HTML, with a line for each paragraph.
QString wordsOfHtml(const QString& html);

} // namespace clockmaker::importing
