#include "core/model/variable.h"

namespace clockmaker {

QString humanised(const QString& name)
{
    QString words = name;
    words.replace(u'_', u' ').replace(u'-', u' ');
    if (!words.isEmpty())
        words[0] = words[0].toUpper();
    return words;
}

} // namespace clockmaker
