#include "editor/print/print_dialog.h"

#include <QLineEdit>
#include <QPrinter>

namespace clockmaker::print {

void PrintDialog::accept()
{
    // Qt 6.4 judges the list by the printer's ranges before it has set them, and so refuses every list.
    if (const auto* list = findChild<QLineEdit*>("pagesLineEdit"))
        printer()->setPageRanges(QPageRanges::fromString(list->text()));
    QPrintDialog::accept();
}

} // namespace clockmaker::print
