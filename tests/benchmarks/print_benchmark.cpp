#include "core/render/print/aids/booklet.h"
#include "core/render/print/output/output.h"
#include "tests/support/tangled_flow.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QTemporaryDir>
#include <QTextStream>

using namespace clockmaker;

/// An argument gives another number of steps. They then have two rows each, so that 50,000 can be printed.
int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QTemporaryDir folder;
    const QString path = folder.filePath("steps.pdf");
    const int steps = argc > 1 ? QByteArray(argv[1]).toInt() : 1000;
    const Design design = testing::tangledFlow(steps, 1, argc > 1 ? 2 : 4);
    QTextStream out(stdout);
    out << steps << " steps to a PDF on A4 at 8 pt; the target for 1,000 is 3000 ms\n";
    for (const print::AidInfo& aid : print::allAids().first(4)) {
        QElapsedTimer whole;
        QElapsedTimer sinceAsked;
        qint64 longestWait = 0;
        const print::Progress progress = [&](double) {
            longestWait = std::max(longestWait, sinceAsked.restart());
            return true;
        };
        whole.start();
        sinceAsked.start();
        const print::Booklet booklet = *print::compose({design, {.aids = {aid.aid}}}, progress);
        const qint64 composing = whole.elapsed();
        if (const Failure failure = print::writeFiles(booklet, path, progress)) {
            out << failure->toString() << '\n';
            return 1;
        }
        out << aid.title << ": " << whole.elapsed() << " ms, of which " << composing << " ms composing; "
            << booklet.pages.size() << " pages, " << QFileInfo(path).size() / 1024
            << " kB; Cancel is heard within " << longestWait << " ms\n";
    }
    return 0;
}
