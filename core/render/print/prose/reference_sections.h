#pragma once

#include "core/render/print/prose/step_prose.h"

/// The sections printed around the steps, so that a design can be played with only paper and dice.
namespace clockmaker::print {

struct ReferenceSections {
    const PrintedDesign& printedDesign;
    const Typesetter& type;
    CrossReferences crossReferences;
    qreal width = 0;

    /// A flow's title, whom it runs for, what it is given, and its note. It is the flow's anchor.
    Strips flowHeading(const Flow& flow) const;
    /// The design's note, and the flow that begins a game.
    Strips introduction() const;
    /// The phases of each clock, the actions and the triggers. For one flow, only the triggers that it may
    /// fire.
    Strips turnSequence() const;
    /// The settings, with their values.
    Strips settings() const;
    /// The variables, formulas, questions and events that the printed flows name.
    Strips terms() const;
    /// The kinds of step and the signs that the printed flows use.
    Strips legend() const;
    /// How to handle the decks and the pending changes of the printed flows.
    Strips handling() const;

private:
    Strips triggers() const;
    Strips section(const QString& title, const QList<TextRuns>& entries) const;
};

} // namespace clockmaker::print
