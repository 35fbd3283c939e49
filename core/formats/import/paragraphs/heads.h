#pragma once

#include "core/formats/import/paragraphs/jump_phrases.h"

namespace clockmaker::importing {

/// The number that begins a paragraph, with its marks and punctuation.
struct Head : Stretch {
    QString label;
    bool isHeading = false;  ///< The rest of its line is a title.
    bool isDoubtful = false; ///< It is written unlike the others, or could be a face.
    bool restarts = false;   ///< The numbering begins again with it.
};

/// Tells the numbers that begin paragraphs from faces, numbered lists and stray figures. Paragraphs rise, are
/// written alike, and are what the jumps lead to. Two heads have one label only if the numbering
/// restarts between them, or if they are neighbours. `scan` is scannable().
QList<Head> findHeads(const QString& scan, const QList<JumpPhrase>& jumps);

/// The labels such as "e001", "E12." or "B." that begin paragraphs, in any order. `scan` is scannable().
QList<Head> findLetteredHeads(const QString& scan);

Lettering letteringOf(const QList<Head>& heads);

} // namespace clockmaker::importing
