#pragma once

#include "core/base/result.h"
#include "core/model/design.h"
#include "core/render/theme/theme.h"

/// One line of a flow shown as text: numbered paragraphs with lettered lines, as in a magazine article.
namespace clockmaker {

struct CompiledDesign;
struct StepDescription;

struct ArticleLine {
    enum class Kind { Heading, Paragraph, Row, SharedExit };

    Kind kind = Kind::Heading;
    qsizetype stepIndex = 0;
    StepId step;
    RowId row;

    bool operator==(const ArticleLine&) const = default;
};

QList<ArticleLine> articleLines(const Flow& flow);

/// The row whose exit a line shows, or none for the step's. A step's only row may leave it to the step.
RowId exitRow(const Step& step, const ArticleLine& line);

struct ArticleRun {
    QString text;
    TextRole role = TextRole::Body;
    Tone tone = Tone::Plain;
};

struct ArticleWords {
    ArticleRun margin; ///< The number, letter or faces that hang at the left.
    QList<ArticleRun> runs;
};

ArticleWords wordsOf(const StepDescription& step, const ArticleLine& line, bool isStart);

/// An editable field of a line.
struct ArticleField {
    enum class Kind { Number, Title, StepText, Dice, Faces, Condition, Label, RowText, Destinations };

    Kind kind = Kind::Title;
    QString caption;
    QString value;
    int stretch = 1;

    bool isProse() const { return kind == Kind::StepText || kind == Kind::RowText; }
};

QList<ArticleField> fieldsOf(const Flow& flow, const ArticleLine& line);

/// The design with the values of these fields, or why a step cannot have the number.
Result<Design> withFields(const CompiledDesign& compiled, FlowId flow, const ArticleLine& line,
                          const QList<ArticleField>& fields);

} // namespace clockmaker
