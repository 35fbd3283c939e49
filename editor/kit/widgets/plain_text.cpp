#include "editor/kit/widgets/plain_text.h"

#include <QWidget>

namespace clockmaker {

QString plainToolTip(const QString& text)
{
    constexpr int longestUnwrapped = 60;
    if (text.isEmpty())
        return {};
    return QString("<p style='white-space:%1'>%2</p>")
        .arg(text.size() > longestUnwrapped ? "pre-wrap" : "pre", text.toHtmlEscaped());
}

void setPlainToolTip(QWidget* widget, const QString& text)
{
    widget->setToolTip(plainToolTip(text));
}

QString plainMenuText(QString text)
{
    return text.replace(u'&', "&&").replace(u'\t', u' ');
}

} // namespace clockmaker
