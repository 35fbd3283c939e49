#include "editor/design/outline/flow_text_line.h"

#include "core/base/tr.h"
#include "core/edits/destinations.h"
#include "core/edits/rename.h"
#include "core/model/lookup.h"
#include "core/steps/roll.h"
#include "core/steps/step_kind.h"
#include "core/wording/step_phrases.h"
#include "core/wording/wording.h"

namespace clockmaker {
namespace {

QList<FlowTextRun> paragraphRuns(const StepDescription& step)
{
    Phrases rules = effectPhrases(step.effects);
    for (const Phrases& paragraph : rulePhrases(step.rule))
        rules += paragraph;
    if (step.text.words.isEmpty() && rules.isEmpty())
        return {{Tr::tr("No text yet."), TextRole::Body, Tone::Secondary}};
    return {{step.text.words}, {plainText(rules), TextRole::Control, toneOf(step.kind)}};
}

FlowTextWords rowWords(const StepDescription& step, const RowDescription& row)
{
    constexpr qsizetype longestKey = 7;
    const Tone tone = toneOf(step.kind);
    const bool byFaces = row.faces.size() == 1 && row.writtenFaces.first().text.size() <= longestKey;

    FlowTextWords words;
    if (!step.onlyRow())
        words.margin = {byFaces ? row.faces.first() : row.letter, TextRole::Strong, tone};
    if (!byFaces && !row.test.isEmpty())
        words.runs << FlowTextRun{capitalised(row.test) + u':', TextRole::Control, tone};
    words.runs << FlowTextRun{asSentence(row.label), TextRole::Strong} << FlowTextRun{row.text.words}
               << FlowTextRun{plainText(effectPhrases(row.effects)), TextRole::Body, Tone::Secondary};
    if (row.readsOn)
        words.runs << FlowTextRun{Tr::tr("Read on."), TextRole::Control, Tone::Accent};
    else if (row.exit.isEmpty())
        words.runs << FlowTextRun{Tr::tr("Leads nowhere yet."), TextRole::Body, Tone::Caution};
    if (const ExitDescription& exit = step.onlyRow() ? row.exit : row.ownExit; !exit.isEmpty())
        words.runs << FlowTextRun{plainText(exitPhrases(exit)), TextRole::Control, Tone::Accent};
    return words;
}

void setRowField(Row& row, const FlowTextField& field)
{
    switch (field.kind) {
    case FlowTextField::Kind::Condition: row.when = {field.value}; break;
    case FlowTextField::Kind::Label: row.label = field.value; break;
    case FlowTextField::Kind::RowText: row.text = {field.value}; break;
    case FlowTextField::Kind::Faces: row.faces = {Faces{field.value}}; break;
    default: break;
    }
}

} // namespace

QList<FlowTextLine> flowTextLines(const Flow& flow)
{
    QList<FlowTextLine> lines;
    for (qsizetype index = 0; index < flow.steps.size(); ++index) {
        const Step& step = flow.steps.at(index);
        lines << FlowTextLine{FlowTextLine::Kind::Heading, index, step.id}
              << FlowTextLine{FlowTextLine::Kind::Paragraph, index, step.id};
        for (const Row& row : step.rows)
            lines << FlowTextLine{FlowTextLine::Kind::Row, index, step.id, row.id};
        if (!step.exit.isEmpty() && !kindInfo(step.kind()).hasOneRow)
            lines << FlowTextLine{FlowTextLine::Kind::SharedExit, index, step.id};
    }
    return lines;
}

RowId exitRow(const Step& step, const FlowTextLine& line)
{
    const Row* row = findById(step.rows, line.row);
    const bool leftToStep = row && kindInfo(step.kind()).hasOneRow && row->exit.jumps.isEmpty() &&
                            !row->exit.end && !step.exit.isEmpty();
    return leftToStep ? RowId{} : line.row;
}

FlowTextWords wordsOf(const StepDescription& step, const FlowTextLine& line, bool isStart)
{
    switch (line.kind) {
    case FlowTextLine::Kind::Heading:
        return {{step.label, TextRole::PanelTitle, toneOf(step.kind)},
                {{step.title.isEmpty() ? kindInfo(step.kind).title : step.title, TextRole::PanelTitle,
                  step.title.isEmpty() ? Tone::Secondary : Tone::Plain},
                 {isStart ? Tr::tr("start here") : QString(), TextRole::Secondary, Tone::Secondary}}};
    case FlowTextLine::Kind::Paragraph: return {{}, paragraphRuns(step)};
    case FlowTextLine::Kind::Row: return rowWords(step, *findById(step.rows, line.row));
    case FlowTextLine::Kind::SharedExit: break;
    }
    return {{Tr::tr("Then"), TextRole::Body, Tone::Secondary},
            {{plainText(exitPhrases(step.sharedExit)), TextRole::Control, Tone::Accent}}};
}

QList<FlowTextField> fieldsOf(const Flow& flow, const FlowTextLine& line)
{
    using Field = FlowTextField::Kind;
    const Step& step = flow.steps.at(line.stepIndex);
    if (line.kind == FlowTextLine::Kind::Heading)
        return {{Field::Number, Tr::tr("Number", "of a step"), step.label},
                {Field::Title, Tr::tr("Title"), step.title, 6}};

    QList<FlowTextField> fields;
    if (line.kind == FlowTextLine::Kind::Paragraph) {
        if (const Expression* dice = diceOf(step))
            fields << FlowTextField{Field::Dice, Tr::tr("Dice"), dice->text};
        return fields << FlowTextField{Field::StepText, Tr::tr("What the player reads"), step.text.text};
    }
    const Row* row = findById(step.rows, line.row);
    const RowFields deciding = kindInfo(step.kind()).rowFields;
    if (row && deciding.testFlag(RowField::Faces) && row->faces.size() <= 1)
        fields << FlowTextField{Field::Faces, Tr::tr("Faces"), row->faces.value(0).text};
    if (row && !kindInfo(step.kind()).hasOneRow)
        fields << FlowTextField{Field::Label, Tr::tr("Label"), row->label, 3};
    if (row && deciding.testFlag(RowField::When))
        fields << FlowTextField{Field::Condition, Tr::tr("Only if"), row->when.text, 3};
    fields << FlowTextField{Field::Destinations, Tr::tr("Go to"),
                            destinationsOf(flow, exitRow(step, line) ? row->exit : step.exit)};
    if (row)
        fields << FlowTextField{Field::RowText, Tr::tr("What the player reads"), row->text.text};
    return fields;
}

Result<Design> withFields(const CompiledDesign& compiled, FlowId flow, const FlowTextLine& line,
                          const QList<FlowTextField>& fields)
{
    const auto number = std::ranges::find(fields, FlowTextField::Kind::Number, &FlowTextField::kind);
    Result<Design> design =
        number == fields.end() ? compiled.design : renamed(compiled, {.step = line.step}, number->value);
    for (const FlowTextField& field : fields) {
        Step* step = design ? findStep(*design, flow, line.step) : nullptr;
        if (!step)
            break;
        Expression* dice = diceOf(*step);
        if (field.kind == FlowTextField::Kind::Title)
            step->title = field.value;
        else if (field.kind == FlowTextField::Kind::StepText)
            step->text = {field.value};
        else if (field.kind == FlowTextField::Kind::Dice && dice)
            *dice = {field.value};
        else if (field.kind == FlowTextField::Kind::Destinations)
            setDestinations(*design, flow, line.step, exitRow(*step, line), field.value);
        else if (Row* row = findById(step->rows, line.row))
            setRowField(*row, field);
    }
    return design;
}

} // namespace clockmaker
