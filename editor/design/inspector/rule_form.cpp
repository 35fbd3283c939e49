#include "core/base/tr.h"
#include "core/edits/new_parts.h"
#include "core/wording/step_describer.h"
#include "editor/design/inspector/inspector_forms.h"
#include "editor/kit/fields/forms/declared_form.h"
#include "editor/kit/fields/forms/jump_fields.h"
#include "editor/kit/fields/forms/roll_form.h"

namespace clockmaker {
namespace {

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

    /// A record that `it` could not name is given a name when its sheet is chosen.
    DeclaredForm<RecordSearch> part(RecordSearch Rule::* member) const
    {
        const auto write = [step = m_step](RecordSearch& search, const RecordSearch& changed) {
            const Place& place = step.scope().place;
            const bool needsName = changed.as.isEmpty() && changed.sheet != search.sheet;
            search = changed;
            if (needsName)
                search.as = nameForFoundRecord(step.design(), place.flow, place.step, search.sheet);
        };
        return {m_form, m_part[member].template part<RecordSearch>(
                            {}, [](const RecordSearch& search) { return search; }, write)};
    }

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
    void limit(Expression Rule::* member)
    {
        m_form.value(Tr::tr("Up to how many"), m_part[member], numberUse(Tr::tr("No limit")));
    }
    /// What each pass of a loop does: steps of this flow, or another flow.
    void pass(QList<Jump> Rule::* /*body*/, RunFlow Rule::* /*run*/) { addPassFields(m_form, m_part); }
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
    using DeclaredForm<Rule>::m_extras;
    using DeclaredForm<Rule>::m_form;
    using DeclaredForm<Rule>::m_part;

    Binding<Step> m_step;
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
