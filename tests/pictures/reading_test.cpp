#include "core/render/picture/picture.h"
#include "core/render/picture/picture_file.h"
#include "core/storage/file_writing.h"
#include "tests/pictures/sample_pictures.h"
#include "tests/support/results.h"
#include "tests/support/test_registry.h"

#include <QPainter>
#include <QSvgGenerator>
#include <QSvgRenderer>
#include <QTemporaryDir>
#include <QtConcurrentMap>

using namespace clockmaker;
using namespace clockmaker::testing;

class ReadingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        put("red.png", plainPng(Qt::red));
        put("red.css", "rect { fill: #ff0000 }");
        put("red.svg", svgWith("<rect id='r' width='10' height='10' fill='red'/>"));
        put("red.xml", "<rect width='10' height='10' fill='red'/>");
    }

    void aLargePictureIsScaledDownAndNamedAfterItsFile()
    {
        const Result<Picture> picture =
            readPicture(put("Old Fort (2).png", plainPng(Qt::green, {3200, 800})));
        QCOMPARE(errorOf(picture), "");
        QCOMPARE(picture->name, "old-fort-2");
        QCOMPARE(pictureSize(picture->data), QSizeF(1600, 400));
    }

    void transparencyIsKept()
    {
        QImage image(8, 8, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        QCOMPARE(middleOf(readPicture(put("clear.png", fileOf(image)))->data).alpha(), 0);
    }

    void aPhotographIsTurnedUpright()
    {
        QImage sideways(3200, 1600, QImage::Format_RGB32);
        sideways.fill(Qt::blue);
        QPainter(&sideways).fillRect(0, 0, 1600, 1600, Qt::red);
        // One tag: the orientation is 6, a quarter turn clockwise.
        const QByteArray exif = QByteArray::fromHex(
            "ffe10022 457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000");
        const QByteArray photograph = fileOf(sideways, "jpeg").insert(2, exif);
        QCOMPARE(pictureSize(photograph), QSizeF(1600, 3200));
        const QByteArray kept = readPicture(put("photo.jpg", photograph))->data;
        QCOMPARE(pictureSize(kept), QSizeF(800, 1600));
        QVERIFY(pictureImage(kept, {10, 20}).pixelColor(5, 2).red() > 200);
        QVERIFY(!kept.contains("Exif"));
    }

    void anSvgKeepsItsShapesStylesGradientsAndImages()
    {
        const QByteArray gradient =
            "<linearGradient id='g'><stop offset='0' stop-color='#0f0'/><stop offset='1' "
            "stop-color='#0f0'/>"
            "</linearGradient><rect width='10' height='10' fill='url(#g)'/>";
        const QByteArray green = "data:image/png;base64," + plainPng(Qt::green).toBase64();
        for (const QByteArray& content :
             QByteArrayList{"<circle cx='5' cy='5' r='4' fill='#0f0'/>",
                            "<a href='x'><polygon points='0,0 10,0 5,10' fill='#0f0'/></a>",
                            "<style>.g { fill: #0f0 }</style><rect class='g' width='10' height='10'/>",
                            "<defs><rect id='r' width='10' height='10' fill='#0f0'/></defs><use href='#r'/>",
                            gradient, "<image width='10' height='10' xlink:href='" + green + "'/>"}) {
            const Result<Picture> picture = readPicture(put("kept.svg", svgWith(content)));
            QCOMPARE(errorOf(picture), "");
            QVERIFY2(middleOf(picture->data) == Qt::green, content.constData());
            QImage grey(10, 10, QImage::Format_RGB32);
            QPainter painter(&grey);
            paintPicture(painter, grey.rect(), picture->data, true);
            const QColor colour = grey.pixelColor(5, 5);
            QVERIFY2(colour.red() == colour.green() && colour.red() > 0, content.constData());
        }
    }

    void thousandsOfSmallShapesAndLongLinesAreAllowed()
    {
        const QByteArray pair =
            "<rect width='1' height='1'/><path d='M0 0L10 10' fill='none' stroke='red' stroke-width='.02'/>";
        QCOMPARE(errorOf(checkPicture(svgWith(pair.repeated(5000)))), "");
    }

    void aNestedSvgKeepsItsPlace_data()
    {
        QTest::addColumn<QByteArray>("attributes");
        QTest::addColumn<QRect>("covered");
        const auto add = [](const char* attributes, const QRect& covered) {
            QTest::newRow(attributes) << QByteArray(attributes) << covered;
        };
        add("x='2' y='3px'", {2, 3, 4, 4});
        add("x='5' y='50%' width='50%' height='5' viewBox='0 0 4 4'", {5, 5, 5, 5});
        add("viewBox='-4,-4,8,8'", {5, 5, 5, 5});
        add("height='2' viewBox='0 0 4 4'", {4, 0, 2, 2});
        add("height='2' viewBox='0 0 4 4' preserveAspectRatio='xMaxYMin'", {8, 0, 2, 2});
        add("height='2' viewBox='0 0 4 4' preserveAspectRatio='none'", {0, 0, 10, 2});
        add("x='1' transform='scale(2)'", {2, 0, 8, 8});
    }

    void aNestedSvgKeepsItsPlace()
    {
        QFETCH(const QByteArray, attributes);
        QFETCH(const QRect, covered);
        const Result<Picture> picture = readPicture(
            put("nested.svg", svgWith("<svg " + attributes + "><rect width='4' height='4'/></svg>")));
        QCOMPARE(errorOf(picture), "");
        const QImage image = pictureImage(picture->data, {10, 10});
        QRect painted;
        for (int pixel = 0; pixel < 100; ++pixel) {
            if (image.pixelColor(pixel % 10, pixel / 10).alpha() > 127)
                painted |= QRect(pixel % 10, pixel / 10, 1, 1);
        }
        QCOMPARE(painted, covered);
    }

    void anSvgReachesNoOtherFile_data()
    {
        QTest::addColumn<QByteArray>("svg");
        const QByteArray folder = m_folder.path().toUtf8();
        const QByteArray box = "<rect width='10' height='10'/>";
        const auto image = [](const QByteArray& address) -> QByteArray {
            return svgWith("<image width='10' height='10' " + address + "/>");
        };
        const QByteArray linked = image("xlink:href='" + folder + "/red.png'");
        const auto add = [](const char* name, const QByteArray& svg) { QTest::newRow(name) << svg; };
        add("xlink:href", linked);
        add("href", image("href='" + folder + "/red.png'"));
        add("file URL", image("xlink:href='file://" + folder + "/red.png'"));
        add("other prefix", image("xmlns:x='http://www.w3.org/1999/xlink' x:href='" + folder + "/red.png'"));
        add("nested", image("xlink:href='data:image/png;base64," + linked.toBase64() + "'"));
        add("use", svgWith("<use xlink:href='" + folder + "/red.svg#r'/>"));
        add("style sheet",
            R"(<?xml-stylesheet type="text/css" href=")" + folder + R"(/red.css"?>)" + svgWith(box));
        add("import", svgWith("<style type='text/css'>@import url(" + folder + "/red.css);</style>" + box));
        add("escaped import", svgWith("<style>@im\\port '" + folder + "/red.css';</style>" + box));
        add("paint", svgWith("<rect width='10' height='10' fill='url(" + folder + "/red.svg#r)'/>"));
        add("font", svgWith("<font-face><font-face-src><font-face-uri xlink:href='" + folder +
                            "/red.svg'/></font-face-src></font-face>"));
        add("outside entity",
            "<!DOCTYPE svg [<!ENTITY e SYSTEM '" + folder + "/red.xml'>]>" + svgWith("&e;"));
        add("address in an entity",
            "<!DOCTYPE svg [<!ENTITY e '" + folder + "/red.png'>]>" + image("xlink:href='&e;'"));
        add("gzip", QByteArray::fromHex("1f8b0800000000000003") + qCompress(linked).sliced(6).chopped(4));
    }

    void anSvgReachesNoOtherFile()
    {
        QFETCH(const QByteArray, svg);
        QVERIFY(middleOf(svg) != Qt::red);
        const Result<Picture> picture = readPicture(put("stranger.svg", svg));
        QVERIFY(!picture || !picture->data.contains(m_folder.path().toUtf8()));
    }

    void noTextOfAnSvgIsCopiedIntoAnExportedOne()
    {
        QBuffer exported;
        QSvgGenerator generator;
        generator.setOutputDevice(&exported);
        QPainter painter(&generator);
        paintPicture(painter, {0, 0, 50, 50},
                     svgWith("<text y='8' font-size='6' font-family='a\"&gt;&lt;marker'>Fort</text>"));
        painter.end();
        QVERIFY(exported.data().contains("<path"));
        QVERIFY(!exported.data().contains("marker") && !exported.data().contains("Fort"));
    }

    void whatIsOutsideAnSvgStaysOffAnExportedPage()
    {
        QBuffer exported;
        QSvgGenerator generator;
        generator.setOutputDevice(&exported);
        generator.setViewBox(QRect(0, 0, 100, 100));
        QPainter painter(&generator);
        paintPicture(painter, {0, 0, 50, 50},
                     svgWith("<circle cx='10' cy='5' r='4' fill='red'/><path d='M2 2V20' stroke='blue' "
                             "stroke-width='2'/>"));
        painter.end();

        QImage page(100, 100, QImage::Format_RGB32);
        page.fill(Qt::white);
        painter.begin(&page);
        QSvgRenderer(exported.data()).render(&painter);
        painter.end();
        QCOMPARE(page.pixelColor(45, 25), QColor(Qt::red));
        QCOMPARE(page.pixelColor(10, 45), QColor(Qt::blue));
        QCOMPARE(page.pixelColor(55, 25), QColor(Qt::white));
        QCOMPARE(page.pixelColor(10, 55), QColor(Qt::white));
    }

    void whatIsBeyondALimitIsRefused_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("reason");
        const auto add = [](const char* name, const QByteArray& file, const QString& reason) {
            QTest::newRow(name) << file << reason;
        };
        QByteArray doubling = "<rect id='u0' width='1' height='1'/>";
        for (int level = 1; level < 12; ++level)
            doubling += "<g id='u" + QByteArray::number(level) + "'>" +
                        QByteArray("<use href='#u" + QByteArray::number(level - 1) + "'/>").repeated(10) +
                        "</g>";
        QImage vast(8000, 8000, QImage::Format_Mono);
        vast.fill(0);
        add("text", "Not a picture", "not a PNG, JPEG or SVG");
        add("empty", "", "not a PNG, JPEG or SVG");
        add("cut short", noisyPng().first(5000), "damaged");
        add("unclosed", svgWith("\n<g>"), "line 2");
        add("pixels", fileOf(vast), "60 million pixels");
        add("pixels within", svgWith("<image href='data:;base64," + fileOf(vast).toBase64() + "'/>"),
            "25 million pixels");
        add("bytes", svgWith(QByteArray(2'000'000, ' ')), "2 MB");
        add("depth", svgWith(QByteArray("<g>").repeated(5000) + QByteArray("</g>").repeated(5000)),
            "32 deep");
        add("circle", svgWith("<g id='g'><use href='#g'/></g>"), "contain themselves");
        add("uses", svgWith(doubling), "too many shapes");
        add("dashes", svgWith("<path d='M0 0H900000' stroke='red' stroke-dasharray='0.01'/>"),
            "too many shapes");
        add("fills",
            svgWith("<radialGradient id='r' r='1'><stop stop-color='red'/><stop "
                    "offset='1'/></radialGradient><g id='g'>" +
                    QByteArray("<rect width='10' height='10' fill='url(#r)'/>").repeated(30) + "</g>" +
                    QByteArray("<use href='#g'/>").repeated(30)),
            "too many shapes");
        add("strokes",
            svgWith(QByteArray("<path d='M0 5H10' stroke='red' stroke-width='10'/>").repeated(5000)),
            "too many shapes");
        add("letters",
            svgWith("<text id='t'><tspan>" + QByteArray(1000, '.') + "</tspan></text>" +
                    QByteArray("<use href='#t'/>").repeated(40)),
            "too many shapes");
        add("entities",
            "<!DOCTYPE svg [<!ENTITY e '" + QByteArray(4000, 'x') + "'>]>" +
                svgWith("<g id='" + QByteArray("&e;").repeated(100'000) + "'/>"),
            "damaged");
    }

    void whatIsBeyondALimitIsRefused()
    {
        QFETCH(const QByteArray, file);
        QFETCH(const QString, reason);
        const QString error = errorOf(readPicture(put("odd.png", file)));
        QVERIFY2(error.contains("odd.png") && error.contains(reason), qPrintable(error));
        QVERIFY(pictureSize(file).isEmpty());
        QCOMPARE(middleOf(file).alpha(), 0);
    }

    void threadsShareAPicture()
    {
        const QByteArrayList pictures{plainPng(Qt::cyan), svgWith("<path d='M0 0H10V10H0z' fill='#0ff'/>")};
        QByteArrayList work;
        for (int round = 0; round < 50; ++round)
            work << pictures;
        QCOMPARE(QtConcurrent::blockingMapped(work, middleOf), QList<QColor>(work.size(), Qt::cyan));
    }

private:
    static QColor middleOf(const QByteArray& picture)
    {
        return pictureImage(picture, {10, 10}).pixelColor(5, 5);
    }

    QString put(const QString& name, const QByteArray& bytes)
    {
        QTest::qCompare(errorOf(writeFileBytes(m_folder.filePath(name), bytes)), QString(), "error", "",
                        __FILE__, __LINE__);
        return m_folder.filePath(name);
    }

    QTemporaryDir m_folder;
};

CLOCKMAKER_TEST(ReadingTest)
#include "reading_test.moc"
