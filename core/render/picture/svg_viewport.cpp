#include "core/render/picture/svg_viewport.h"

#include <QRectF>
#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace clockmaker {
namespace {

/// In pixels. A percentage is of `whole`.
qreal svgLength(QStringView text, qreal whole, qreal otherwise)
{
    const std::array<std::pair<QStringView, qreal>, 8> units{{{u"%", whole / 100},
                                                              {u"px", 1},
                                                              {u"in", 96},
                                                              {u"cm", 96 / 2.54},
                                                              {u"mm", 96 / 25.4},
                                                              {u"pt", 96 / 72.0},
                                                              {u"pc", 16},
                                                              {u"", 1}}};
    text = text.trimmed();
    for (const auto& [unit, pixels] : units) {
        bool isNumber = false;
        const qreal number = text.endsWith(unit) ? text.chopped(unit.size()).toDouble(&isNumber) : 0;
        if (isNumber)
            return number * pixels;
    }
    return otherwise;
}

/// Empty unless the text is four numbers.
QRectF viewBoxIn(QStringView text)
{
    static const QRegularExpression separator(R"([\s,]+)");
    const QStringList numbers = text.toString().split(separator, Qt::SkipEmptyParts);
    if (numbers.size() != 4)
        return {};
    return {numbers[0].toDouble(), numbers[1].toDouble(), numbers[2].toDouble(), numbers[3].toDouble()};
}

/// How much of the spare room goes before the contents, on the axis that has these two names for its ends.
qreal shareBefore(QStringView fitting, QStringView start, QStringView end)
{
    if (fitting.contains(start))
        return 0;
    return fitting.contains(end) ? 1 : 0.5;
}

} // namespace

SvgViewport viewportOf(const QXmlStreamAttributes& attributes, QSizeF outer)
{
    const QRectF area(svgLength(attributes.value("x"), outer.width(), 0),
                      svgLength(attributes.value("y"), outer.height(), 0),
                      svgLength(attributes.value("width"), outer.width(), outer.width()),
                      svgLength(attributes.value("height"), outer.height(), outer.height()));
    const QString placing = attributes.value("transform").toString() +
                            QStringLiteral(" translate(%1 %2)").arg(area.x()).arg(area.y());
    const QRectF box = viewBoxIn(attributes.value("viewBox"));
    if (box.isEmpty())
        return {area.size(), placing.trimmed()};

    const QStringView fitting = attributes.value("preserveAspectRatio");
    qreal across = area.width() / box.width();
    qreal down = area.height() / box.height();
    if (!fitting.contains(u"none"))
        across = down = fitting.contains(u"slice") ? std::max(across, down) : std::min(across, down);
    const qreal left = (area.width() - (box.width() * across)) * shareBefore(fitting, u"xMin", u"xMax");
    const qreal top = (area.height() - (box.height() * down)) * shareBefore(fitting, u"YMin", u"YMax");
    return {box.size(), placing.trimmed() + QStringLiteral(" matrix(%1 0 0 %2 %3 %4)")
                                                .arg(across)
                                                .arg(down)
                                                .arg(left - (box.x() * across))
                                                .arg(top - (box.y() * down))};
}

} // namespace clockmaker
