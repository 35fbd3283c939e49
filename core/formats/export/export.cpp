#include "core/formats/export/export.h"

#include "core/base/tr.h"
#include "core/formats/export/contents.h"
#include "core/model/hidden_values.h"
#include "core/model/paper_lookup.h"

#include <array>

namespace clockmaker::exporting {
namespace {

/// What a design has that some format lacks.
struct Features {
    bool rules = false; ///< Dice, conditions, effects or waits.
    bool positions = false;
    bool notes = false;
    bool flowNotes = false;
    bool flowValues = false;
    bool weights = false;
    bool confirmations = false;
    bool pictures = false;
    bool paper = false;
    bool bookkeeping = false;
    bool untestedOutcomes = false;
    bool brokenJumps = false;
    qsizetype tables = 0;
    qsizetype otherSteps = 0;
};

Features featuresOf(const Contents& contents)
{
    using Selection = RuleDescription::Selection;
    Features has;
    has.pictures = !contents.design.pictures.isEmpty();
    forEachPaper(contents.design, [&has](const PaperOwner&, const Paper&) { has.paper = true; });
    const auto noticeExit = [&has](const ExitDescription& exit) {
        has.rules |= !exit.waits.isEmpty() || exit.jumps.size() > 1;
        for (const JumpDescription& jump : exit.allJumps()) {
            has.rules |= !jump.condition.isEmpty();
            has.brokenJumps |= jump.isBroken;
        }
    };
    for (const auto& [flow, steps] : contents.flows) {
        has.notes |= !flow->annotations.isEmpty();
        has.flowNotes |= !flow->note.isEmpty();
        has.flowValues |=
            !flow->subject.sheet.isEmpty() || !flow->parameters.isEmpty() || !flow->locals.isEmpty();
        for (const Step& step : flow->steps) {
            has.positions |= step.position.has_value();
            has.pictures |= !step.picture.isEmpty();
            has.weights |= step.uses(RowField::Weight) &&
                           !std::ranges::all_of(step.rows, &Expression::isEmpty, &Row::weight);
        }
        for (const StepDescription& step : steps) {
            ++(step.rule.selection == Selection::ByFaces ? has.tables : has.otherSteps);
            has.rules |= !step.rule.isImplied || step.rule.selection == Selection::FirstThatHolds ||
                         !step.effects.isEmpty();
            has.notes |= !step.note.isEmpty();
            has.bookkeeping |= step.isBookkeeping || !step.summary.isEmpty();
            noticeExit(step.sharedExit);
            noticeExit({.jumps = step.rule.body});
            for (const RowDescription& row : step.rows) {
                has.rules |= row.isConditional || !row.effects.isEmpty();
                has.notes |= !row.note.isEmpty();
                has.confirmations |= row.needsConfirming;
                for (const OutcomeDescription& outcome : row.outcomes)
                    has.untestedOutcomes |= !contents.options.testedOutcomes.contains(outcome.tag);
                noticeExit(row.ownExit);
                noticeExit({.jumps = row.otherwise});
            }
        }
    }
    return has;
}

bool hasNotedRecords(const Design& design)
{
    const auto hasNote = [](const QList<Record>& records) {
        return !std::ranges::all_of(records, &QString::isEmpty, &Record::note);
    };
    return std::ranges::any_of(design.sheets, hasNote, &Sheet::records) ||
           std::ranges::any_of(design.decks, hasNote, &Deck::cards);
}

QStringList lossesOf(const Contents& contents, Format format)
{
    const Design& design = contents.design;
    const Features has = featuresOf(contents);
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
    lose(format == Format::Csv && has.otherSteps > 0,
         Tr::tr("CSV holds only dice tables, look-ups, sheets and decks. Other steps left out: %L1.")
             .arg(has.otherSteps));
    lose(format == Format::Csv && has.tables > 0,
         Tr::tr(
             "CSV gives a row's jumps and effects in words. It leaves out all that stands above a table: its "
             "text, effects, modifiers and other rules."));
    lose(isChart,
         Tr::tr("A chart shows titles, rows and jumps, and cuts long ones short. Full texts, effects, "
                "modifiers, priorities and other rules are left out."));
    lose(has.brokenJumps, Tr::tr("Broken jumps lead nowhere here either."));
    lose(has.positions && format != Format::Twee, Tr::tr("The positions of the steps are left out."));
    lose(has.notes, Tr::tr("Notes on steps, on rows and on the canvas are left out."));

    QStringList parts;
    const auto name = [&parts](bool isLost, const QString& title) {
        if (isLost)
            parts << title;
    };
    const bool holdsSheets =
        (format == Format::Markdown || format == Format::Csv) && contents.includesSheets();
    if (holdsSheets && hasHiddenColumns(design))
        losses.prepend(hiddenValuesNotice());
    name(!holdsSheets && !(design.sheets.isEmpty() && design.decks.isEmpty()), Tr::tr("sheets and decks"));
    name(!holdsSheets && !design.lookups.isEmpty(), Tr::tr("look-ups"));
    name(holdsSheets && std::ranges::count(design.sheets, Sheet::Kind::Links, &Sheet::kind) > 0,
         Tr::tr("the drawing of each map"));
    name(format != Format::Markdown && !design.triggers.isEmpty(), Tr::tr("triggers"));
    name(format != Format::Markdown && !contents.pendingRules().isEmpty(),
         Tr::tr("how pending changes take effect"));
    name(!design.settings.isEmpty() || !design.variables.isEmpty(), Tr::tr("settings and variables"));
    name(holdsSheets && hasNotedRecords(design), Tr::tr("the notes on records and cards"));
    name(!design.formulas.isEmpty(), Tr::tr("formulas"));
    name(has.flowValues, Tr::tr("the values that each flow starts with"));
    name(has.weights || !design.questions.isEmpty() || !design.events.isEmpty(), Tr::tr("assumed odds"));
    name(has.confirmations, Tr::tr("which choices have to be confirmed"));
    name(!design.clocks.isEmpty() || !design.actions.isEmpty(), Tr::tr("the turn sequence and actions"));
    name(!design.workedExamples.isEmpty(), Tr::tr("worked examples"));
    name(has.pictures, Tr::tr("pictures"));
    name(has.paper, Tr::tr("the words and places for the printed chart"));
    name(has.bookkeeping, Tr::tr("which steps are bookkeeping, and their summaries"));
    name(has.untestedOutcomes, Tr::tr("outcomes that no rule tests"));
    name(format != Format::Markdown && has.flowNotes, Tr::tr("the notes on flows"));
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
    const Contents contents(design, only);
    const std::array writers{writeTwee, writeMarkdown, writeCsv, writeDot, writeMermaid};
    return {writers.at(static_cast<std::size_t>(format))(contents).toUtf8(), lossesOf(contents, format)};
}

} // namespace clockmaker::exporting
