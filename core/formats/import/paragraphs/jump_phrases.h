#pragma once

#include "core/formats/import/paragraphs/lettered_labels.h"
#include "core/model/row.h"

namespace clockmaker::importing {

/// Part of a text, from `start` up to but not including `end`.
struct TextRange {
    qsizetype start = 0;
    qsizetype end = 0;

    qsizetype size() const { return end - start; }
    QString of(const QString& text) const { return size() > 0 ? text.mid(start, size()) : QString(); }
};

/// From the end of one of some ranges to the start of the next, or to `end` after the last.
TextRange rangeAfter(const auto& ranges, qsizetype index, qsizetype end)
{
    return {ranges[index].end, index + 1 < ranges.size() ? ranges[index + 1].start : end};
}

struct Citation : TextRange {
    QString label; ///< Without leading zeros, and in lower case: "3f". Or as LetteredLabels spells it.
};

/// "go to 11 AND 18"
struct JumpPhrase : TextRange {
    QList<Citation> targets;
    bool areAlternatives = false; ///< Joined by "or".
    bool isSure = true;           ///< False for phrases such as "the end at 3".

    /// One for each target, which it names in Target::lost.
    QList<Jump> jumps() const;
};

/// Replaces each character of a jump in masked text.
inline constexpr QChar jumpMask(u'\x01');

/// In order. `scan` is scannable(). With a lettering, jumps lead to its labels instead of numbers, and a bare
/// "e002" is one that is not sure.
QList<JumpPhrase> findJumpPhrases(const QString& scan, const LetteredLabels& letteredLabels = {});

QSet<QString> labelsCitedBy(const QList<JumpPhrase>& jumps);

/// Hides the jumps, so that their numbers cannot be taken for faces or for the start of a paragraph.
QString withJumpsMasked(QString scan, const QList<JumpPhrase>& jumps);

/// "007A" gives "7a".
QString plainLabel(const QString& written);

} // namespace clockmaker::importing
