#pragma once

#include "core/render/print/page/page.h"

namespace clockmaker::print {

/// Where letters share a glyph, Qt's PDF maps it to the first of them, so a Greek iota would be found only as
/// a Latin one. This maps it to the letter that the booklet uses. The file's length does not change.
QByteArray withTrueLetters(QByteArray pdf, const Booklet& booklet);

/// Adds the booklet's links to the PDF that Qt wrote. Qt can only link to addresses outside a document, so
/// they are appended as an update. Returns nothing if the file does not have Qt's layout.
std::optional<QByteArray> withLinks(QByteArray pdf, const Booklet& booklet);

} // namespace clockmaker::print
