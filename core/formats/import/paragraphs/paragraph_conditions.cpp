// Paragraphs whose exits are incomplete: with no jump, or with only a conditional one.

#include "core/base/short_text.h"
#include "core/base/tr.h"
#include "core/formats/import/paragraphs/paragraph_reader.h"
#include "core/formats/import/text/prose.h"

namespace clockmaker::importing {

/// "If you win, go to 6" leaves the player to judge, and so does "If he is near, fire. Otherwise go to 6".
bool ParagraphReader::readLoneCondition(Step& step, TextRange textRange, const JumpPhrase& jump)
{
    static const QRegularExpression condition = anyCase(
        R"(\b(?:(?<!\bas |even |see |check )if|unless)\b(?![^.\x01]{0,200}(?:;|, so |either (?:case|way))[^.]{0,200}\x01)|^[\s*•-]*should you\b)");
    static const QRegularExpression alternative = anyCase(R"(^[\s*•-]*(?:otherwise|else|if not)\b)");
    const TextRange sentence{sentenceStart(jump.start, textRange.start),
                             sentenceEnd(jump.end, textRange.end)};
    const qsizetype earlier =
        textRange.start + TextRange{textRange.start, sentence.start}.of(m_masked).lastIndexOf(condition);
    const bool comesSecond = earlier >= textRange.start && sentence.of(m_masked).contains(alternative);
    if (jump.areAlternatives || mentionsWait(textRange) ||
        (!comesSecond && !sentence.of(m_masked).contains(condition)))
        return false;

    const TextRange other = comesSecond ? TextRange{sentenceStart(earlier, textRange.start), sentence.start}
                                        : TextRange{sentence.end, textRange.end};
    const std::optional<Row> untaken = rowForOtherCase(sentence, other, true);
    if (!untaken)
        return false;
    readChoices(step, {textRange.start, sentence.end},
                {{{sentence.start, comesSecond ? textRange.end : sentence.end}, jump}});
    if (comesSecond)
        step.text = textOf({textRange.start, other.start});
    step.rows.insert(comesSecond ? 0 : step.rows.size(), *untaken);
    return true;
}

std::optional<Row> ParagraphReader::rowForOtherCase(TextRange sentence, TextRange other, bool mayAlwaysJump)
{
    static const QRegularExpression answer = anyCase(R"(^[\s*•-]*if (?:yes|no|so|not)\b)");
    static const QRegularExpression readOn =
        anyCase(R"(\b(?:(?:read|carry|go) on|continue|the next)\b[^.]{0,20}\W*$)");
    const QString words = shortened(sentence.of(m_text));
    const QString next = nextLabel();
    const bool hasNext = !next.isEmpty();
    const bool saysNoMore = captionOf(other.of(m_text)).isEmpty();
    const bool goesOn = saysNoMore ? !m_context.cited.contains(next) || sentence.of(m_masked).contains(answer)
                                   : other.of(m_masked).contains(readOn);

    QList<Interpretation> interpretations{{"end", Tr::tr("Otherwise the trail ends")}};
    if (hasNext)
        interpretations << Interpretation{"next", Tr::tr("Otherwise go to %1").arg(next)};
    if (mayAlwaysJump)
        interpretations << Interpretation{"always", Tr::tr("The jump is always taken")};
    const QString interpretation = m_draft.guess(
        {m_line, words, "otherwise",
         Tr::tr("Step %1: “%2” has a condition, and no jump follows if it fails.").arg(m_label, words)},
        interpretations, hasNext && goesOn ? "next" : "end");
    if (interpretation == u"always")
        return std::nullopt;
    Row row{.label = saysNoMore ? Tr::tr("Otherwise") : labelOf(other), .text = textOf(other)};
    row.exit = interpretation == u"next" ? exitTo(next) : Exit{.end = true};
    return row;
}

/// After "On 9 or more, go to 2", which is the `sentence`.
Row ParagraphReader::rowForOtherRolls(TextRange sentence, qsizetype end)
{
    const TextRange rest{sentence.end, end};
    Row row;
    if (jumpsIn(rest).isEmpty() && !rollIn(rest))
        row = rowForOtherCase(sentence, rest, false).value_or(row);
    else
        readRow(row, rest);
    row.faces = {facesFrom({FaceRange{}})};
    return row;
}

/// Where few paragraphs are jumped to, the rest are steps that follow one another.
Exit ParagraphReader::exitWithoutJump(TextRange textRange)
{
    static const QRegularExpression ending = anyCase(
        R"(\b(?:the end|ends?\W*$|ending|game over|is over|you (?:have )?(?:win|won|lose|lost|die|are dead)))");
    if (textRange.of(m_masked).contains(ending))
        return {.end = true};
    const QString next = nextLabel();
    QList<Interpretation> interpretations{{"end", Tr::tr("It is an ending")},
                                          {"open", Tr::tr("A jump is missing")}};
    if (!next.isEmpty())
        interpretations << Interpretation{"next", Tr::tr("Go to %1").arg(next)};
    const bool runsOn = !next.isEmpty() && !m_context.cited.isEmpty() && !m_context.cited.contains(next) &&
                        m_context.cited.size() * 3 <= m_context.labels.size() * 2;
    const QString interpretation =
        m_draft.guess({m_line, {}, "end", Tr::tr("Paragraph %1 leads nowhere.").arg(m_label)},
                      interpretations, runsOn ? "next" : "end");
    return interpretation == u"next" ? exitTo(next) : Exit{.end = interpretation == u"end"};
}

QString ParagraphReader::nextLabel() const
{
    const QString next = QString::number(m_label.toInt() + 1);
    return m_label.toInt() > 0 && m_context.labels.contains(next) ? next : QString();
}

} // namespace clockmaker::importing
