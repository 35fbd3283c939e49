#include "editor/importing/import_dialog.h"

#include "editor/importing/offered_sources.h"
#include "editor/importing/preview_pane.h"
#include "editor/importing/remark_list.h"
#include "editor/importing/source_pane.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/inline_message.h"
#include "editor/kit/widgets/layout.h"

#include <QDropEvent>
#include <QMimeData>
#include <QProgressBar>
#include <QShortcut>

namespace clockmaker {

ImportDialog::ImportDialog(const std::optional<Design>& host, QWidget* parent)
    : Dialog(parent), m_options{.host = host.value_or(Design())}, m_source(new SourcePane),
      m_preview(new PreviewPane), m_remarks(new RemarkList), m_status(new InlineMessage),
      m_progress(new QProgressBar),
      m_reading([this](const Result<importing::Import>& import) { present(import); })
{
    constexpr int typingPause = 300;
    setWindowTitle(tr("Import"));
    setAcceptDrops(true);
    QLayout* panes = hbox({{m_source, 4}, {m_preview, 6}, {m_remarks, 3}}, Theme::gutter);
    setContent({{panes, 1}, newFoot(host.has_value())}, {}, Theme::gutter);
    resize(parent->window()->size().shrunkBy(padding(2 * Theme::gutter)));

    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &ImportDialog::read);
    connect(m_source, &SourcePane::filesWanted, this, &ImportDialog::filesWanted);
    connect(m_source, &SourcePane::edited, this, [this] { scheduleReading(typingPause); });
    connect(m_remarks, &RemarkList::chosen, m_source, &SourcePane::reveal);
    connect(m_remarks, &RemarkList::corrected, this, [this](const QString& key, const QString& value) {
        m_options.corrections.insert(key, value);
        scheduleReading(0);
    });
    m_source->setFocus();
    read();
}

void ImportDialog::setSources(const Result<QList<importing::Source>>& sources)
{
    if (!sources) {
        m_status->showMessage(sources.error().toString());
        return;
    }
    m_options.corrections.clear();
    m_source->setSources(*sources);
    scheduleReading(0);
}

void ImportDialog::dragEnterEvent(QDragEnterEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(event->mimeData()->hasUrls() || event->mimeData()->hasText());
}

void ImportDialog::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    setSources(sourcesOffered(*event->mimeData()));
}

QLayout* ImportDialog::newFoot(bool hasHost)
{
    m_progress->setRange(0, 0);
    m_progress->setAccessibleName(tr("Reading"));
    m_progress->setMaximumWidth(currentTheme().scaled(120));
    QHBoxLayout* row = hbox({{m_status, 1}, m_progress, newRejectButton(tr("Cancel"))});

    const auto offer = [this, row](const QString& text, Button::Look look, auto signal) {
        auto* button = new Button(text, look);
        connect(button, &Button::clicked, this, [this, signal] {
            accept();
            emit(this->*signal)(m_imported);
        });
        row->addWidget(button);
        m_finishers << button;
    };
    offer(tr("Make a new design"), hasHost ? Button::Look::Outline : Button::Look::Filled,
          &ImportDialog::newDesignWanted);
    if (hasHost)
        offer(tr("Add to this design"), Button::Look::Filled, &ImportDialog::additionWanted);
    m_finishers.last()->setKeyCap(tr("Ctrl+Enter"));
    new QShortcut(QKeySequence("Ctrl+Return"), this, m_finishers.last(), &Button::click);
    return row;
}

void ImportDialog::scheduleReading(int delay)
{
    m_reading.cancel();
    for (Button* button : std::as_const(m_finishers))
        button->setEnabled(false);
    m_pause.start(delay);
}

void ImportDialog::read()
{
    const QList<importing::Source> sources = m_source->sources();
    if (sources.first().name.isEmpty() && sources.first().text.trimmed().isEmpty()) {
        present(Error{});
        m_status->showMessage(
            tr("Paste or drop numbered paragraphs, a logic tree, dice tables, a roster, a Twine "
               "story or Foundry roll tables."),
            Tone::Accent);
        return;
    }
    m_progress->show();
    m_reading.start([sources, given = m_options](QPromise<Result<importing::Import>>& promise) {
        importing::ImportOptions options = given;
        options.isCancelled = [&promise] { return promise.isCanceled(); };
        promise.addResult(importing::importSources(sources, options));
    });
}

void ImportDialog::present(const Result<importing::Import>& import)
{
    const importing::Import shown = import ? *import : importing::Import();
    m_imported = shown.design;
    m_progress->hide();
    m_preview->setDesign(shown.design);
    m_remarks->setRemarks(shown.remarks, static_cast<bool>(import));
    m_source->showImport(shown.texts, import
                                          ? shown.remarks
                                          : QList<importing::Remark>{{.kind = importing::Remark::Kind::Fault,
                                                                      .line = import.error().line}});
    for (Button* button : std::as_const(m_finishers))
        button->setEnabled(static_cast<bool>(import));

    if (import)
        summarise(*import);
    else
        m_status->showMessage(import.error().toString());
}

void ImportDialog::summarise(const importing::Import& import)
{
    for (const importing::Remark& remark : import.remarks) {
        if (remark.takesAnyDice && m_options.corrections.value(remark.key, remark.value) != remark.value) {
            m_status->showMessage(tr("“%1” cannot be rolled, so the guess stands. Write dice such as 2d6+1.")
                                      .arg(m_options.corrections.take(remark.key)),
                                  Tone::Caution);
            return;
        }
    }
    QStringList formats;
    for (const importing::Format format : import.formats)
        formats << titleOf(format);
    formats.removeDuplicates();
    const bool hasFaults =
        std::ranges::count(import.remarks, importing::Remark::Kind::Fault, &importing::Remark::kind) > 0;
    m_status->showMessage(tr("%1. %2").arg(formats.join(", "), importing::summaryOf(import.design)),
                          hasFaults ? Tone::Caution : Tone::Good);
}

} // namespace clockmaker
