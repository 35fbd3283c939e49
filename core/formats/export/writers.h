#pragma once

#include "core/model/design.h"

/// Each writes these flows of the design.
namespace clockmaker::exporting {

/// Whether the Markdown and CSV of these flows have the sheets and decks too.
inline bool includesSheets(const Design& design, const QList<Flow>& flows)
{
    return flows.size() == design.flows.size();
}

QString writeTwee(const Design& design, const QList<Flow>& flows);
QString writeMarkdown(const Design& design, const QList<Flow>& flows);
QString writeCsv(const Design& design, const QList<Flow>& flows);
QString writeDot(const Design& design, const QList<Flow>& flows);
QString writeMermaid(const Design& design, const QList<Flow>& flows);

} // namespace clockmaker::exporting
