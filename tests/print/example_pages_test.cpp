#include "core/formats/text_form/examples.h"
#include "core/render/print/output/output.h"
#include "core/wording/wording.h"
#include "tests/print/printed.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <QRegularExpression>
#include <QTemporaryDir>

using namespace clockmaker;
using namespace clockmaker::testing;

class ExamplePagesTest : public QObject {
    Q_OBJECT

    using Aid = PrintSettings::Aid;
    using Paper = PrintSettings::Paper;

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("example");
        for (const QString& name : exampleNames())
            QTest::newRow(qPrintable(name)) << name;
    }

    void init() { QTest::failOnWarning(QRegularExpression("no icon")); }

    void theBookHasEveryRowsText()
    {
        QFETCH_GLOBAL(QString, example);
        const Design design = exampleDesign(example);
        QVERIFY(!print::writeFiles(bookletOf(design, {.aids = {Aid::Book}}), m_pdf));
        const QString text = squeezed(poppler("pdftotext", {"-raw", m_pdf, "-"}));
        for (const Flow& flow : design.flows) {
            for (const Step& step : flow.steps) {
                const Wording words = Wording(design, &flow).showingSettings().beforeRows();
                QStringList wanted{step.title, step.bookkeeping ? step.summary : words.text(step.text)};
                for (const Row& row : step.rows)
                    wanted << words.inRowsOf(step).text(row.text)
                           << (step.bookkeeping ? QString() : words.inRowsOf(step).text(Text{row.label}));
                for (const QString& each : std::as_const(wanted))
                    QVERIFY2(text.contains(squeezed(each)), qPrintable(each));
            }
        }
    }

    void thePdfEmbedsItsFontsAndKeepsToTheMargins()
    {
        QFETCH_GLOBAL(QString, example);
        const print::Booklet booklet =
            bookletOf(exampleDesign(example), {.aids = m_allAids, .cardBacks = true});
        QVERIFY(!print::writeFiles(booklet, m_pdf));
        const QStringList fonts = poppler("pdffonts", {m_pdf}).split(u'\n', Qt::SkipEmptyParts).mid(2);
        QVERIFY(!fonts.isEmpty());
        for (const QString& font : fonts)
            QVERIFY2(font.contains(QRegularExpression(" yes +(yes|no) +yes ")), qPrintable(font));
        QCOMPARE(poppler("pdfimages", {"-list", m_pdf}).count(u'\n'), 2);

        const QString boxes = poppler("pdftotext", {"-bbox", m_pdf, "-"});
        QVERIFY(!boxes.contains("Syntax "));
        QCOMPARE(boxes.count("<page "), std::ssize(booklet.pages));
        constexpr qreal margin = (10 * 72 / 25.4) - 0.5;
        const QRectF allowed = QRectF({}, booklet.size()).adjusted(margin, margin, -margin, -margin);
        const QRegularExpression word(
            R"(xMin=.([-\d.]+). yMin=.([-\d.]+). xMax=.([-\d.]+). yMax=.([-\d.]+).>([^<]*))");
        for (const QRegularExpressionMatch& match : word.globalMatch(boxes)) {
            const auto corner = [&match](int first) {
                return QPointF(match.captured(first).toDouble(), match.captured(first + 1).toDouble());
            };
            QVERIFY2(allowed.contains(corner(1)) && allowed.contains(corner(3)),
                     qPrintable(match.captured()));
        }
    }

    void nothingOverlapsAndEveryConnectorHasItsTarget()
    {
        QFETCH_GLOBAL(QString, example);
        const Design design = exampleDesign(example);
        for (PrintSettings settings : {
                 PrintSettings{},
                 PrintSettings{.paper = Paper::Letter,
                               .landscape = true,
                               .ownLayout = true,
                               .odds = true,
                               .notes = true},
                 PrintSettings{
                     .paper = Paper::A3, .margin = 5, .typeSize = 9, .bookkeeping = true, .cardBacks = true},
                 PrintSettings{.paper = Paper::A5,
                               .margin = 20,
                               .typeSize = 11,
                               .filling = PrintSettings::Filling::Opening},
             }) {
            settings.aids = m_allAids;
            QCOMPARE(layoutFaults(bookletOf(design, settings), settings), QString());
        }
    }

private:
    QTemporaryDir m_folder;
    QString m_pdf = m_folder.filePath("aid.pdf");
    QList<Aid> m_allAids{Aid::Chart, Aid::Overview, Aid::Book, Aid::Tables, Aid::Cards, Aid::Sheets};
};

CLOCKMAKER_TEST(ExamplePagesTest)
#include "example_pages_test.moc"
