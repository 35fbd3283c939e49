#pragma once

namespace clockmaker {

/// How the design is put on paper.
struct PrintSettings {
    bool operator==(const PrintSettings&) const = default;
};

} // namespace clockmaker
