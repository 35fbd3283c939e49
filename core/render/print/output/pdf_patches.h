#pragma once

#include "core/render/print/page/page.h"

namespace clockmaker::print {

/// Where letters share a glyph, Qt tells a PDF's reader that it is the first of them, so a Greek iota would
/// be found only as a Latin one. This names the letter that the booklet uses. The file keeps its length.
QByteArray withTrueLetters(QByteArray pdf, const Booklet& booklet);

/// Makes the booklet's links live in the PDF that Qt wrote of it. Qt can only link to addresses outside a
/// document, so they are appended as an update. Nothing if the file is not laid out as Qt lays it out.
std::optional<QByteArray> withLinks(QByteArray pdf, const Booklet& booklet);

} // namespace clockmaker::print
