#pragma once

#include "core/formats/text_form/text_form.h"

#include <QBuffer>
#include <QImage>
#include <QRandomGenerator>

namespace clockmaker::testing {

inline QByteArray fileOf(const QImage& image, const char* format = "png")
{
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

inline QByteArray plainPng(const QColor& colour, QSize size = {40, 20})
{
    QImage image(size, QImage::Format_RGB32);
    image.fill(colour);
    return fileOf(image);
}

/// About 120 kB that do not compress.
inline QByteArray noisyPng(quint32 seed = 1)
{
    QImage image(200, 200, QImage::Format_RGB32);
    QRandomGenerator random(seed);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            image.setPixel(x, y, random.generate() | 0xff000000U);
    }
    return fileOf(image);
}

inline QByteArray svgWith(const QByteArray& content)
{
    return "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "
           "viewBox='0 0 10 10'>" +
           content + "</svg>";
}

/// The design of this text, with these pictures.
inline Design designWith(const QByteArray& text,
                         const QList<std::pair<QByteArray, QByteArray>>& pictures = {})
{
    QByteArray whole = "clockmaker: 2\n" + text + (pictures.isEmpty() ? "\n" : "\npictures:\n");
    for (const auto& [name, data] : pictures)
        whole += "  - {name: " + name + ", data: '" + data.toBase64() + "'}\n";
    const Result<Design> design = readDesign(whole);
    if (!design)
        qFatal("%s", qPrintable(design.error().toString()));
    return *design;
}

} // namespace clockmaker::testing
