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

    /// How pending changes take effect, if the flows have any: a paragraph each.
    QStringList pendingRules() const;

    const Design& design;
    QList<DescribedFlow> flows;
    PhraseOptions options;
    QSet<RowId> citedRows; ///< That jumps lead to.
};

/// The step's text and effects, its rule, and each item of the rule: a paragraph each.
QList<Phrases> leadOf(const StepDescription& step, const PhraseOptions& options);

/// For a format in which a jump is only words: the exits of the rows lose the jumps and waits that the
/// designer's text already gives, and which an import would otherwise find twice.
StepDescription withoutRepeatedExits(StepDescription step);

using Cells = QList<QStringList>;

/// A step whose rows have faces, as lines of cells under a header. `spell`, if given, writes plain faces.
Cells cellsOfTable(const Contents& contents, const StepDescription& step,
                   QString (*spell)(const Faces&) = nullptr);

/// Each look-up, sheet and deck, if they are included, as a title, and lines of cells under a header. `spell`
/// writes a look-up's ranges.
QList<std::pair<QString, Cells>> cellsOfSheets(const Contents& contents, QString (*spell)(const Faces&));

/// Replaces each character that `special` matches with `lead`, its decimal code and a semicolon.
QString withCharacterCodes(const QString& words, const QRegularExpression& special, const QString& lead);

QString writeTwee(const Contents& contents);
QString writeMarkdown(const Contents& contents);
QString writeCsv(const Contents& contents);
QString writeDot(const Contents& contents);
QString writeMermaid(const Contents& contents);

} // namespace clockmaker::exporting
