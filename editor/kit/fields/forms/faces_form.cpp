#include "editor/kit/fields/forms/faces_form.h"

#include "core/base/tr.h"
#include "core/edits/roll_faces.h"

namespace clockmaker {
namespace {

void addValuedRange(Form& form, const Binding<Row>& row, qsizetype column, const QString& label)
{
    using enum ValuedRange::Shape;
    const Binding<ValuedRange> range = row.part<ValuedRange>(
        "faces" + QString::number(column),
        [column](const Row& whole) { return valuedRangeOf(whole.faces.value(column)); },
        [column](Row& whole, const ValuedRange& faces) {
            setFaces(whole, column, facesOfValuedRange(faces));
        });
    form.choice<ValuedRange::Shape>(label, range[&ValuedRange::shape],
                                    {{AtMost, Tr::tr("The value or less")},
                                     {AtLeast, Tr::tr("The value or more")},
                                     {Exactly, Tr::tr("Exactly the value")},
                                     {Below, Tr::tr("Less than the value")},
                                     {Above, Tr::tr("More than the value")},
                                     {Between, Tr::tr("From the value up to another")}});
    form.value(Tr::tr("Value", "that a roll is compared with"), range[&ValuedRange::value], numberUse());
    form.when(
        [range] { return range.get().shape == Between; },
        [range](Form& field) { field.value(Tr::tr("Up to"), range[&ValuedRange::upper], numberUse()); });
}

} // namespace

OptionalField valuedFacesExtra(const Binding<Step>& step, const Binding<Row>& row)
{
    const auto isUsed = [row] {
        return std::ranges::any_of(row.get().faces,
                                   [](const Faces& faces) { return !valuedRangeOf(faces).value.isEmpty(); });
    };
    const auto labels = [step] {
        QStringList named;
        for (const Literal& column : gridColumnsOf(step.get()))
            named << Tr::tr("Rolls that lead here in “%1”").arg(humanised(column.text));
        return named.isEmpty() ? QStringList{Tr::tr("Rolls that lead here")} : named;
    };
    const auto addColumns = [row, labels](Form& fields) {
        const QStringList named = labels();
        for (qsizetype column = 0; column < named.size(); ++column)
            addValuedRange(fields, row, column, named[column]);
    };
    return {Tr::tr("Faces from a value"), isUsed, [labels, addColumns](Form& form) {
                form.section([labels] { return labels().join(u'\n'); }, addColumns);
            }};
}

} // namespace clockmaker
