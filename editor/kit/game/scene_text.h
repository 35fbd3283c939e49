#pragma once

#include <QString>

#include <string>

namespace clockmaker {

/// A text of a scene, for a widget.
inline QString toQt(const std::string& text)
{
    return QString::fromStdString(text);
}

} // namespace clockmaker
