#pragma once

#include "core/base/result.h"

#include <QImage>

/// Pictures made of pixels. The format is never left to Qt to guess, since it might choose its SVG reader.
namespace clockmaker {

/// Of a picture in a design, or of all those within one SVG.
inline constexpr qint64 maxStoredMegapixels = 25;

bool isPng(const QByteArray& data);
bool isJpeg(const QByteArray& data);
/// Whether it begins as a PNG, JPEG, GIF or BMP file does.
bool isRaster(const QByteArray& data);

/// From the header alone, once the picture is turned as its EXIF data says. Empty if it is damaged.
QSize rasterSize(const QByteArray& data);

/// Upright, and scaled to `size` if that is valid.
Result<QImage> decodeRaster(const QByteArray& data, QSize size = {},
                            qint64 maxMegapixels = maxStoredMegapixels);

/// Keeps transparency.
QImage inGrey(const QImage& image);

Error unreadablePicture();
Error tooManyPixels(qint64 maxMegapixels);

} // namespace clockmaker
