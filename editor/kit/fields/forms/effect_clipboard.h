#pragma once

#include "core/model/effect.h"

#include <optional>

namespace clockmaker {

void copyEffect(const Effect& effect);
/// The effect that is on the clipboard, if there is one.
std::optional<Effect> copiedEffect();

} // namespace clockmaker
