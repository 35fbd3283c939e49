#include "app/window/run_window.h"

#include "app/window/language.h"
#include "app/window/main_window.h"

#include <QApplication>

namespace clockmaker {

int runWindow(int& argc, char** argv, const QString& file)
{
    QApplication application(argc, argv);
    installLanguage(application);
    QApplication::setOrganizationName("clockmaker");
    QApplication::setApplicationDisplayName("Clockmaker");
    QApplication::setDesktopFileName("clockmaker");

    MainWindow window;
    if (!file.isEmpty())
        window.open(file);
    window.show();
    return QApplication::exec();
}

} // namespace clockmaker
