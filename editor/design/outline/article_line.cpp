#include "editor/design/outline/article_line.h"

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

QList<ArticleRun> paragraphRuns(const StepDescription& step)
{
    Phrases rules = effectPhrases(step.effects);
    for (const Phrases& paragraph : rulePhrases(step.rule))
        rules += paragraph;
    if (step.text.words.isEmpty() && rules.isEmpty())
        return {{Tr::tr("No text yet."), TextRole::Body, Tone::Secondary}};
    return {{step.text.words}, {plainText(rules), TextRole::Control, toneOf(step.kind)}};
}

ArticleWords rowWords(const StepDescription& step, const RowDescription& row)
{
    constexpr qsizetype longestKey = 7;
    const Tone tone = toneOf(step.kind);
    const bool byFaces = row.faces.size() == 1 && row.writtenFaces.first().text.size() <= longestKey;

    ArticleWords words;
    if (!step.onlyRow())
        words.margin = {byFaces ? row.faces.first() : row.letter, TextRole::Strong, tone};
    if (!byFaces && !row.test.isEmpty())
        words.runs << ArticleRun{capitalised(row.test) + u':', TextRole::Control, tone};
    words.runs << ArticleRun{asSentence(row.label), TextRole::Strong} << ArticleRun{row.text.words}
               << ArticleRun{plainText(effectPhrases(row.effects)), TextRole::Body, Tone::Secondary};
    if (row.readsOn)
        words.runs << ArticleRun{Tr::tr("Read on."), TextRole::Control, Tone::Accent};
    else if (row.exit.isEmpty())
        words.runs << ArticleRun{Tr::tr("Leads nowhere yet."), TextRole::Body, Tone::Caution};
    if (const ExitDescription& exit = step.onlyRow() ? row.exit : row.ownExit; !exit.isEmpty())
        words.runs << ArticleRun{plainText(exitPhrases(exit)), TextRole::Control, Tone::Accent};
    return words;
}

void setRowField(Row& row, const ArticleField& field)
{
    switch (field.kind) {
    case ArticleField::Kind::Condition: row.when = {field.value}; break;
    case ArticleField::Kind::Label: row.label = field.value; break;
    case ArticleField::Kind::RowText: row.text = {field.value}; break;
    case ArticleField::Kind::Faces: row.faces = {Faces{field.value}}; break;
    default: break;
    }
}

} // namespace

QList<ArticleLine> articleLines(const Flow& flow)
{
    QList<ArticleLine> lines;
    for (qsizetype index = 0; index < flow.steps.size(); ++index) {
        const Step& step = flow.steps.at(index);
        lines << ArticleLine{ArticleLine::Kind::Heading, index, step.id}
              << ArticleLine{ArticleLine::Kind::Paragraph, index, step.id};
        for (const Row& row : step.rows)
            lines << ArticleLine{ArticleLine::Kind::Row, index, step.id, row.id};
        if (!step.exit.isEmpty() && !kindInfo(step.kind()).hasOneRow)
            lines << ArticleLine{ArticleLine::Kind::SharedExit, index, step.id};
    }
    return lines;
}

RowId exitRow(const Step& step, const ArticleLine& line)
{
    const Row* row = findById(step.rows, line.row);
    const bool leftToStep = row && kindInfo(step.kind()).hasOneRow && row->exit.jumps.isEmpty() &&
                            !row->exit.end && !step.exit.isEmpty();
    return leftToStep ? RowId{} : line.row;
}

ArticleWords wordsOf(const StepDescription& step, const ArticleLine& line, bool isStart)
{
    switch (line.kind) {
    case ArticleLine::Kind::Heading:
        return {{step.label, TextRole::PanelTitle, toneOf(step.kind)},
                {{step.title.isEmpty() ? kindInfo(step.kind).title : step.title, TextRole::PanelTitle,
                  step.title.isEmpty() ? Tone::Secondary : Tone::Plain},
                 {isStart ? Tr::tr("start here") : QString(), TextRole::Secondary, Tone::Secondary}}};
    case ArticleLine::Kind::Paragraph: return {{}, paragraphRuns(step)};
    case ArticleLine::Kind::Row: return rowWords(step, *findById(step.rows, line.row));
    case ArticleLine::Kind::SharedExit: break;
    }
    return {{Tr::tr("Then"), TextRole::Body, Tone::Secondary},
            {{plainText(exitPhrases(step.sharedExit)), TextRole::Control, Tone::Accent}}};
}

QList<ArticleField> fieldsOf(const Flow& flow, const ArticleLine& line)
{
    using Field = ArticleField::Kind;
    const Step& step = flow.steps.at(line.stepIndex);
    if (line.kind == ArticleLine::Kind::Heading)
        return {{Field::Number, Tr::tr("Number", "of a step"), step.label},
                {Field::Title, Tr::tr("Title"), step.title, 6}};

    QList<ArticleField> fields;
    if (line.kind == ArticleLine::Kind::Paragraph) {
        if (const Expression* dice = diceOf(step))
            fields << ArticleField{Field::Dice, Tr::tr("Dice"), dice->text};
        return fields << ArticleField{Field::StepText, Tr::tr("What the player reads"), step.text.text};
    }
    const Row* row = findById(step.rows, line.row);
    const RowFields deciding = kindInfo(step.kind()).rowFields;
    if (row && deciding.testFlag(RowField::Faces) && row->faces.size() <= 1)
        fields << ArticleField{Field::Faces, Tr::tr("Faces"), row->faces.value(0).text};
    if (row && !kindInfo(step.kind()).hasOneRow)
        fields << ArticleField{Field::Label, Tr::tr("Label"), row->label, 3};
    if (row && deciding.testFlag(RowField::When))
        fields << ArticleField{Field::Condition, Tr::tr("Only if"), row->when.text, 3};
    fields << ArticleField{Field::Destinations, Tr::tr("Go to"),
                           destinationsOf(flow, exitRow(step, line) ? row->exit : step.exit)};
    if (row)
        fields << ArticleField{Field::RowText, Tr::tr("What the player reads"), row->text.text};
    return fields;
}

Result<Design> withFields(const CompiledDesign& compiled, FlowId flow, const ArticleLine& line,
                          const QList<ArticleField>& fields)
{
    const auto number = std::ranges::find(fields, ArticleField::Kind::Number, &ArticleField::kind);
    Result<Design> design =
        number == fields.end() ? compiled.design : renamed(compiled, {.step = line.step}, number->value);
    for (const ArticleField& field : fields) {
        Step* step = design ? findStep(*design, flow, line.step) : nullptr;
        if (!step)
            break;
        Expression* dice = diceOf(*step);
        if (field.kind == ArticleField::Kind::Title)
            step->title = field.value;
        else if (field.kind == ArticleField::Kind::StepText)
            step->text = {field.value};
        else if (field.kind == ArticleField::Kind::Dice && dice)
            *dice = {field.value};
        else if (field.kind == ArticleField::Kind::Destinations)
            setDestinations(*design, flow, line.step, exitRow(*step, line), field.value);
        else if (Row* row = findById(step->rows, line.row))
            setRowField(*row, field);
    }
    return design;
}

} // namespace clockmaker
