#include "core/formats/export/export.h"

#include "core/base/tr.h"
#include "core/formats/export/writers.h"
#include "core/model/hidden_values.h"
#include "core/model/lookup.h"

#include <array>

namespace clockmaker::exporting {
namespace {

/// What a design has that some format lacks.
struct Contents {
    bool rules = false; ///< Dice, conditions, effects or waits.
    bool positions = false;
    bool notes = false;
    bool texts = false;
    bool brokenJumps = false;
    bool jumps = false;
    qsizetype otherThanRolls = 0;
};

Contents contentsOf(const QList<Flow>& flows)
{
    Contents has;
    for (const Flow& flow : flows) {
        has.notes |= !flow.annotations.isEmpty();
        for (const Step& step : flow.steps) {
            has.rules |= (step.kind() != StepKind::Say && step.kind() != StepKind::Choose) ||
                         !step.effects.isEmpty() || !step.exit.waits.isEmpty();
            has.positions |= step.position.has_value();
            has.notes |= !step.note.isEmpty();
            has.texts |= !step.text.isEmpty();
            has.otherThanRolls += int{step.kind() != StepKind::Roll};
            for (const Row& row : step.rows) {
                has.rules |= !row.when.isEmpty() || !row.effects.isEmpty() || !row.exit.waits.isEmpty() ||
                             row.exit.jumps.size() > 1;
                has.notes |= !row.note.isEmpty();
            }
            forEachJump(step, [&has](const Jump& jump) {
                has.jumps = true;
                has.brokenJumps |= !jump.to.step;
            });
        }
    }
    return has;
}

QStringList lossesOf(const Design& design, const QList<Flow>& flows, Format format)
{
    const Contents has = contentsOf(flows);
    const bool isChart = format == Format::Dot || format == Format::Mermaid;
    QStringList losses;
    const auto lose = [&losses](bool applies, const QString& sentence) {
        if (applies)
            losses << sentence;
    };
    lose(format == Format::Twee && has.rules,
         Tr::tr(
             "Twee cannot roll dice, test conditions, wait or fork. These rules are given in words, and the "
             "reader picks the link."));
    lose(format == Format::Markdown && has.rules,
         Tr::tr("Markdown gives the rules in words, for a reader to carry out."));
    lose(format == Format::Csv && has.otherThanRolls > 0,
         Tr::tr("CSV holds only dice tables, sheets and decks. Other steps left out: %L1.")
             .arg(has.otherThanRolls));
    lose(format == Format::Csv && (has.jumps || has.texts || has.rules),
         Tr::tr("CSV gives a row's jumps and effects in words, and leaves out the text and modifiers above a "
                "table."));
    lose(isChart,
         Tr::tr("A chart shows titles, rows and jumps. Full texts, effects and modifiers are left out."));
    lose(has.brokenJumps, Tr::tr("Broken jumps lead nowhere here either."));
    lose(has.positions && format != Format::Twee, Tr::tr("The positions of the steps are left out."));
    lose(has.notes, Tr::tr("Notes on steps, on rows and on the canvas are left out."));

    QStringList parts;
    const auto name = [&parts](bool isLost, const QString& title) {
        if (isLost)
            parts << title;
    };
    const bool holdsSheets =
        (format == Format::Markdown || format == Format::Csv) && includesSheets(design, flows);
    if (holdsSheets && hasHiddenColumns(design))
        losses.prepend(hiddenValuesNotice());
    name(!holdsSheets && !(design.sheets.isEmpty() && design.decks.isEmpty()), Tr::tr("sheets and decks"));
    name(!design.settings.isEmpty() || !design.variables.isEmpty(), Tr::tr("settings and variables"));
    name(!design.formulas.isEmpty(), Tr::tr("formulas"));
    name(!design.questions.isEmpty() || !design.events.isEmpty(), Tr::tr("assumed odds"));
    name(!design.clocks.isEmpty() || !design.actions.isEmpty(), Tr::tr("the turn sequence and actions"));
    name(!design.workedExamples.isEmpty(), Tr::tr("worked examples"));
    name(format != Format::Markdown &&
             std::ranges::any_of(flows, [](const Flow& flow) { return !flow.note.isEmpty(); }),
         Tr::tr("the notes on flows"));
    name(format != Format::Markdown && !(design.note.isEmpty() && design.credit.isEmpty()),
         Tr::tr("the design's note and credit"));
    lose(!parts.isEmpty(), Tr::tr("Also left out: %1.").arg(parts.join("; ")));
    return losses;
}

} // namespace

QList<FormatInfo> allFormats()
{
    return {{Format::Twee, "twee", Tr::tr("Twine story (Twee)")},
            {Format::Markdown, "md", Tr::tr("Numbered paragraphs (Markdown)")},
            {Format::Csv, "csv", Tr::tr("Tables and sheets (CSV)")},
            {Format::Dot, "dot", Tr::tr("Graphviz chart (DOT)")},
            {Format::Mermaid, "mmd", Tr::tr("Mermaid chart")}};
}

Export exportDesign(const Design& design, Format format, FlowId only)
{
    const Flow* chosen = findById(design.flows, only);
    const QList<Flow> flows = chosen ? QList<Flow>{*chosen} : design.flows;
    const std::array writers{writeTwee, writeMarkdown, writeCsv, writeDot, writeMermaid};
    return {writers.at(static_cast<std::size_t>(format))(design, flows).toUtf8(),
            lossesOf(design, flows, format)};
}

} // namespace clockmaker::exporting
