#pragma once

#include "core/render/print/page/page.h"

namespace clockmaker::print {

/// Makes the booklet's links live in the PDF that Qt wrote of it. Qt can only link to addresses outside a
/// document, so they are appended as an update. Nothing if the file is not laid out as Qt lays it out.
std::optional<QByteArray> withLinks(QByteArray pdf, const Booklet& booklet);

} // namespace clockmaker::print
