#pragma once

namespace clockmaker {

/// The panels that Campaign mode shows for a design.
struct Dashboard {
    bool operator==(const Dashboard&) const = default;
};

} // namespace clockmaker
