#include "core/game/narration/passage.h"

#include "core/base/tr.h"

#include <algorithm>
#include <array>

namespace clockmaker::game {
namespace {

constexpr qsizetype mostFoldedReasons = 400;

/// The bookkeeping next to a passage on its trail, in one direction, and whether a visible step follows.
std::pair<QList<qsizetype>, bool> bookkeepingBeside(const Story& story, qsizetype index, qsizetype direction)
{
    QList<qsizetype> found;
    for (qsizetype at = index + direction; at >= 0 && at < story.size(); at += direction) {
        const Passage& other = story[at];
        if (other.kind != Passage::Kind::Step || other.trail != story[index].trail)
            break;
        if (!other.bookkeeping)
            return {found, true};
        found << at;
    }
    return {found, false};
}

} // namespace

QString Reason::sentence() const
{
    QString said = text;
    if (kind == Kind::Held)
        said = Tr::tr("%1: yes").arg(text);
    else if (kind == Kind::Failed)
        said = Tr::tr("%1: no").arg(text);
    return detail.isEmpty() ? said : Tr::tr("%1 (%2)").arg(said, detail);
}

QString Passage::headline() const
{
    // A bare "No" says nothing without its question.
    constexpr qsizetype longestBareAnswer = 4;
    const bool onlyAnswers =
        result.size() <= longestBareAnswer || (kindInfo(stepKind).labelsAnswer && resultText.isEmpty());
    if (result.isEmpty())
        return title;
    return onlyAnswers && title.endsWith(u'?') ? title + u' ' + result : result;
}

QString Passage::instruction() const
{
    const bool wasRead = answered && !kindInfo(stepKind).onlySpeaks && !resultText.isEmpty();
    if (text.isEmpty() || wasRead)
        return resultText;
    return resultText.isEmpty() ? (answered && !result.isEmpty() ? QString() : text)
                                : text + u' ' + resultText;
}

QString Passage::summary() const
{
    constexpr qsizetype mostParts = 4;
    QStringList parts;
    // It is shown beside the headline and the subject, and repeats neither.
    const QString own = Tr::tr("%1: %2").arg(subject, QString());
    // After another record's change, one with no name would read as that record's too.
    bool namesAnother = false;
    for (const Reason& reason : why) {
        const bool isChange = reason.kind == Reason::Kind::Change;
        namesAnother =
            namesAnother || (isChange && !reason.text.startsWith(own) && reason.text.contains(u':'));
        if (isChange && !namesAnother && reason.text.startsWith(own))
            parts << reason.text.mid(own.size());
        else if (reason.kind == Reason::Kind::Dice || isChange ||
                 (reason.kind == Reason::Kind::Found && !headline().startsWith(reason.text)))
            parts << reason.text;
    }
    if (parts.size() > mostParts)
        parts = parts.first(mostParts) << QStringLiteral("…");
    return parts.join(QStringLiteral(" · "));
}

bool Passage::mentions(const QString& words) const
{
    const auto has = [&words](const QString& said) { return said.contains(words, Qt::CaseInsensitive); };
    return std::ranges::any_of(std::array{title, text, result, resultText, subject, trailName}, has) ||
           std::ranges::any_of(why, has, &Reason::text);
}

QString dotted(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(QStringLiteral(" · "));
}

QString signedNumber(engine::Value value)
{
    return value < 0 ? QStringLiteral("−%1").arg(-value) : QStringLiteral("+%1").arg(value);
}

QList<Reason> whyOf(const Story& story, qsizetype index)
{
    if (story[index].kind != Passage::Kind::Step)
        return story[index].why;
    QList<Reason> why;
    const auto fold = [&](qsizetype at) {
        if (why.size() > mostFoldedReasons)
            return;
        why << Reason{Reason::Kind::Remark, story[at].title, story[at].subject} << story[at].why;
    };
    QList<qsizetype> before = bookkeepingBeside(story, index, -1).first;
    std::ranges::reverse(before);
    std::ranges::for_each(before, fold);
    why << story[index].why;
    if (const auto [after, followed] = bookkeepingBeside(story, index, 1); !followed)
        std::ranges::for_each(after, fold);
    return why;
}

} // namespace clockmaker::game
