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

/// `words` are those of the step, which is an Each. A loop inside another over the same sheet says which it
/// is.
LoopWords loopWords(const Wording& words, const Step& step);

/// The step's title, or else "For each man" for a loop, or else its kind. `words` are those of its flow.
QString stepHeading(const Wording& words, const Step& step);

} // namespace clockmaker
