#include "editor/kit/widgets/file_choice.h"

#include "core/base/tr.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QMessageBox>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

namespace clockmaker {
namespace {

constexpr QLatin1String folderSetting("window/folder");

QString lastFolder()
{
    return QSettings()
        .value(folderSetting, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation))
        .toString();
}

QStringList chosenFiles(QFileDialog& dialog)
{
    const QStringList paths = dialog.exec() == QDialog::Accepted ? dialog.selectedFiles() : QStringList();
    if (!paths.isEmpty())
        QSettings().setValue(folderSetting, QFileInfo(paths.first()).path());
    return paths;
}

QString suggestedFileName(const SaveRequest& request)
{
    constexpr qsizetype longest = 80;
    static const QRegularExpression unsafe(R"([/\\:*?"<>|\p{Cc}]|^[.\s]+|[.\s]+$)");
    QString name = request.name.left(longest).replace(unsafe, " ").simplified();
    if (name.isEmpty())
        name = Tr::tr("Untitled");
    // With several kinds, a suggested extension would override the kind that the user picks.
    return request.kinds.size() == 1 ? name + u'.' + request.kinds.first().endings.first() : name;
}

const FileKind* kindByEnding(const QList<FileKind>& kinds, const QString& path)
{
    const auto found = std::ranges::find_if(kinds, [ending = QFileInfo(path).suffix()](const FileKind& kind) {
        return kind.endings.contains(ending, Qt::CaseInsensitive);
    });
    return found == kinds.end() ? nullptr : &*found;
}

bool mayReplace(QWidget* parent, const SaveRequest& request, const QString& path)
{
    QStringList taken;
    for (const QString& file : request.filesFor ? request.filesFor(path) : QStringList{path}) {
        if (QFileInfo::exists(file))
            taken << QFileInfo(file).fileName();
    }
    if (taken.isEmpty())
        return true;
    const QString question = taken.size() == 1
                                 ? Tr::tr("“%1” exists already. Replace it?").arg(taken.first())
                                 : Tr::tr("“%1” and %n more file(s) of its set exist already. Replace them?",
                                          nullptr, static_cast<int>(taken.size() - 1))
                                       .arg(taken.first());
    QMessageBox box(QMessageBox::Warning, request.title,
                    (question + "\n\n" + kindByEnding(request.kinds, path)->whenReplaced).trimmed(),
                    QMessageBox::Yes | QMessageBox::No, parent);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Yes)->setText(Tr::tr("Replace"));
    box.button(QMessageBox::No)->setText(Tr::tr("Choose another name"));
    box.setDefaultButton(QMessageBox::No);
    return box.exec() == QMessageBox::Yes;
}

} // namespace

QString askWhereToSave(QWidget* parent, const SaveRequest& request)
{
    QStringList filters;
    for (const FileKind& kind : request.kinds)
        filters << kind.title + " (*." + kind.endings.join(" *.") + u')';
    for (QString name = suggestedFileName(request);;) {
        QFileDialog dialog(parent, request.title, lastFolder());
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        // A native dialog would ask about the name as typed, before the extension is added.
        dialog.setOption(QFileDialog::DontConfirmOverwrite);
        dialog.setNameFilters(filters);
        dialog.selectFile(name);
        QString path = chosenFiles(dialog).value(0);
        if (path.isEmpty())
            return {};
        if (!kindByEnding(request.kinds, path)) {
            const FileKind kind =
                request.kinds.value(filters.indexOf(dialog.selectedNameFilter()), request.kinds.first());
            path += (path.endsWith(u'.') ? "" : ".") + kind.endings.first();
        }
        if (mayReplace(parent, request, path))
            return path;
        name = QFileInfo(path).fileName();
    }
}

QString askFileToOpen(QWidget* parent, const QString& title, const QString& filter)
{
    QFileDialog dialog(parent, title, lastFolder(), filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return chosenFiles(dialog).value(0);
}

QStringList askFilesToOpen(QWidget* parent, const QString& title, const QString& filter)
{
    QFileDialog dialog(parent, title, lastFolder(), filter);
    dialog.setFileMode(QFileDialog::ExistingFiles);
    return chosenFiles(dialog);
}

} // namespace clockmaker
