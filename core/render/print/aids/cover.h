#pragma once

#include "core/render/print/aids/booklet.h"
#include "core/render/print/page/press.h"

namespace clockmaker::print {

struct Cover {
    Marks marks;
    bool isWhole = true; ///< It holds all of the imprint, and so serves as the colophon.
};

/// On one page, whatever the length of the title.
Cover coverOf(const Press& press, const Imprint& imprint, const QString& summary,
              const QList<AidInfo>& contents, const QString& noughts);

/// Of an aid's first page.
QString anchorOfAid(PrintSettings::Aid aid);

} // namespace clockmaker::print
