#pragma once

#include "core/base/tr.h"
#include "core/model/footprint.h"

namespace clockmaker {

struct AddRecord {
    static constexpr auto key = "add record";

    Name sheet;
    Name as; ///< A local that is given the new record.
    QList<Argument> values;

    bool operator==(const AddRecord&) const = default;

    static void describeFields(auto&& field)
    {
        field(key, &AddRecord::sheet);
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
        form.cells(&AddRecord::values, &AddRecord::sheet);
    }

    QString sentence(const auto& words) const
    {
        //: %1 is what a sheet's records are called: "write down a new unit".
        QString phrase = Tr::tr("write down a new %1").arg(words.recordNoun(sheet));
        if (!values.isEmpty())
            phrase = Tr::tr("%1 with %2").arg(phrase, words.cells(values, sheet));
        return as.isEmpty() ? phrase
                            : Tr::tr("%1, and call it “%2”").arg(phrase, words.namedRecord(as, sheet));
    }
};

} // namespace clockmaker
