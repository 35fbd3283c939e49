#include "core/render/picture/picture_file.h"

#include "core/base/tr.h"
#include "core/render/picture/picture.h"
#include "core/render/picture/raster.h"
#include "core/render/picture/safe_svg.h"

#include <QBuffer>
#include <QFile>
#include <QFileInfo>
#include <QPainter>
#include <QRegularExpression>

namespace clockmaker {
namespace {

constexpr qint64 maxFileMegabytes = 50;
constexpr qint64 maxFileMegapixels = 60;
constexpr int longestStoredSide = 1600;
constexpr qsizetype maxStoredRasterBytes = 1'000'000;

/// Empty if it would be too large.
QByteArray encodedPicture(const QImage& image, const char* format, int quality = -1)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    return image.save(&buffer, format, quality) && buffer.size() <= maxStoredRasterBytes ? buffer.data()
                                                                                         : QByteArray();
}

Result<QByteArray> rasterToStore(const QByteArray& file)
{
    QSize size = rasterSize(file);
    if (std::max(size.width(), size.height()) > longestStoredSide)
        size = size.scaled(longestStoredSide, longestStoredSide, Qt::KeepAspectRatio).expandedTo({1, 1});
    const Result<QImage> image = decodeRaster(file, size, maxFileMegapixels);
    if (!image)
        return image.error();
    // A new image has none of the old one's metadata.
    const auto over = [&image](Qt::GlobalColor ground) {
        QImage copy(image->size(), ground == Qt::transparent ? QImage::Format_ARGB32 : QImage::Format_RGB32);
        copy.fill(ground);
        QPainter(&copy).drawImage(copy.rect(), *image);
        return copy;
    };
    const QImage opaque = over(Qt::white);
    QByteArray bytes;
    if (!isJpeg(file))
        bytes = encodedPicture(image->hasAlphaChannel() ? over(Qt::transparent) : opaque, "png");
    for (const int quality : {88, 60, 25}) {
        if (bytes.isEmpty())
            bytes = encodedPicture(opaque, "jpeg", quality);
    }
    if (bytes.isEmpty())
        return Error{Tr::tr("It has too much detail to keep in a design.")};
    return bytes;
}

Result<QByteArray> bytesToStore(const QString& path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return Error{Tr::tr("The file cannot be opened.")};
    if (file.size() > maxFileMegabytes * 1'000'000)
        return Error{Tr::tr("It is larger than %1 MB.").arg(maxFileMegabytes)};
    const QByteArray bytes = file.readAll();
    Result<QByteArray> kept = isRaster(bytes) ? rasterToStore(bytes) : safeSvg(bytes);
    if (const Failure failure = kept ? checkPicture(*kept) : Failure())
        return *failure;
    return kept;
}

QString pictureNameFor(const QFileInfo& file)
{
    constexpr qsizetype longestName = 40;
    static const QRegularExpression gap(R"([^\p{L}\p{M}\p{N}]+)");
    return file.completeBaseName().toLower().left(longestName).split(gap, Qt::SkipEmptyParts).join(u'-');
}

} // namespace

Result<Picture> readPicture(const QString& path)
{
    const QFileInfo file(path);
    const Result<QByteArray> data = bytesToStore(path);
    if (!data) {
        //: %1 is a file's name, and %2 a sentence that says why.
        return Error{
            Tr::tr("“%1” cannot be used as a picture. %2").arg(file.fileName(), data.error().message)};
    }
    return Picture{{.name = pictureNameFor(file)}, *data};
}

} // namespace clockmaker
