#include "editor/help/about_box.h"

#include "core/base/tr.h"
#include "core/formats/text_form/examples.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/chip.h"
#include "editor/kit/widgets/dialog.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/mode_tabs.h"
#include "editor/kit/widgets/present_theme.h"
#include "editor/kit/widgets/surface.h"

#include <QBoxLayout>
#include <QFile>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QScrollArea>
#include <QStackedWidget>

namespace clockmaker {
namespace {

QWidget* newCredits()
{
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, 0, Theme::gap, 0);
    column->setSpacing(Theme::smallGap);
    const auto credit = [column](const QString& title, const QString& words) {
        column->addWidget(new Label(title, TextRole::Strong));
        column->addWidget(paragraph(words, TextRole::Secondary));
        column->addSpacing(Theme::gap);
    };
    credit(Tr::tr("Libraries"),
           QString("Qt %1, QCustomPlot, SQLite, GMP, Eigen, LibYAML, Gumbo, ICU, libmagic, PCG, CUPS")
               .arg(qVersion()));
    credit(Tr::tr("Typeface"), "Inter");
    credit(Tr::tr("Translations"), Tr::tr("German and French are model-translated. Qt's own dialogs are in "
                                          "the words of Qt's translators."));
    for (const ExampleInfo& example : listExamples()) {
        if (!example.credit.isEmpty())
            credit(Tr::tr("Example: %1").arg(example.title), example.credit);
    }
    column->addStretch();
    QScrollArea* area = scrolling(page);
    area->setFocusPolicy(Qt::TabFocus);
    area->setAccessibleName(Tr::tr("Credits"));
    return area;
}

QWidget* newLicence()
{
    static const QRegularExpression lineEnd(R"((?<=\S)\n *(?=\S))");
    static const QRegularExpression indent("^ +", QRegularExpression::MultilineOption);
    auto* text = new QPlainTextEdit;
    text->setReadOnly(true);
    text->setTabChangesFocus(true);
    text->setAccessibleName(Tr::tr("Licence"));
    if (QFile file(":/LICENSE"); file.open(QIODevice::ReadOnly))
        text->setPlainText(QString::fromUtf8(file.readAll()).replace(lineEnd, " ").remove(indent));
    return text;
}

} // namespace

void showAboutBox(QWidget* window)
{
    auto* dialog = new Dialog(window);
    dialog->setWindowTitle(Tr::tr("About Clockmaker"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);

    auto* heading = new QHBoxLayout;
    heading->addWidget(new Glyph("logo", Tone::Accent, 32));
    heading->addWidget(
        new Label(Tr::tr("Clockmaker %1").arg(QCoreApplication::applicationVersion()), TextRole::Heading), 1);
    auto* tabs = new ModeTabs(dialog->windowTitle());
    tabs->setTitles({Tr::tr("Credits"), Tr::tr("Licence")});
    auto* pages = new QStackedWidget;
    pages->addWidget(newCredits());
    pages->addWidget(newLicence());
    QObject::connect(tabs, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    auto* leave = new Button(Tr::tr("Close"));
    QObject::connect(leave, &Button::clicked, dialog, &QDialog::accept);

    auto* column = new QVBoxLayout(dialog);
    column->addLayout(heading);
    column->addWidget(paragraph(Tr::tr("Design, play and print solo wargame mechanisms.")));
    column->addWidget(
        paragraph(Tr::tr("Free software under the GNU General Public License, version 3 or later, "
                         "with no warranty. What you design with it is yours.")));
    column->addWidget(tabs);
    column->addWidget(pages, 1);
    column->addLayout(buttonRow({leave}));
    dialog->resize(presentTheme().scaled(560), presentTheme().scaled(560));
    dialog->open();
}

} // namespace clockmaker
