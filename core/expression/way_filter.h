#pragma once

#include "core/expression/syntax.h"

namespace clockmaker {

/// The filter of `distance(roads where not rough and not held, a, b)`, split at each outermost `and`.
/// It is resolved with two more names: first `space`, and then the link, each of which lends its columns.
/// The pointers lead into the syntax.
struct WayFilter {
    std::vector<const Syntax*> links;  ///< What every link of the way must pass.
    std::vector<const Syntax*> spaces; ///< What every space between its two ends must pass.
    const Syntax* mixed = nullptr;     ///< A test of both, which is an error.
};

inline constexpr auto spaceOnWay = "space";

/// `links` is the resolved first operand of the call.
WayFilter wayFilterOf(const Syntax& links);

} // namespace clockmaker
