#pragma once

#include <QPrintDialog>

namespace clockmaker::print {

/// The system's print dialog, mended so that it takes a list of pages.
class PrintDialog : public QPrintDialog {
public:
    using QPrintDialog::QPrintDialog;

    void accept() override;
};

} // namespace clockmaker::print
