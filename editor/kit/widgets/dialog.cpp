#include "editor/kit/widgets/dialog.h"

#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/keyboard_focus.h"
#include "editor/kit/widgets/label.h"

#include <QScreen>

namespace clockmaker {

void Dialog::setVisible(bool visible)
{
    constexpr QMargins windowFrame(Theme::gap, 40, Theme::gap, Theme::gap);
    if (visible && testAttribute(Qt::WA_Resized)) {
        // A window may span several screens, so its own size also counts as available.
        const QSize ofParent = parentWidget() ? parentWidget()->window()->size() : QSize();
        resize(size().boundedTo(screen()->availableSize().expandedTo(ofParent).shrunkBy(windowFrame)));
    }
    QDialog::setVisible(visible);
}

bool Dialog::focusNextPrevChild(bool next)
{
    return focusNextInReadingOrder(this, next);
}

void Dialog::setContent(BoxItems items, QSize size, int spacing)
{
    setLayout(vbox(items, spacing, padding(Theme::gutter)));
    if (size.isValid())
        resize(currentTheme().scaled(size.width()), currentTheme().scaled(size.height()));
}

Button* Dialog::newRejectButton(const QString& text)
{
    return newButton(text, this, &QDialog::reject);
}

Button* Dialog::newAcceptButton(const QString& text)
{
    return newButton(text, this, &QDialog::accept, Button::Look::Filled);
}

void Dialog::openOnce()
{
    setAttribute(Qt::WA_DeleteOnClose);
    open();
}

bool confirm(QWidget* parent, const Confirmation& words)
{
    Dialog dialog(parent);
    dialog.setWindowTitle(words.title);
    Button* yes = dialog.newAcceptButton(words.yes);
    Label* text = paragraph(words.text);
    text->setMinimumWidth(currentTheme().scaled(380));

    dialog.setContent({new Label(words.title, TextRole::PanelTitle), text, Space{},
                       hbox({Stretch{}, dialog.newRejectButton(words.no), yes})});
    yes->setFocus();
    return dialog.exec() == QDialog::Accepted;
}

} // namespace clockmaker
