#pragma once

#include "core/base/result.h"
#include "core/model/design.h"
#include "core/model/place.h"

namespace clockmaker {

/// What the `clockmaker:` line of a text file says. Later versions are refused.
inline constexpr int textFormVersion = 2;

/// The line of each part of a design in its source text.
struct SourceLines {
    QList<int> byId;

    /// The line of the smallest part that the place names, from 1; or 0.
    int lineOf(const Place& place) const;
};

/// Reads the text form, in UTF-8 or marked UTF-16. Wrong rules and broken jumps load as they are.
/// `file` is named in errors, and its folder is the only place where `uses` looks for other files.
Result<Design> readDesign(const QByteArray& text, const QString& file = {}, SourceLines* lines = nullptr);
Result<Design> readDesignFile(const QString& path, SourceLines* lines = nullptr);

/// Reads what is pasted: any design whose first flow has steps or notes. The error says why it is none.
Result<Design> readExcerpt(const QByteArray& text);

/// The canonical text, in UTF-8. Reading it back gives the same design, apart from the ids.
QByteArray writeDesign(const Design& design);

} // namespace clockmaker
