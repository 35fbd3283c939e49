#include "editor/kit/fields/forms/effect_form.h"

#include "core/base/tr.h"
#include "editor/kit/fields/forms/declared_form.h"
#include "editor/kit/fields/list_form.h"

namespace clockmaker {
namespace {

template <class... Deeds>
void offerEach(schema::Of<std::variant<Deeds...>> /*list*/, const auto& offer)
{
    (Deeds::menu(offer), ...);
}

void addEffectFields(Form& form, const Binding<Effect>& effect)
{
    const Binding<Effect::Operation> operation = effect[&Effect::operation];
    form.section([operation] { return QString::number(operation.get().index()); },
                 [operation](Form& fields) {
                     std::visit(
                         [&]<class Operation>(const Operation&) {
                             DeclaredForm declared(fields, operation.as<Operation>());
                             Operation::form(declared);
                         },
                         operation.get());
                 });
    form.condition(Tr::tr("Only if"), effect[&Effect::when], Tr::tr("Always"));
}

} // namespace

void addEffects(Form& form, const Binding<QList<Effect>>& effects)
{
    const auto summary = [effects](const Effect& effect) {
        return capitalised(effects.wording().effect(effect));
    };
    addCards<Effect>(form, effects, {.summary = summary, .build = addEffectFields});
}

FormCommand effectAddition(const Binding<QList<Effect>>& effects, const QString& title)
{
    return picking(title, [effects] {
        PickerOptions options;
        const auto offer = [&](const QString& words, const Effect::Operation& operation) {
            const FormCommand add = addition(effects, Tr::tr("Add an effect"), Effect{operation});
            options.existing << PickerOption{words, [add] { add.run(nullptr); }};
        };
        offerEach(schema::Of<Effect::Operation>{}, offer);
        return options;
    });
}

} // namespace clockmaker
