#pragma once

#include "core/base/result.h"
#include "core/model/design.h"
#include "core/render/theme/theme.h"

/// One line of a flow shown as text: numbered paragraphs with lettered lines, as in a magazine article.
namespace clockmaker {

struct CompiledDesign;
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

/// The row whose exit a line shows, or none for the step's. A step's only row may leave it to the step.
RowId exitRow(const Step& step, const FlowTextLine& line);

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

/// An editable field of a line.
struct FlowTextField {
    enum class Kind { Number, Title, StepText, Dice, Faces, Condition, Label, RowText, Destinations };

    Kind kind = Kind::Title;
    QString caption;
    QString value;
    int stretch = 1;

    bool isProse() const { return kind == Kind::StepText || kind == Kind::RowText; }
};

QList<FlowTextField> fieldsOf(const Flow& flow, const FlowTextLine& line);

/// The design with the values of these fields, or why a step cannot have the number.
Result<Design> withFields(const CompiledDesign& compiled, FlowId flow, const FlowTextLine& line,
                          const QList<FlowTextField>& fields);

} // namespace clockmaker
