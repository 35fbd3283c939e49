#include "app/window/backup_dialog.h"

#include "core/base/tr.h"
#include "core/storage/backups.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/dialog.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/present_theme.h"
#include "editor/kit/widgets/result_list.h"

#include <QBoxLayout>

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
    auto* cancel = new Button(Tr::tr("Cancel"));
    auto* restore = new Button(Tr::tr("Open this backup"), Button::Look::Filled);
    restore->setEnabled(!backups.isEmpty());
    QObject::connect(cancel, &Button::clicked, &dialog, &QDialog::reject);
    QObject::connect(restore, &Button::clicked, &dialog, &QDialog::accept);
    QObject::connect(list, &ResultList::activated, &dialog, &QDialog::accept);

    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(paragraph(
        backups.isEmpty() ? Tr::tr("This project has no backups yet. They are made as you work on it.")
                          : Tr::tr("A backup opens as a new project, and this one is left as it is.")));
    column->addWidget(list, 1);
    column->addLayout(buttonRow({cancel, restore}));
    dialog.resize(presentTheme().scaled(420), presentTheme().scaled(360));
    return dialog.exec() == QDialog::Accepted ? backups.value(list->currentRow()).path : QString();
}

} // namespace clockmaker
