#include "core/wording/repetition.h"

#include "core/base/tr.h"
#include "core/wording/grammar.h"
#include "core/wording/wording.h"

#include <QRegularExpression>

namespace clockmaker {
namespace {

QString answerToStep(const Wording& words, const Step& step, bool isYes)
{
    const QString answer = isYes ? Tr::tr("the answer to “%1” is yes") : Tr::tr("the answer to “%1” is no");
    const QString asked =
        step.text.text.endsWith(u'?') ? words.text(step.text).section(". ", -1) : step.title;
    return answer.arg(asked);
}

/// As an article has it: "if yes and he is armed".
QString writtenTest(const Wording& words, const Step& step, const Row& row)
{
    return withBareAnswers(words.condition(row.when), words, step);
}

} // namespace

bool labelAnswersStep(const Wording& words, const Step& step, const Row& row)
{
    if (row.when.isEmpty() || !row.percent.isEmpty())
        return false;
    // "Yes", or "If yes, fall back".
    static const QRegularExpression betweenWords(R"([\s,.:;!]+)");
    const QStringList opening = row.label.section(u',', 0, 0).split(betweenWords, Qt::SkipEmptyParts);
    const bool saysYes = opening.contains(Tr::tr("yes"), Qt::CaseInsensitive);
    if (opening.size() > 2 || saysYes == opening.contains(Tr::tr("no"), Qt::CaseInsensitive))
        return false;
    const QString repeated = grammar().mended(Tr::tr("if %1").arg(answerToStep(words, step, saysYes)));
    return words.condition(row.when).compare(repeated, Qt::CaseInsensitive) == 0;
}

bool wordsGiveTest(const QString& said, const Wording& words, const Step& step, const Row& row)
{
    if ((row.when.isEmpty() && row.percent.isEmpty()) ||
        (!row.percent.isEmpty() && !said.contains(u'(' + row.percent.text + "%)")))
        return false;
    const QString test = writtenTest(words, step, row);
    // More words before the next mark could change the sense.
    static const QRegularExpression closed(R"(\A(?:\z|[,.:;]| \())");
    const QString rest = said.mid(test.size());
    return said.startsWith(test, Qt::CaseInsensitive) &&
           (test.isEmpty() || rest.contains(closed) || grammar().opensConsequence(rest));
}

QString withBareAnswers(QString statement, const Wording& words, const Step& step)
{
    return statement.replace(answerToStep(words, step, true), Tr::tr("yes"))
        .replace(answerToStep(words, step, false), Tr::tr("no"));
}

QString withoutTest(const QString& said, const Wording& words, const Step& step, const Row& row)
{
    if (!wordsGiveTest(said, words, step, row))
        return said;
    static const QRegularExpression link(R"(\A[\s,.:;]*(?:then )?)");
    QString rest = said.mid(writtenTest(words, step, row).size());
    return rest.remove(" (" + row.percent.text + "%)").remove(link);
}

QString withoutClosingJump(const QString& words, const ExitDescription& exit)
{
    // Only English articles are imported with their jumps.
    static const QRegularExpression closing(
        R"((?:^|(?<=[.!?,;:)] )|\()(?:then |now )?(?:go|turn) to (?:paragraph |§)?(\w+(?: and \w+){0,9})\)?[.?]?\z)",
        QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longestClosing = 200;
    const QRegularExpressionMatch match =
        closing.match(words, std::max<qsizetype>(0, words.size() - longestClosing));
    if (!match.hasMatch() || !exit.waits.isEmpty())
        return words;
    QStringList targets;
    for (const JumpDescription& jump : exit.jumps)
        targets << (jump.when.isEmpty() ? jump.label : QString());
    const bool isSame = match.capturedView(1).compare(targets.join(" and "), Qt::CaseInsensitive) == 0;
    return isSame ? words.first(match.capturedStart()).trimmed() : words;
}

bool sendsTo(const QString& text, const QString& label)
{
    static const QString verb =
        R"(\b(?:(?:go|turn|proceed|return|skip)(?: \w+)? to|see|read)\b[^.!?]{0,60}\b)";
    return text.contains(QRegularExpression(verb + QRegularExpression::escape(label),
                                            QRegularExpression::CaseInsensitiveOption));
}

qsizetype lengthOfLabelIn(const QString& words, const QString& label)
{
    QStringView stem = label;
    while (!stem.isEmpty() && stem.back().isPunct())
        stem.chop(1);
    if (stem.isEmpty() || words == label)
        return words == label ? label.size() : 0;
    // As in "or the right door", and "Weather: Rain".
    static const QRegularExpression lead(R"(^(?:or |[^:\n]{1,30}: ))");
    const qsizetype start =
        words.startsWith(stem, Qt::CaseInsensitive) ? 0 : lead.match(words).capturedLength();
    if (!QStringView(words).mid(start).startsWith(stem, Qt::CaseInsensitive))
        return 0;
    qsizetype end = start + stem.size();
    while (end < words.size() && words[end].isPunct())
        ++end;
    return end == words.size() || words[end].isSpace() ? end : 0;
}

} // namespace clockmaker
