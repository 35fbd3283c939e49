#pragma once

#include "core/base/result.h"
#include "core/model/picture.h"

namespace clockmaker {

/// Reads a file for addPicture(), named after it. A photograph is turned upright, scaled down if it is large,
/// and encoded afresh without its metadata. Of an SVG, only what safeSvg() allows is kept.
Result<Picture> readPicture(const QString& path);

} // namespace clockmaker
