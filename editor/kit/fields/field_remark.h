#pragma once

#include "core/edits/scope.h"
#include "core/model/problem.h"

#include <QWidget>

namespace clockmaker {

class Document;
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
std::optional<Problem> problemWith(const Document& document, const Place& place,
                                   const Expression& expression);

} // namespace clockmaker
