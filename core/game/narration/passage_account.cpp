#include "core/game/narration/passage_account.h"

#include "core/base/tr.h"

#include <algorithm>

namespace clockmaker::game {
namespace {

/// "Arn, Bo and 3 more: now loaded" for a run of changes that differ only in their records.
QList<Reason> withChangesGathered(const QList<Reason>& why)
{
    constexpr qsizetype mostNamed = 3;
    const QString colon = Tr::tr("%1: %2").arg(QString(), QString());
    const auto changeIn = [&colon](const Reason& reason) {
        return reason.kind == Reason::Kind::Change ? reason.text.section(colon, 1) : QString();
    };
    QList<Reason> gathered;
    for (qsizetype first = 0; first < why.size();) {
        const QString change = changeIn(why[first]);
        qsizetype end = first + 1;
        while (!change.isEmpty() && end < why.size() && changeIn(why[end]) == change)
            ++end;
        gathered << why[first];
        if (end - first > 1) {
            QStringList names;
            for (const Reason& reason : why.mid(first, std::min(end - first, mostNamed)))
                names << reason.text.section(colon, 0, 0);
            QString who = names.join(Tr::tr(", "));
            if (const auto more = static_cast<int>(end - first - names.size()); more > 0)
                who = Tr::tr("%1 and %n more", "records", more).arg(who);
            gathered.last().text = who + colon + change;
        }
        first = end;
    }
    return gathered;
}

} // namespace

bool saysSomething(const Passage& passage)
{
    const auto isTold = [](const Reason& reason) {
        using enum Reason::Kind;
        return reason.kind == Dice || reason.kind == Question || reason.kind == Found ||
               reason.kind == Change;
    };
    return passage.kind != Passage::Kind::Step || passage.answered || !passage.result.isEmpty() ||
           !passage.wholeText().isEmpty() || !passage.sieve.isEmpty() || !passage.picture.isEmpty() ||
           std::ranges::any_of(passage.why, isTold);
}

QString answersIn(const Passage& passage)
{
    QStringList answers;
    for (const Reason& reason : passage.why) {
        if (reason.kind == Reason::Kind::Question)
            answers << reason.text;
    }
    answers.removeAll(QString(passage.title + u' ' + passage.result));
    return dotted(answers);
}

QString accountOf(const Passage& passage)
{
    Passage brief = passage;
    brief.why = withChangesGathered(passage.why);
    brief.why.removeIf([&passage](const Reason& reason) {
        return reason.kind == Reason::Kind::Found && passage.sieve.contains(reason.text);
    });
    return dotted({passage.sieve, brief.summary()});
}

QString whereaboutsOf(const Passage& passage)
{
    // The subject of a step in nested loops names the record of each.
    const QString innermost = passage.subject.section(QStringLiteral(" › "), -1);
    return dotted({passage.loopPlace.contains(innermost) ? QString() : passage.subject, passage.loopPlace});
}

} // namespace clockmaker::game
