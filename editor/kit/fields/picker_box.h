#pragma once

#include "editor/kit/fields/picker_options.h"

#include <QComboBox>

namespace clockmaker {

/// Looks like a combo box, and opens a PickerPopup. Typing in it starts the search.
class PickerBox : public QComboBox {
    Q_OBJECT

public:
    explicit PickerBox(OptionSource options, QWidget* parent = nullptr);

    /// An empty text shows a prompt to choose.
    void showChoice(const QString& text);
    void showPopup() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    OptionSource m_options;
};

} // namespace clockmaker
