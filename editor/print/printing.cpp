#include "editor/print/printing.h"

#include "core/base/text_file.h"
#include "core/base/tr.h"
#include "core/render/print/output/output.h"
#include "core/render/print/page/page_painter.h"
#include "core/storage/file_writing.h"

#include <QFile>
#include <QMap>
#include <QPainter>
#include <QPrintEngine>
#include <QPrinter>
#include <QTemporaryDir>

#include <cups/cups.h>

namespace clockmaker::print {
namespace {

using CupsOptions = QMap<QString, QString>;

/// The print dialog's choices, divided so that each is applied once: either by which pages are painted, or by
/// an option for the print service.
struct PrintJob {
    QString printerName;
    QString title;
    QString file;     ///< If it is to be written to this PDF file, and not printed.
    QList<int> pages; ///< From 0, in the order of painting.
    CupsOptions options;
};

/// What Qt's dialog has set for CUPS alone, such as the tray and the pages on a sheet.
CupsOptions dialogOptionsOf(const QPrinter& printer)
{
    // Qt's PPK_CupsOptions, which is in a private header.
    constexpr int key = 0xfe00;
    const QStringList pairs = printer.printEngine()
                                  ->property(static_cast<QPrintEngine::PrintEnginePropertyKey>(key))
                                  .toStringList();
    CupsOptions options;
    for (qsizetype index = 0; index + 1 < pairs.size(); index += 2)
        options.insert(pairs[index], pairs[index + 1]);
    return options;
}

/// As CUPS does, `set` takes the "odd" or "even" ones by their place among those in the ranges.
QList<int> chosenPages(int pageCount, const QPageRanges& ranges, const QString& set)
{
    QList<int> pages;
    for (int page = 0, place = 0; page < pageCount; ++page) {
        if (!ranges.isEmpty() && !ranges.contains(page + 1))
            continue;
        if (set != (++place % 2 == 0 ? "odd" : "even"))
            pages << page;
    }
    return pages;
}

QList<int> copiesOf(const QList<int>& pages, int copies, bool collated)
{
    QList<int> all;
    for (qsizetype index = 0; index < pages.size() * copies; ++index)
        all << pages[collated ? index % pages.size() : index / copies];
    return all;
}

QString sidesOf(const QPrinter& printer)
{
    if (printer.duplex() == QPrinter::DuplexNone)
        return "one-sided";
    const bool isSideways = printer.pageLayout().orientation() == QPageLayout::Landscape;
    const bool turnsOnShortEdge = printer.duplex() == QPrinter::DuplexShortSide ||
                                  (printer.duplex() == QPrinter::DuplexAuto && isSideways);
    return turnsOnShortEdge ? "two-sided-short-edge" : "two-sided-long-edge";
}

PrintJob printJobOf(const QPrinter& printer, int pageCount)
{
    PrintJob job{.printerName = printer.printerName(),
                 .title = printer.docName(),
                 .file = printer.outputFileName(),
                 .options = dialogOptionsOf(printer)};
    const QString list = job.options.take("page-ranges");
    job.pages = chosenPages(pageCount, list.isEmpty() ? printer.pageRanges() : QPageRanges::fromString(list),
                            job.options.take("page-set"));
    if (printer.pageOrder() == QPrinter::LastPageFirst) {
        // Pages that share a sheet must stay together and in order, so then the service reverses the sheets.
        const bool shareSheets =
            printer.duplex() != QPrinter::DuplexNone || job.options.value("number-up").toInt() > 1;
        if (shareSheets && job.file.isEmpty())
            job.options.insert("outputorder", "reverse");
        else
            std::ranges::reverse(job.pages);
    }
    if (!job.file.isEmpty()) {
        job.pages = copiesOf(job.pages, printer.copyCount(), printer.collateCopies());
        return job;
    }
    job.options.insert("media", printer.pageLayout().pageSize().key());
    job.options.insert("sides", sidesOf(printer));
    if (printer.pageLayout().orientation() == QPageLayout::Landscape)
        job.options.insert("landscape", "true");
    if (printer.copyCount() > 1) {
        job.options.insert("copies", QString::number(printer.copyCount()));
        job.options.insert("Collate", printer.collateCopies() ? "True" : "False");
    }
    return job;
}

/// Submits a PDF file to CUPS, and waits for confirmation. Qt would submit even an aborted job, and would not
/// check the result.
Failure submit(const PrintJob& job, const QString& pdfPath)
{
    cups_option_t* options = nullptr;
    int count = 0;
    for (auto option = job.options.cbegin(); option != job.options.cend(); ++option)
        count = cupsAddOption(qUtf8Printable(option.key()), qUtf8Printable(option.value()), count, &options);
    // A name may end in "/instance", which is only a set of options.
    const int id =
        cupsPrintFile(qUtf8Printable(job.printerName.section(u'/', 0, 0)),
                      QFile::encodeName(pdfPath).constData(), qUtf8Printable(job.title), count, options);
    cupsFreeOptions(count, options);
    if (id > 0)
        return {};
    return Error{
        Tr::tr("The printer did not take the pages: %1").arg(QString::fromUtf8(cupsLastErrorString()))};
}

/// Returns false if it is cancelled.
bool paintForPrinter(const Booklet& booklet, const QList<int>& pages, QPrinter& printer,
                     const Progress& progress)
{
    QPainter painter(&printer);
    const QSizeF paper = printer.pageLayout().fullRectPoints().size();
    const qreal fit =
        std::min({1.0, paper.width() / booklet.size().width(), paper.height() / booklet.size().height()});
    const qreal zoom = static_cast<qreal>(printer.resolution()) / pointsInInch;
    painter.scale(zoom, zoom);
    painter.translate((paper.width() - (booklet.size().width() * fit)) / 2, 0);
    painter.scale(fit, fit);

    PagePainter pagePainter(booklet);
    for (qsizetype index = 0; index < pages.size(); ++index) {
        if (index > 0)
            printer.newPage();
        pagePainter.paint(painter, booklet.pages[pages[index]]);
        if (progress && !progress(static_cast<double>(index) / static_cast<double>(pages.size())))
            return false;
    }
    painter.end();
    return !progress || progress(1);
}

} // namespace

Failure sendToPrinter(const Booklet& booklet, QPrinter& printer, const Progress& progress)
{
    if (!booklet.unprintable.isEmpty())
        return Error{booklet.unprintable};
    const auto pageCount = static_cast<int>(booklet.pages.size());
    const PrintJob job = printJobOf(printer, pageCount);
    if (job.pages.isEmpty())
        return Error{Tr::tr("No page is among those chosen. The last is page %1.").arg(pageCount)};

    const QTemporaryDir folder;
    if (!folder.isValid())
        return Error{Tr::tr("The pages cannot be prepared: %1").arg(folder.errorString())};
    const QString spooled = folder.filePath("pages.pdf");
    const QPageLayout paper = printer.pageLayout();
    printer.setOutputFileName(spooled);
    printer.setPageLayout(paper);
    printer.setFullPage(true);
    if (!paintForPrinter(booklet, job.pages, printer, progress))
        return cancelled();

    // Qt does not notice when it cannot write all of a PDF.
    const Result<QByteArray> pdf = readFileBytes(spooled, std::numeric_limits<qsizetype>::max());
    if (!pdf || !pdf->trimmed().endsWith("%%EOF"))
        return Error{Tr::tr("The pages cannot be prepared, as there is no room for temporary files.")};
    return job.file.isEmpty() ? submit(job, spooled) : writeFileBytes(job.file, *pdf);
}

} // namespace clockmaker::print
