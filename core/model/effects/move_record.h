#pragma once

#include "core/base/tr.h"
#include "core/model/footprint.h"

namespace clockmaker {

/// Moves a record of an ordered sheet. Those in between close the gap.
struct MoveRecord {
    static constexpr auto key = "move record";

    Expression record;
    Expression place; ///< From 1, held within the sheet. Empty is the front.

    bool operator==(const MoveRecord&) const = default;

    static void describeFields(auto&& field)
    {
        field(key, &MoveRecord::record);
        field("to", &MoveRecord::place);
    }

    Footprint footprint() const { return {}; }
    static void menu(const auto& offer) { offer(Tr::tr("Move a record along its track"), MoveRecord{}); }

    static void form(auto& form)
    {
        form.recordOnTrack(Tr::tr("Record"), &MoveRecord::record);
        form.placeOnTrack(Tr::tr("To place"), &MoveRecord::place, &MoveRecord::record);
    }

    QString sentence(const auto& words) const { return words.recordMove(*this); }
};

} // namespace clockmaker
