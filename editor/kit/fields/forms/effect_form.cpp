#include "editor/kit/fields/forms/effect_form.h"

#include "core/base/tr.h"
#include "core/edits/flow_calls.h"
#include "editor/kit/fields/forms/declared_form.h"
#include "editor/kit/fields/forms/effect_clipboard.h"
#include "editor/kit/fields/list_form.h"
#include "editor/kit/fields/picker_popup.h"

#include <QPointer>

namespace clockmaker {
namespace {

template <class... Deeds>
void offerEach(schema::Of<std::variant<Deeds...>> /*list*/, const auto& offer)
{
    (Deeds::menu(offer), ...);
}

/// The sheet that an effect is done for. Its filter goes with it, and a flow that it runs is given the
/// record.
Binding<Name> sheetOfEach(const Binding<Effect>& effect)
{
    return effect.part<Name>(
        "each", [](const Effect& whole) { return whole.each; },
        [effect](Effect& whole, const Name& sheet) {
            if (std::exchange(whole.each, sheet) != sheet)
                whole.filter = {};
            auto* run = std::get_if<RunFlow>(&whole.operation);
            if (run && run->subject.isEmpty() && runsFor(effect.design(), run->flow, sheet))
                run->subject = {recordName({})};
        });
}

/// `inner` is the effect where it can read each record.
QList<OptionalField> repetitionExtras(const Binding<Effect>& effect, const Binding<Effect>& inner)
{
    const auto eachFields = [effect, inner](Form& fields) {
        addNameField(fields, Tr::tr("For each of"), sheetOfEach(effect), NamedPartKind::Sheet,
                     Tr::tr("Just once"));
        if (!effect.get().each.isEmpty())
            fields.condition(Tr::tr("Only those where"), inner[&Effect::filter], Tr::tr("All of them"));
    };
    const Binding<Expression> times = inner[&Effect::times].called(Tr::tr("How many times"));
    OptionalField repeats = extraFor(Tr::tr("Repeat"), times, [times](Form& field) {
        field.value(Tr::tr("How many times"), times, numberUse("1"));
    });
    repeats.begin = [times] { times.set({"2"}); };
    return {extraFor(Tr::tr("For each"), effect[&Effect::each], eachFields), repeats};
}

void buildEffectFields(Form& form, const Binding<Effect>& effect)
{
    Scope scope = effect.scope();
    scope.each = effect.get().each;
    const Binding<Effect> inner = effect.within(scope);
    const Binding<Effect::Operation> operation = inner[&Effect::operation];
    const auto declare = [&]<class Operation>(const Operation&) {
        DeclaredForm declared(form, operation.as<Operation>());
        Operation::form(declared);
        return declared.extras();
    };
    const QList<OptionalField> own = std::visit(declare, operation.get());
    const Binding<Expression> when = effect[&Effect::when];
    const OptionalField condition = extraFor(Tr::tr("Only if"), when, [when](Form& field) {
        field.condition(Tr::tr("Only if"), when, Tr::tr("Always"));
    });
    form.extras(QList{condition} + repetitionExtras(effect, inner) + own, {}, Button::Look::Link);
}

/// What decides which fields an effect has, as against what is in them.
QString effectShape(const Effect& effect)
{
    return QString::number(effect.operation.index()) + u'/' + effect.each.text;
}

} // namespace

void addEffects(Form& form, const Binding<QList<Effect>>& effects)
{
    const auto summary = [effects](const Effect& effect) {
        return capitalised(effects.wording().effect(effect));
    };
    const auto build = [](Form& card, const Binding<Effect>& effect) {
        card.section([effect] { return effectShape(effect.get()); },
                     [effect](Form& fields) { buildEffectFields(fields, effect); });
    };
    addCards<Effect>(form, effects,
                     {.summary = summary, .build = build, .copy = copyEffect, .copied = copiedEffect});
}

FormCommand effectAddition(const Binding<QList<Effect>>& effects, const QString& title)
{
    const auto open = [effects](QWidget* button) {
        PickerOptions options;
        const auto add = [&, anchor = QPointer(button)](const QString& words, const Effect& effect) {
            const FormCommand command = addition(effects, Tr::tr("Add an effect"), effect);
            options.existing << PickerOption{words, [command, anchor] { command.run(anchor); }};
        };
        if (const std::optional<Effect> copied = copiedEffect())
            add(Tr::tr("Paste: %1").arg(effects.wording().effect(*copied)), *copied);
        offerEach(
            schema::Of<Effect::Operation>{},
            [&add](const QString& words, const Effect::Operation& operation) { add(words, {operation}); });
        PickerPopup::open(button, options);
    };
    return {title, open};
}

} // namespace clockmaker
