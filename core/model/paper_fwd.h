#pragma once

#include "core/base/shared.h"

namespace clockmaker {

struct Paper;

/// Out of line, so that a part of a design can hold and compare its Paper without core/model/paper.h.
template <>
bool Shared<Paper>::operator==(const Shared& other) const;

} // namespace clockmaker
