#include "core/render/picture/vector_drawing.h"

#include "core/render/picture/raster.h"
#include "core/render/picture/safe_svg.h"

#include <QPaintEngine>
#include <QSvgRenderer>

#include <cmath>
#include <numeric>

namespace clockmaker {
namespace {

constexpr int drawingSide = 1000;
/// In points of outlines. A dash counts as one, and so do this many pixels.
constexpr qreal maxDrawingWork = 1'000'000;
constexpr qreal pixelsInWork = 30;
/// The work of covering the whole drawing once.
constexpr qreal workOfPlainCoat = 500;
constexpr qreal workOfShadedCoat = 4'000;

qreal workOfCoat(const QBrush& brush)
{
    if (brush.style() == Qt::NoBrush)
        return 0;
    return brush.gradient() ? workOfShadedCoat : workOfPlainCoat;
}

/// At most how much of the drawing these bounds cover, from 0 to 1.
qreal shareCovered(const QRectF& bounds)
{
    return std::min(1.0, bounds.width() / drawingSide) * std::min(1.0, bounds.height() / drawingSide);
}

qreal workOfPainting(const VectorDrawing::Shape& shape)
{
    const QRectF bounds = shape.transform.mapRect(shape.path.controlPointRect());
    const qreal scale = shape.pen.isCosmetic() ? 1 : std::sqrt(std::abs(shape.transform.determinant()));
    const qreal width = shape.pen.widthF() * scale;
    const QRectF stroked = bounds.adjusted(0, 0, width, width);
    const QRectF line(0, 0, std::max(stroked.width(), stroked.height()), width * shape.path.elementCount());
    const qreal ofPen = shape.pen.style() == Qt::NoPen ? 0 : workOfCoat(shape.pen.brush());
    return (shareCovered(bounds) * workOfCoat(shape.brush)) +
           (std::min(shareCovered(stroked), shareCovered(line)) * ofPen);
}

qreal dashesIn(const QPainterPath& path, const QPen& pen)
{
    const QList<qreal> pattern = pen.dashPattern();
    const qreal period = std::accumulate(pattern.begin(), pattern.end(), 0.0) * pen.widthF();
    return period > 0 ? path.length() / period : 0;
}

/// Keeps what is painted on it. QPaintEngine turns every other kind of shape, and text, into these calls.
class ShapeRecorder final : public QPaintEngine {
public:
    ShapeRecorder() : QPaintEngine(AllFeatures) {}

    bool isOverworked() const { return m_work > maxDrawingWork; }
    std::vector<VectorDrawing::Shape> takeShapes() { return std::move(m_shapes); }

    bool begin(QPaintDevice*) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState&) override {}

    void drawPath(const QPainterPath& path) override { record(path, painter()->brush()); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override
    {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, points + count));
        path.setFillRule(mode == WindingMode ? Qt::WindingFill : Qt::OddEvenFill);
        if (mode != PolylineMode)
            path.closeSubpath();
        record(path, mode == PolylineMode ? QBrush() : painter()->brush());
    }

    void drawPixmap(const QRectF& area, const QPixmap& pixmap, const QRectF& part) override
    {
        drawImage(area, pixmap.toImage(), part, {});
    }

    void drawImage(const QRectF& area, const QImage& image, const QRectF&, Qt::ImageConversionFlags) override
    {
        m_work += static_cast<qreal>(image.width()) * image.height() / pixelsInWork;
        m_work += shareCovered(painter()->worldTransform().mapRect(area)) * workOfShadedCoat;
        QPainterPath bounds;
        bounds.addRect(area);
        if (record(bounds, {})) {
            m_shapes.back().image = image;
            m_shapes.back().greyImage = inGrey(image);
        }
    }

private:
    bool record(const QPainterPath& path, const QBrush& brush)
    {
        if (isOverworked())
            return false;
        m_work += path.elementCount() + dashesIn(path, painter()->pen());
        m_shapes.push_back(
            {painter()->worldTransform(), painter()->opacity(), path, painter()->pen(), brush});
        m_work += workOfPainting(m_shapes.back());
        return true;
    }

    std::vector<VectorDrawing::Shape> m_shapes;
    qreal m_work = 0;
};

class RecordingDevice final : public QPaintDevice {
public:
    explicit RecordingDevice(ShapeRecorder& recorder) : m_recorder(recorder) {}

    QPaintEngine* paintEngine() const override { return &m_recorder; }

protected:
    int metric(PaintDeviceMetric metric) const override
    {
        constexpr int dotsInInch = 96;
        switch (metric) {
        case PdmWidth:
        case PdmHeight: return drawingSide;
        case PdmDpiX:
        case PdmDpiY:
        case PdmPhysicalDpiX:
        case PdmPhysicalDpiY: return dotsInInch;
        case PdmDevicePixelRatioScaled: return qRound(devicePixelRatioFScale());
        default: return 1;
        }
    }

private:
    ShapeRecorder& m_recorder;
};

