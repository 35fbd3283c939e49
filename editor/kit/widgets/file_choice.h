#pragma once

#include <QStringList>

#include <functional>

class QWidget;

/// The modal dialogs that choose files. They start in the folder last used, which is kept in the user's
/// settings. The result is empty if the user cancels.
namespace clockmaker {

struct FileKind {
    QString title;
    QStringList endings;  ///< Extensions without the dot. The first is added to a name that has none.
    QString whenReplaced; ///< A sentence for the question about replacing such a file, if it needs one.
};

struct SaveRequest {
    QString title;
    QString name; ///< Text from which to suggest a file name, without an extension.
    QList<FileKind> kinds;
    /// All the files that will be written for a path, if that is not the only one.
    std::function<QStringList(const QString&)> filesFor;
};

/// The only save dialog. The path has one of the extensions, and the user has agreed to replace any of its
/// files that exist.
QString askWhereToSave(QWidget* parent, const SaveRequest& request);

/// `filter` is in Qt's form: "Pictures (*.png *.jpg);;All files (*)".
QString askFileToOpen(QWidget* parent, const QString& title, const QString& filter);
QStringList askFilesToOpen(QWidget* parent, const QString& title, const QString& filter);

} // namespace clockmaker
