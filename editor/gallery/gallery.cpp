#include "editor/gallery/gallery.h"

#include "core/formats/text_form/examples.h"
#include "core/steps/step_kind.h"
#include "editor/gallery/recent_projects.h"
#include "editor/gallery/starters.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/card.h"
#include "editor/kit/widgets/chip.h"
#include "editor/kit/widgets/inline_message.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/plain_text.h"
#include "editor/kit/widgets/section_heading.h"

#include <QDir>
#include <QGridLayout>
#include <QScrollArea>

namespace clockmaker {
namespace {

constexpr int galleryColumns = 4;

Card* newGalleryCard(const QString& iconName, Tone tone, const QString& title, const QString& summary,
                     QWidget* control = nullptr)
{
    Label* name = paragraph(title, TextRole::PanelTitle);
    name->setMinimumWidth(1);
    Label* words = paragraph(summary, TextRole::Body, Tone::Secondary);
    words->setMinimumWidth(1);

    auto* card = new Card;
    card->setClickable(true);
    card->setAccessibleName(title);
    card->setAccessibleDescription(summary);
    card->add({hbox({new Glyph(iconName, tone, 18), {name, 1}, control}), words, Stretch{0}});
    return card;
}

QWidget* newGallerySection(const QString& title, const QString& remark, QGridLayout* grid)
{
    auto* heading = new SectionHeading(title, TextRole::PanelTitle);
    heading->setRemark(remark);
    grid->setSpacing(Theme::gutter);
    for (int column = 0; column < galleryColumns; ++column)
        grid->setColumnStretch(column, 1);

    return widgetWith(vbox({heading, grid}));
}

void appendToGrid(QGridLayout* grid, QWidget* card)
{
    grid->addWidget(card, grid->count() / galleryColumns, grid->count() % galleryColumns);
}

} // namespace

Gallery::Gallery(QWidget* parent)
    : Surface(&Theme::canvas, {}, parent), m_refusal(new InlineMessage), m_remedy(new Button(QString())),
      m_recent(new QGridLayout), m_recentSection(newGallerySection(tr("Carry on"), {}, m_recent))
{
    m_refusal->addControl(m_remedy);
    QLayout* page = vbox({newHeading(), m_refusal, m_recentSection, newStarters(), newExamples(), Stretch{}},
                         Theme::gutter + Theme::gap, padding(3 * Theme::gutter, 2 * Theme::gutter));
    setLayout(vbox({scrolling(page)}));
}

void Gallery::showRefusal(const QString& message, const QString& remedy, const std::function<void()>& act)
{
    m_remedy->disconnect(this);
    connect(m_remedy, &Button::clicked, this, act);
    m_remedy->setText(remedy);
    m_remedy->setVisible(!remedy.isEmpty());
    m_refusal->showMessage(message);
    findChild<QScrollArea*>()->ensureVisible(0, 0);
}

void Gallery::showEvent(QShowEvent* event)
{
    listRecent();
    Surface::showEvent(event);
}

QLayout* Gallery::newHeading()
{
    using enum Button::Look;
    Label* purpose = paragraph(tr("Draw a solo opponent, check it, play it and print it."), TextRole::Row,
                               Tone::Secondary);
    return hbox(
        {{vbox({new Label(tr("Clockmaker"), TextRole::Title), purpose}, Theme::smallGap), 1},
         newButton(tr("Open a file"), this, &Gallery::browseRequested, Outline, "folder"),
         newButton(tr("Import an article or table"), this, &Gallery::importRequested, Outline, "import"),
         newButton(tr("New design"), this, &Gallery::emptyDesignRequested, Filled, "plus")});
}

QWidget* Gallery::newStarters()
{
    auto* grid = new QGridLayout;
    for (const Starter& starter : starters()) {
        Card* card =
            newGalleryCard(kindInfo(starter.kind).key, toneOf(starter.kind), starter.title, starter.summary);
        connect(card, &Card::clicked, this, [this, file = starter.file] { emit fileChosen(file); });
        appendToGrid(grid, card);
    }
    return newGallerySection(tr("Start from a pattern"), tr("a few steps to change and add to"), grid);
}

QWidget* Gallery::newExamples()
{
    auto* grid = new QGridLayout;
    for (const ExampleInfo& example : listExamples()) {
        Card* card = newGalleryCard("book", Tone::Secondary, example.title, example.summary);
        setPlainToolTip(card, example.credit);
        connect(card, &Card::clicked, this,
                [this, name = example.name] { emit fileChosen(examplePrefix + name); });
        appendToGrid(grid, card);
    }
    return newGallerySection(tr("Examples"), tr("each opens as a copy of your own"), grid);
}

QWidget* Gallery::newRecentCard(const RecentProject& project)
{
    constexpr qsizetype longestTitle = 60;
    auto* remove =
        project.isNamed
            ? new Button(tr("Take “%1” off this list").arg(project.title), Button::Look::Icon, "close")
            : new Button(tr("Delete “%1”…").arg(project.title), Button::Look::Icon, "delete");
    remove->setTone(Tone::Secondary);
    connect(
        remove, &Button::clicked, this,
        [this, project] {
            if (project.isNamed) {
                forgetProject(project.path);
                listRecent();
            } else {
                emit discardRequested(project.path, project.title);
            }
        },
        Qt::QueuedConnection);

    const QString when = project.isMissing ? tr("Not found, but backed up")
                                           : locale().toString(project.changed, QLocale::ShortFormat);
    const QString where = project.isNamed ? QFileInfo(project.path).fileName() : tr("Kept by Clockmaker");
    const QString title =
        project.title.size() > longestTitle ? project.title.left(longestTitle) + u'…' : project.title;
    Card* card =
        newGalleryCard(project.isMissing ? "history" : "file",
                       project.isMissing ? Tone::Caution : Tone::Accent, title, where + u'\n' + when, remove);
    setPlainToolTip(card, QDir::toNativeSeparators(project.path));
    connect(card, &Card::clicked, this, [this, path = project.path] { emit fileChosen(path); });
    return card;
}

void Gallery::listRecent()
{
    clearLayout(m_recent);
    const QList<RecentProject> projects = recentProjects();
    const qsizetype listed = m_allRecent ? projects.size() : galleryColumns;
    for (const RecentProject& project : projects.mid(0, listed))
        appendToGrid(m_recent, newRecentCard(project));
    if (projects.size() > listed) {
        auto* more = new Button(tr("Show all %1").arg(projects.size()), Button::Look::Link, "chevron-down");
        connect(more, &Button::clicked, this, [this] {
            m_allRecent = true;
            listRecent();
        });
        appendToGrid(m_recent, more);
    }
    m_recentSection->setVisible(!projects.isEmpty());
}

} // namespace clockmaker
