#pragma once

#include "core/formats/export/contents.h"

namespace clockmaker::exporting {

QString writeTwee(const Contents& contents);
QString writeMarkdown(const Contents& contents);
QString writeCsv(const Contents& contents);
QString writeDot(const Contents& contents);
QString writeMermaid(const Contents& contents);

} // namespace clockmaker::exporting
