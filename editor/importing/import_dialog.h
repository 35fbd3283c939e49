#pragma once

#include "core/formats/import/import.h"
#include "editor/document/newest_job.h"
#include "editor/kit/widgets/dialog.h"

#include <QTimer>

class QProgressBar;

namespace clockmaker {

class Button;
class InlineMessage;
class PreviewPane;
class RemarkList;
class SourcePane;

/// Shows a source beside what was understood of it, and reads it again off the interface's thread after each
/// edit or correction. It changes nothing itself.
class ImportDialog : public Dialog {
    Q_OBJECT

public:
    /// `host` is the open design, if there is one to add to.
    ImportDialog(const std::optional<Design>& host, QWidget* parent);

    /// An error is shown, and leaves the sources as they were.
    void setSources(const Result<QList<importing::Source>>& sources);

signals:
    void filesWanted();
    void additionWanted(const clockmaker::Design& imported);
    void newDesignWanted(const clockmaker::Design& imported);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QLayout* newFoot(bool hasHost);
    void scheduleReading(int delay);
    void read();
    void present(const Result<importing::Import>& import);
    void summarise(const importing::Import& import);

    importing::ImportOptions m_options;
    Design m_imported;
    QTimer m_pause;
    SourcePane* m_source;
    PreviewPane* m_preview;
    RemarkList* m_remarks;
    InlineMessage* m_status;
    QProgressBar* m_progress;
    QList<Button*> m_finishers;
    NewestJob<Result<importing::Import>> m_reading;
};

} // namespace clockmaker
