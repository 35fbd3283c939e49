#pragma once

#include "core/formats/import/paragraphs/jump_phrases.h"

namespace clockmaker::importing {

/// The number that begins a paragraph, with its marks and punctuation.
struct ParagraphHead : TextRange {
    QString label;
    bool isHeading = false;  ///< The rest of its line is a title.
    bool isDoubtful = false; ///< It is formatted unlike the others, or could be a die face.
    bool restarts = false;   ///< The numbering begins again with it.
};

/// Distinguishes paragraph numbers from die faces, numbered lists and stray figures. Paragraph numbers
/// ascend, share a format, and are the targets of jumps. Two heads have the same label only if the numbering
/// restarts between them, or if they are neighbours. `scan` is the result of scannable().
QList<ParagraphHead> findHeads(const QString& scan, const QList<JumpPhrase>& jumps);

/// The labels such as "e001", "E12." or "B." that begin paragraphs, in any order. `scan` is scannable().
QList<ParagraphHead> findLetteredHeads(const QString& scan);

LetteredLabels letteredLabelsOf(const QList<ParagraphHead>& heads);

} // namespace clockmaker::importing
