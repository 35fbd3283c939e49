#pragma once

#include "core/model/picture.h"

#include <optional>

class QWidget;

namespace clockmaker {

class Document;

/// Asks for a picture file, or for one of the design's pictures if it has any, to be given to addPicture().
/// Empty if the user cancels, or has been told why the file cannot be used.
std::optional<Picture> askForPicture(Document& document, QWidget* parent);

/// The path of a file for readPicture(), or nothing.
QString askForPictureFile(QWidget* parent);

} // namespace clockmaker
