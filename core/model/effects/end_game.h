#pragma once

#include "core/base/tr.h"
#include "core/model/footprint.h"

namespace clockmaker {

/// Closes every trail, and stops the clocks.
struct EndGame {
    static constexpr auto key = "end game";

    bool operator==(const EndGame&) const = default;

    static void describeFields(auto&& /*field*/) {}
    Footprint footprint() const { return {.endsGame = true}; }
    static void menu(const auto& offer) { offer(Tr::tr("End the game"), EndGame{}); }
    static void form(auto& /*form*/) {}
    QString sentence(const auto& /*words*/) const { return Tr::tr("end the game"); }
};

} // namespace clockmaker
