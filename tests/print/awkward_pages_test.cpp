#include "core/render/print/output/output.h"
#include "tests/print/printed.h"
#include "tests/support/random_design.h"
#include "tests/support/tangled_flow.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace clockmaker;
using namespace clockmaker::testing;

class AwkwardPagesTest : public QObject {
    Q_OBJECT

    using Aid = PrintSettings::Aid;

    static Design saying(const QString& text)
    {
        Design design = tangledFlow(4, 1);
        design.flows.first().steps.first().rows.first().text = {text};
        return design;
    }

private slots:
    void aVeryLongTextOrWordPrintsWhole()
    {
        Design design = saying(QString("ж").repeated(9000) + QString(" щи").repeated(4000));
        design.flows.first().steps[1].title = QString("ф").repeated(700);
        design.flows.first().steps[2].label = QString("Cellar").repeated(30);
        design.title = design.credit = design.version = QString("Long ").repeated(300);
        design.decks << Deck{.cards = {{.name = "Card", .note = QString("ю ").repeated(2000)}}};
        for (const Aid aid : {Aid::Chart, Aid::Book, Aid::Tables}) {
            const print::Booklet booklet = bookletOf(design, {.aids = {aid}});
            QCOMPARE(layoutFaults(booklet), QString());
            const QString words = wordsIn(booklet).toLower();
            QCOMPARE(words.count("ж"), 9000);
            QCOMPARE(words.count("щи"), 4000);
            QCOMPARE(words.count("ф"), 700);
        }
        const print::Booklet cards = bookletOf(design, {.aids = {Aid::Overview, Aid::Cards}});
        QCOMPARE(layoutFaults(cards), QString());
        QCOMPARE(wordsIn(cards).count("ю"), 2000);
    }

    void aTallStepContinuesBetweenItsRows()
    {
        Design design = tangledFlow(2, 1);
        Step& step = design.flows.first().steps.first();
        step.rule = RollRule{.dice = {"d100"}};
        step.rows.clear();
        const QString text =
            "Result %1 is a sentence that is long enough to run on to a second line of any box, as %1 does";
        for (int face = 1; face <= 100; ++face)
            step.rows << Row{
                .id = design.newId<RowId>(), .text = {text.arg(face)}, .faces = {{QString::number(face)}}};
        for (const Aid aid : {Aid::Chart, Aid::Book, Aid::Tables}) {
            const PrintSettings settings{.aids = {aid}, .paper = PrintSettings::Paper::A5};
            const print::Booklet booklet = bookletOf(design, settings);
            QCOMPARE(layoutFaults(booklet, settings), QString());
            QVERIFY(booklet.pages.size() > 1);
            QVERIFY(aid == Aid::Tables ||
                    wordsOn(booklet.pages[1]).contains(aid == Aid::Book ? "1 continued" : "continued"));
            for (int face = 1; face <= 100; ++face)
                QVERIFY(wordsIn(booklet).contains(text.arg(face)));
        }
    }

    void otherAlphabetsAndMarkupStayText()
    {
        const QString text = "Éclaireur naïve, Казаки, Ψιλοί: <b>fifth</b> & \"office\" </text>";
        Design design = saying(text + QChar(7));
        design.title = "<i>A & B</i>";
        const print::Booklet booklet = bookletOf(design);
        QVERIFY(!print::writeFiles(booklet, m_folder.filePath("a.pdf")));
        const QString found = poppler("pdftotext", {"-raw", m_folder.filePath("a.pdf"), "-"});
        QVERIFY2(squeezed(found).contains(squeezed(text)), qPrintable(found));

        QVERIFY(!print::writeFiles(booklet, m_folder.filePath("a.svg")));
        QFile file(m_folder.filePath("a.svg"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QXmlStreamReader svg(&file);
        QString words;
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text")
                words += svg.readElementText();
            QVERIFY(svg.name() != u"image");
        }
        QVERIFY(!svg.hasError());
        QVERIFY(squeezed(words).contains(squeezed(text)) && words.contains(design.title));
    }

    void aMissingGlyphIsNamedAndNothingIsWritten()
    {
        const Failure failure = print::writeFiles(bookletOf(saying(QString::fromUcs4(U"A \U0010FF00 here"))),
                                                  m_folder.filePath("none.pdf"));
        QVERIFY(failure && failure->message.contains("U+10FF00, on page 1"));
        QVERIFY(!QFile::exists(m_folder.filePath("none.pdf")));
    }

    void aFailedOrCancelledExportLeavesNoFile()
    {
        const QTemporaryDir folder;
        const print::Booklet booklet =
            bookletOf(tangledFlow(8, 1), {.paper = PrintSettings::Paper::A5, .typeSize = 12});
        const Failure failure = print::writeFiles(booklet, folder.filePath("missing/a.pdf"));
        QVERIFY(failure && failure->toString().contains("missing/a.pdf"));
        for (const QString& ending : print::fileEndings())
            QVERIFY(print::writeFiles(booklet, folder.filePath("a." + ending), [](double) { return false; }));
        QVERIFY(QDir(folder.path()).mkdir("a-2.png"));
        QVERIFY(print::writeFiles(booklet, folder.filePath("a.png")));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList());
    }

    void anEmptyOrSenselessDesignStillGivesPages()
    {
        const QList<Aid> all{Aid::Chart, Aid::Overview, Aid::Book, Aid::Tables, Aid::Cards, Aid::Sheets};
        QVERIFY(wordsIn(bookletOf({})).contains("no steps yet"));
        for (std::uint32_t seed = 1; seed <= 30; ++seed) {
            const Design design = randomDesign(seed);
            PrintSettings settings = *design.print;
            settings.aids = all;
            QVERIFY(!bookletOf(design, settings).pages.empty());
        }
    }

private:
    QTemporaryDir m_folder;
};

CLOCKMAKER_TEST(AwkwardPagesTest)
#include "awkward_pages_test.moc"
