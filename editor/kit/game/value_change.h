#pragma once

#include "core/scene/pieces.h"

#include <QString>

#include <functional>

class QRect;
class QWidget;

namespace clockmaker {

/// Called with a new value, as scene::SetValue takes it.
using ValueTaker = std::function<void(const std::string& value)>;

/// The quickest way to another value. A yes/no is toggled at once. A list opens as a menu under `area`, which
/// is in `anchor`, and anything else is typed in a small field over it, beginning with `typed` if that is
/// given. Neither keeps the keyboard once it has closed.
void askForChange(QWidget* anchor, const QRect& area, const scene::ValueColumn& column,
                  const scene::PieceValue& value, const ValueTaker& take, const QString& typed = {});

} // namespace clockmaker
