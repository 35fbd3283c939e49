#pragma once

#include "core/model/place.h"

#include <functional>

namespace clockmaker {

/// Where one string of a design is, and what kind of string it is.
struct StringSite {
    enum class Kind {
        Expression,
        Text,
        Literal,
        Faces,
        Name,
        Label, ///< What rules call a part: a name, a step's label, a letter, a pile. Rename it; do not
               ///< replace it.
        Words, ///< Plain words for people: a title, a note, a row's label.
    };

    Kind kind = Kind::Words;
    Place place;
    ItemId inner;           ///< The column, record, phase or parameter inside `place.item`, if it is in one.
    QLatin1String key;      ///< Its key in the text form: "when", "title".
    bool isOnPaper = false; ///< It is in a Paper, and so has no effect on play.

    /// Pictures have names of their own, which no rule uses.
    bool namesPicture() const { return key.endsWith(u"picture"); }
};

/// Visits every string of a design but Paper::stamp, empty ones too, in the order of the text form. The
/// references are to the strings themselves.
void forEachString(const Design& design, const std::function<void(const QString&, const StringSite&)>& visit);

/// Visits the same strings in the same order, and lets them be changed.
void editEachString(Design& design, const std::function<void(QString&, const StringSite&)>& edit);

/// Replaces the number of every id that is not zero, both a part's own and each reference to it.
void renumberIds(Design& design, const std::function<std::uint32_t(std::uint32_t)>& renumbered);

} // namespace clockmaker
