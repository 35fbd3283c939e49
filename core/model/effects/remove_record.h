#pragma once

#include "core/base/tr.h"
#include "core/model/footprint.h"

namespace clockmaker {

/// The record is excluded from every count and search. Existing references can still read its last values.
struct RemoveRecord {
    static constexpr auto key = "remove record";

    Expression record;

    bool operator==(const RemoveRecord&) const = default;

    static void describeFields(auto&& field) { field(key, &RemoveRecord::record); }

    Footprint footprint() const { return {}; }
    static void menu(const auto& offer) { offer(Tr::tr("Remove a record"), RemoveRecord{}); }
    static void form(auto& form) { form.record(Tr::tr("Record"), &RemoveRecord::record); }

    QString sentence(const auto& words) const
    {
        //: Removes a record: "strike the site off its sheet".
        return Tr::tr("strike %1 off its sheet").arg(words.value(record));
    }
};

} // namespace clockmaker
