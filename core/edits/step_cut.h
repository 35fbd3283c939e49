#pragma once

#include "core/model/flow.h"

#include <QSet>

namespace clockmaker {

/// A flow's steps, split into some that an edit takes as a whole and the rest.
struct StepCut {
    QSet<StepId> steps; ///< Those chosen, and the body of each loop among them.
    QList<Step> inside;
    QList<Step> outside;
    QSet<StepId> inBodies; ///< Those inside whose loop is inside too.
    QList<Target> entries; ///< The flow's start, and the targets of jumps from outside.
    QList<Target> exits;   ///< The targets of jumps to the outside.
    bool forks = false;    ///< Other than within a body, whose loop waits for every trail.
    /// A step inside with a jump out of a loop's body, if there is one.
    StepId straying;
};

StepCut cutOut(const Flow& flow, const QSet<StepId>& chosen);

/// Points every jump that leads to `from` at `to`.
void retarget(Step& step, const Target& from, const Target& to);
void retarget(QList<Step>& steps, const Target& from, const Target& to);

} // namespace clockmaker
