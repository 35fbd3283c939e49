#include "core/base/tr.h"
#include "core/wording/step_describer.h"
#include "editor/design/inspector/inspector_forms.h"
#include "editor/kit/fields/forms/declared_form.h"
#include "editor/kit/fields/forms/roll_form.h"
#include "editor/kit/fields/list_form.h"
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
PickerOptions priorityOptions(const Binding<RecordSearch>& among)
{
    const Wording words = among.wording();
    PickerOptions options;
    const auto offer = [&](Priority::Kind kind, const QString& value, const QString& group) {
        const Priority priority{kind, {value}, {}};
        const FormCommand add =
            addition(among[&RecordSearch::priorities], Tr::tr("Add a priority"), priority);
        options.existing << PickerOption{capitalised(words.priority(priority)), [add] { add.run(nullptr); },
                                         group};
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
    const SuggestionTaker prefer = [among](const SuggestionMaker& make) {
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
    form.heading(ranking, {picking(Tr::tr("Add a priority"), [among] { return priorityOptions(among); })});
    const auto summary = [among](const Priority& priority) {
        return priority.label.isEmpty() ? capitalised(among.wording().priority(among.get(), priority))
                                        : priority.label;
    };
    addCards<Priority>(form, among[&RecordSearch::priorities],
                       {.summary = summary, .build = addPriorityFields});
}

QList<OptionalField> diceTableExtras(const Binding<Step>& step)
{
    const Binding<RollRule> roll = step[&Step::rule].as<RollRule>();
    const auto mayLeaveTable = [roll] {
        return roll.get().offTable != RollRule::OffTable::Stop || !roll.get().modifiers.isEmpty();
    };
    return {{Tr::tr("Off the table"), mayLeaveTable, [step](Form& field) { addOffTableField(field, step); }},
            extraFor(Tr::tr("Columns"), roll[&RollRule::column],
                     [step](Form& fields) { addColumnFields(fields, step); }),
            extraFor(Tr::tr("Keep the total"), roll[&RollRule::as], [roll](Form& field) {
                addLocalNameField(field, Tr::tr("Keep the total, calling it"), roll[&RollRule::as],
                                  Tr::tr("Not kept"));
            })};
}

/// The further fields that only a step's rule can declare.
template <class Rule>
class RuleForm : public DeclaredForm<Rule> {
public:
    RuleForm(const Form& form, const Binding<Step>& step)
        : DeclaredForm<Rule>(form, step[&Step::rule].as<Rule>()), m_step(step)
    {}

    QList<OptionalField> extras() const { return m_extras; }

    /// Fields that are there while `holds`. They can have no extras.
    void when(bool (*holds)(const Rule&), void (*declare)(RuleForm&))
    {
        m_form.when([rule = m_part, holds] { return holds(rule.get()); },
                    [step = m_step, declare](Form& fields) {
                        RuleForm inner(fields, step);
                        declare(inner);
                    });
    }
    /// All but its sheet. `ranking` heads the priorities.
    void search(RecordSearch Rule::* member, const QString& ranking)
    {
        addSearchFields(m_form, m_part[member], ranking);
    }
    /// The most records that it takes.
    void limit(Expression Rule::* member) { this->number(Tr::tr("Up to"), member); }
    /// What each pass of a loop does: steps of this flow, or another flow.
    void pass(QList<Jump> Rule::* /*body*/, RunFlow Rule::* run)
    {
        auto running = this->part(run);
        running.call(Tr::tr("Each record"));
        running.flag(Tr::tr("Each as a trail of its own"), &RunFlow::alongside);
    }
    /// The rule, read back in words.
    void sentence()
    {
        m_form.remark([step = m_step] { return describeRule(step.wording(), step.get()).summary; });
    }
    /// An extra for the condition on which the player decides.
    void decider(Expression Rule::* member, const QString& usual)
    {
        const Binding<Expression> condition = m_part[member];
        m_extras << extraFor(Tr::tr("Who decides"), condition, [=](Form& field) {
            field.condition(Tr::tr("The player decides if"), condition, usual);
        });
    }
    void diceTable()
    {
        addDiceFields(m_form, m_step);
        m_extras << diceTableExtras(m_step);
    }

private:
    using DeclaredForm<Rule>::m_form;
    using DeclaredForm<Rule>::m_part;

    Binding<Step> m_step;
    QList<OptionalField> m_extras;
};

} // namespace

QList<OptionalField> addRuleFields(Form& form, const Binding<Step>& step)
{
    const auto declare = [&]<class Rule>(const Rule&) {
        RuleForm<Rule> declared(form, step);
        Rule::form(declared);
        return declared.extras();
    };
    return std::visit(declare, step.get().rule);
}

} // namespace clockmaker
