#include "editor/kit/fields/condition_field.h"

#include "editor/kit/fields/expression_field.h"
#include "editor/kit/fields/field_remark.h"
#include "editor/kit/fields/form.h"
#include "editor/kit/fields/section.h"
#include "editor/kit/fields/text_box.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/label.h"

namespace clockmaker {
namespace {

using Test = Clause::Test;

PickerOptions testOptions(const Binding<Clause>& clause)
{
    const Clause now = clause.get();
    const std::optional<ValueType> type = clause.typeOf({now.subject});
    QList<Test> tests;
    if (!now.hasValue() || !type)
        tests << Test::Holds << Test::Fails;
    if (now.hasValue() || !type || type->kind != ValueType::Kind::YesNo)
        tests << Test::Equal << Test::NotEqual << Test::AtLeast << Test::AtMost << Test::Greater
              << Test::Less;
    PickerOptions options;
    for (const Test test : std::as_const(tests)) {
        Clause changed{now.subject, test, {}};
        if (changed.hasValue())
            changed.value =
                now.hasValue() ? now.value : sourceOf(clause.design(), type.value_or(ValueType{}));
        options.existing << optionFor(clause, changed, testLabel(test));
    }
    return options;
}

} // namespace

ConditionField::ConditionField(const QString& label, Binding<Expression> condition, QString whenEmpty,
                               QWidget* parent)
    : QWidget(parent), m_label(label), m_condition(std::move(condition)), m_whenEmpty(std::move(whenEmpty))
{
    setAccessibleName(label);
    m_section = Form(m_condition.document(), this)
                    .section([this] { return shape(); },
                             [this](Form& whole) {
                                 Form form = whole.tight();
                                 buildHeading(form);
                                 if (m_typing) {
                                     const auto yesNo = [] { return ValueType{ValueType::Kind::YesNo, {}}; };
                                     form.bare().add(
                                         m_label, expressionField(m_condition, typedUse(yesNo, m_whenEmpty)));
                                     return;
                                 }
                                 for (qsizetype index = 0; index < m_clauses.list.size(); ++index)
                                     buildClause(form, index);
                                 buildJoining(form);
                             });
}

void ConditionField::readClauses()
{
    const Expression now = m_condition.get();
    if (now == conditionOf(m_clauses))
        return;
    if (const std::optional<Clauses> parsed = clausesOf(now))
        m_clauses = *parsed;
    else
        m_typing = true;
}

QString ConditionField::shape()
{
    readClauses();
    QString shape = m_typing ? "typed" : "";
    for (const Clause& clause : m_typing ? QList<Clause>{} : m_clauses.list)
        shape += QString::number((clause.hasValue() ? 1 : 0) + (clause.test == Test::Chance ? 1 : 0));
    return shape;
}

Binding<Clauses> ConditionField::clauses()
{
    return m_condition.part<Clauses>(
        "clauses", [this](const Expression&) { return m_clauses; },
        [this](Expression& written, const Clauses& changed) {
            m_clauses = changed;
            written = conditionOf(changed);
        });
}

void ConditionField::buildHeading(Form& form)
{
    Form heading = form.row();
    heading.add(new Label(m_label, TextRole::Caption), 1);
    const auto toggle = [this](QWidget*) {
        m_typing = !m_typing;
        m_section->refresh();
        if (m_typing)
            m_section->focusFirstField();
    };
    heading.button({m_typing ? tr("Pick it") : tr("Type it"), toggle, {}}, Button::Look::Link)
        ->setRole(TextRole::Caption);
}

void ConditionField::buildClause(Form& form, qsizetype index)
{
    const Binding<QList<Clause>> list = clauses()[&Clauses::list];
    const Binding<Clause> clause = list.at(index).called(m_label);
    const auto subject = [clause] {
        const Clause now = clause.get();
        return now.test == Test::Chance ? tr("A chance in a hundred")
                                        : capitalised(clause.wording().expression({now.subject}));
    };
    const auto addTest = [&clause](Form& line) {
        line.picker(
            tr("Test"), [clause] { return testLabel(clause.get().test); },
            [clause] { return testOptions(clause); });
    };
    const auto addValue = [&clause](Form& line) {
        const auto type = [clause] {
            const Clause now = clause.get();
            return now.test == Test::Chance ? ValueType{} : clause.typeOf({now.subject});
        };
        const auto value = clause.part<Expression>(
            "value", [](const Clause& whole) { return Expression{whole.value}; },
            [](Clause& whole, const Expression& changed) { whole.value = changed.text; });
        line.add(tr("Compared with"), expressionBox(value, typedUse(type)));
    };

    const Clause now = clause.get();
    Form first = form.row().bare().tight();
    first.stretched(5).picker(tr("What is tested"), subject,
                              [this, index] { return clauseOptions(m_condition, index); });
    Form narrow = first.stretched(2);
    if (now.test == Test::Chance)
        addValue(narrow);
    else if (!now.hasValue())
        addTest(narrow);
    first.button(removal(list, index, tr("Remove this test")), Button::Look::Icon);
    if (now.hasValue() && now.test != Test::Chance) {
        Form second = form.row().bare().tight();
        addTest(second);
        addValue(second);
        second.space(currentTheme().controlHeight() + Theme::smallGap);
    }
}

void ConditionField::buildJoining(Form& form)
{
    const auto tests = [this] { return clauseOptions(m_condition); };
    if (m_clauses.list.isEmpty()) {
        form.button(picking(tr("%1: add a test").arg(m_whenEmpty), tests), Button::Look::Dashed);
        return;
    }
    Form line = form.row().bare();
    line.button(picking(tr("Another test"), tests), Button::Look::Link);
    if (m_clauses.list.size() > 1)
        line.choice<bool>(tr("How many must hold"), clauses()[&Clauses::any],
                          {{false, tr("All must hold")}, {true, tr("One is enough")}});

    auto* remark = new FieldRemark(this);
    form.add(remark);
    follow(m_condition.document(), remark, [this, remark] {
        if (const auto problem = problemWith(m_condition))
            remark->showTrouble(problem->message);
        else
            remark->showReading(asSentence(m_condition.wording().condition(m_condition.get())));
    });
}

} // namespace clockmaker
