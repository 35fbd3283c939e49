#include "editor/kit/fields/forms/track_place_field.h"

#include "core/base/tr.h"

namespace clockmaker {

void addTrackPlaceField(Form& form, const QString& label, const Binding<Expression>& place,
                        const Binding<Expression>& record)
{
    ValueUse use = numberUse(Tr::tr("The front"));
    use.presets = [named = place.called(label), record] {
        QList<PickerOption> options{optionFor(named, {}, Tr::tr("The front"))};
        const Name sheet = sheetOfRecord(record.design(), record.scope(), record.get());
        if (sheet.isEmpty())
            return options;
        const QString present = "place(" + record.get().text + u')';
        return options << optionFor(named, {"count(" + sheet.text + u')'}, Tr::tr("The back"))
                       << optionFor(named, {present + " - 1"}, Tr::tr("One place forward"))
                       << optionFor(named, {present + " + 1"}, Tr::tr("One place back"));
    };
    form.value(label, place, use);
}

} // namespace clockmaker
