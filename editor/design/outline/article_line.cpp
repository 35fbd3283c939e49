#include "editor/design/outline/article_line.h"

#include "core/base/tr.h"
#include "core/edits/destinations.h"
#include "core/edits/rename.h"
#include "core/model/lookup.h"
#include "core/steps/roll.h"
#include "core/steps/step_kind.h"
#include "core/wording/wording.h"

namespace clockmaker {
namespace {

QString effectSentences(const Wording& wording, const QList<Effect>& effects)
{
    QStringList sentences;
    for (const Effect& effect : effects)
        sentences << asSentence(wording.effect(effect));
    return sentences.join(u' ');
}

QList<ArticleRun> paragraphRuns(const Wording& wording, const Step& step)
{
    QStringList rule{effectSentences(wording, step.effects), wording.rule(step)};
    if (const auto* roll = std::get_if<RollRule>(&step.rule)) {
        for (const Modifier& modifier : roll->modifiers)
            rule << asSentence(wording.modifier(modifier));
    }
    rule.removeAll(QString());
    if (step.text.isEmpty() && rule.isEmpty())
        return {{Tr::tr("No text yet."), TextRole::Body, Tone::Secondary}};
    return {{wording.text(step.text)}, {rule.join(u' '), TextRole::Control, toneOf(step.kind())}};
}

ArticleWords rowWords(const Wording& wording, const Step& step, const Row& row)
{
    const Tone tone = toneOf(step.kind());
    const bool alone = kindInfo(step.kind()).hasOneRow;
    const bool byFaces =
        step.kind() == StepKind::Roll && row.faces.size() == 1 && row.faces[0].text.size() < 8;
    const Exit exit = alone ? effectiveExit(step, row) : row.exit;
    const bool leadsNowhere = effectiveExit(step, row).isEmpty() && !row.readOn;

    ArticleWords words;
    if (!alone)
        words.margin = {byFaces ? facesLabel(row.faces[0]) : row.letter, TextRole::Strong, tone};
    if (const QString test = wording.rowTest(step, row); !alone && !byFaces && !test.isEmpty())
        words.runs << ArticleRun{capitalised(test) + u':', TextRole::Control, tone};
    words.runs << ArticleRun{row.label.isEmpty() ? QString() : asSentence(row.label), TextRole::Strong}
               << ArticleRun{wording.text(row.text)}
               << ArticleRun{effectSentences(wording, row.effects), TextRole::Body, Tone::Secondary};
    if (leadsNowhere)
        words.runs << ArticleRun{Tr::tr("Leads nowhere yet."), TextRole::Body, Tone::Caution};
    else if (row.readOn)
        words.runs << ArticleRun{Tr::tr("Read on."), TextRole::Control, Tone::Accent};
    if (!exit.isEmpty())
        words.runs << ArticleRun{asSentence(wording.exit(exit)), TextRole::Control, Tone::Accent};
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

ArticleWords wordsOf(const Design& design, const Flow& flow, const ArticleLine& line)
{
    const Wording wording(design, &flow);
    const Step& step = flow.steps.at(line.stepIndex);
    switch (line.kind) {
    case ArticleLine::Kind::Heading:
        return {{step.label, TextRole::PanelTitle, toneOf(step.kind())},
                {{step.title.isEmpty() ? kindInfo(step.kind()).title : step.title, TextRole::PanelTitle,
                  step.title.isEmpty() ? Tone::Secondary : Tone::Plain},
                 {step.id == flow.start ? Tr::tr("start here") : QString(), TextRole::Secondary,
                  Tone::Secondary}}};
    case ArticleLine::Kind::Paragraph: return {{}, paragraphRuns(wording, step)};
    case ArticleLine::Kind::Row: return rowWords(wording, step, *findById(step.rows, line.row));
    case ArticleLine::Kind::SharedExit: break;
    }
    return {{Tr::tr("Then"), TextRole::Body, Tone::Secondary},
            {{asSentence(wording.exit(step.exit)), TextRole::Control, Tone::Accent}}};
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
        if (const auto* roll = std::get_if<RollRule>(&step.rule))
            fields << ArticleField{Field::Dice, Tr::tr("Dice"), roll->dice.text};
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
        auto* roll = std::get_if<RollRule>(&step->rule);
        if (field.kind == ArticleField::Kind::Title)
            step->title = field.value;
        else if (field.kind == ArticleField::Kind::StepText)
            step->text = {field.value};
        else if (field.kind == ArticleField::Kind::Dice && roll)
            roll->dice = {field.value};
        else if (field.kind == ArticleField::Kind::Destinations)
            setDestinations(*design, flow, line.step, exitRow(*step, line), field.value);
        else if (Row* row = findById(step->rows, line.row))
            setRowField(*row, field);
    }
    return design;
}

} // namespace clockmaker
