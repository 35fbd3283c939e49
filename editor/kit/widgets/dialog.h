#pragma once

#include <QDialog>

class QHBoxLayout;

namespace clockmaker {

/// A dialog whose Tab follows the order of reading, and which opens no larger than the screen.
class Dialog : public QDialog {
    Q_OBJECT

public:
    using QDialog::QDialog;

    void setVisible(bool visible) override;

protected:
    bool focusNextPrevChild(bool next) override;
};

/// Buttons side by side at the right, for the foot of a dialog.
QHBoxLayout* buttonRow(const QWidgetList& buttons);

/// All of it is plain text.
struct Confirmation {
    QString title;
    QString text;
    QString yes;
    QString no;
};

/// Asks, and waits for the answer. Escape is no.
bool confirm(QWidget* parent, const Confirmation& words);

} // namespace clockmaker
