#include "core/render/picture/picture.h"

#include "core/render/picture/raster.h"
#include "core/render/picture/safe_svg.h"
#include "core/render/picture/vector_drawing.h"

#include <QCache>
#include <QGuiApplication>
#include <QMutex>
#include <QPaintEngine>

namespace clockmaker {
namespace {

constexpr qsizetype bytesInPictureCache = 200'000'000;

/// Keeps the most recently used values. They are made outside the lock, so one thread never waits for
/// another's.
template <class Key, class Value>
class SharedCache {
public:
    Value get(const Key& key, const auto& make, const auto& bytesOf)
    {
        QMutexLocker lock(&m_mutex);
        if (const Value* known = m_values.object(key))
            return *known;
        lock.unlock();
        Value made = make();
        lock.relock();
        m_values.insert(key, new Value(made), bytesOf(made));
        return made;
    }

private:
    QMutex m_mutex;
    QCache<Key, Value> m_values{bytesInPictureCache};
};

using SharedDrawing = Result<std::shared_ptr<const VectorDrawing>>;

SharedDrawing drawingOf(const QByteArray& svg)
{
    static SharedCache<QByteArray, SharedDrawing> cache;
    return cache.get(
        svg, [&svg] { return VectorDrawing::fromSvg(svg); },
        [&svg](const SharedDrawing& made) { return svg.size() + (made ? (*made)->bytes() : 0); });
}

/// A PDF stores an image once for as long as it is given the same QImage.
QImage rasterOf(const QByteArray& data, QSize size, bool grey)
{
    static SharedCache<std::pair<QByteArray, std::pair<int, bool>>, QImage> cache;
    const auto make = [&] {
        const Result<QImage> image = decodeRaster(data, size);
        if (!image)
            return QImage();
        return grey ? inGrey(*image) : *image;
    };
    return cache.get({data, {std::max(size.width(), size.height()), grey}}, make,
                     [&data](const QImage& made) { return data.size() + made.sizeInBytes(); });
}

Result<QSizeF> measurePicture(const QByteArray& data)
{
    if (!isRaster(data)) {
        const SharedDrawing drawing = drawingOf(data);
        return drawing ? Result<QSizeF>((*drawing)->size()) : drawing.error();
    }
    // Only decoding shows that it is whole.
    const Result<QImage> image = decodeRaster(data);
    return image ? Result<QSizeF>(image->size()) : image.error();
}

Result<QSizeF> knownSizeOf(const QByteArray& data)
{
    static SharedCache<QByteArray, Result<QSizeF>> cache;
    return cache.get(
        data, [&data] { return measurePicture(data); },
        [&data](const Result<QSizeF>&) { return data.size(); });
}

/// Halves a size while the device cannot show the difference. QPainter scales down roughly by more than half,
/// and an SVG file repeats an image wherever it is used.
QSize sizeWorthPainting(QSize whole, const QPainter& painter, qreal width)
{
    constexpr qreal printedDotsInPoint = 3;
    const QPaintEngine::Type device = painter.paintEngine()->type();
    if (device != QPaintEngine::Raster && device != QPaintEngine::SVG)
        return whole;
    const qreal needed = painter.deviceTransform().map(QLineF(0, 0, width, 0)).length() *
                         (device == QPaintEngine::SVG ? printedDotsInPoint : 1);
    while (whole.width() >= 2 * needed && std::min(whole.width(), whole.height()) > 1)
        whole /= 2;
    return whole;
}

} // namespace

QSizeF pictureSize(const QByteArray& data)
{
    const Result<QSizeF> size = knownSizeOf(data);
    return size ? *size : QSizeF(0, 0);
}

Failure checkPicture(const QByteArray& data)
{
    // Drawing an SVG needs fonts, which a command without a display has not loaded.
    if (!isRaster(data) && !qobject_cast<QGuiApplication*>(QCoreApplication::instance())) {
        const Result<QByteArray> svg = safeSvg(data);
        return svg ? Failure() : svg.error();
    }
    const Result<QSizeF> size = knownSizeOf(data);
    return size ? Failure() : size.error();
}

void paintPicture(QPainter& painter, const QRectF& area, const QByteArray& data, bool grey)
{
    const QSizeF size = pictureSize(data);
    if (size.isEmpty() || area.isEmpty() || !painter.isActive())
        return;
    QRectF fitted({}, size.scaled(area.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(area.center());
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (isRaster(data)) {
        painter.setRenderHint(QPainter::LosslessImageRendering, !isJpeg(data));
        painter.drawImage(fitted,
                          rasterOf(data, sizeWorthPainting(size.toSize(), painter, fitted.width()), grey));
    } else if (const SharedDrawing drawing = drawingOf(data)) {
        (*drawing)->paint(painter, fitted, grey);
    }
    painter.restore();
}

QImage pictureImage(const QByteArray& data, QSize size)
{
    if (size.isEmpty())
        return {};
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paintPicture(painter, image.rect(), data);
    painter.end();
    return image;
}

} // namespace clockmaker
