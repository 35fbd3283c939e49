#pragma once

#include "core/base/result.h"

#include <QList>
#include <QMap>

class QPrinter;

namespace clockmaker::print {

/// What the print dialog asked for, shared out so that each choice is applied once: by the pages that are
/// painted, or by an option for the print service.
struct PrintJob {
    QString printerName;
    QString title;
    QString file;     ///< If it is to be written to this PDF file, and not printed.
    QList<int> pages; ///< From 0, in the order of painting.
    QMap<QString, QString> options;
};

PrintJob printJobOf(const QPrinter& printer, int pageCount);

/// Hands a PDF file to CUPS, and waits to hear that it was taken. Qt would do so even for a job that was
/// aborted, and would not look at the answer.
Failure submit(const PrintJob& job, const QString& pdfPath);

} // namespace clockmaker::print
