#pragma once

#include "core/scene/dice_entry.h"

#include <QLineEdit>

namespace clockmaker {

/// Shows the real dice typed so far, and a box for the next. The card handles the keys.
class DiceBox : public QWidget {
    Q_OBJECT

public:
    explicit DiceBox(QWidget* parent = nullptr);

    void showEntry(const scene::DiceEntry& entry);
    /// One box for the total, in place of the dice.
    void showTotal(const QString& typed);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int side() const;

    QStringList m_boxes;
    qsizetype m_next = 0;
};

/// The field for a typed answer. It passes unused keys to the page: undo and redo while it is empty, and
/// letters while it takes a number (has a validator).
class AnswerLine : public QLineEdit {
    Q_OBJECT

public:
    using QLineEdit::QLineEdit;

    bool event(QEvent* event) override;
};

} // namespace clockmaker
