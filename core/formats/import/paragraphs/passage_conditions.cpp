// Paragraphs whose exits are incomplete: with no jump, or with only a conditional one.

#include "core/base/short_text.h"
#include "core/base/tr.h"
#include "core/formats/import/paragraphs/passage.h"
#include "core/formats/import/text/prose.h"

namespace clockmaker::importing {

/// "If you win, go to 6" leaves the player to judge, and so does "If he is near, fire. Otherwise go to 6".
bool Passage::readLoneCondition(Step& step, Stretch stretch, const JumpPhrase& jump)
{
    static const QRegularExpression condition = anyCase(
        R"(\b(?:(?<!\bas |even |see |check )if|unless)\b(?![^.\x01]{0,200}(?:;|, so |either (?:case|way))[^.]{0,200}\x01)|^[\s*•-]*should you\b)");
    static const QRegularExpression alternative = anyCase(R"(^[\s*•-]*(?:otherwise|else|if not)\b)");
    const Stretch sentence{sentenceStart(jump.start, stretch.start), sentenceEnd(jump.end, stretch.end)};
    const qsizetype earlier =
        stretch.start + Stretch{stretch.start, sentence.start}.of(m_masked).lastIndexOf(condition);
    const bool comesSecond = earlier >= stretch.start && sentence.of(m_masked).contains(alternative);
    if (jump.areAlternatives || mentionsWait(stretch) ||
        (!comesSecond && !sentence.of(m_masked).contains(condition)))
        return false;

    const Stretch other = comesSecond ? Stretch{sentenceStart(earlier, stretch.start), sentence.start}
                                      : Stretch{sentence.end, stretch.end};
    const std::optional<Row> untaken = rowForOtherCase(sentence, other, true);
    if (!untaken)
        return false;
    readChoices(step, {stretch.start, sentence.end},
                {{{sentence.start, comesSecond ? stretch.end : sentence.end}, jump}});
    if (comesSecond)
        step.text = textOf({stretch.start, other.start});
    step.rows.insert(comesSecond ? 0 : step.rows.size(), *untaken);
    return true;
}

std::optional<Row> Passage::rowForOtherCase(Stretch sentence, Stretch other, bool mayAlwaysJump)
{
    static const QRegularExpression answer = anyCase(R"(^[\s*•-]*if (?:yes|no|so|not)\b)");
    static const QRegularExpression readOn =
        anyCase(R"(\b(?:(?:read|carry|go) on|continue|the next)\b[^.]{0,20}\W*$)");
    const QString words = shortened(sentence.of(m_text));
    const QString next = nextLabel();
    const bool hasNext = !next.isEmpty();
    const bool saysNoMore = captionOf(other.of(m_text)).isEmpty();
    const bool goesOn = saysNoMore
                            ? !m_surroundings.cited.contains(next) || sentence.of(m_masked).contains(answer)
                            : other.of(m_masked).contains(readOn);

    QList<Reading> readings{{"end", Tr::tr("Otherwise the trail ends")}};
    if (hasNext)
        readings << Reading{"next", Tr::tr("Otherwise go to %1").arg(next)};
    if (mayAlwaysJump)
        readings << Reading{"always", Tr::tr("The jump is always taken")};
    const QString reading = m_draft.guess(
        {m_line, words, "otherwise",
         Tr::tr("Step %1: “%2” has a condition, and no jump follows if it fails.").arg(m_label, words)},
        readings, hasNext && goesOn ? "next" : "end");
    if (reading == u"always")
        return std::nullopt;
    Row row{.label = saysNoMore ? Tr::tr("Otherwise") : labelOf(other), .text = textOf(other)};
    row.exit = reading == u"next" ? exitTo(next) : Exit{.end = true};
    return row;
}

/// After "On 9 or more, go to 2", which is the `sentence`.
Row Passage::rowForOtherRolls(Stretch sentence, qsizetype end)
{
    const Stretch rest{sentence.end, end};
    Row row;
    if (jumpsIn(rest).isEmpty() && !rollIn(rest))
        row = rowForOtherCase(sentence, rest, false).value_or(row);
    else
        readRow(row, rest);
    row.faces = {facesFrom({FaceRange{}})};
    return row;
}

/// Where few paragraphs are jumped to, the rest are steps that follow one another.
Exit Passage::exitWithoutJump(Stretch stretch)
{
    static const QRegularExpression ending = anyCase(
        R"(\b(?:the end|ends?\W*$|ending|game over|is over|you (?:have )?(?:win|won|lose|lost|die|are dead)))");
    if (stretch.of(m_masked).contains(ending))
        return {.end = true};
    const QString next = nextLabel();
    QList<Reading> readings{{"end", Tr::tr("It is an ending")}, {"open", Tr::tr("A jump is missing")}};
    if (!next.isEmpty())
        readings << Reading{"next", Tr::tr("Go to %1").arg(next)};
    const bool runsOn = !next.isEmpty() && !m_surroundings.cited.isEmpty() &&
                        !m_surroundings.cited.contains(next) &&
                        m_surroundings.cited.size() * 3 <= m_surroundings.labels.size() * 2;
    const QString reading =
        m_draft.guess({m_line, {}, "end", Tr::tr("Paragraph %1 leads nowhere.").arg(m_label)}, readings,
                      runsOn ? "next" : "end");
    return reading == u"next" ? exitTo(next) : Exit{.end = reading == u"end"};
}

QString Passage::nextLabel() const
{
    const QString next = QString::number(m_label.toInt() + 1);
    return m_label.toInt() > 0 && m_surroundings.labels.contains(next) ? next : QString();
}

} // namespace clockmaker::importing
