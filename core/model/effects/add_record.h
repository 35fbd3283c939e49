#pragma once

#include "core/base/tr.h"
#include "core/model/footprint.h"

namespace clockmaker {

struct AddRecord {
    static constexpr auto key = "add record";

    Name sheet;
    Name as; ///< A local that is given the new record.
    QList<Argument> values;
    Text name{}; ///< What the player sees it called: "Replacement {count}".

    bool operator==(const AddRecord&) const = default;

    static void describeFields(auto&& field)
    {
        field(key, &AddRecord::sheet);
        field("named", &AddRecord::name);
        field("as", &AddRecord::as);
        field("values", &AddRecord::values);
    }

    Footprint footprint() const
    {
        return as.isEmpty() ? Footprint{} : Footprint{.binds = BoundName{as.text, &as, &sheet}};
    }

    static void menu(const auto& offer) { offer(Tr::tr("Add a record to a sheet"), AddRecord{}); }

    static void form(auto& form)
    {
        auto line = form.row();
        line.sheet(Tr::tr("Sheet"), &AddRecord::sheet);
        line.localName(Tr::tr("Call it"), &AddRecord::as, Tr::tr("No name"));
        form.text(Tr::tr("Its name on the sheet"), &AddRecord::name);
        form.cells(&AddRecord::values, &AddRecord::sheet);
    }

    QString sentence(const auto& words) const { return words.newRecord(*this); }
};

} // namespace clockmaker
