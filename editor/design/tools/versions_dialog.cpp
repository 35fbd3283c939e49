#include "editor/design/tools/versions_dialog.h"

#include "core/base/tr.h"
#include "core/edits/comparison.h"
#include "editor/document/open_project.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/card.h"
#include "editor/kit/widgets/chip.h"
#include "editor/kit/widgets/inline_message.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/result_list.h"
#include "editor/kit/widgets/section_heading.h"
#include "editor/kit/widgets/surface.h"

#include <QLineEdit>
#include <QScrollArea>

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
        for (const QString& line : lines.mid(0, mostLinesShown))
            card->add({hbox({{new Glyph(iconName, tone), 0, Qt::AlignTop}, {paragraph(line), 1}})});
    };
    addLines(found.before, "minus", Tone::Trouble);
    addLines(found.after, "plus", Tone::Good);
    return card;
}

} // namespace

VersionsDialog::VersionsDialog(OpenProject& project, QWidget* parent)
    : Dialog(parent), m_project(project), m_name(new QLineEdit), m_list(new ResultList),
      m_differences(vbox()), m_message(new InlineMessage)
{
    setWindowTitle(tr("Versions of the design"));
    m_list->setAccessibleName(tr("Versions"));
    setContent({newKeepRow(),
                m_message,
                {hbox({{m_list, 1}, {scrolling(m_differences), 2}}, Theme::gutter), 1},
                newButtonRow()},
               {760, 480}, Theme::gutter);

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
    return hbox({{m_name, 1}, keep});
}

QLayout* VersionsDialog::newButtonRow()
{
    Button* confirm =
        newButton(tr("Delete it for good"), this, [this] { m_project.removeVersion(chosen().id); });
    Button* remove = newButton(tr("Delete"), confirm, &Button::show, Button::Look::Outline, "delete");
    Button* goBack =
        newButton(tr("Restore"), this, &VersionsDialog::restore, Button::Look::Outline, "history");
    confirm->setTone(Tone::Trouble);
    confirm->hide();
    connect(m_list, &ResultList::currentRowChanged, confirm, &Button::hide);
    m_needVersion = {remove, goBack};
    return hbox({remove, confirm, Stretch{}, goBack, newRejectButton(tr("Close"))});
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
