#pragma once

#include "core/model/variable.h"

#include <QByteArray>

namespace clockmaker {

/// A picture, stored once however many parts show it.
struct Picture : Item {
    QByteArray data; ///< A PNG, JPEG or SVG file.

    bool operator==(const Picture&) const = default;
};

} // namespace clockmaker
