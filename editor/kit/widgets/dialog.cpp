#include "editor/kit/widgets/dialog.h"

#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/present_theme.h"
#include "editor/kit/widgets/reading_order.h"

#include <QBoxLayout>
#include <QScreen>

namespace clockmaker {

void Dialog::setVisible(bool visible)
{
    constexpr QMargins windowFrame(Theme::gap, 40, Theme::gap, Theme::gap);
    if (visible && testAttribute(Qt::WA_Resized)) {
        // A window may lie across screens, so its own size is room too.
        const QSize ofParent = parentWidget() ? parentWidget()->window()->size() : QSize();
        resize(size().boundedTo(screen()->availableSize().expandedTo(ofParent).shrunkBy(windowFrame)));
    }
    QDialog::setVisible(visible);
}

bool Dialog::focusNextPrevChild(bool next)
{
    return focusNextInReadingOrder(this, next);
}

QHBoxLayout* buttonRow(const QWidgetList& buttons)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(Theme::gap);
    row->addStretch();
    for (QWidget* button : buttons)
        row->addWidget(button);
    return row;
}

bool confirm(QWidget* parent, const Confirmation& words)
{
    Dialog dialog(parent);
    dialog.setWindowTitle(words.title);
    auto* no = new Button(words.no);
    auto* yes = new Button(words.yes, Button::Look::Filled);
    QObject::connect(no, &Button::clicked, &dialog, &QDialog::reject);
    QObject::connect(yes, &Button::clicked, &dialog, &QDialog::accept);
    Label* text = paragraph(words.text);
    text->setMinimumWidth(presentTheme().scaled(380));

    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(new Label(words.title, TextRole::PanelTitle));
    column->addWidget(text);
    column->addSpacing(Theme::gap);
    column->addLayout(buttonRow({no, yes}));
    yes->setFocus();
    return dialog.exec() == QDialog::Accepted;
}

} // namespace clockmaker
