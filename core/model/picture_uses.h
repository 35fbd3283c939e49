#pragma once

#include "core/model/design.h"
#include "core/model/place.h"

#include <QHash>
#include <QSet>

/// Which parts of a design show which pictures.
namespace clockmaker {

struct PictureUse {
    QString name; ///< The design may lack such a picture.
    Place place;
};

QList<PictureUse> pictureUses(const Design& design);
QSet<QString> shownPictures(const Design& design);

/// Empty if there is no such picture.
QByteArray pictureData(const Design& design, const Name& name);

/// Makes the parts that show a key of `names` show its value instead. The pictures keep their names.
void redirectPictures(Design& design, const QHash<QString, QString>& names);

} // namespace clockmaker
