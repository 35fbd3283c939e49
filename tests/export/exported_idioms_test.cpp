#include "core/formats/export/export.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <QFile>

using namespace clockmaker;
using exporting::Format;

class ExportedIdiomsTest : public QObject {
    Q_OBJECT

    static exporting::Export raidAs(Format format)
    {
        QFile file(CLOCKMAKER_SOURCE_DIR "/tests/print/designs/idioms.yaml");
        const QString text = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
        return exporting::exportDesign(testing::designFromText(text), format);
    }

private slots:
    void eachIdiomIsWritten_data()
    {
        QTest::addColumn<Format>("format");
        QTest::addColumn<QString>("words");
        const auto add = [](Format format, const char* words) { QTest::newRow(words) << format << words; };
        add(Format::Markdown, "is less than 3, go to 2.");
        add(Format::Markdown, "In the loop of 1: For each unit.");
        add(Format::Markdown, "If no line applies, go back to 1 for the next unit.");
        add(Format::Markdown, "80% of the time go to 3, and otherwise go to 4.");
        add(Format::Markdown, "| Margin | Result |");
        add(Format::Markdown, "- As soon as the morale is 0");
        add(Format::Markdown, "play on with the old value");
        add(Format::Markdown, "| even | 25 | 50 | 75 |");
        add(Format::Markdown, "| Raid | 2 |");
        add(Format::Csv, "Likelihood / Chaos,1 to 3,4 to 6,7+");
        add(Format::Twee, "is less than 3, [[2]].");
        add(Format::Twee, "[[3]], and otherwise [[4]]");
        add(Format::Twee, "[[go back to 6 for the next space->6]]");
        add(Format::Dot, R"(f1s1 -> f1s2 [label="For each unit"])");
        add(Format::Dot, R"(f1s7 -> f1s6 [label=")");
        add(Format::Dot, "f1s5 -> f1s5");
        add(Format::Mermaid, R"(if that chance fails"| f1s4)");
    }

    void eachIdiomIsWritten()
    {
        QFETCH(const Format, format);
        QFETCH(const QString, words);
        const QString file = QString::fromUtf8(raidAs(format).bytes);
        QVERIFY2(file.contains(words), qPrintable(file));
    }

    void whatAFormatLacksIsReported()
    {
        const QString lost = raidAs(Format::Twee).losses.join(u' ');
        for (const char* part : {"look-ups", "triggers", "pending changes"})
            QVERIFY2(lost.contains(part), part);
        QVERIFY(!raidAs(Format::Markdown).losses.join(u' ').contains("triggers"));
    }
};

CLOCKMAKER_TEST(ExportedIdiomsTest)
#include "exported_idioms_test.moc"
