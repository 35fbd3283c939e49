#include "editor/print/printing.h"

#include "core/base/text_file.h"
#include "core/base/tr.h"
#include "core/render/print/output/output.h"
#include "core/render/print/page/page_painter.h"
#include "core/storage/file_writing.h"
#include "editor/print/print_job.h"

#include <QPainter>
#include <QPrinter>
#include <QTemporaryDir>

namespace clockmaker::print {
namespace {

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
