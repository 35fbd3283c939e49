// The phrases of which the rules of steps are made.

#include "core/base/tr.h"
#include "core/wording/expression_phraser.h"
#include "core/wording/grammar.h"
#include "core/wording/titles.h"
#include "core/wording/wording.h"

namespace clockmaker {

/// The record's own name is needed only where a search of the same sheet stands inside this one.
QString Wording::triedWords(const RecordSearch& among) const
{
    const auto searchesAgain = [&](const Expression& expression) {
        const auto syntax = resolve(expression.text);
        return syntax && anyPart(*syntax, [&](const Syntax& part) { return part.name == among.sheet.text; });
    };
    const bool needsName =
        !among.as.isEmpty() && (searchesAgain(among.filter) ||
                                std::ranges::any_of(among.priorities, searchesAgain, &Priority::value));
    return needsName ? recordWords(among.as, among.sheet) : soughtWords(among.sheet);
}

Wording Wording::searching(const RecordSearch& among) const
{
    Wording inner = beforeRows();
    inner.m_scope = m_scope.withRecord(candidateOf(among).name, among.sheet);
    inner.m_givenWords.insert(inner.m_scope.added().last().get(), triedWords(among));
    return inner;
}

QString Wording::search(const RecordSearch& among) const
{
    const QString sought = triedWords(among);
    QString noun = among.sheet.isEmpty() ? orBlank({}) : nounsOf(among.sheet).one;
    if (sought != soughtWords(among.sheet))
        noun = Tr::tr("%1 (call it “%2”)").arg(noun, sought);
    if (among.filter.isEmpty())
        return noun;
    const Wording inside = searching(among);
    if (const auto filter = inside.resolve(among.filter.text))
        return ExpressionPhraser(inside).qualified(noun, *filter, sought, false);
    return Tr::tr("%1 %2", "a noun and its relative clause")
        .arg(noun, Tr::tr("where %1").arg(among.filter.text));
}

QString Wording::priority(const RecordSearch& among, const Priority& priority) const
{
    const QString sought = triedWords(among);
    const QString best =
        searching(among).read(priority.value, [&](const ExpressionPhraser& phraser, const Syntax& syntax) {
            if (priority.kind != Priority::Kind::Prefer)
                return phraser.extreme(syntax, sought, priority.kind == Priority::Kind::Most);
            return phraser.qualified(Tr::tr("one", "any record: prefer one that is crippled"), syntax, sought,
                                     false);
        });
    return Tr::tr("prefer %1").arg(orBlank(best));
}

QString Wording::roll(const Expression& dice) const
{
    const auto syntax = resolve(dice.text);
    const ExpressionPhraser phraser(*this);
    const bool mayRoll = !syntax || mayRollDice(*syntax);
    //: For a table that is read with no dice: "look up the difference between the scores".
    const QString lookUp = Tr::tr("look up %1");
    QString words = orBlank(value(dice));
    if (syntax && syntax->kind == Syntax::Kind::Dice) {
        if (const QString die = phraser.value(syntax->operands[1]); words == Tr::tr("a roll of %1").arg(die))
            words = die;
    }
    return (mayRoll ? Tr::tr("roll %1") : lookUp).arg(words);
}

QString Wording::repeatedRun(const RunFlow& call, const Expression& times) const
{
    const auto count = resolve(times.text);
    if (count && count->isNumber(1))
        return run(call);
    //: "run “Volley” 6 times"
    const QString counted = Tr::tr("%1 %2 times");
    //: "run “Volley” as many times as the number of guns"
    const QString repeated = Tr::tr("%1 as many times as %2");
    const QString number = read(times, &ExpressionPhraser::quantity);
    return (!count || isFigures(times) ? counted : repeated).arg(run(call), orBlank(number));
}

QString Wording::frequency(const Expression& percent) const
{
    return read(percent, &ExpressionPhraser::frequency);
}

QString Wording::recordName(const Name& as, const Name& sheet) const
{
    const QString name = recordWords(as, sheet);
    return name == recordWords({}, sheet) ? QString() : name;
}

bool Wording::isFigures(const Expression& expression) const
{
    const auto syntax = resolve(expression.text);
    return syntax && ExpressionPhraser(*this).isFigures(*syntax);
}

} // namespace clockmaker
