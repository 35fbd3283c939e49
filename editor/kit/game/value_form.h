#pragma once

#include "core/game/position.h"

#include <QWidget>

#include <functional>

class QGridLayout;

namespace clockmaker {

/// Something to fill in: with choices, by picking one; otherwise by typing.
struct FormField {
    struct Choice {
        QString label;
        QString value;
    };

    QString caption;
    QString value;
    QList<Choice> choices{};
    QString note{};
};

/// A field that takes the literal of a setting, variable, parameter or column.
FormField fieldFor(const game::Position& position, const ValueSymbol& symbol, engine::Value value);

/// Captioned fields in columns.
class ValueForm : public QWidget {
    Q_OBJECT

public:
    explicit ValueForm(int columns, QWidget* parent = nullptr);

    void setFields(const QList<FormField>& fields);
    QStringList values() const;
    void focusFirst();

private:
    QWidget* editorFor(const FormField& field);

    int m_columns;
    QGridLayout* m_grid;
    QWidgetList m_editors;
    QList<std::function<QString()>> m_readers;
};

} // namespace clockmaker
