#include "core/base/short_text.h"

namespace clockmaker {

QString shortened(const QString& text, qsizetype most)
{
    QString line = text.simplified();
    if (line.size() <= most)
        return line;
    const qsizetype space = line.lastIndexOf(u' ', most);
    line.truncate(space > most / 2 ? space : most);
    if (line.back().isHighSurrogate())
        line.chop(1);
    return line + u'…';
}

} // namespace clockmaker
