#pragma once

#include "core/base/tr.h"
#include "core/model/footprint.h"

namespace clockmaker {

struct SetValue {
    static constexpr auto key = "set";

    Expression target; ///< A variable, a local, or a column of a record: `man.loaded`.
    Expression value;
    bool later = false; ///< Worked out now, and pending until changes land.

    bool operator==(const SetValue&) const = default;

    static void describeFields(auto&& field)
    {
        field(key, &SetValue::target);
        field("to", &SetValue::value);
        field("later", &SetValue::later);
    }

    Footprint footprint() const { return {.changes = &target}; }
    static void menu(const auto& offer) { offer(Tr::tr("Set a value"), SetValue{}); }

    static void form(auto& form)
    {
        form.target(Tr::tr("Set"), &SetValue::target);
        form.valueFor(Tr::tr("To", "set a variable to a value"), &SetValue::value, &SetValue::target);
        form.later(&SetValue::later);
    }

    QString sentence(const auto& words) const { return words.assignment(*this); }
};

} // namespace clockmaker
