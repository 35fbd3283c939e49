#pragma once

#include "core/model/ids.h"

#include <QList>
#include <QString>

namespace clockmaker {

struct StyledSpan {
    QString text; ///< Plain, with any spaces that part it from its neighbours.
    bool isBold = false;
    FlowId cites{}; ///< The flow that it names, so that print can give the page.

    bool operator==(const StyledSpan&) const = default;
};

using StyledText = QList<StyledSpan>;

/// Reads words in which a pair of `**` marks bold. One that has no partner is text.
StyledText fromBoldMarkup(const QString& markup);
QString toBoldMarkup(const StyledText& text);
QString withoutStyle(const StyledText& text);

} // namespace clockmaker
