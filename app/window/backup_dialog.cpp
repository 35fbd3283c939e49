#include "app/window/backup_dialog.h"

#include "core/base/tr.h"
#include "core/storage/backups.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/dialog.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/result_list.h"

namespace clockmaker {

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
