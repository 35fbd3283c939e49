#include "app/window/help_dialog.h"

#include "core/base/tr.h"
#include "core/steps/step_kind.h"
#include "editor/widgets/button.h"
#include "editor/widgets/card.h"
#include "editor/widgets/chip.h"
#include "editor/widgets/label.h"
#include "editor/widgets/surface.h"

#include <QAction>
#include <QDialog>
#include <QFormLayout>
#include <QScrollArea>

namespace clockmaker {
namespace {

QFormLayout* addHelpCard(QLayout* page, const QString& title)
{
    auto* card = new Card;
    auto* lines = new QFormLayout;
    card->column()->addWidget(new Label(title, TextRole::PanelTitle));
    card->column()->addLayout(lines);
    card->column()->addStretch();
    page->addWidget(card);
    return lines;
}

void listKeys(QFormLayout* lines, QWidget* window)
{
    QSet<QString> listed;
    for (const QWidget* widget : QWidgetList{window} + window->findChildren<QWidget*>()) {
        for (const QAction* action : widget->actions()) {
            const QString keys = action->shortcut().toString(QKeySequence::NativeText);
            if (!widget->isVisible() || keys.isEmpty() || listed.contains(keys + action->text()))
                continue;
            listed << keys + action->text();
            lines->addRow(new Chip(keys), paragraph(action->iconText()));
        }
    }
}

QDialog* openNotice(QWidget* window, const QString& title, QWidget* content)
{
    auto* dialog = new QDialog(window);
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* leave = new Button(Tr::tr("Close"));
    QObject::connect(leave, &Button::clicked, dialog, &QDialog::accept);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(content, 1);
    column->addWidget(leave, 0, Qt::AlignRight);
    dialog->open();
    return dialog;
}

} // namespace

void showHelp(QWidget* window)
{
    auto* page = new QWidget;
    auto* row = new QHBoxLayout(page);
    row->setContentsMargins({});
    row->setSpacing(Theme::gutter);

    QFormLayout* kinds = addHelpCard(row, Tr::tr("Steps and rows"));
    kinds->addRow(
        paragraph(Tr::tr("A flow is a chart of steps, and a step has rows. A row can tell the player "
                         "something, change a value, wait, and jump to another step. The kind of a "
                         "step says how its row is found.")));
    for (const StepKind kind : allStepKinds) {
        const StepKindInfo& info = kindInfo(kind);
        kinds->addRow(new Chip(info.title, toneOf(kind), info.key), paragraph(info.purpose));
    }
    listKeys(addHelpCard(row, Tr::tr("Keys")), window);
    openNotice(window, Tr::tr("Help"), scrolling(page))->resize(window->size() * 0.7);
}

void showAbout(QWidget* window)
{
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->addWidget(new Glyph("logo", Tone::Accent, 48));
    column->addWidget(
        new Label(Tr::tr("Clockmaker %1").arg(QCoreApplication::applicationVersion()), TextRole::Heading));
    column->addWidget(paragraph(Tr::tr("Design, play and print solo wargame mechanisms.")));
    column->addWidget(
        paragraph(Tr::tr("Free software under the GNU General Public License, version 3 or later, "
                         "with no warranty. What you design with it is yours. Made with Qt %1.")
                      .arg(qVersion()),
                  TextRole::Secondary));
    page->setMinimumWidth(presentTheme().scaled(380));
    openNotice(window, Tr::tr("About Clockmaker"), page);
}

} // namespace clockmaker
