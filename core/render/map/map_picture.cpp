#include "core/render/map/map_picture.h"

#include "core/base/tr.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>
#include <QPainter>

namespace clockmaker {
namespace {

constexpr int longestPictureSide = 1600;
constexpr qsizetype mostPictureBytes = 1'000'000;

qint64 pixelsIn(QSize size)
{
    return qint64{size.width()} * size.height();
}

QByteArray encodedPicture(const QImage& image, const char* format, int quality)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    return image.save(&buffer, format, quality) ? buffer.data() : QByteArray();
}

} // namespace

Result<QByteArray> readMapPicture(const QString& path)
{
    constexpr qint64 mostMegapixels = 60;
    const QString name = QFileInfo(path).fileName();
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    if (pixelsIn(size) > mostMegapixels * 1'000'000)
        return Error{Tr::tr("“%1” is too large. A picture may have up to %2 million pixels.")
                         .arg(name)
                         .arg(mostMegapixels)};
    if (std::max(size.width(), size.height()) > longestPictureSide)
        reader.setScaledSize(
            size.scaled(longestPictureSide, longestPictureSide, Qt::KeepAspectRatio).expandedTo({1, 1}));
    const QImage image = reader.read();
    if (image.isNull())
        return Error{Tr::tr("“%1” could not be read as a picture. Choose a PNG or JPEG file.").arg(name)};

    // JPEG has no transparency, and maps are drawn for white paper.
    QImage opaque(image.size(), QImage::Format_RGB32);
    opaque.fill(Qt::white);
    QPainter(&opaque).drawImage(opaque.rect(), image);
    for (const auto& [format, quality] : {std::pair("png", -1), {"jpeg", 85}, {"jpeg", 60}, {"jpeg", 25}}) {
        if (const QByteArray bytes = encodedPicture(opaque, format, quality);
            !bytes.isEmpty() && bytes.size() <= mostPictureBytes)
            return bytes;
    }
    return Error{Tr::tr("“%1” has too much detail to keep in a design. Choose a smaller picture.").arg(name)};
}

QImage decodedMapPicture(const QByteArray& bytes)
{
    // A map is made afresh after every edit, nearly always with the same picture.
    thread_local std::pair<QByteArray, QImage> last;
    if (bytes == last.first)
        return last.second;
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer, bytes.startsWith("\x89PNG") ? "png" : "jpeg");
    reader.setAutoDetectImageFormat(false);
    constexpr qint64 mostPixels = 25'000'000;
    last = {bytes, !bytes.isEmpty() && pixelsIn(reader.size()) <= mostPixels ? reader.read() : QImage()};
    return last.second;
}

} // namespace clockmaker
