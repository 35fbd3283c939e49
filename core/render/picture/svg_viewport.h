#pragma once

#include <QSizeF>
#include <QXmlStreamAttributes>

namespace clockmaker {

/// The coordinates that an `svg` element gives to its contents.
struct SvgViewport {
    QSizeF size;       ///< What their percentages are of.
    QString transform; ///< That of a group which would put them in the same place.
};

/// `outer` is the size of the viewport that the element stands in.
SvgViewport viewportOf(const QXmlStreamAttributes& attributes, QSizeF outer);

} // namespace clockmaker
