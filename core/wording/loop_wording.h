#pragma once

#include "core/wording/wording.h"

namespace clockmaker {

/// How the passes of an Each are spoken of.
struct LoopWords {
    QString passes;    ///< "for each man that is active", "for each of up to 3 spaces", "repeat 3 times"
    QString title;     ///< "For each man", "Up to 3 spaces", "3 times"
    QString next;      ///< "next man"
    QString goBack;    ///< "go back to 2 for the next man"
    QString afterLast; ///< "after the last man"
};

/// `words` are those of the step, which is labelled `label`.
LoopWords loopWords(const Wording& words, const EachRule& each, const QString& label);

} // namespace clockmaker
