#include "tests/import/imported.h"
#include "tests/support/test_registry.h"

#include <QStringEncoder>

using namespace clockmaker;
using namespace clockmaker::testing;

class EncodingTest : public QObject {
    Q_OBJECT

private slots:
    void aShortFileIsReadHoweverItWasSaved_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QString text = "Name,Skill\r\nMüller,3\r\nBel,2\r\n";
        QTest::newRow("UTF-8") << text.toUtf8();
        QTest::newRow("Windows-1252") << text.toLatin1();
        using enum QStringConverter::Encoding;
        for (const auto encoding : {Utf8, Utf16LE, Utf16BE, Utf32LE, Utf32BE}) {
            const char* name = QStringConverter::nameForEncoding(encoding);
            QTest::addRow("%s, marked", name)
                << QByteArray(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text));
        }
    }

    void aShortFileIsReadHoweverItWasSaved()
    {
        QFETCH(QByteArray, bytes);
        QCOMPARE(importOfBytes(bytes)->texts, {"Name,Skill\nMüller,3\nBel,2\n"});
    }

    void aDashLateInAWindowsFileIsKept()
    {
        const QByteArray bytes = QByteArray("The men wait in the wood.\n").repeated(4000) + "1\x96"
                                                                                            "3";
        QVERIFY(importing::sourceFromBytes("source", bytes)->text.endsWith("1–3"));
    }

    void anEncodingThatIsInDoubtIsAGuessThatCanBeCorrected()
    {
        const QByteArray bytes = "Name,Skill\nWa\xb3\xeasa,3\nBel,2\n";
        const importing::Remark guess = importOfBytes(bytes)->remarks.first();
        QCOMPARE(guess.key, "1:0:encoding");
        QCOMPARE(guess.value, "windows-1252");
        const auto corrected = importOfBytes(bytes, {.corrections = {{guess.key, "windows-1250"}}});
        QCOMPARE(corrected->design.sheets.first().records.first().name, "Wałęsa");
    }

    void nothingIsGuessedOfUnicode()
    {
        QVERIFY(importOfBytes("D6,Result\n1-3,Hold\n4-6,Run\n")->remarks.isEmpty());
        QVERIFY(importOfBytes("D6,Result\n1-3,Café\n4-6,Run\n")->remarks.isEmpty());
    }

    void aStrayControlCharacterIsLeftOut()
    {
        const auto import = importOfBytes("Name,Skill\nMül\x02ler,3\nBel,2\n");
        QCOMPARE(import->design.sheets.first().records.first().name, "Müller");
    }

    void unmarkedUtf16IsRefused()
    {
        QVERIFY(outlineOf(importOfBytes(QStringEncoder(QStringEncoder::Utf16LE)(u"1-3 Hold")))
                    .contains("not a text file"));
    }

    void anEmptyFileIsRefused()
    {
        QCOMPARE(outlineOf(importOfBytes({})), "source: There is no text to import.");
    }
};

CLOCKMAKER_TEST(EncodingTest)
#include "encoding_test.moc"
