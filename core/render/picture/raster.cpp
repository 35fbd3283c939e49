#include "core/render/picture/raster.h"

#include "core/base/tr.h"

#include <QBuffer>
#include <QImageReader>

namespace clockmaker {
namespace {

QByteArray rasterFormatOf(const QByteArray& data)
{
    for (const auto& [signature, format] : {std::pair<const char*, const char*>("\x89PNG", "png"),
                                            {"\xff\xd8\xff", "jpeg"},
                                            {"GIF8", "gif"},
                                            {"BM", "bmp"}}) {
        if (data.startsWith(signature))
            return format;
    }
    return {};
}

class RasterReader {
public:
    explicit RasterReader(const QByteArray& data) : m_reader(&m_buffer, rasterFormatOf(data))
    {
        m_buffer.setData(data);
        m_reader.setAutoDetectImageFormat(false);
        m_reader.setAutoTransform(true);
    }

    QSize size() const { return turned(m_reader.size()); }

    QImage read(QSize size)
    {
        if (size.isValid() && size != this->size())
            m_reader.setScaledSize(turned(size));
        return m_reader.read();
    }

private:
    QSize turned(QSize size) const
    {
        return m_reader.transformation().testFlag(QImageIOHandler::TransformationRotate90) ? size.transposed()
                                                                                           : size;
    }

    QBuffer m_buffer;
    QImageReader m_reader;
};

} // namespace

bool isPng(const QByteArray& data)
{
    return rasterFormatOf(data) == "png";
}

bool isJpeg(const QByteArray& data)
{
    return rasterFormatOf(data) == "jpeg";
}

bool isRaster(const QByteArray& data)
{
    return !rasterFormatOf(data).isEmpty();
}

QSize rasterSize(const QByteArray& data)
{
    return isRaster(data) ? RasterReader(data).size() : QSize();
}

Result<QImage> decodeRaster(const QByteArray& data, QSize size, qint64 maxMegapixels)
{
    const QSize whole = rasterSize(data);
    if (whole.isEmpty())
        return unreadablePicture();
    if (qint64{whole.width()} * whole.height() > maxMegapixels * 1'000'000)
        return tooManyPixels(maxMegapixels);
    QImage image = RasterReader(data).read(size);
    if (image.isNull())
        return unreadablePicture();
    // A PDF would take an image of one bit to a pixel for a stencil.
    if (image.depth() != 32)
        image.convertTo(image.hasAlphaChannel() ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    return image;
}

QImage inGrey(const QImage& image)
{
    QImage grey = image.convertToFormat(QImage::Format_RGB32).convertToFormat(QImage::Format_Grayscale8);
    if (image.hasAlphaChannel())
        grey.setAlphaChannel(image.convertToFormat(QImage::Format_Alpha8));
    return grey;
}

Error unreadablePicture()
{
    return {Tr::tr("It is damaged, or is not a PNG, JPEG or SVG file.")};
}

Error tooManyPixels(qint64 maxMegapixels)
{
    return {Tr::tr("It has more than %1 million pixels.").arg(maxMegapixels)};
}

} // namespace clockmaker
