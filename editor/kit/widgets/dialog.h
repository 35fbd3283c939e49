#pragma once

#include "editor/kit/widgets/layout.h"

#include <QDialog>

namespace clockmaker {

class Button;

/// A dialog whose tab order is the reading order, and which opens no larger than the screen.
class Dialog : public QDialog {
    Q_OBJECT

public:
    using QDialog::QDialog;

    void setVisible(bool visible) override;

    /// Lays the items out in a padded column. The size is in unscaled pixels.
    void setContent(BoxItems items, QSize size = {}, int spacing = Theme::gap);
    Button* newRejectButton(const QString& text);
    /// In the look of the main action.
    Button* newAcceptButton(const QString& text);
    /// Shows it without waiting, and deletes it when it closes.
    void openOnce();

protected:
    bool focusNextPrevChild(bool next) override;
};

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
