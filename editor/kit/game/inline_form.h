#pragma once

#include "core/base/result.h"
#include "editor/kit/game/value_fields.h"
#include "editor/kit/widgets/card.h"

#include <QPointer>

class QScrollArea;

namespace clockmaker {

class Button;
class InlineMessage;
class Label;
class NumberedChoice;

/// A few fields above the card, instead of a dialog. Enter accepts them, and Escape closes the form.
class InlineForm : public Card {
    Q_OBJECT

public:
    /// Called with the values in the order of the fields. If it fails, the form stays open and shows why.
    using Accept = std::function<Failure(const QStringList& values)>;

    explicit InlineForm(QWidget* parent = nullptr);

    void ask(const QString& title, const QList<FormField>& fields, const QString& verb, Accept accept);
    /// Asks for one of a few choices, which is accepted as soon as its number is pressed.
    void choose(const QString& title, const scene::Form::Field& field, const QString& verb, Accept accept);
    /// Shows lines of text under the current title. If there are many, Page Down scrolls them.
    void list(const QStringList& lines);
    void dismiss();
    void takeKeys();

signals:
    /// `before` had the focus when the form was opened. It may be null.
    void closed(QWidget* before);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void submit();

    Label* m_title;
    Label* m_lines;
    QScrollArea* m_linesArea;
    QWidget* m_fields;
    NumberedChoice* m_choice;
    FormValues m_values;
    InlineMessage* m_refusal;
    Button* m_submit;
    Accept m_accept;
    QPointer<QWidget> m_before;
};

} // namespace clockmaker
