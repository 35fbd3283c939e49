#include "editor/design/outline/flow_text_line.h"

#include "core/base/tr.h"
#include "core/model/lookup.h"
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

QString loopNote(const LoopDescription& loop)
{
    //: Beside a step in a loop's body. %1 is the number of its Each, and %2 such as "For each man".
    return loop.each ? Tr::tr("in loop %1: %2").arg(loop.label, loop.title) : QString();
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
    words.runs << FlowTextRun{asSentence(row.label), TextRole::Strong} << FlowTextRun{asSentence(row.giving)}
               << FlowTextRun{row.text.words}
               << FlowTextRun{plainText(effectPhrases(row.effects)), TextRole::Body, Tone::Secondary};
    if (row.readsOn)
        words.runs << FlowTextRun{Tr::tr("Read on."), TextRole::Control, Tone::Accent};
    else if (row.rollsAgain)
        words.runs << FlowTextRun{asSentence(Tr::tr("Roll again")), TextRole::Control, Tone::Accent};
    else if (row.exit.isEmpty())
        words.runs << FlowTextRun{Tr::tr("Leads nowhere yet."), TextRole::Body, Tone::Caution};
    const bool hasSharedLine = !step.onlyRow() && !step.sharedExit.isEmpty();
    if (const ExitDescription& exit = hasSharedLine || row.readsOn ? row.ownExit : row.exit; !exit.isEmpty())
        words.runs << FlowTextRun{
            plainText(exitPhrases(exit, step.rule.body.isEmpty() ? QString() : Tr::tr("Afterwards"))),
            TextRole::Control, Tone::Accent};
    if (!row.otherwise.isEmpty())
        words.runs << FlowTextRun{plainText(elsePhrases(row)), TextRole::Control, Tone::Accent};
    return words;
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

FlowTextWords wordsOf(const StepDescription& step, const FlowTextLine& line, bool isStart)
{
    switch (line.kind) {
    case FlowTextLine::Kind::Heading:
        return {{step.label, TextRole::PanelTitle, toneOf(step.kind)},
                {{step.heading, TextRole::PanelTitle, step.title.isEmpty() ? Tone::Secondary : Tone::Plain},
                 {isStart ? Tr::tr("start here") : QString(), TextRole::Secondary, Tone::Secondary},
                 {loopNote(step.loop), TextRole::Secondary, toneOf(kindOf<EachRule>)}}};
    case FlowTextLine::Kind::Paragraph: return {{}, paragraphRuns(step)};
    case FlowTextLine::Kind::Row: return rowWords(step, *findById(step.rows, line.row));
    case FlowTextLine::Kind::SharedExit: break;
    }
    return {{Tr::tr("Then"), TextRole::Body, Tone::Secondary},
            {{plainText(exitPhrases(step.sharedExit)), TextRole::Control, Tone::Accent}}};
}

} // namespace clockmaker
