#pragma once

#include <QStringList>

#include <functional>

class QWidget;

/// The modal dialogs that choose files. They begin in the folder last used, which is kept in the user's
/// settings. Nothing is returned when he cancels.
namespace clockmaker {

struct FileKind {
    QString title;
    QStringList endings;  ///< Without the dot. The first is added to a name that has none of them.
    QString whenReplaced; ///< A sentence for the question about replacing such a file, if it needs one.
};

struct SaveRequest {
    QString title;
    QString name; ///< Any words to suggest a name from, without an ending.
    QList<FileKind> kinds;
    /// All the files that will be written for a path, if that is not the only one.
    std::function<QStringList(const QString&)> filesFor;
};

/// The only save dialog. The path has one of the endings, and the user has agreed to replace whichever of its
/// files exist.
QString askWhereToSave(QWidget* parent, const SaveRequest& request);

/// `filter` is in Qt's form: "Pictures (*.png *.jpg);;All files (*)".
QString askFileToOpen(QWidget* parent, const QString& title, const QString& filter);
QStringList askFilesToOpen(QWidget* parent, const QString& title, const QString& filter);

} // namespace clockmaker
