#include "core/render/print/output/output.h"

#include "core/base/tr.h"
#include "core/render/print/output/pdf_patches.h"
#include "core/render/print/page/page_painter.h"
#include "core/storage/file_writing.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace clockmaker::print {
namespace {

constexpr int pictureResolution = 300;
constexpr qreal svgPageGap = 12;

bool goesOnAfter(std::size_t page, const Booklet& booklet, const Progress& progress)
{
    return !progress || progress(static_cast<double>(page + 1) / static_cast<double>(booklet.pages.size()));
}

Result<QByteArray> pdfOf(const Booklet& booklet, const Progress& progress)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(booklet.title);
    writer.setCreator("Clockmaker");
    writer.setResolution(pointsInInch);
    writer.setPageLayout(booklet.paper);
    QPainter painter(&writer);
    PagePainter pages(booklet);
    for (std::size_t page = 0; page < booklet.pages.size(); ++page) {
        if (page > 0)
            writer.newPage();
        pages.paint(painter, booklet.pages[page]);
        if (!goesOnAfter(page, booklet, progress))
            return cancelled();
    }
    painter.end();
    const QByteArray pdf = withTrueLetters(buffer.data(), booklet);
    // A PDF without its links still prints correctly.
    return withLinks(pdf, booklet).value_or(pdf);
}

Result<QByteArray> svgOf(const Booklet& booklet, const Progress& progress)
{
    const QSizeF size = booklet.size();
    const qreal pitch = size.height() + svgPageGap;
    const QSizeF whole(size.width(), (pitch * static_cast<qreal>(booklet.pages.size())) - svgPageGap);
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(pointsInInch);
    generator.setSize(whole.toSize());
    generator.setViewBox(QRectF({}, whole));
    // Qt 6.4 does not escape a title, so the designer's is not given.
    generator.setTitle(Tr::tr("Player aid"));
    generator.setDescription("Clockmaker");
    QPainter painter(&generator);
    PagePainter pages(booklet);
    for (std::size_t page = 0; page < booklet.pages.size(); ++page) {
        painter.fillRect(QRectF({}, size), Qt::white);
        pages.paint(painter, booklet.pages[page]);
        painter.translate(0, pitch);
        if (!goesOnAfter(page, booklet, progress))
            return cancelled();
    }
    painter.end();
    // Qt names one family, and a viewer that lacks it would fall back on a serif.
    QByteArray svg = buffer.data();
    return svg.replace(R"(font-family="Inter")", R"(font-family="Inter, Helvetica, Arial, sans-serif")");
}

Result<QByteArray> pngOf(const Booklet& booklet, std::size_t page, const Progress& progress)
{
    constexpr qreal zoom = static_cast<qreal>(pictureResolution) / pointsInInch;
    QImage picture((booklet.size() * zoom).toSize(), QImage::Format_RGB32);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    painter.scale(zoom, zoom);
    PagePainter(booklet).paint(painter, booklet.pages[page]);
    painter.end();
    if (!goesOnAfter(page, booklet, progress))
        return cancelled();
    const int dotsInMetre = qRound(pictureResolution / 0.0254);
    picture.setDotsPerMeterX(dotsInMetre);
    picture.setDotsPerMeterY(dotsInMetre);
    QBuffer buffer;
    picture.save(&buffer, "PNG");
    return buffer.data();
}

QString endingOf(const QString& path)
{
    return QFileInfo(path).suffix().toLower();
}

} // namespace

QStringList fileEndings()
{
    return {"pdf", "svg", "png"};
}

QStringList filesFor(const Booklet& booklet, const QString& path)
{
    QStringList files{path};
    for (std::size_t page = 2; endingOf(path) == "png" && page <= booklet.pages.size(); ++page)
        files << path.chopped(4) + u'-' + QString::number(page) + path.last(4);
    return files;
}

Failure writeFiles(const Booklet& booklet, const QString& path, const Progress& progress)
{
    if (!booklet.unprintable.isEmpty())
        return Error{booklet.unprintable};
    const QString ending = endingOf(path);
    QList<FileContents> files;
    for (const QString& name : filesFor(booklet, path)) {
        const Result<QByteArray> bytes =
            ending == "png"   ? pngOf(booklet, static_cast<std::size_t>(files.size()), progress)
            : ending == "svg" ? svgOf(booklet, progress)
                              : pdfOf(booklet, progress);
        if (!bytes)
            return bytes.error();
        files << FileContents{name, *bytes};
    }
    return replaceFiles(files);
}

Error cancelled()
{
    return {Tr::tr("Cancelled.")};
}

} // namespace clockmaker::print
