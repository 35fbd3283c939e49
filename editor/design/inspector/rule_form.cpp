#include "editor/design/inspector/rule_form.h"

#include "core/base/tr.h"
#include "core/wording/step_describer.h"
#include "editor/kit/fields/forms/effect_form.h"
#include "editor/kit/fields/forms/name_fields.h"
#include "editor/kit/fields/forms/renaming.h"
#include "editor/kit/fields/forms/roll_form.h"
#include "editor/kit/fields/list_form.h"
#include "editor/kit/fields/picker_popup.h"
#include "editor/kit/fields/value_options.h"

namespace clockmaker {
namespace {

void addPriorityFields(Form& form, const Binding<Priority>& priority)
{
    form.choice<Priority::Kind>(Tr::tr("Comes first"), priority[&Priority::kind],
                                {{Priority::Kind::Prefer, Tr::tr("Whichever passes a test")},
                                 {Priority::Kind::Least, Tr::tr("Whichever has least")},
                                 {Priority::Kind::Most, Tr::tr("Whichever has most")}});
    const auto isTest = [priority] { return priority.get().kind == Priority::Kind::Prefer; };
    form.when(isTest, [priority](Form& field) {
        field.condition(Tr::tr("Prefer it if"), priority[&Priority::value], Tr::tr("Nothing yet"));
    });
    form.when([isTest] { return !isTest(); },
              [priority](Form& field) { field.value(Tr::tr("Of"), priority[&Priority::value]); });
    form.line(Tr::tr("In your own words"), priority[&Priority::label]);
}

/// The priorities that the searched sheet's columns suggest, and then empty ones of each kind.
Options priorityOptions(const Binding<RecordSearch>& among)
{
    const Wording words = wordingAt(among.design(), among.scope());
    Options options;
    const auto offer = [&](Priority::Kind kind, const QString& value, const QString& group) {
        const Priority priority{kind, {value}, {}};
        const FormCommand add =
            addition(among[&RecordSearch::priorities], Tr::tr("Add a priority"), priority);
        options.existing << Option{capitalised(words.priority(priority)), [add] { add.run(nullptr); }, group};
    };
    for (const Variable& column : columnsOf(among.design(), among.get().sheet)) {
        const QString group = displayName(column);
        if (column.type.kind == ValueType::Kind::YesNo) {
            offer(Priority::Kind::Prefer, column.name, group);
            offer(Priority::Kind::Prefer, "not " + column.name, group);
            continue;
        }
        const NameList* list = findByName(among.design().lists, column.type.of.text);
        if (list || column.type.kind == ValueType::Kind::Number) {
            offer(Priority::Kind::Least, column.name, group);
            offer(Priority::Kind::Most, column.name, group);
        }
        for (const QString& name : list ? list->names : QStringList{})
            offer(Priority::Kind::Prefer, column.name + " = " + sourceOf(among.design(), column.type, {name}),
                  group);
    }
    for (const auto kind : {Priority::Kind::Prefer, Priority::Kind::Least, Priority::Kind::Most})
        offer(kind, {}, Tr::tr("Something else"));
    const OfferTaker prefer = [among](const OfferMaker& make) {
        among.edit(Tr::tr("Add a priority"), [&make](Design& design, RecordSearch& search) {
            search.priorities << Priority{Priority::Kind::Prefer, {make(design).source}, {}};
        });
    };
    options.creators << questionCreator(Tr::tr("New question"), among.scope(), {ValueType::Kind::YesNo, {}},
                                        prefer);
    return options;
}

void addSearchFields(Form& form, const Binding<RecordSearch>& search, const QString& ranking)
{
    const Binding<RecordSearch> among = search.within({.place = search.scope().place, .searching = true});
    addLocalNameField(form, Tr::tr("Call the record"), among[&RecordSearch::as], "it");
    form.condition(Tr::tr("Only those where"), among[&RecordSearch::filter], Tr::tr("All of them"));
    form.heading(ranking, {{Tr::tr("Add a priority"), [among](QWidget* anchor) {
                                PickerPopup::open(anchor, priorityOptions(among));
                            }}});
    const auto summary = [among](const Priority& priority) {
        return priority.label.isEmpty()
                   ? capitalised(wordingAt(among.design(), among.scope()).priority(among.get(), priority))
                   : priority.label;
    };
    addCards<Priority>(form, among[&RecordSearch::priorities],
                       {.summary = summary, .build = addPriorityFields});
}

void addDrawFields(Form& form, const Binding<DrawRule>& draw)
{
    const auto deck = [draw] { return draw.get().deck; };
    Form first = form.row();
    addNameField(first, Tr::tr("Deck"), draw[&DrawRule::deck], Naming::Deck);
    addLocalNameField(first, Tr::tr("Call the card"), draw[&DrawRule::as], "card");
    Form second = form.row();
    addPileField(second, Tr::tr("Take it from"), draw[&DrawRule::from], deck, Tr::tr("The first pile"));
    addPileField(second, Tr::tr("Put it on"), draw[&DrawRule::to], deck, Tr::tr("The second pile"));
}

void addPickFields(Form& form, const Binding<PickRule>& pick)
{
    addNameField(form, Tr::tr("Pick one of"), pick[&PickRule::among][&RecordSearch::sheet], Naming::Sheet);
    addSearchFields(form, pick[&PickRule::among], Tr::tr("Priorities"));
}

void addEachFields(Form& form, const Binding<EachRule>& each)
{
    const Binding<RecordSearch> among = each[&EachRule::among];
    const auto hasSheet = [among] { return !among.get().sheet.isEmpty(); };
    addNameField(form, Tr::tr("For each of"), among[&RecordSearch::sheet], Naming::Sheet,
                 Tr::tr("A number of times"));
    form.when(hasSheet, [among](Form& fields) { addSearchFields(fields, among, Tr::tr("In this order")); });
    form.when(
        [hasSheet] { return !hasSheet(); },
        [each](Form& field) { field.value(Tr::tr("How many times"), each[&EachRule::times], numberUse()); });
    addRunFields(form, each[&EachRule::run], Tr::tr("Each record"));
    form.flag(Tr::tr("Each as a trail of its own"), each[&EachRule::run][&RunFlow::alongside]);
}

Extra deciderExtra(const Binding<Expression>& when, const QString& whenEmpty)
{
    return extraFor(Tr::tr("Who decides"), when,
                    [=](Form& field) { field.condition(Tr::tr("The player decides if"), when, whenEmpty); });
}

} // namespace

void addRuleFields(Form& form, const Binding<Step>& step)
{
    const Binding<StepRule> rule = step[&Step::rule];
    switch (step.get().kind()) {
    case StepKind::Roll: addDiceFields(form, step); return;
    case StepKind::Draw: addDrawFields(form, rule.as<DrawRule>()); break;
    case StepKind::Pick: addPickFields(form, rule.as<PickRule>()); break;
    case StepKind::Each: addEachFields(form, rule.as<EachRule>()); break;
    default: return;
    }
    form.remark([step] { return describeRule(wordingAt(step.design(), step.scope()), step.get()).summary; });
}

QList<Extra> ruleExtras(const Binding<Step>& step)
{
    const Binding<StepRule> rule = step[&Step::rule];
    const Binding<RollRule> roll = rule.as<RollRule>();
    switch (step.get().kind()) {
    case StepKind::Choose:
        return {deciderExtra(rule.as<ChooseRule>()[&ChooseRule::playerDecides], Tr::tr("Always"))};
    case StepKind::Pick:
        return {deciderExtra(rule.as<PickRule>()[&PickRule::playerDecides], Tr::tr("Never"))};
    case StepKind::Roll:
        return {{Tr::tr("Off the table"),
                 [roll] {
                     return roll.get().offTable != RollRule::OffTable::Stop ||
                            !roll.get().modifiers.isEmpty();
                 },
                 [step](Form& field) { addOffTableField(field, step); }},
                extraFor(Tr::tr("Columns"), roll[&RollRule::column],
                         [step](Form& fields) { addColumnFields(fields, step); }),
                extraFor(Tr::tr("Keep the total"), roll[&RollRule::as],
                         [step](Form& field) { addTotalField(field, step); })};
    default: return {};
    }
}

} // namespace clockmaker
