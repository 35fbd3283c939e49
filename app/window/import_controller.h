#pragma once

#include "core/formats/import/source.h"

#include <QObject>

namespace clockmaker {

class MainWindow;

/// Imports whatever is pasted, dropped on the window or opened, after showing a preview.
class ImportController : public QObject {
    Q_OBJECT

public:
    explicit ImportController(MainWindow& window);

    /// Whether a file must be imported, being neither a project nor a design.
    static bool needsImport(const QString& file);

    /// With no files, the preview waits for something to be pasted or chosen.
    void importFiles(const QStringList& files = {});
    void importClipboard();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void preview(const Result<QList<importing::Source>>& sources);
    /// Adds to the open project, as one step of undo.
    void addToDesign(const Design& imported);

    MainWindow& m_window;
};

} // namespace clockmaker
