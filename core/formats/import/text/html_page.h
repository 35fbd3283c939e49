#pragma once

#include "core/base/result.h"

#include <QList>
#include <QMap>

namespace clockmaker::importing {

/// An element of a page, or a run of its text.
struct HtmlNode {
    QString tag;   ///< In lower case. Empty for text.
    QString words; ///< Empty for an element.
    int line = 0;
    QMap<QString, QString> attributes;
    QList<HtmlNode> children;

    /// All the text within it, as it is.
    QString text() const;
    /// The outermost elements within it that have this tag.
    QList<HtmlNode> find(const QString& wanted) const;
};

/// Nothing in the page is run or fetched. One that is nested too deeply is refused, so a caller may recurse.
Result<HtmlNode> parseHtml(const QString& html);

} // namespace clockmaker::importing
