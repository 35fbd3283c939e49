#include "app/window/import_controller.h"

#include "app/window/file_dialogs.h"
#include "app/window/main_window.h"
#include "app/window/project_page.h"
#include "core/edits/merge.h"
#include "core/edits/pictures.h"
#include "core/storage/design_source.h"
#include "core/storage/import_sources.h"
#include "editor/design/canvas/canvas.h"
#include "editor/importing/import_dialog.h"
#include "editor/importing/offered_sources.h"

#include <QClipboard>
#include <QDropEvent>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>
#include <QPointer>

namespace clockmaker {

ImportController::ImportController(MainWindow& window) : QObject(&window), m_window(window)
{
    window.setAcceptDrops(true);
    window.installEventFilter(this);
}

bool ImportController::needsImport(const QString& file)
{
    const QFileInfo info(file);
    if (kindOfSource(file) != DesignSource::Kind::Text || !info.isFile() ||
        QStringList{"yaml", "yml"}.contains(info.suffix(), Qt::CaseInsensitive))
        return false;
    const Result<importing::Source> source = importing::readSource(file);
    return !source || !source->design;
}

void ImportController::importFiles(const QStringList& files)
{
    preview(importing::readSources(files));
}

void ImportController::importClipboard()
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    preview(data ? sourcesOffered(*data) : importing::readSources({}));
}

bool ImportController::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return false;
    auto* drop = static_cast<QDropEvent*>(event);
    const QMimeData& data = *drop->mimeData();
    if (drop->source() || !(data.hasText() || data.hasHtml() || data.hasUrls()))
        return false;
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    if (event->type() == QEvent::DragEnter)
        return true;
    if (const QStringList files = localFilesIn(data); files.size() == 1)
        m_window.open(files.first());
    else
        preview(sourcesOffered(data));
    return true;
}

void ImportController::preview(const Result<QList<importing::Source>>& sources)
{
    // A field commits what was typed in it when it loses focus.
    const QPointer<QWidget> focused = m_window.focusWidget();
    m_window.setFocus();
    const ProjectPage* page = m_window.page();
    auto* dialog = new ImportDialog(
        page && page->isVisible() ? std::optional(page->project().document().design()) : std::nullopt,
        &m_window);
    connect(dialog, &QDialog::rejected, this, [focused] {
        if (focused)
            focused->setFocus();
    });
    connect(dialog, &ImportDialog::additionWanted, this, &ImportController::addToDesign);
    connect(dialog, &ImportDialog::newDesignWanted, this, [this](const Design& design) {
        if (m_window.openEmptyDesign())
            addToDesign(design);
    });
    connect(dialog, &ImportDialog::filesWanted, dialog, [dialog] {
        if (const QStringList files = askFilesToImport(dialog); !files.isEmpty())
            dialog->setSources(importing::readSources(files));
    });
    dialog->setSources(sources);
    dialog->openOnce();
}

void ImportController::addToDesign(const Design& imported)
{
    Document& document = m_window.page()->project().document();
    if (const Failure failure = checkRoomForPicturesOf(document.design(), imported)) {
        document.tell(failure->message);
        return;
    }
    FlowId flow;
    document.edit(tr("Import"), [&](Design& design) { flow = mergeDesign(design, imported); });
    m_window.page()->showMode("design");
    if (flow) {
        document.reveal({.flow = flow});
        if (auto* canvas = m_window.page()->findChild<Canvas*>(); canvas->isVisible())
            canvas->setFocus();
    } else if (!imported.sheets.isEmpty()) {
        document.reveal({.item = document.design().sheets.last().id});
    }
}

} // namespace clockmaker
