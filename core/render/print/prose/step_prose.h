#pragma once

#include "core/render/print/prose/printed_design.h"

namespace clockmaker::print {

/// How one aid refers to steps and flows.
struct CrossReferences {
    QString prefix; ///< Distinguishes its anchors from those of other aids. Empty means no links.

    /// Of a step or a flow.
    template <class Tag>
    QString anchorOf(Id<Tag> id) const
    {
        return prefix.isEmpty() ? prefix : prefix + QString::number(id.value);
    }
    /// "(page 3)", if the flow is printed in this aid.
    TextRuns pageOf(const PrintedDesign& printedDesign, const Name& flow) const;
};

struct ProseLine {
    QString key;       ///< Faces or a letter. Empty for what follows all the rows.
    QStringList faces; ///< In a grid: those of each column, with their odds if wanted.
    QString label;
    TextRuns runs;
    /// Where the row leads if its percentage fails. It has a line to itself.
    TextRuns otherwise;
};

/// Every word of a step, as the book gives it.
struct StepProse {
    const Flow* flow = nullptr;
    const Step* step = nullptr;
    QString badge; ///< The dice, if they are short.
    QStringList columns;
    QList<TextRuns> lead; ///< Paragraphs.
    QList<ProseLine> lines;
    bool ends = false; ///< Every row ends the trail, and none says so.
    TextRuns loop;     ///< Names the loop whose body holds the step. Empty outside any.
};

StepProse proseOf(const PrintedDesign& printedDesign, const PrintedStep& step,
                  const CrossReferences& crossReferences);

/// The marker for a rule that the settings switch off.
TextRun offSign();

/// Names the loop around a step. Empty if there is none.
TextRuns loopSign(const StepDescription& step, const CrossReferences& crossReferences);
/// The bar that marks the steps of a loop's body, down from `top`.
Stroke loopBar(const Theme& theme, QPointF top, qreal height);

/// The lead and the lines, with the keys in a column of their own.
Strips setProse(const Typesetter& type, const StepProse& prose, qreal width);

} // namespace clockmaker::print
