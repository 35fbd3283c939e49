#include "core/render/print/chart/content/answers.h"

#include "core/base/tr.h"
#include "core/render/print/chart/content/joined_words.h"
#include "core/render/print/chart/content/row_logic.h"

namespace clockmaker::print {
namespace {

/// A design may be in English whatever the language of the program.
QStringList vocabulary(const char* english)
{
    return wordsIn(QString::fromUtf8(english) + u' ' + Tr::tr(english));
}

QStringList denials()
{
    //: Words that deny, as they are found in titles and labels. Any number, with spaces between.
    return vocabulary(
        QT_TRANSLATE_NOOP("clockmaker::Tr", "no not never none nobody nothing cannot without t"));
}

QStringList absences()
{
    //: Words that say that something is absent. Any number, with spaces between.
    return vocabulary(QT_TRANSLATE_NOOP("clockmaker::Tr", "none nobody nothing no without"));
}

QStringList auxiliaries()
{
    //: The verbs of short answers such as "It is" and "He does not". Any number, with spaces between.
    return vocabulary(
        QT_TRANSLATE_NOOP("clockmaker::Tr", "is are am was were has have had does do did can may will"));
}

QStringList fillers()
{
    //: Pronouns and articles, which add nothing to a short question or answer. Any number, with spaces
    //: between.
    return vocabulary(
        QT_TRANSLATE_NOOP("clockmaker::Tr", "i you he she it we they there a an the been yet already still"));
}

bool hasAny(const QStringList& words, const QStringList& wanted)
{
    return std::ranges::any_of(words, [&wanted](const QString& word) { return wanted.contains(word); });
}

QStringList without(QStringList words, const QStringList& unwanted)
{
    words.removeIf([&unwanted](const QString& word) { return unwanted.contains(word); });
    return words;
}

/// Of "Shaken: is he in cover?", those after the colon.
QStringList wordsAsked(const StyledText& title)
{
    return wordsIn(withoutStyle(title).section(u':', -1));
}

} // namespace

bool isYesNoQuestion(const StyledText& title)
{
    //: Words that begin a question whose answer is not yes or no. Any number, with spaces between.
    const QStringList open =
        vocabulary(QT_TRANSLATE_NOOP("clockmaker::Tr", "who whom whose what which where when why how"));
    return withoutStyle(title).trimmed().endsWith(u'?') && !hasAny(wordsAsked(title), open);
}

std::optional<bool> answerIn(const QString& words)
{
    //: As in "If yes" and "If no".
    const QStringList all = without(wordsIn(words), vocabulary(QT_TRANSLATE_NOOP("clockmaker::Tr", "if")));
    if (all == wordsIn(Tr::tr("Yes")) || all == QStringList{"yes"})
        return true;
    if (all == wordsIn(Tr::tr("No")) || all == QStringList{"no"})
        return false;
    if (all.size() < 2 || !without(all, denials() + auxiliaries() + fillers()).isEmpty())
        return {};
    // "There is nobody" may be the yes of "Is the room empty?", but "It is not" is a no to anything.
    if (hasAny(all, absences()))
        return {};
    if (hasAny(all, denials()))
        return false;
    return hasAny(all, auxiliaries()) ? std::optional(true) : std::nullopt;
}

std::optional<bool> answerOf(const RowPlan& row)
{
    if (const std::optional<bool> own = row.when.isOwn ? answerIn(withoutStyle(row.when.text)) : std::nullopt)
        return own;
    return row.row ? answerIn(row.row->label) : std::nullopt;
}

bool affirms(const QString& label, const StyledText& title)
{
    const QStringList idle = auxiliaries() + fillers();
    const QStringList said = without(wordsIn(label), idle);
    return !said.isEmpty() && isYesNoQuestion(title) && said == without(wordsAsked(title), idle);
}

bool meansYes(const ChartWords& title, std::span<const RowPlan> chances, const RowPlan* last)
{
    if (const std::optional<bool> answer = answerOf(chances.front()))
        return *answer;
    if (const std::optional<bool> other = last ? answerOf(*last) : std::nullopt)
        return !*other;
    return title.isOwn || std::ranges::any_of(chances, [&title](const RowPlan& row) {
               return row.when.isOwn || row.branch.result.isOwn || affirms(row.row->label, title.text);
           });
}

std::optional<bool> answerByCondition(const PrintedDesign& printedDesign, const StepPlan& step,
                                      const StyledText& title, const RowPlan& row)
{
    const std::optional<LoneTest> test =
        row.isConditional ? loneTestOf(printedDesign, step, *row.row) : std::nullopt;
    if (!test)
        return {};
    const QStringList idle = auxiliaries() + fillers();
    const QStringList asked = without(wordsAsked(title), idle);
    for (const QString& name : test->names) {
        const QStringList named = without(wordsIn(name), idle);
        // The title may begin with a noun for its subject: "Is the unit shaken?"
        const QStringList subject = asked.mid(0, asked.size() - named.size());
        if (!named.isEmpty() && subject.size() <= 1 && subject + named == asked &&
            !hasAny(subject, denials()))
            return !test->isDenied;
    }
    return {};
}

} // namespace clockmaker::print
