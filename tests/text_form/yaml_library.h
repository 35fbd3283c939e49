#pragma once

#include <QByteArray>

namespace clockmaker::testing {

enum class KeyOrder { Kept, Sorted };

/// What a YAML 1.1 library makes of a text by loading and dumping it. Bare booleans come back as `true` and
/// `false`, nothing as `null`, and any oddly spelt number or date as `0`. Lines are folded, and a list or map
/// that comes twice is an alias.
QByteArray loadedAndDumped(const QByteArray& text, KeyOrder order);

} // namespace clockmaker::testing
