#include "app/window/file_dialogs.h"

#include "core/base/tr.h"
#include "core/formats/export/export.h"
#include "core/formats/text_form/text_form.h"
#include "core/model/hidden_values.h"
#include "core/storage/backups.h"
#include "core/storage/file_writing.h"
#include "core/storage/project_format.h"
#include "editor/document/open_project.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/dialog.h"
#include "editor/kit/widgets/file_choice.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/result_list.h"

#include <QDir>
#include <QMessageBox>
#include <QPushButton>

namespace clockmaker {
namespace {

void showNotice(QWidget* parent, QMessageBox::Icon icon, const QString& title, const QString& text)
{
    QMessageBox box(icon, title, text, QMessageBox::Close, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

bool writeWhereAsked(QWidget* parent, OpenProject& project, const QString& title, const FileKind& kind,
                     const std::function<Failure(const QString&)>& write)
{
    const QString path =
        askWhereToSave(parent, {.title = title, .name = project.document().design().title, .kinds = {kind}});
    if (path.isEmpty())
        return false;
    if (const Failure failure = write(path)) {
        showNotice(parent, QMessageBox::Warning, title, failure->toString());
        return false;
    }
    project.document().tell(Tr::tr("Saved as %1").arg(QDir::toNativeSeparators(path)));
    return true;
}

QString importFilter()
{
    return Tr::tr("Articles, tables and stories (%1);;All files (*)")
        .arg("*.txt *.md *.csv *.tsv *.html *.htm *.twee *.tw *.json *.db");
}

FileKind projectKind()
{
    return {Tr::tr("Clockmaker projects"),
            {projectSuffix.sliced(1)},
            Tr::tr("Its design will be replaced. Its games and versions are kept.")};
}

} // namespace

QString askProjectToOpen(QWidget* parent)
{
    return askFileToOpen(parent, Tr::tr("Open"),
                         Tr::tr("Projects and designs (*.clockmaker *.yaml *.yml);;%1").arg(importFilter()));
}

QStringList askFilesToImport(QWidget* parent)
{
    return askFilesToOpen(parent, Tr::tr("Import"), importFilter());
}

void saveProjectAs(QWidget* parent, OpenProject& project)
{
    writeWhereAsked(parent, project, Tr::tr("Save as"), projectKind(),
                    [&project](const QString& path) { return project.saveAs(path); });
}

bool saveProjectCopy(QWidget* parent, OpenProject& project)
{
    return writeWhereAsked(parent, project, Tr::tr("Save a copy"), projectKind(),
                           [&project](const QString& path) { return project.saveCopy(path); });
}

void exportProjectText(QWidget* parent, OpenProject& project)
{
    const Design& design = project.document().design();
    const auto write = [&design](const QString& path) { return writeFileBytes(path, writeDesign(design)); };
    const FileKind kind{Tr::tr("Designs in the text form"), {"yaml", "yml"}};
    if (writeWhereAsked(parent, project, Tr::tr("Export as text"), kind, write) && hasHiddenValues(design))
        showNotice(parent, QMessageBox::Information, Tr::tr("Exported"), hiddenValuesNotice());
}

void exportProjectAs(QWidget* parent, OpenProject& project, const exporting::FormatInfo& format)
{
    const exporting::Export made = exporting::exportDesign(project.document().design(), format.format);
    const auto write = [&made](const QString& path) { return writeFileBytes(path, made.bytes); };
    if (writeWhereAsked(parent, project, Tr::tr("Export"), {format.title, {format.ending}}, write) &&
        !made.losses.isEmpty())
        showNotice(parent, QMessageBox::Information, Tr::tr("Exported"),
                   Tr::tr("The file does not hold the whole design.\n\n%1").arg(made.losses.join("\n\n")));
}

bool mayCloseProject(QWidget* parent, OpenProject& project)
{
    const Failure failure = project.flush();
    if (!failure)
        return true;
    QMessageBox box(QMessageBox::Warning, Tr::tr("Not saved"),
                    Tr::tr("Your latest changes are not saved. %1").arg(failure->message),
                    QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    QPushButton* copy = box.addButton(Tr::tr("Save a copy…"), QMessageBox::AcceptRole);
    const QPushButton* discard = box.addButton(Tr::tr("Lose the changes"), QMessageBox::DestructiveRole);
    box.setDefaultButton(copy);
    box.exec();
    return box.clickedButton() == discard ||
           (box.clickedButton() == copy && saveProjectCopy(parent, project));
}

QString askBackupToOpen(QWidget* parent, const QString& projectPath)
{
    const QList<Backup> backups = listBackups(projectPath);
    QList<ResultLine> lines;
    for (const Backup& backup : backups)
        lines << ResultLine{.text = QLocale().toString(backup.made.toLocalTime(), QLocale::ShortFormat),
                            .aside = backup.reason == Backup::Reason::Migration ? Tr::tr("before an upgrade")
                                                                                : QString(),
                            .iconName = "history"};

    Dialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Restore a backup"));
    auto* list = new ResultList;
    list->setAccessibleName(Tr::tr("Backups"));
    list->setLines(lines);
    list->setCurrentRow(0);
    Button* restore = dialog.newAcceptButton(Tr::tr("Open this backup"));
    restore->setEnabled(!backups.isEmpty());
    QObject::connect(list, &ResultList::activated, &dialog, &QDialog::accept);

    Label* advice = paragraph(
        backups.isEmpty() ? Tr::tr("This project has no backups yet. They are made as you work on it.")
                          : Tr::tr("A backup opens as a new project, and this one is left as it is."));
    dialog.setContent(
        {advice, {list, 1}, hbox({Stretch{}, dialog.newRejectButton(Tr::tr("Cancel")), restore})},
        {420, 360});
    return dialog.exec() == QDialog::Accepted ? backups.value(list->currentRow()).path : QString();
}

} // namespace clockmaker
