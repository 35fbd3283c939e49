#include "editor/kit/fields/forms/effect_form.h"

#include "core/base/tr.h"
#include "editor/kit/fields/expression_field.h"
#include "editor/kit/fields/forms/name_fields.h"
#include "editor/kit/fields/forms/renaming.h"
#include "editor/kit/fields/list_form.h"
#include "editor/kit/fields/picker_popup.h"

namespace clockmaker {
namespace {

/// The value given to one name. Emptying it takes the argument away.
Binding<Expression> argumentFor(const Binding<QList<Argument>>& arguments, const Name& name)
{
    return arguments.part<Expression>(
        name.text,
        [name](const QList<Argument>& list) {
            const auto found = std::ranges::find(list, name, &Argument::name);
            return found == list.end() ? Expression{} : found->value;
        },
        [name](QList<Argument>& list, const Expression& value) {
            const auto found = std::ranges::find(list, name, &Argument::name);
            if (found != list.end())
                found->value = value;
            else
                list << Argument{name, value};
            list.removeIf([](const Argument& each) { return each.value.isEmpty(); });
        });
}

/// A field for each of `wanted`, and for any other argument that is there, so that it can be cleared.
void addArguments(Form& form, const Binding<QList<Argument>>& arguments,
                  const std::function<QList<Variable>()>& wanted)
{
    const auto names = [arguments, wanted] {
        QStringList all;
        for (const Variable& each : wanted())
            all << each.name;
        for (const Argument& given : arguments.get())
            all << given.name.text;
        all.removeDuplicates();
        return all;
    };
    form.section([names] { return names().join(u' '); },
                 [=](Form& fields) {
                     const QList<Variable> known = wanted();
                     for (const QString& name : names()) {
                         const Binding<Expression> value = argumentFor(arguments, {name});
                         if (const Variable* each = findByName(known, name))
                             fields.value(displayName(*each), value,
                                          typedUse([type = each->type] { return type; },
                                                   literalLabel(value.design(), each->type, each->value)));
                         else
                             fields.value(Tr::tr("%1 (not wanted: clear it)").arg(name), value);
                     }
                 });
}

void addDeedFields(Form& form, const Binding<SetValue>& set)
{
    form.value(Tr::tr("Set"), set[&SetValue::target], {.role = ValueUse::Role::Target});
    form.value(Tr::tr("To", "set a variable to a value"), set[&SetValue::value],
               typedUse([set] { return typeOf(set.design(), set.scope(), set.get().target); }));
}

void addDeedFields(Form& form, const Binding<AddAmount>& add)
{
    ValueUse target = numberUse();
    target.role = ValueUse::Role::Target;
    Form line = form.row();
    // Settled once, or typing a minus sign would take the field away.
    if (isSubtraction(add.get().amount)) {
        const QString label = Tr::tr("Subtract", "an amount");
        line.stretched(2).add(label, subtrahendField(add[&AddAmount::amount].called(label)));
        line.stretched(3).value(Tr::tr("From", "subtract an amount from a variable"), add[&AddAmount::target],
                                target);
        return;
    }
    line.stretched(2).value(Tr::tr("Add", "an amount"), add[&AddAmount::amount], numberUse());
    line.stretched(3).value(Tr::tr("To", "add an amount to a variable"), add[&AddAmount::target], target);
}

void addDeedFields(Form& form, const Binding<MoveCard>& move)
{
    const auto deck = [move] {
        return typeOf(move.design(), move.scope(), move.get().card).value_or(ValueType{}).of;
    };
    const auto anyDeck = [] { return Name{}; };
    form.value(Tr::tr("Card"), move[&MoveCard::card], typedUse([move, deck]() -> std::optional<ValueType> {
                   const QList<Deck>& decks = move.design().decks;
                   if (decks.size() == 1 || !deck().isEmpty())
                       return ValueType{ValueType::Kind::OneOf,
                                        decks.size() == 1 ? Name{decks.first().name} : deck()};
                   return std::nullopt;
               }));
    Form line = form.row();
    addPileField(line, Tr::tr("From"), move[&MoveCard::from], anyDeck, Tr::tr("Those drawn"));
    addPileField(line, Tr::tr("To"), move[&MoveCard::to], anyDeck, Tr::tr("The deck"));
}

void addDeedFields(Form& form, const Binding<RebuildDeck>& rebuild)
{
    addNameField(form, Tr::tr("Deck"), rebuild[&RebuildDeck::deck], Naming::Deck);
}

void addDeedFields(Form& form, const Binding<AddRecord>& add)
{
    Form line = form.row();
    addNameField(line, Tr::tr("Sheet"), add[&AddRecord::sheet], Naming::Sheet);
    addLocalNameField(line, Tr::tr("Call it"), add[&AddRecord::as], Tr::tr("No name"));
    addArguments(form, add[&AddRecord::values], [add] {
        Variable name{{.name = "name", .title = Tr::tr("Its name in the sheet")}};
        name.type.kind = ValueType::Kind::Text;
        return QList{name} + columnsOf(add.design(), add.get().sheet);
    });
}

void addDeedFields(Form& form, const Binding<RemoveRecord>& remove)
{
    form.value(Tr::tr("Record"), remove[&RemoveRecord::record], {.role = ValueUse::Role::Record});
}

void addDeedFields(Form& form, const Binding<RunFlow>& run)
{
    addRunFields(form, run, Tr::tr("The same as here"));
    form.flag(Tr::tr("As a trail of its own, without waiting"), run[&RunFlow::alongside]);
}

void addDeedFields(Form& form, const Binding<RestartClock>& restart)
{
    addNameField(form, Tr::tr("Clock"), restart[&RestartClock::clock], Naming::Clock,
                 Tr::tr("The main clock"));
}

void addDeedFields(Form& /*form*/, const Binding<EndGame>& /*end*/) {}

void addEffectFields(Form& form, const Binding<Effect>& effect)
{
    const Binding<Effect::Deed> deed = effect[&Effect::deed];
    form.section([deed] { return QString::number(deed.get().index()); },
                 [deed](Form& fields) {
                     std::visit([&]<class Deed>(const Deed&) { addDeedFields(fields, deed.as<Deed>()); },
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
                offer(Tr::tr("Set a value"), SetValue{});
                offer(Tr::tr("Add to a number"), AddAmount{.amount = {"1"}});
                offer(Tr::tr("Subtract from a number"), AddAmount{.amount = {"-1"}});
                offer(Tr::tr("Run another flow"), RunFlow{});
                offer(Tr::tr("Add a record to a sheet"), AddRecord{});
                offer(Tr::tr("Remove a record"), RemoveRecord{});
                offer(Tr::tr("Move a card"), MoveCard{});
                offer(Tr::tr("Gather and shuffle a deck"), RebuildDeck{});
                offer(Tr::tr("Restart a clock"), RestartClock{});
                offer(Tr::tr("End the game"), EndGame{});
                PickerPopup::open(anchor, options);
            }};
}

void addRunFields(Form& form, const Binding<RunFlow>& run, const QString& usualSubject)
{
    const auto callee = [run] {
        const Flow* flow = findByName(run.design().flows, run.get().flow.text);
        return flow ? *flow : Flow{};
    };
    addNameField(form, Tr::tr("Flow to run"), run[&RunFlow::flow], Naming::Flow);
    form.onceUsed([run, callee] { return !callee().subject.sheet.isEmpty() || !run.get().subject.isEmpty(); },
                  [=](Form& field) {
                      const auto type = [callee] {
                          return ValueType{ValueType::Kind::OneOf, callee().subject.sheet};
                      };
                      field.value(Tr::tr("For"), run[&RunFlow::subject], typedUse(type, usualSubject));
                  });
    addArguments(form, run[&RunFlow::arguments], [callee] { return callee().parameters; });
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
