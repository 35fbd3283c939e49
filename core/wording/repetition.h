#pragma once

#include "core/wording/step_description.h"

/// A row written as in an article has in its text what its label and its jump also say. Prose says it once.
namespace clockmaker {

/// `words` without a closing "go to 4" that names just the jumps of `exit`.
QString withoutClosingJump(const QString& words, const ExitDescription& exit);

/// How much of `words` is the label, with the marks that close it. Zero if they do not open with it.
qsizetype lengthOfLabelIn(const QString& words, const QString& label);

} // namespace clockmaker
