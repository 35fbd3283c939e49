#include "editor/kit/fields/forms/effect_form.h"

#include "core/base/tr.h"
#include "editor/kit/fields/forms/declared_form.h"
#include "editor/kit/fields/list_form.h"
#include "editor/kit/fields/picker_popup.h"

namespace clockmaker {
namespace {

template <class... Deeds>
void offerEach(schema::Of<std::variant<Deeds...>> /*list*/, const auto& offer)
{
    (Deeds::menu(offer), ...);
}

void addEffectFields(Form& form, const Binding<Effect>& effect)
{
    const Binding<Effect::Deed> deed = effect[&Effect::deed];
    form.section([deed] { return QString::number(deed.get().index()); },
                 [deed](Form& fields) {
                     std::visit(
                         [&]<class Deed>(const Deed&) {
                             DeclaredForm declared(fields, deed.as<Deed>());
                             Deed::form(declared);
                         },
                         deed.get());
                 });
    const Binding<Expression> when = effect[&Effect::when];
    form.condition(Tr::tr("Only if"), when, Tr::tr("Always"));
}

} // namespace

void addEffects(Form& form, const Binding<QList<Effect>>& effects)
{
    const auto summary = [effects](const Effect& effect) {
        return capitalised(wordingAt(effects.design(), effects.scope()).effect(effect));
    };
    addCards<Effect>(form, effects, {.summary = summary, .build = addEffectFields});
}

FormCommand effectAddition(const Binding<QList<Effect>>& effects, const QString& title)
{
    return {title, [effects](QWidget* anchor) {
                Options options;
                const auto offer = [&](const QString& words, const Effect::Deed& deed) {
                    const FormCommand add = addition(effects, Tr::tr("Add an effect"), Effect{deed});
                    options.existing << Option{words, [add] { add.run(nullptr); }};
                };
                offerEach(schema::Of<Effect::Deed>{}, offer);
                PickerPopup::open(anchor, options);
            }};
}

FormCommand conditionAddition(const Binding<Expression>& when)
{
    return {Tr::tr("Only if…"), [when](QWidget* anchor) { PickerPopup::open(anchor, clauseOptions(when)); },
            "check"};
}

void addOnlyIf(Form& form, const Binding<Expression>& when)
{
    form.onceUsed([when] { return !when.get().isEmpty(); },
                  [when](Form& field) { field.condition(Tr::tr("Only if"), when, Tr::tr("Always")); });
}

} // namespace clockmaker