QColor greyOf(const QColor& colour)
{
    const int level = qGray(colour.rgb());
    return {level, level, level, colour.alpha()};
}

QBrush greyOf(QBrush brush)
{
    if (!brush.gradient()) {
        brush.setColor(greyOf(brush.color()));
        return brush;
    }
    QGradient gradient = *brush.gradient();
    QGradientStops stops = gradient.stops();
    for (QGradientStop& stop : stops)
        stop.second = greyOf(stop.second);
    gradient.setStops(stops);
    QBrush grey(gradient);
    grey.setTransform(brush.transform());
    return grey;
}

/// Paints the part of a shape that is inside the drawing, for a device that ignores clipping.
void paintCut(QPainter& painter, const VectorDrawing::Shape& shape, const QRectF& drawing)
{
    QPainterPath inside;
    inside.addRect(drawing);
    const auto fill = [&](const QPainterPath& path, const QBrush& brush) {
        if (brush.style() != Qt::NoBrush)
            painter.fillPath(shape.transform.inverted().map(shape.transform.map(path).intersected(inside)),
                             brush);
    };
    const QPen pen = painter.pen();
    fill(shape.path, painter.brush());
    if (pen.style() != Qt::NoPen)
        fill(QPainterPathStroker(pen).createStroke(shape.path), pen.brush());
}

void paintImageIn(QPainter& painter, const QImage& image, const QRectF& whole, const QRectF& visible)
{
    const QRectF shown = whole.intersected(visible);
    if (shown.isEmpty())
        return;
    if (visible.contains(whole)) {
        painter.drawImage(whole, image);
        return;
    }
    const QTransform toPixels =
        QTransform::fromScale(image.width() / whole.width(), image.height() / whole.height());
    painter.drawImage(shown, image.copy(toPixels.mapRect(shown.translated(-whole.topLeft())).toRect()));
}

} // namespace

Result<std::shared_ptr<const VectorDrawing>> VectorDrawing::fromSvg(const QByteArray& file)
{
    const Result<QByteArray> svg = safeSvg(file);
    if (!svg)
        return svg.error();
    QSvgRenderer renderer(*svg);
    if (!renderer.isValid() || renderer.viewBoxF().isEmpty())
        return unreadablePicture();
    const QSizeF size =
        renderer.viewBoxF().size().scaled(drawingSide, drawingSide, Qt::KeepAspectRatio).expandedTo({1, 1});
    ShapeRecorder recorder;
    RecordingDevice device(recorder);
    QPainter painter(&device);
    renderer.render(&painter, QRectF({}, size));
    painter.end();
    if (recorder.isOverworked())
        return tooIntricate();
    return std::make_shared<const VectorDrawing>(size, recorder.takeShapes());
}

qsizetype VectorDrawing::bytes() const
{
    constexpr qsizetype bytesInShape = 400;
    constexpr qsizetype bytesInPoint = 48;
    return std::accumulate(m_shapes.begin(), m_shapes.end(), qsizetype{0},
                           [](qsizetype sum, const Shape& shape) {
                               return sum + bytesInShape + (bytesInPoint * shape.path.elementCount()) +
                                      shape.image.sizeInBytes();
                           });
}

void VectorDrawing::paint(QPainter& painter, const QRectF& area, bool grey) const
{
    const QMutexLocker lock(&m_painting);
    painter.setClipRect(area, Qt::IntersectClip);
    painter.translate(area.topLeft());
    painter.scale(area.width() / m_size.width(), area.height() / m_size.height());
    const QTransform placing = painter.worldTransform();
    const qreal opacity = painter.opacity();
    const QRectF drawing = QRectF({}, m_size).adjusted(-1, -1, 1, 1);
    const bool clips = painter.paintEngine()->type() != QPaintEngine::SVG;
    for (const Shape& shape : m_shapes) {
        painter.setWorldTransform(shape.transform * placing);
        painter.setOpacity(shape.opacity * opacity);
        if (!shape.image.isNull()) {
            const QRectF whole = shape.path.boundingRect();
            paintImageIn(painter, grey ? shape.greyImage : shape.image, whole,
                         clips ? whole : shape.transform.inverted().mapRect(drawing));
            continue;
        }
        QPen pen = shape.pen;
        if (grey)
            pen.setBrush(greyOf(pen.brush()));
        painter.setPen(pen);
        painter.setBrush(grey ? greyOf(shape.brush) : shape.brush);
        const qreal edge = pen.style() == Qt::NoPen ? 0 : pen.widthF() / 2;
        if (clips || drawing.contains(shape.transform.mapRect(
                         shape.path.boundingRect().adjusted(-edge, -edge, edge, edge))))
            painter.drawPath(shape.path);
        else
            paintCut(painter, shape, drawing);
    }
}

} // namespace clockmaker
