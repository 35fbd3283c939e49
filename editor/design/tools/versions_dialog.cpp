#include "editor/design/tools/versions_dialog.h"

#include "core/base/tr.h"
#include "core/edits/comparison.h"
#include "editor/document/open_project.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/card.h"
#include "editor/kit/widgets/chip.h"
#include "editor/kit/widgets/inline_message.h"
#include "editor/kit/widgets/present_theme.h"
#include "editor/kit/widgets/result_list.h"
#include "editor/kit/widgets/section_heading.h"
#include "editor/kit/widgets/surface.h"

#include <QLineEdit>
#include <QScrollArea>
#include <QVBoxLayout>

namespace clockmaker {
namespace {

constexpr qsizetype mostDifferencesShown = 100;
constexpr qsizetype mostLinesShown = 6;

Chip* newKindChip(Difference::Kind kind)
{
    switch (kind) {
    case Difference::Kind::Added: return new Chip(Tr::tr("Added"), Tone::Good);
    case Difference::Kind::Removed: return new Chip(Tr::tr("Removed"), Tone::Trouble);
    case Difference::Kind::Changed: break;
    }
    return new Chip(Tr::tr("Changed"), Tone::Accent);
}

Card* newDifferenceCard(const Difference& found)
{
    auto* heading = new SectionHeading(found.where);
    heading->addControl(newKindChip(found.kind));
    auto* card = new Card;
    card->column()->addWidget(heading);
    const auto addLines = [card](const QStringList& lines, const QString& iconName, Tone tone) {
        for (const QString& line : lines.mid(0, mostLinesShown)) {
            auto* row = new QHBoxLayout;
            row->addWidget(new Glyph(iconName, tone), 0, Qt::AlignTop);
            row->addWidget(paragraph(line), 1);
            card->column()->addLayout(row);
        }
    };
    addLines(found.before, "minus", Tone::Trouble);
    addLines(found.after, "plus", Tone::Good);
    return card;
}

} // namespace

VersionsDialog::VersionsDialog(OpenProject& project, QWidget* parent)
    : Dialog(parent), m_project(project), m_name(new QLineEdit), m_list(new ResultList),
      m_differences(new QVBoxLayout), m_message(new InlineMessage)
{
    setWindowTitle(tr("Versions of the design"));
    m_list->setAccessibleName(tr("Versions"));
    auto* page = new QWidget;
    page->setLayout(m_differences);
    m_differences->setContentsMargins({});

    auto* middle = new QHBoxLayout;
    middle->setSpacing(Theme::gutter);
    middle->addWidget(m_list, 1);
    middle->addWidget(scrolling(page), 2);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(Theme::gutter);
    column->addLayout(newKeepRow());
    column->addWidget(m_message);
    column->addLayout(middle, 1);
    column->addLayout(newButtonRow());
    resize(presentTheme().scaled(760), presentTheme().scaled(480));

    connect(&project, &OpenProject::versionsChanged, this, &VersionsDialog::listVersions);
    connect(m_list, &ResultList::currentRowChanged, this, &VersionsDialog::showDifferences);
    listVersions();
    m_name->setFocus();
}

QLayout* VersionsDialog::newKeepRow()
{
    m_name->setPlaceholderText(tr("A name for the design as it is now"));
    m_name->setAccessibleName(tr("Name of the version"));
    auto* keep = new Button(tr("Keep this version"), Button::Look::Filled, "save");
    connect(m_name, &QLineEdit::returnPressed, keep, &Button::click);
    connect(keep, &Button::clicked, this, [this] {
        const QString name = m_name->text().simplified();
        m_name->clear();
        m_project.addVersion(name.isEmpty() ? tr("Version %1").arg(m_project.versions().size() + 1) : name);
    });
    auto* row = new QHBoxLayout;
    row->setSpacing(Theme::gap);
    row->addWidget(m_name, 1);
    row->addWidget(keep);
    return row;
}

QLayout* VersionsDialog::newButtonRow()
{
    auto* remove = new Button(tr("Delete"), Button::Look::Outline, "delete");
    auto* confirm = new Button(tr("Delete it for good"));
    auto* goBack = new Button(tr("Restore"), Button::Look::Outline, "history");
    auto* leave = new Button(tr("Close"));
    confirm->setTone(Tone::Trouble);
    confirm->hide();
    connect(remove, &Button::clicked, confirm, &Button::show);
    connect(m_list, &ResultList::currentRowChanged, confirm, &Button::hide);
    connect(confirm, &Button::clicked, this, [this] { m_project.removeVersion(chosen().id); });
    connect(goBack, &Button::clicked, this, &VersionsDialog::restore);
    connect(leave, &Button::clicked, this, &QDialog::reject);
    m_needVersion = {remove, goBack};

    auto* row = new QHBoxLayout;
    row->setSpacing(Theme::gap);
    row->addWidget(remove);
    row->addWidget(confirm);
    row->addStretch();
    row->addWidget(goBack);
    row->addWidget(leave);
    return row;
}

VersionInfo VersionsDialog::chosen() const
{
    return m_project.versions().value(m_list->currentRow());
}

void VersionsDialog::listVersions()
{
    QList<ResultLine> lines;
    for (const VersionInfo& version : m_project.versions())
        lines << ResultLine{.text = version.name,
                            .above = locale().toString(version.saved.toLocalTime(), QLocale::ShortFormat),
                            .iconName = "history"};
    m_list->setLines(lines);
    m_list->setVisible(!lines.isEmpty());
    m_list->setCurrentRow(0);
    showDifferences();
}

void VersionsDialog::showDifferences()
{
    clearLayout(m_differences);
    m_message->clear();
    const VersionInfo version = chosen();
    for (QWidget* button : std::as_const(m_needVersion))
        button->setEnabled(static_cast<bool>(version.id));

    const auto say = [this](const QString& text) { m_differences->addWidget(paragraph(text)); };
    if (!version.id) {
        say(tr("Keep a version before you try an idea. You can then see what has changed, and go back."));
    } else if (const Result<Design> earlier = m_project.loadVersion(version.id)) {
        const QList<Difference> differences = compareDesigns(*earlier, m_project.document().design());
        say(differences.isEmpty() ? tr("No rule or word has changed since “%1”.").arg(version.name)
                                  : tr("What has changed since “%1”:").arg(version.name));
        for (const Difference& found : differences.mid(0, mostDifferencesShown))
            m_differences->addWidget(newDifferenceCard(found));
        if (differences.size() > mostDifferencesShown)
            say(tr("And %n more.", nullptr, static_cast<int>(differences.size() - mostDifferencesShown)));
    } else {
        m_message->showMessage(earlier.error().message);
    }
    m_differences->addStretch(1);
}

void VersionsDialog::restore()
{
    const VersionInfo version = chosen();
    if (const Failure failure = m_project.restoreVersion(version.id)) {
        m_message->showMessage(failure->message);
        return;
    }
    m_project.document().tell(tr("The design is as it was in “%1”. Undo takes that back.").arg(version.name));
    accept();
}

} // namespace clockmaker
