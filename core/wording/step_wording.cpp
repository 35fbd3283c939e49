// The phrases of which the rules of steps are made.

#include "core/base/tr.h"
#include "core/wording/dice_phrases.h"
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

QString Wording::search(const RecordSearch& among, bool several) const
{
    const QString sought = triedWords(among);
    const RecordNouns nouns = among.sheet.isEmpty() ? RecordNouns() : nounsOf(among.sheet);
    QString noun = orBlank(several ? nouns.many : nouns.one);
    if (sought != soughtWords(among.sheet))
        noun = (several ? Tr::tr("%1 (call each “%2”)") : Tr::tr("%1 (call it “%2”)")).arg(noun, sought);
    if (among.filter.isEmpty())
        return noun;
    const Wording inside = searching(among);
    if (const auto filter = inside.resolve(among.filter.text))
        return ExpressionPhraser(inside).qualified(noun, *filter, sought, several);
    return Tr::tr("%1 %2", "a noun and its relative clause")
        .arg(noun, Tr::tr("where %1").arg(among.filter.text));
}

QString Wording::priority(const RecordSearch& among, const Priority& priority) const
{
    if (priority.kind == Priority::Kind::Judged)
        return Tr::tr("prefer %1").arg(this->priority(priority));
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
    QString words = syntax && isPool(*syntax)
                        ? Tr::tr("%1: %2").arg(thrownWords(phraser, *syntax), passRule(phraser, *syntax))
                        : orBlank(value(dice));
    if (syntax && syntax->kind == Syntax::Kind::Dice) {
        if (const QString die = phraser.value(syntax->operands[1]); words == Tr::tr("a roll of %1").arg(die))
            words = die;
    }
    return (mayRoll ? Tr::tr("roll %1") : lookUp).arg(words);
}

QString Wording::times(const Expression& count) const
{
    const auto syntax = resolve(count.text);
    if (syntax && syntax->isNumber(1))
        return Tr::tr("once");
    if (syntax && syntax->isNumber(2))
        return Tr::tr("twice");
    if (const QString one = syntax && isBrief() && syntax->refers.isStored() && syntax->operands.empty()
                                ? grammar().singular(grammar().counted(value(count)))
                                : QString();
        !one.isEmpty())
        return Tr::tr("for each %1").arg(one);
    //: %1 is a number or dice: "6 times".
    const QString counted = Tr::tr("%1 times", "how often");
    //: "as many times as the number of guns"
    const QString measured = Tr::tr("as many times as %1");
    return (!syntax || isFigures(count) ? counted : measured)
        .arg(orBlank(read(count, &ExpressionPhraser::quantity)));
}

QString Wording::repeated(const QString& phrase, const Expression& count) const
{
    const auto syntax = resolve(count.text);
    //: "run “Volley” 6 times"
    return syntax && syntax->isNumber(1)
               ? phrase
               : Tr::tr("%1 %2", "what is done, and how often").arg(phrase, times(count));
}

QString Wording::trigger(const Trigger& trigger) const
{
    const QString statement =
        orBlank(read(trigger.when, [](const ExpressionPhraser& phraser, const Syntax& syntax) {
            return phraser.statement(syntax);
        }));
    //: %1 is a statement: "as soon as the morale is 0". German begins "sobald gilt:", and French "dès que".
    const QString when = grammar().mended(Tr::tr("as soon as %1").arg(statement));
    const QString rule =
        Tr::tr("%1, %2", "a condition and what is then done").arg(when, run({.flow = trigger.flow}));
    //: %1 is the rule of a trigger.
    return trigger.once ? Tr::tr("%1 (only once in a game)").arg(rule) : rule;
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
