#include "core/wording/repetition.h"

#include <QRegularExpression>

namespace clockmaker {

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
