#pragma once

#include "core/base/result.h"
#include "core/model/design.h"

namespace clockmaker {

/// Returns the name by which to show the picture. If the design has one with the same bytes, nothing is
/// added. Otherwise it gets a new id, and a number after its name if that is taken.
Name addPicture(Design& design, Picture picture);

/// Refuses a picture that would make the design too large for its text form to be read.
Failure checkRoomFor(const Design& design, const Picture& picture);
/// The same for those that `guest` shows. Call it before pasting, merging or using `guest`.
Failure checkRoomForPicturesOf(const Design& host, const Design& guest);

/// Moves the pictures that `guest` shows into `host`, ahead of its parts, which are given their new names. If
/// some parts then stay behind, call removeAbandonedPictures(host, guest).
void adoptPictures(Design& host, Design& guest);

/// Removes the pictures that `before` showed and that `design` no longer does. Document::edit() calls it
/// after every edit.
void removeAbandonedPictures(Design& design, const Design& before);

} // namespace clockmaker
