#pragma once

#include "core/model/design.h"
#include "core/model/place.h"

namespace clockmaker {

struct SearchQuery {
    QString text; ///< Matched literally.
    bool matchCase = false;
    bool inRules = false; ///< Also replace in conditions, values and names, not only in display text.
};

/// One string of the design that has the text in it.
struct SearchHit {
    Place place;
    QString text;
    Span span;             ///< The first match.
    qsizetype writing = 0; ///< The index of the string in the design. Valid until the next edit.
};

/// Looks everywhere: in words, rules and names.
QList<SearchHit> searchDesign(const Design& design, const SearchQuery& query);

/// Replaces every match, or those of one hit, and returns how many. A part's own name is never replaced,
/// since only renaming it is safe.
int replaceInDesign(Design& design, const SearchQuery& query, const QString& replacement,
                    std::optional<qsizetype> onlyWriting = std::nullopt);

} // namespace clockmaker
