#pragma once

#include "core/model/design.h"
#include "core/wording/step_phrases.h"

namespace clockmaker::exporting {

struct DescribedFlow {
    const Flow* flow = nullptr;
    QList<StepDescription> steps; ///< In the flow's order.
};

/// What is to be exported of a design, which it must not outlive.
struct Contents {
    /// With `only`, that flow alone.
    Contents(const Design& whole, FlowId only);

    /// Whether the formats that can hold sheets and decks are to have them.
    bool includesSheets() const { return flows.size() == design.flows.size(); }

    const Design& design;
    QList<DescribedFlow> flows;
    PhraseOptions options;
    QSet<RowId> citedRows; ///< That jumps lead to.
};

/// The step's text and effects, its rule, and each item of the rule: a paragraph each.
QStringList leadOf(const StepDescription& step, const PhraseOptions& options);

/// For a format in which a jump is only words: the exits of the rows lose the jumps and waits that the
/// designer's text already gives, and which an import would otherwise find twice.
StepDescription withoutRepeatedExits(StepDescription step);

using Cells = QList<QStringList>;

/// A step whose rows have faces, as lines of cells under a header. `spell` writes the faces.
Cells cellsOfTable(const Contents& contents, const StepDescription& step, QString (*spell)(const Faces&));

/// Each sheet and deck, if they are included, as a title, and lines of cells under a header.
QList<std::pair<QString, Cells>> cellsOfSheets(const Contents& contents);

/// Replaces each character that `special` matches with `lead`, its decimal code and a semicolon.
QString withCharacterCodes(const QString& words, const QRegularExpression& special, const QString& lead);

QString writeTwee(const Contents& contents);
QString writeMarkdown(const Contents& contents);
QString writeCsv(const Contents& contents);
QString writeDot(const Contents& contents);
QString writeMermaid(const Contents& contents);

} // namespace clockmaker::exporting
