#include "core/base/result.h"

#include <QStringList>

namespace clockmaker {

QString Error::toString() const
{
    QStringList place;
    if (!file.isEmpty())
        place << file;
    if (line > 0)
        place << QString::number(line);
    if (line > 0 && column > 0)
        place << QString::number(column);
    return place.isEmpty() ? message : place.join(u':') + ": " + message;
}

} // namespace clockmaker
