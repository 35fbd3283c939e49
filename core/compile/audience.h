#pragma once

namespace clockmaker {

/// Who a result is for. A query for the player has no value while it reads a hidden one.
enum class Audience { Rules, Player };

} // namespace clockmaker
