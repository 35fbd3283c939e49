#include "core/formats/import/import.h"

#include <QElapsedTimer>
#include <QFile>
#include <QTextStream>

using namespace clockmaker;

namespace {

/// Half of the paragraphs are rolls, and half choices.
QString articleOf(int paragraphs, QChar lineEnd)
{
    QString text;
    for (int number = 1; number <= paragraphs; ++number) {
        const QString body =
            number % 2 == 0
                ? "%1. The enemy's wing comes on. Throw D6.\n1,2 It halts, go to %2.\n3-5 It charges with "
                  "2d6 men. After 3 moves, go to %3.\n6 It breaks, go to %2 AND %3.\n"
                : "%1. The river is high, and the guns are late. To cross at once, turn to %2. To wait "
                  "for them, turn to %3.\n";
        text += body.arg(number).arg((number % paragraphs) + 1).arg((number * 7 % paragraphs) + 1);
    }
    return text.replace(u'\n', lineEnd);
}

/// The process's high-water mark, on Linux.
qint64 peakKilobytes()
{
    QFile status("/proc/self/status");
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.mid(text.indexOf("VmHWM:") + 6).simplified().split(' ').first().toLongLong();
}

} // namespace

int main()
{
    QTextStream out(stdout);
    // Compiles the patterns, which is not part of the growth.
    static_cast<void>(importing::importSources({{.text = articleOf(10, u'\n')}}));
    const qint64 before = peakKilobytes();
    for (const int paragraphs : {1'000, 10'000, 100'000}) {
        for (const QChar lineEnd : {u'\n', u' '}) {
            const importing::Source source{.text = articleOf(paragraphs, lineEnd)};
            QElapsedTimer timer;
            timer.start();
            const Result<importing::Import> import = importing::importSources({source});
            out << paragraphs << " paragraphs " << (lineEnd == u' ' ? "in one line: " : "in lines: ")
                << timer.elapsed() << " ms, peak +" << (peakKilobytes() - before) / 1024 << " MB. "
                << (import ? importing::summaryOf(import->design) : import.error().message) << Qt::endl;
        }
    }
}
