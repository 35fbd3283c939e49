#pragma once

#include "core/model/problem.h"
#include "editor/kit/fields/binding.h"

#include <QWidget>

namespace clockmaker {

class Glyph;
class Label;

/// A line under a field: its meaning in plain words, or what is wrong with it. Hidden while it has no text.
class FieldRemark : public QWidget {
    Q_OBJECT

public:
    explicit FieldRemark(QWidget* parent);

    void showReading(const QString& text);
    void showTrouble(const QString& text);

private:
    Glyph* m_glyph;
    Label* m_label;
};

/// What the checker last found wrong with `source` where it stands. Nothing is compiled for this, so the
/// answer may come a moment after an edit.
std::optional<Problem> problemWith(const Document& document, const Place& place, const QString& source);

/// As problemWith(), but an error of syntax is found at once.
std::optional<Problem> problemWith(const Binding<Expression>& expression);
/// Its message, or nothing.
QString troubleWith(const Binding<Expression>& expression);

} // namespace clockmaker
