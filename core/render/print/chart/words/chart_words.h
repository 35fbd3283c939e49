#pragma once

#include "core/model/paper_address.h"
#include "core/wording/styled_text.h"

namespace clockmaker::print {

/// One piece of text on a chart, as it is printed.
struct ChartWords {
    StyledText text;
    std::optional<PaperAddress> address{}; ///< Where the words are stored if the designer types over them.
    StyledText footnote{};                 ///< The layout marks it, and prints each different one once.
    std::optional<PaperAddress> footnoteAddress{};
    bool isOwn = false; ///< The designer wrote it for paper, so nothing may be added to it or taken from it.
    QString mark{};     ///< That of its footnote, once the layout has given it one.

    bool isEmpty() const { return text.isEmpty(); }
};

} // namespace clockmaker::print
