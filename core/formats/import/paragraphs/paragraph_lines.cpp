#include "core/base/tr.h"
#include "core/formats/import/paragraphs/paragraph_reader.h"
#include "core/formats/import/text/prose.h"

namespace clockmaker::importing {
namespace {

/// The marks "a.", "b)", "(c)"… for as long as they follow the alphabet.
QList<TextRange> findLetters(const QString& masked, TextRange textRange)
{
    static const QRegularExpression letter(
        R"((?:^|(?<=\n)|(?<=[.?!:;)\x01] ))(?:[-*] )?\(?([a-zA-Z])[.)](?=\s))");
    QList<TextRange> marks;
    for (const QRegularExpressionMatch& match : letter.globalMatch(textRange.of(masked))) {
        if (match.capturedView(1).front().toLower().unicode() == u'a' + marks.size())
            marks << TextRange{textRange.start + match.capturedStart(),
                               textRange.start + match.capturedEnd()};
    }
    return marks;
}

const QRegularExpression& testPhrase()
{
    static const QRegularExpression phrase = anyCase(
        R"(^\s*(?:(?:if\s+)?(?<answer>yes|no|so|not)\b(?=\s*(?:[-,.:;\x01]|and\b|but\b|then\b))(?:,?\s+(?:and|but)\s+(?:if\s+)?(?<also>[^,:;\x01]{1,200}))?|)"
        R"(if\s+(?<test>[^,:;\x01]{1,200})))");
    return phrase;
}

} // namespace

/// A logic tree's line tests something. Lines that test nothing are the player's choices.
bool ParagraphReader::readLetteredLines(Step& step, TextRange textRange)
{
    const QList<TextRange> marks = findLetters(m_masked, textRange);
    if (marks.isEmpty())
        return false;
    const TextRange heading{textRange.start, marks.first().start};
    const RollList* roll = rollIn(textRange);
    // One line alone counts only under a question.
    if ((marks.size() == 1 && !heading.of(m_masked).trimmed().endsWith(u'?')) ||
        (roll && roll->start < heading.end) || !jumpsIn(heading).isEmpty())
        return false;

    QList<TextRange> lines;
    for (qsizetype index = 0; index < marks.size(); ++index)
        lines << rangeAfter(marks, index, textRange.end);
    const bool isTree = std::ranges::any_of(lines, [this](TextRange line) {
        const QString words = line.of(m_masked);
        return words.contains(testPhrase()) || words.contains("%)");
    });
    step.rule = isTree ? StepRule(CheckRule{}) : StepRule(ChooseRule{});
    step.text = textOf(heading);

    const qsizetype mark = heading.start + heading.of(m_masked).lastIndexOf(u'?');
    const QString asked = mark < heading.start
                              ? heading.of(m_text).simplified()
                              : TextRange{sentenceStart(mark, heading.start), mark}.of(m_text).simplified();
    for (const TextRange line : std::as_const(lines)) {
        Row row;
        readRow(row, line);
        if (isTree)
            readTest(row, line, asked.isEmpty() ? Tr::tr("Question %1").arg(m_label) : asked);
        row.exit.end = row.exit.jumps.isEmpty() && row.exit.waits.isEmpty();
        step.rows << row;
    }
    step.exit.end = isTree && !(step.rows.last().when.isEmpty() && step.rows.last().percent.isEmpty());
    return true;
}

void ParagraphReader::readTest(Row& row, TextRange textRange, const QString& asked)
{
    static const QRegularExpression percentage = anyCase(
        R"(\((\d{1,3}) ?%(?: chance| of the time)?\)|\b(\d{1,3}) ?% (?:chance|of the time)|^\s*(\d{1,3}) ?%)");
    static const QRegularExpression tail = anyCase(R"(\sthen\b.*|\. .*|\(\d+ ?%.*|[ .]$)");
    const QString words = textRange.of(m_masked);
    const QRegularExpressionMatch test = testPhrase().match(words);

    QStringList parts;
    if (const QString answer = test.captured(u"answer").toLower(); !answer.isEmpty())
        parts << (answer.startsWith(u'n') ? "not " : "") + m_draft.question(asked).text;
    for (const char16_t* group : {u"also", u"test"}) {
        if (!test.hasCaptured(group))
            continue;
        const QString condition =
            m_text.mid(textRange.start + test.capturedStart(group), test.capturedLength(group))
                .simplified()
                .remove(tail);
        if (!condition.isEmpty())
            parts << m_draft.question(condition).text;
    }
    row.when = {parts.join(" and ")};

    const QRegularExpressionMatch share = percentage.match(words);
    if (const int percent = share.captured(share.lastCapturedIndex()).toInt();
        share.hasMatch() && percent <= 100)
        row.percent = {QString::number(percent)};
}

} // namespace clockmaker::importing
