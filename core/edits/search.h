#pragma once

#include "core/model/design.h"
#include "core/model/place.h"

namespace clockmaker {

struct SearchQuery {
    QString text; ///< Taken letter for letter.
    bool matchCase = false;
    bool inRules = false; ///< Replace in conditions, values and names too, and not only in words for people.
};

/// One string of the design that has the text in it.
struct SearchHit {
    Place place;
    QString text;
    Span span;             ///< Of the first match.
    qsizetype writing = 0; ///< Which string of the design it is. It holds until the next edit.
};

/// Looks everywhere: in words, rules and names.
QList<SearchHit> searchDesign(const Design& design, const SearchQuery& query);

/// Replaces every match, or those of one hit, and returns how many. A part's own name is never replaced,
/// since only renaming it is safe.
int replaceInDesign(Design& design, const SearchQuery& query, const QString& replacement,
                    std::optional<qsizetype> onlyWriting = std::nullopt);

} // namespace clockmaker
