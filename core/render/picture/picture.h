#pragma once

#include "core/base/result.h"

#include <QImage>

class QPainter;

/// Shows the bytes of a PNG, JPEG or SVG file, as Picture::data holds them. They need not be trusted. What
/// has been decoded is cached, and any thread may call these.
namespace clockmaker {

/// In pixels, and empty if the picture cannot be read. The longer side of an SVG counts as 1,000.
QSizeF pictureSize(const QByteArray& data);

/// Why the picture cannot be read, if it cannot.
Failure checkPicture(const QByteArray& data);

/// As large as fits, in the middle of the area. An SVG is drawn as outlines. Paints nothing if it cannot be
/// read.
void paintPicture(QPainter& painter, const QRectF& area, const QByteArray& data, bool grey = false);

/// The picture in the middle of a transparent image of this size.
QImage pictureImage(const QByteArray& data, QSize size);

} // namespace clockmaker
