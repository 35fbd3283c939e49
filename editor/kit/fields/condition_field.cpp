#include "core/base/tr.h"
#include "editor/kit/fields/expression_field.h"
#include "editor/kit/fields/field_remark.h"
#include "editor/kit/fields/form.h"
#include "editor/kit/fields/section.h"
#include "editor/kit/fields/text_box.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/card.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/keyboard_focus.h"
#include "editor/kit/widgets/label.h"

#include <QPointer>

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
        tests << comparisonsFor(type);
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

void addTestField(Form line, const Binding<Clause>& clause)
{
    const auto present = [clause] { return testLabel(clause.get().test); };
    line.picker(Tr::tr("Test"), present, [clause] { return testOptions(clause); });
}

void addComparedValue(Form line, const Binding<Clause>& clause)
{
    const auto type = [clause] {
        const Clause now = clause.get();
        return now.test == Test::Chance ? ValueType{} : clause.typeOf({now.subject});
    };
    const auto value = clause.part<Expression>(
        "value", [](const Clause& whole) { return Expression{whole.value}; },
        [](Clause& whole, const Expression& changed) { whole.value = changed.text; });
    ValueUse use = typedUse(type);
    use.presets = [clause, value] {
        return heldWordOptions(clause.design(), clause.scope(), {clause.get().subject},
                               [value](const QString& source) { value.set({source}); });
    };
    line.add(Tr::tr("Compared with"), expressionBox(value, use));
}

/// A condition as a list of tests to pick, or at the designer's wish as text to type. A group of tests in it
/// is a field of the same kind, on a card.
class ConditionField : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(clockmaker::ConditionField)

public:
    enum class Level { Whole, Group };

    ConditionField(const QString& label, Binding<Expression> condition, QString whenEmpty, Level level,
                   QWidget* parent)
        : QWidget(parent), m_label(label), m_condition(std::move(condition)),
          m_whenEmpty(std::move(whenEmpty)), m_level(level)
    {
        setAccessibleName(label);
        Form form(m_condition.document(), this);
        m_section = form.section([this] { return shape(); }, [this](Form& fields) { build(fields); });
    }

