#include "core/wording/own_question.h"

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
    QString test = words.condition(row.when);
    test.replace(answerToStep(words, step, true), Tr::tr("yes"))
        .replace(answerToStep(words, step, false), Tr::tr("no"));
    // More words before the next mark could change the sense.
    static const QRegularExpression closed(R"(\A(?:\z|[,.:;]| \())");
    const QString rest = said.mid(test.size());
    return said.startsWith(test, Qt::CaseInsensitive) &&
           (test.isEmpty() || rest.contains(closed) || grammar().opensConsequence(rest));
}

} // namespace clockmaker
