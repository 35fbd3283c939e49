#pragma once

#include "core/scene/keypad.h"

class QKeyEvent;

namespace clockmaker {

/// A press, for a scene::Keypad.
scene::Key keyOf(const QKeyEvent& press);

} // namespace clockmaker