private:
    /// Also brings the clauses up to date with the text.
    QString shape()
    {
        if (const Expression now = m_condition.get(); now != conditionOf(m_clauses)) {
            const std::optional<Clauses> parsed = clausesOf(now);
            m_clauses = parsed.value_or(m_clauses);
            m_typing = m_typing || (!parsed && m_level == Level::Whole);
        }
        if (m_typing)
            return "typed";
        QString shape;
        for (const Clause& clause : std::as_const(m_clauses.list))
            shape += clause.isGroup
                         ? u'g'
                         : (clause.test == Test::Chance ? u'%' : (clause.hasValue() ? u'=' : u'?'));
        return shape;
    }

    Binding<Clauses> clauses()
    {
        return m_condition.part<Clauses>(
            "clauses", [this](const Expression&) { return m_clauses; },
            [this](Expression& written, const Clauses& changed) {
                m_clauses = changed;
                written = conditionOf(changed);
            });
    }

    void build(Form& form)
    {
        form.tight();
        if (m_level == Level::Whole)
            buildHeading(form);
        m_clauseFields.clear();
        if (m_typing) {
            const auto yesNo = [] { return ValueType{ValueType::Kind::YesNo, {}}; };
            form.bare().value(m_label, m_condition, typedUse(yesNo, m_whenEmpty));
            return;
        }
        for (qsizetype index = 0; index < m_clauses.list.size(); ++index) {
            auto* fields = new QWidget;
            form.add(fields);
            m_clauseFields << fields;
            Form inside = Form(form.document(), fields).tight();
            if (m_clauses.list[index].isGroup)
                buildGroup(inside, index);
            else
                buildClause(inside, index);
        }
        buildJoining(form);
    }

    void buildHeading(Form& form)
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

    void buildGroup(Form& form, qsizetype index)
    {
        const Binding<Expression> tests = clauses()[&Clauses::list].part<Expression>(
            QString::number(index),
            [index](const QList<Clause>& list) { return Expression{list.value(index).subject}; },
            [index](QList<Clause>& list, const Expression& changed) {
                if (changed.isEmpty())
                    list.removeAt(index);
                else
                    list[index].subject = changed.text;
            });
        auto* card = new Card;
        card->setSpacing(0, padding(Theme::gap));
        card->add({new ConditionField(m_label, tests, {}, Level::Group, card)});
        form.add(card);
    }

    /// The keyboard goes to what is most often changed next: the value, or else "yes".
    void focusClause(qsizetype index)
    {
        QWidgetList stops =
            index >= 0 && index < m_clauseFields.size() ? tabStops(m_clauseFields[index]) : QWidgetList();
        stops.removeIf([](QWidget* stop) { return qobject_cast<Button*>(stop) != nullptr; });
        if (m_clauses.list.value(index).isGroup && !stops.isEmpty())
            stops.removeLast(); // How many must hold.
        if (!stops.isEmpty())
            focusAndShow(stops.last());
    }

    /// For the clause at `index`, or with none for a new one.
    PickerOptions subjectOptions(std::optional<qsizetype> index)
    {
        return clauseOptions(m_condition, index, [this, alive = QPointer<QWidget>(this), index] {
            if (alive)
                focusClause(index.value_or(m_clauseFields.size() - 1));
        });
    }

    void buildClause(Form& form, qsizetype index)
    {
        const Binding<QList<Clause>> list = clauses()[&Clauses::list];
        const Binding<Clause> clause = list.at(index).called(m_label);
        const auto subject = [clause] {
            const Clause now = clause.get();
            return now.test == Test::Chance ? tr("A chance in a hundred")
                                            : capitalised(clause.wording().expression({now.subject}));
        };
        const Clause now = clause.get();
        Form first = form.row().bare().tight();
        first.stretched(5).picker(tr("What is tested"), subject,
                                  [this, index] { return subjectOptions(index); });
        if (now.test == Test::Chance)
            addComparedValue(first.stretched(2), clause);
        else if (!now.hasValue())
            addTestField(first.stretched(2), clause);
        first.button(removal(list, index, tr("Remove this test")), Button::Look::Icon);
        if (now.hasValue() && now.test != Test::Chance) {
            Form second = form.row().bare().tight();
            addTestField(second, clause);
            addComparedValue(second, clause);
            second.space(currentTheme().controlHeight() + Theme::smallGap);
        }
    }

    void buildJoining(Form& form)
    {
        const auto tests = [this] { return subjectOptions({}); };
        if (m_clauses.list.isEmpty()) {
            form.button(picking(tr("%1: add a test").arg(m_whenEmpty), tests), Button::Look::Dashed);
            return;
        }
        Form line = form.row().bare();
        line.button(picking(tr("Another test"), tests), Button::Look::Link);
        if (m_clauses.list.size() > 1)
            line.choice<bool>(tr("How many must hold"), clauses()[&Clauses::any],
                              {{false, tr("All must hold")}, {true, tr("One is enough")}});
        if (m_level == Level::Group)
            return;

        auto* remark = new FieldRemark(this);
        form.add(remark);
        follow(m_condition.document(), remark, [this, remark] {
            if (const auto problem = problemWith(m_condition))
                remark->showTrouble(problem->message);
            else
                remark->showReading(asSentence(m_condition.wording().condition(m_condition.get())));
        });
    }

    QString m_label;
    Binding<Expression> m_condition;
    QString m_whenEmpty;
    Level m_level;
    /// Kept apart from the text, which does not parse while the value of a clause is half typed.
    Clauses m_clauses;
    bool m_typing = false;
    QWidgetList m_clauseFields; ///< The fields of each clause.
    Section* m_section = nullptr;
};

} // namespace

void Form::condition(const QString& label, const Binding<Expression>& condition, const QString& whenEmpty)
{
    add(new ConditionField(label, condition.called(label), whenEmpty, ConditionField::Level::Whole, host()),
        isRow() ? m_share : 0);
}

} // namespace clockmaker
