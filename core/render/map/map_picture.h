#pragma once

#include "core/base/result.h"

#include <QImage>

/// The picture under a map, as Sheet::picture holds it.
namespace clockmaker {

/// Reads a picture file, scales a large one down, and encodes it as a PNG or JPEG of limited size.
Result<QByteArray> readMapPicture(const QString& path);

/// Null if the bytes are no PNG or JPEG, or one that is absurdly large.
QImage decodedMapPicture(const QByteArray& bytes);

} // namespace clockmaker
