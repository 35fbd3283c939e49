#include "core/base/short_text.h"
#include "core/base/tr.h"
#include "core/formats/import/paragraphs/paragraph_reader.h"
#include "core/formats/import/text/prose.h"
#include "core/wording/wording.h"

namespace clockmaker::importing {
namespace {

const QRegularExpression& turnsPhrase()
{
    static const QRegularExpression phrase = anyCase(
        R"(\b(?:(?:after|wait|wait for|in|for|within)\s+(?:a further\s+|another\s+)?)"
        R"((?<count>\d{1,3}|\d?d\d{1,2}|an?|one|two|three|four|five|six|seven|eight|nine|ten)\s+(?:more\s+|full\s+)?|next\s+))"
        R"((?<unit>move|turn|bound|round)s?\b)");
    return phrase;
}

const QRegularExpression& eventPhrase()
{
    static const QRegularExpression phrase = anyCase(
        R"((?:^|[.;:!?,]|\bor\b|\bthen\b)[\s*-]{0,9}(?:when|as soon as|once|wait until|wait for(?= \p{Lu}))\s+(?<event>[^,.;:!?\x01]{2,120}?))"
        R"(\s{0,9}(?:,|\bor after\b|\bthen\b|$)[^.!?]{0,80}$)");
    return phrase;
}

Expression turnsFrom(const QString& count)
{
    static const QStringList words{"one", "two",   "three", "four", "five",
                                   "six", "seven", "eight", "nine", "ten"};
    if (count.isEmpty() || count.startsWith(u'a'))
        return {"1"};
    return {words.contains(count) ? QString::number(words.indexOf(count) + 1) : count};
}

} // namespace

bool ParagraphReader::mentionsWait(TextRange textRange) const
{
    const QString words = textRange.of(m_masked);
    return words.contains(turnsPhrase()) || words.contains(eventPhrase());
}

QList<Wait> ParagraphReader::waitsIn(TextRange textRange)
{
    const QString words = textRange.of(m_masked);
    QList<Wait> waits;
    if (const QRegularExpressionMatch match = eventPhrase().match(words); match.hasMatch()) {
        const QString event =
            m_text.mid(textRange.start + match.capturedStart(u"event"), match.capturedLength(u"event"))
                .simplified();
        if (!m_context.awaited.contains(event))
            m_context.awaited[event] =
                m_draft.either({m_line, event, "wait",
                                Tr::tr("Step %1: “%2” may be something to wait for.").arg(m_label, event)},
                               {"wait", Tr::tr("Wait for it")}, {"text", Tr::tr("Go on at once")});
        if (m_context.awaited.value(event))
            waits << Wait{.event = m_draft.event(event)};
    }
    if (const QRegularExpressionMatch match = turnsPhrase().match(words); match.hasMatch()) {
        m_draft.suggestTurnWord(match.captured(u"unit").toLower());
        waits << Wait{.turns = turnsFrom(match.captured(u"count").toLower())};
    }
    return waits;
}

std::optional<Exit> ParagraphReader::exitOf(const QList<Clause>& clauses)
{
    const auto hasWait = [this](const Clause& clause) {
        return mentionsWait({clause.start, clause.jump.start});
    };
    if (std::ranges::any_of(clauses, [](const Clause& clause) { return clause.jump.areAlternatives; }) ||
        (clauses.size() > 1 && !std::ranges::all_of(clauses, hasWait)))
        return std::nullopt;

    Exit exit;
    for (const Clause& clause : clauses) {
        const QList<Jump> jumps = clause.jump.jumps();
        QList<Wait> waits = waitsIn({clause.start, clause.jump.start});
        // "Go to 4 after 3 moves."
        if (const TextRange after{clause.jump.end, sentenceEnd(clause.jump.end, clause.end)}; waits.isEmpty())
            waits = waitsIn(after);
        if (clauses.size() == 1 || waits.isEmpty())
            exit.jumps << jumps;
        for (Wait& wait : waits)
            wait.jumps = clauses.size() == 1 ? QList<Jump>() : jumps;
        exit.waits << waits;
    }
    return exit;
}

QList<JumpPhrase> ParagraphReader::jumpsIn(TextRange textRange) const
{
    const auto first = std::ranges::lower_bound(m_jumps, textRange.start, {}, &JumpPhrase::start);
    const auto last = std::ranges::upper_bound(m_jumps, textRange.end, {}, &JumpPhrase::end);
    return first < last ? QList<JumpPhrase>(first, last) : QList<JumpPhrase>();
}

const RollList* ParagraphReader::rollIn(TextRange textRange) const
{
    auto list = std::ranges::lower_bound(m_rolls, textRange.start, {}, &RollList::start);
    for (; list != m_rolls.end() && list->start < textRange.end; ++list) {
        if (list->marks.last().end <= textRange.end)
            return &*list;
    }
    return nullptr;
}

QList<ParagraphReader::Clause> ParagraphReader::clausesIn(TextRange textRange) const
{
    static const QRegularExpression reason =
        anyCase(R"(^\)|^\s(?:if|to|for|when|unless)\b[^,;.\x01]{1,200}?(?=[,;]|\sor\s+\x01))");
    static const QRegularExpression wordless(R"(^[\s*•(-]*$)");
    const QList<JumpPhrase> jumps = jumpsIn(textRange);
    QList<Clause> clauses;
    for (qsizetype index = 0; index < jumps.size(); ++index) {
        const JumpPhrase& jump = jumps[index];
        Clause clause{
            {index == 0 ? sentenceStart(jump.start, textRange.start) : clauses.last().end, textRange.end},
            jump};
        // A bare "Go to 4" takes its meaning from the sentence before: "Hold your course? Go to 4".
        const QString next = TextRange{jump.end, std::min(jump.end + 220, textRange.end)}.of(m_masked);
        const bool explainsItself = next.size() > 1 && next[0].isSpace() && next[1].isLower();
        if (index == 0 && !explainsItself &&
            TextRange{clause.start, jump.start}.of(m_masked).contains(wordless)) {
            qsizetype before = clause.start - 1;
            while (before > textRange.start && !m_masked[before].isLetterOrNumber())
                --before;
            clause.start = sentenceStart(std::max(before, textRange.start), textRange.start);
        }
        if (index + 1 < jumps.size()) {
            const qsizetype following = jumps[index + 1].start;
            clause.end = sentenceEnd(jump.end, following);
            const bool runsOn = next.size() > 1 && next[0].isSpace() && next[1].isUpper();
            if (runsOn ||
                (clause.end == following && !endsSentence(following - 2) && !endsSentence(following - 1)))
                clause.end = std::min(following, jump.end + reason.match(next).capturedLength());
        }
        clauses << clause;
    }
    return clauses;
}

/// Whether the character at `at` is the last of a sentence, of a lead-in, or of a line that does not wrap.
bool ParagraphReader::endsSentence(qsizetype at) const
{
    if (at < 0 || at + 1 >= m_masked.size())
        return false;
    const QChar next = m_text[at + 1];
    if (m_masked[at] == u'\n')
        return !next.isLower() && !next.isDigit();
    return QStringView(u".?!:").contains(m_masked[at]) && next.isSpace();
}

qsizetype ParagraphReader::sentenceStart(qsizetype at, qsizetype floor) const
{
    while (at > floor && !endsSentence(at - 1))
        --at;
    return at;
}

qsizetype ParagraphReader::sentenceEnd(qsizetype at, qsizetype ceiling) const
{
    while (at < ceiling && !endsSentence(at))
        ++at;
    return std::min(at + 1, ceiling);
}

/// A paragraph's number becomes a citation, so that it follows a renumbering.
Text ParagraphReader::textOf(TextRange textRange) const
{
    static const QRegularExpression edges(R"(\A[\s,;]*+(?:[-–—*•] )?|\n[-*•] ?\z)");
    static const QRegularExpression heading(R"(^#+ (.*)$)", QRegularExpression::MultilineOption);
    QString text;
    qsizetype done = textRange.start;
    for (const JumpPhrase& jump : jumpsIn(textRange)) {
        for (const Citation& target : jump.targets) {
            if (!m_context.labels.contains(target.label))
                continue;
            text += liveText(TextRange{done, target.start}.of(m_text)).text + "{#" + target.label + u'}';
            done = target.end;
        }
    }
    text += liveText(TextRange{done, textRange.end}.of(m_text)).text;
    text.remove(edges);
    return {m_context.readsJumps ? unwrapped(text.replace(heading, "\n\\1\n")) : text.trimmed()};
}

QString ParagraphReader::labelOf(TextRange textRange) const
{
    static const QRegularExpression filler = anyCase(
        R"((?:\b(?:you (?:may|can|must|should)|then|and|instead|now)\b[\s,]{0,3}){1,4}$|^[\s,;]*or\b)");
    const QList<JumpPhrase> jumps = jumpsIn(textRange);
    if (jumps.isEmpty() || !jumps.first().isSure)
        return captionOf(textRange.of(m_text));
    const auto caption = [this](TextRange part) {
        return captionOf(shortened(part.of(m_text), 300).remove(filler));
    };
    const QString before = caption({textRange.start, jumps.first().start});
    const QString words = before.isEmpty() ? caption({jumps.first().end, textRange.end}) : before;
    return capitalised(words.isEmpty() ? jumps.first().of(m_text).simplified() : words);
}

} // namespace clockmaker::importing
