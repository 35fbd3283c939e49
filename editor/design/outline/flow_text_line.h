#pragma once

#include "core/model/design.h"
#include "core/render/theme/theme.h"

/// One line of a flow shown as text: numbered paragraphs with lettered lines, as in a magazine article.
namespace clockmaker {

struct StepDescription;

struct FlowTextLine {
    enum class Kind { Heading, Paragraph, Row, SharedExit };

    Kind kind = Kind::Heading;
    qsizetype stepIndex = 0;
    StepId step;
    RowId row;

    bool operator==(const FlowTextLine&) const = default;
};

QList<FlowTextLine> flowTextLines(const Flow& flow);

struct FlowTextRun {
    QString text;
    TextRole role = TextRole::Body;
    Tone tone = Tone::Plain;
};

struct FlowTextWords {
    FlowTextRun margin; ///< The number, letter or faces that hang at the left.
    QList<FlowTextRun> runs;
};

FlowTextWords wordsOf(const StepDescription& step, const FlowTextLine& line, bool isStart);

} // namespace clockmaker
