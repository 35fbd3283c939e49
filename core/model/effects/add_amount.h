#pragma once

#include "core/base/tr.h"
#include "core/model/footprint.h"

namespace clockmaker {

struct AddAmount {
    static constexpr auto key = "add";

    Expression amount; ///< May be negative.
    Expression target;
    bool later = false; ///< Worked out now, and pending until changes land.

    bool operator==(const AddAmount&) const = default;

    static void describeFields(auto&& field)
    {
        field(key, &AddAmount::amount);
        field("to", &AddAmount::target);
        field("later", &AddAmount::later);
    }

    Footprint footprint() const { return {.changes = &target}; }

    static void menu(const auto& offer)
    {
        offer(Tr::tr("Add to a number"), AddAmount{.amount = {"1"}});
        offer(Tr::tr("Subtract from a number"), AddAmount{.amount = {"-1"}});
    }

    static void form(auto& form)
    {
        // Decided once, or typing a minus sign would replace the field.
        if (form.isNegated(&AddAmount::amount)) {
            form.subtrahend(Tr::tr("Subtract", "an amount"), &AddAmount::amount);
            form.numberTarget(Tr::tr("From", "subtract an amount from a variable"), &AddAmount::target);
        } else {
            form.number(Tr::tr("Add", "an amount"), &AddAmount::amount);
            form.numberTarget(Tr::tr("To", "add an amount to a variable"), &AddAmount::target);
        }
        form.later(&AddAmount::later);
    }

    QString sentence(const auto& words) const { return words.addition(*this); }
};

} // namespace clockmaker
