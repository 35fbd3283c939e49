#include "tests/support/file_choice.h"

#include <QAbstractItemView>
#include <QFileDialog>
#include <QLineEdit>
#include <QTimer>

namespace clockmaker::testing {

void willChooseFile(QWidget& window, const QString& path)
{
    auto* watch = new QTimer(&window);
    watch->callOnTimeout([&window, watch, path] {
        auto* dialog = window.findChild<QFileDialog*>();
        if (!dialog || !dialog->isVisible())
            return;
        watch->stop();
        // A file that is selected wins over the field, and only real typing would deselect it.
        dialog->findChild<QAbstractItemView*>("listView")->clearSelection();
        // selectFile() does nothing once the field has the keyboard.
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog*>(dialog)->accept();
    });
    watch->start(20);
}

} // namespace clockmaker::testing
