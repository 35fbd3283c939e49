#include "editor/print/print_mode.h"

#include "core/render/print/aids/booklet.h"
#include "core/render/print/output/output.h"
#include "editor/document/open_game.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/file_choice.h"
#include "editor/kit/widgets/icons.h"
#include "editor/kit/widgets/inline_message.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/surface.h"
#include "editor/print/page_editor.h"
#include "editor/print/page_menus.h"
#include "editor/print/printing.h"
#include "editor/print/settings_form.h"

#include <QDir>
#include <QLineEdit>
#include <QMenu>
#include <QPrintDialog>
#include <QPrinter>
#include <QProgressBar>
#include <QScrollArea>

namespace clockmaker {
namespace {

/// The system's print dialog, fixed so that it accepts a list of pages.
class PrintDialog : public QPrintDialog {
public:
    using QPrintDialog::QPrintDialog;

    void accept() override
    {
        // Qt 6.4 judges the list by the printer's ranges before it has set them, and so refuses every list.
        if (const auto* list = findChild<QLineEdit*>("pagesLineEdit"))
            printer()->setPageRanges(QPageRanges::fromString(list->text()));
        QPrintDialog::accept();
    }
};

template <class T>
print::Progress progressOf(QPromise<T>& promise)
{
    return [&promise](double share) {
        promise.setProgressValue(qRound(share * 100));
        return !promise.isCanceled();
    };
}

} // namespace

PrintMode::PrintMode(OpenGame& game, QWidget* parent)
    : Mode("print", tr("Print"), parent), m_game(game), m_document(game.project().document()),
      m_preview(new print::PageEditor(m_document)), m_message(new InlineMessage),
      m_status(new Label({}, TextRole::Secondary)), m_hint(elidedLabel({}, TextRole::Secondary)),
      m_progress(new QProgressBar), m_composing([this](const Pages& booklet) { showPages(booklet); },
                                                [this](int percent) { m_progress->setValue(percent); }),
      m_delivering([this](const Failure& failure) { showDelivery(failure); },
                   [this](int percent) { m_progress->setValue(percent); })
{
    QWidget* settings = panelWith(vbox({scrolling(print::settingsForm(m_document))}), Qt::RightEdge);
    setLayout(hbox(
        {withScaledWidth(settings, 320), {vbox({m_message, {m_preview, 1}, makeStatusBar()}, 0), 1}}, 0));
    addEditingCommands();
    addOutputCommands();
    setFocusProxy(m_preview);

    m_pause.setSingleShot(true);
    m_pause.setInterval(30);
    connect(&m_pause, &QTimer::timeout, this, &PrintMode::composePages);
    connect(&m_document, &Document::changed, this, &PrintMode::markStale);
    connect(&m_game, &OpenGame::changed, this, [this] {
        if (m_document.design().print->filling == PrintSettings::Filling::Game)
            markStale();
    });
    connect(m_preview, &print::PagePreview::moved, this, &PrintMode::showState);
}

void PrintMode::addEditingCommands()
{
    auto* menus = new print::PageMenus(m_document, *m_preview);
    auto* add = new Button(tr("Add"), Button::Look::Flat, "plus");
    auto* reset = new Button(tr("Reset"), Button::Look::Flat, "refresh");
    add->setMenu(menus->addMenu());
    reset->setMenu(menus->resetMenu());
    addItems(leadingRow(), {add, reset});
    const auto follow = [this, add, reset] {
        add->setEnabled(m_preview->isEditable());
        reset->setEnabled(m_preview->isEditable());
        m_hint->setText(m_preview->hint());
    };
    connect(m_preview, &print::PageEditor::stateChanged, this, follow);
    follow();
}

void PrintMode::addOutputCommands()
{
    auto* menu = new QMenu(this);
    for (const QString& ending : print::fileEndings())
        m_outputCommands << addAction(tr("Export as %1…").arg(ending.toUpper()), this,
                                      [this, ending] { askToExport(ending); });
    menu->addActions(m_outputCommands);
    auto* exportButton = new Button(tr("Export"), Button::Look::Outline, "export");
    exportButton->setMenu(menu);
    m_outputCommands << addAction(themedIcon("print"), tr("Print…"), QKeySequence::Print, this,
                                  &PrintMode::askToPrint);
    addItems(trailingRow(), {exportButton, new Button(m_outputCommands.last(), Button::Look::Filled)});
}

QWidget* PrintMode::makeStatusBar()
{
    using enum Button::Look;
    constexpr qreal zoomStep = 1.25;
    m_hint->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(160, Theme::gap);
    m_cancel = newButton(tr("Cancel"), this, &PrintMode::cancel, Link);
    m_resume = newButton(tr("Lay out the pages"), this, &PrintMode::composePages, Link);
    QAction* page = addAction(tr("Whole page"), m_preview, &print::PagePreview::fitPage);
    QAction* wide = addAction(tr("Page width"), m_preview, &print::PagePreview::fitWidth);
    QAction* out =
        addAction(themedIcon("minus"), tr("Zoom out"), this, [this] { m_preview->zoomBy(1 / zoomStep); });
    QAction* in = addAction(themedIcon("plus"), tr("Zoom in"), this, [this] { m_preview->zoomBy(zoomStep); });
    return panelWith(hbox({m_status,
                           m_progress,
                           m_cancel,
                           m_resume,
                           {m_hint, 1},
                           new Button(page, Flat),
                           new Button(wide, Flat),
                           new Button(out, Icon),
                           new Button(in, Icon)},
                          Theme::gap, {Theme::gutter, Theme::smallGap, Theme::gap, Theme::smallGap}),
                     Qt::TopEdge);
}

void PrintMode::showEvent(QShowEvent* event)
{
    Mode::showEvent(event);
    if (m_stale)
        composePages();
}

void PrintMode::markStale()
{
    m_stale = true;
    m_composing.cancel();
    m_isComposing = false;
    if (isVisible())
        m_pause.start();
    showState();
}

void PrintMode::composePages()
{
    print::PrintRequest order{m_document.design(), *m_document.design().print};
    if (order.settings.filling == PrintSettings::Filling::Game) {
        m_game.resume();
        if (m_game.game())
            order.game = m_game.game()->position();
    }
    m_pause.stop();
    m_progress->setValue(0);
    m_isComposing = true;
    m_composing.start([order](QPromise<Pages>& promise) {
        if (std::optional<print::Booklet> booklet = print::compose(order, progressOf(promise)))
            promise.addResult(std::make_shared<const print::Booklet>(std::move(*booklet)));
    });
    showState();
}

void PrintMode::showPages(const Pages& booklet)
{
    m_isComposing = m_stale = false;
    m_pages = booklet;
    m_preview->showPages(booklet);
    const QString& fault = booklet->unprintable;
    m_message->showMessage(fault.isEmpty() ? booklet->remarks.join(u' ') : fault,
                           fault.isEmpty() ? Tone::Accent : Tone::Trouble);
    showState();
}

void PrintMode::showState()
{
    const bool busy = m_isDelivering || m_isComposing || m_pause.isActive();
    m_progress->setVisible(busy);
    m_cancel->setVisible(busy);
    m_resume->setVisible(m_stale && !busy);
    for (QAction* command : std::as_const(m_outputCommands))
        command->setEnabled(!m_stale && !m_isDelivering);
    if (busy || m_stale) {
        m_status->setText(m_isDelivering
                              ? tr("Writing the pages…")
                              : (busy ? tr("Laying out the pages…") : tr("The preview is out of date.")));
        return;
    }
    const std::vector<print::Page>& pages = m_pages->pages;
    const int page = m_preview->currentPage();
    const QString place = tr("Page %1 of %2").arg(QString::number(page + 1), QString::number(pages.size()));
    m_status->setText(pages[page].title.isEmpty() ? place : place + " · " + pages[page].title);
}

void PrintMode::cancel()
{
    m_pause.stop();
    m_composing.cancel();
    m_isComposing = false;
    // It may be too late to cancel, so the delivery itself reports how it ended.
    m_deliveryCancelled = true;
    showState();
}

void PrintMode::askToExport(const QString& ending)
{
    const Pages pages = m_pages;
    const QString path = askWhereToSave(
        this, {.title = tr("Export as %1").arg(ending.toUpper()),
               .name = pages->title,
               .kinds = {{tr("%1 files").arg(ending.toUpper()), {ending}}},
               .filesFor = [pages](const QString& chosen) { return print::filesFor(*pages, chosen); }});
    if (path.isEmpty())
        return;
    const QStringList files = print::filesFor(*pages, path);
    const QString shown = QDir::toNativeSeparators(path);
    deliver(files.size() == 1 ? tr("Saved as %1.").arg(shown)
                              : tr("Saved as %1, with a file beside it for each further page.").arg(shown),
            [path](const print::Booklet& booklet, const print::Progress& progress) {
                return print::writeFiles(booklet, path, progress);
            });
}

void PrintMode::askToPrint()
{
    const print::Booklet& pages = *m_pages;
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(pages.title);
    printer->setPageSize(pages.paper.pageSize());
    printer->setPageOrientation(pages.paper.orientation());
    const PrintSettings& settings = *m_document.design().print;
    if (settings.cardBacks && settings.aids.contains(PrintSettings::Aid::Cards))
        printer->setDuplex(settings.landscape ? QPrinter::DuplexShortSide : QPrinter::DuplexLongSide);
    PrintDialog dialog(printer.get(), this);
    dialog.setMinMax(1, static_cast<int>(pages.pages.size()));
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString file = QDir::toNativeSeparators(printer->outputFileName());
    deliver(file.isEmpty() ? tr("The pages have been sent to the printer.") : tr("Saved as %1.").arg(file),
            [printer](const print::Booklet& booklet, const print::Progress& progress) {
                return print::sendToPrinter(booklet, *printer, progress);
            });
}

void PrintMode::deliver(const QString& whenDone, Delivery delivery)
{
    m_whenDone = whenDone;
    m_message->clear();
    m_progress->setValue(0);
    m_isDelivering = true;
    m_deliveryCancelled = false;
    m_delivering.start([this, booklet = m_pages, send = std::move(delivery)](QPromise<Failure>& promise) {
        const print::Progress progress = progressOf(promise);
        promise.addResult(
            send(*booklet, [&](double share) { return progress(share) && !m_deliveryCancelled; }));
    });
    showState();
}

void PrintMode::showDelivery(const Failure& failure)
{
    m_isDelivering = false;
    if (failure)
        m_message->showMessage(failure->toString(), m_deliveryCancelled ? Tone::Accent : Tone::Trouble);
    else
        m_message->showMessage(m_whenDone, Tone::Good);
    showState();
}

} // namespace clockmaker
