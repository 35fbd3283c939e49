#pragma once

#include "core/base/tr.h"
#include "core/model/footprint.h"

namespace clockmaker {

/// Puts a clock back to before its first turn.
struct RestartClock {
    static constexpr auto key = "restart";

    Name clock;

    bool operator==(const RestartClock&) const = default;

    static void describeFields(auto&& field) { field(key, &RestartClock::clock); }

    Footprint footprint() const { return {}; }
    static void menu(const auto& offer) { offer(Tr::tr("Restart a clock"), RestartClock{}); }

    static void form(auto& form)
    {
        form.clock(Tr::tr("Clock"), &RestartClock::clock, Tr::tr("The main clock"));
    }

    QString sentence(const auto& words) const
    {
        return Tr::tr("start counting %1 afresh").arg(words.turns(clock));
    }
};

} // namespace clockmaker
