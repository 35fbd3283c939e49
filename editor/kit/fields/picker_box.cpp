#include "editor/kit/fields/picker_box.h"

#include "core/render/theme/painting.h"
#include "editor/kit/fields/picker_popup.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/keys.h"
#include "editor/kit/widgets/plain_text.h"

#include <QKeyEvent>
#include <QStylePainter>

namespace clockmaker {

PickerBox::PickerBox(OptionSource options, QWidget* parent) : QComboBox(parent), m_options(std::move(options))
{
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    addItem({});
}

void PickerBox::showChoice(const QString& text)
{
    if (text == currentText())
        return;
    setItemText(0, text);
    setPlainToolTip(this, text);
}

void PickerBox::showPopup()
{
    PickerPopup::open(this, m_options());
    // Only this releases the arrow button that a click pressed.
    QComboBox::hidePopup();
}

void PickerBox::keyPressEvent(QKeyEvent* event)
{
    const QString typed = event->text();
    const int key = event->key();
    if (!typed.isEmpty() && typed.front().isLetterOrNumber() &&
        !event->modifiers().testFlag(Qt::ControlModifier))
        PickerPopup::open(this, m_options(), typed);
    else if (key == Qt::Key_Down || isEnter(key))
        showPopup();
    else
        QComboBox::keyPressEvent(event);
}

void PickerBox::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    QStylePainter painter(this);
    QStyleOptionComboBox option;
    initStyleOption(&option);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    const QRect area =
        style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
    const bool chosen = !currentText().isEmpty();
    paintLine(painter, area.adjusted(2, 0, 2, 0), chosen ? currentText() : tr("Choose…"), theme.font(),
              chosen ? theme.text : theme.secondaryText);
}

} // namespace clockmaker
