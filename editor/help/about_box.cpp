#include "editor/help/about_box.h"

#include "core/base/tr.h"
#include "core/formats/text_form/examples.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/chip.h"
#include "editor/kit/widgets/dialog.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/mode_tabs.h"
#include "editor/kit/widgets/surface.h"

#include <QFile>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QScrollArea>
#include <QStackedWidget>

namespace clockmaker {
namespace {

QWidget* newCredits()
{
    QVBoxLayout* column = vbox({}, Theme::smallGap, {0, 0, Theme::gap, 0});
    const auto credit = [column](const QString& title, const QString& words) {
        addItems(column,
                 {new Label(title, TextRole::Strong), paragraph(words, TextRole::Secondary), Space{}});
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
    QScrollArea* area = scrolling(column);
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
    auto* title =
        new Label(Tr::tr("Clockmaker %1").arg(QCoreApplication::applicationVersion()), TextRole::Heading);
    auto* tabs = new ModeTabs(dialog->windowTitle());
    tabs->setTitles({Tr::tr("Credits"), Tr::tr("Licence")});
    auto* pages = new QStackedWidget;
    pages->addWidget(newCredits());
    pages->addWidget(newLicence());
    QObject::connect(tabs, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    dialog->setContent(
        {hbox({new Glyph("logo", Tone::Accent, 32), {title, 1}}),
         paragraph(Tr::tr("Design, play and print solo wargame mechanisms.")),
         paragraph(Tr::tr("Free software under the GNU General Public License, version 3 or later, "
                          "with no warranty. What you design with it is yours.")),
         tabs,
         {pages, 1},
         hbox({Stretch{}, dialog->newRejectButton(Tr::tr("Close"))})},
        {560, 560});
    dialog->openOnce();
}

} // namespace clockmaker
