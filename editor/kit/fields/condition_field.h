#pragma once

#include "editor/kit/fields/value_options.h"

#include <QWidget>

namespace clockmaker {

class Form;
class Section;

/// A condition as a list of tests to pick, or at the designer's wish as text to type.
class ConditionField : public QWidget {
    Q_OBJECT

public:
    /// `whenEmpty` says what having no condition means: "Always".
    ConditionField(const QString& label, Binding<Expression> condition, QString whenEmpty,
                   QWidget* parent = nullptr);

private:
    void readClauses();
    QString shape();
    void buildHeading(Form& form);
    void buildClause(Form& form, qsizetype index);
    void buildJoining(Form& form);
    Binding<Clauses> clauses();

    QString m_label;
    Binding<Expression> m_condition;
    QString m_whenEmpty;
    /// Kept apart from the text, which does not parse while the value of a clause is half typed.
    Clauses m_clauses;
    bool m_typing = false;
    Section* m_section = nullptr;
};

} // namespace clockmaker
