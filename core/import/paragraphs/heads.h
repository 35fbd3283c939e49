#pragma once

#include "core/import/paragraphs/jump_phrases.h"

namespace clockmaker::importing {

/// The number that begins a paragraph, with its marks and punctuation.
struct Head : Stretch {
    QString label;
    bool isHeading = false;  ///< The rest of its line is a title.
    bool isDoubtful = false; ///< It is written unlike the others, or could be a face.
};

/// Tells the numbers that begin paragraphs from faces, numbered lists and stray figures. Paragraphs rise, are
/// written alike, and are what the jumps lead to. No two heads have one label. `scan` is scannable().
QList<Head> findHeads(const QString& scan, const QList<JumpPhrase>& jumps);

} // namespace clockmaker::importing
