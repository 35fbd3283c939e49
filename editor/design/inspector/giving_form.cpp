#include "core/base/tr.h"
#include "core/edits/new_parts.h"
#include "editor/design/inspector/inspector_forms.h"

namespace clockmaker {
namespace {

/// What `gives` can name: a local, a variable, or a column of the subject.
bool canTakeRowValues(const NameScope& names, const Suggestion& offer)
{
    const Reference value = names.findValue(offer.source);
    const bool isOfAnotherRecord = value.local && value.local->role == Local::Role::Record;
    return offer.settable && value.isStored() && !isOfAnotherRecord;
}

PickerOptions receiverOptions(const Binding<Name>& gives)
{
    const Wording words = gives.wording();
    PickerOptions options{{optionFor(gives, {}, Tr::tr("Nothing"))}};
    for (const Suggestion& offer : namesIn(gives.design(), gives.scope())) {
        if (!canTakeRowValues(words.scope(), offer))
            continue;
        PickerOption option = optionFor(gives, {offer.source}, capitalised(words.expression({offer.source})));
        option.group = offer.group;
        options.existing << option;
    }
    const auto newLocal = [gives](const QString& typed) { gives.set({nameFromWords(typed)}); };
    const auto newVariable = [gives](const QString& typed) {
        gives.edit(Tr::tr("New number variable"),
                   [&typed](Design& design, Name& name) { name = addVariable(design, typed, {}); });
    };
    options.creators = {{Tr::tr("New local"), newLocal}, {Tr::tr("New number variable"), newVariable}};
    return options;
}

} // namespace

OptionalField givingExtra(const Binding<Step>& step)
{
    const QString label = Tr::tr("Each row gives a value to");
    const Binding<Name> gives = step[&Step::gives].called(label);
    const auto present = [gives] {
        const Name name = gives.get();
        return name.isEmpty() ? Tr::tr("Nothing") : capitalised(gives.wording().expression({name.text}));
    };
    return extraFor(Tr::tr("Gives a value"), gives, [=](Form& field) {
        field.picker(label, present, [gives] { return receiverOptions(gives); });
    });
}

void addRowValueField(Form& form, const Binding<Step>& step, const Binding<Row>& row)
{
    // A local that is only implied takes its type from the rows, so their first value may be of any.
    const auto type = [step]() -> std::optional<ValueType> {
        const Step now = step.get();
        const bool isDeclared = step.wording().scope().findValue(now.gives.text).variable != nullptr;
        const bool hasValues = !std::ranges::all_of(now.rows, &Expression::isEmpty, &Row::value);
        return isDeclared || hasValues ? step.typeOf({now.gives.text}) : std::nullopt;
    };
    form.when([step] { return !step.get().gives.isEmpty(); },
              [row, type](Form& field) {
                  field.value(Tr::tr("The value that it gives"), row[&Row::value],
                              typedUse(type, Tr::tr("No change")));
              });
}

} // namespace clockmaker
