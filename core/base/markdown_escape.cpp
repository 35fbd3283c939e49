#include "core/base/markdown_escape.h"

#include <QRegularExpression>

namespace clockmaker {

QString escapedForMarkdown(QString text)
{
    // The last two would open a list, or underline a heading.
    static const QRegularExpression markup(
        R"((?|([\\`*_\[\]<>#|~&$])|^\h*\K([-+=])|^\h*\d{1,9}\K([.)])(?!\S)))",
        QRegularExpression::MultilineOption);
    return text.replace(markup, R"(\\1)");
}

} // namespace clockmaker
