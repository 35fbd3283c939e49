#pragma once

#include "core/base/tr.h"
#include "core/model/footprint.h"

namespace clockmaker {

/// Applies every change that was put off with `later`. The end of the main clock's turn does so too.
struct LandChanges {
    static constexpr auto key = "land";

    bool operator==(const LandChanges&) const = default;

    static void describeFields(auto&& /*field*/) {}
    Footprint footprint() const { return {}; }
    static void menu(const auto& offer) { offer(Tr::tr("Let pending changes take effect"), LandChanges{}); }
    static void form(auto& /*form*/) {}
    QString sentence(const auto& /*words*/) const
    {
        return Tr::tr("let all pending changes take effect together");
    }
};

} // namespace clockmaker
