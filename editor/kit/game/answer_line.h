#pragma once

#include <QLineEdit>

namespace clockmaker {

/// The field for a typed answer. It leaves to the page the keys that it has no use for: undo and redo while
/// it is empty, and letters while it has a validator, which stands for a number.
class AnswerLine : public QLineEdit {
    Q_OBJECT

public:
    using QLineEdit::QLineEdit;

    bool event(QEvent* event) override;
};

} // namespace clockmaker
