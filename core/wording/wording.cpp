#include "core/wording/wording.h"

#include "core/base/tr.h"
#include "core/expression/text_template.h"
#include "core/wording/expression_phraser.h"
#include "core/wording/grammar.h"
#include "core/wording/titles.h"

namespace clockmaker {
namespace {

QString withCondition(const QString& phrase, const QString& condition)
{
    return condition.isEmpty() ? phrase : Tr::tr("%1 %2", "a value and its condition").arg(phrase, condition);
}

/// Whether an event's title says what happens ("a unit breaks"), as against naming it ("Critical Point").
bool isClause(const QString& title)
{
    return !title.isEmpty() && title.front().isLower();
}

bool opensSentence(const QString& before)
{
    const QStringView words = QStringView(before).trimmed();
    return words.isEmpty() || before.endsWith(u'\n') || QStringView(u".?!").contains(words.back());
}

} // namespace

Wording Wording::inFlow(const Flow& flow) const
{
    Wording inner = *this;
    inner.m_scope = m_scope.inFlow(&flow);
    return inner;
}

Wording Wording::inStep(StepId step) const
{
    Wording inner = *this;
    inner.m_scope = m_scope.inStep(step);
    return inner;
}

Wording Wording::inEffect(const Effect& effect) const
{
    Wording inner = *this;
    inner.m_scope = m_scope.inEffect(effect);
    if (isBrief() && inner.m_scope.added().size() > m_scope.added().size())
        inner.m_givenWords.insert(inner.m_scope.added().last().get(), soughtWords(effect.each));
    return inner;
}

Wording Wording::inRowsOf(const Step& step) const
{
    Wording inner = beforeRows();
    inner.m_scope = m_scope.inStep(step.id).inRowsOf(step);
    return inner;
}

Wording Wording::beforeRows() const
{
    Wording inner = *this;
    inner.m_knowsStep = true;
    return inner;
}

Wording Wording::withParameters(const QList<Variable>& parameters) const
{
    Wording inner = *this;
    inner.m_scope = m_scope.withParameters(parameters);
    return inner;
}

Wording Wording::showingSettings() const
{
    Wording inner = *this;
    inner.m_showsSettings = true;
    return inner;
}

Wording Wording::abridgedBy(const Abridger& abridger) const
{
    Wording inner = beforeRows();
    inner.m_showsSettings = false;
    inner.m_abridger = &abridger;
    return inner;
}

QString Wording::read(const Expression& expression, const Phrasing& say) const
{
    if (expression.isEmpty())
        return {};
    const auto syntax = resolve(expression.text);
    // A name needs no quotes when it is the whole expression, even if it looks like a sum: ZSU-23.
    if (!syntax || (syntax->kind == Syntax::Kind::Binary &&
                    !constantsNamed(design(), expression.text.trimmed()).isEmpty()))
        return expression.text;
    return say(ExpressionPhraser(*this), *syntax);
}

QString Wording::expression(const Expression& expression) const
{
    return read(expression, &ExpressionPhraser::phrase);
}

QString Wording::value(const Expression& expression) const
{
    return read(expression, &ExpressionPhraser::value);
}

QString Wording::definition(const Formula& formula) const
{
    return withParameters(formula.parameters)
        .read(formula.value, [](const ExpressionPhraser& phraser, const Syntax& syntax) {
            if (!isYesNo(syntax) || syntax.kind == Syntax::Kind::YesNo)
                return phraser.value(syntax);
            //: When a yes/no formula holds. %1 is a condition: "yes if the man is wounded".
            return Tr::tr("yes %1").arg(phraser.condition(syntax));
        });
}

QString Wording::condition(const Expression& when) const
{
    if (when.isEmpty())
        return {};
    const auto syntax = resolve(when.text);
    return syntax ? ExpressionPhraser(*this).condition(*syntax) : Tr::tr("if %1").arg(when.text);
}

QString Wording::text(const Text& text) const
{
    QString words;
    for (const TextPiece& piece : splitText(text)) {
        if (piece.kind != TextPiece::Kind::Value) {
            words += piece.text;
            continue;
        }
        const auto syntax = resolve(piece.text);
        const ExpressionPhraser phraser(*this);
        QString shown = syntax ? phraser.inText(*syntax, words) : u'[' + piece.text + u']';
        if (syntax && !piece.name.isEmpty() && !phraser.isFigures(*syntax))
            shown = u'[' + Tr::tr("%1: %2").arg(spokenName(piece.name), phraser.value(*syntax)) + u']';
        words += opensSentence(words) ? capitalised(shown) : shown;
    }
    return words;
}

QString Wording::duration(const Wait& wait) const
{
    const Expression count = wait.turns.isEmpty() ? Expression{"1"} : wait.turns;
    const QString number = orBlank(value(count));
    const QString turns = number == u"1" ? turnWord(design(), wait.clock) : turnsWord(design(), wait.clock);
    if (resolve(count.text) && !isFigures(count)) {
        //: %1 is the design's word for turns: "as many moves as the distance".
        return Tr::tr("as many %1 as %2", "turns").arg(turns, number);
    }
    //: A number and the design's word for turns: "5 moves".
    return Tr::tr("%1 %2").arg(number, turns);
}

QString Wording::wait(const Wait& wait) const
{
    if (wait.event.isEmpty())
        return Tr::tr("wait %1").arg(duration(wait));
    const QString title = titleIn(design().events, wait.event);
    return (isClause(title) ? Tr::tr("wait until %1") : Tr::tr("wait for %1")).arg(title);
}

QString Wording::shortWait(const Wait& wait) const
{
    if (wait.event.isEmpty())
        return Tr::tr("after %1").arg(duration(wait));
    const QString title = titleIn(design().events, wait.event);
    return isClause(title) ? title : Tr::tr("at %1").arg(title);
}

QString Wording::jump(const Jump& jump) const
{
    const FlowNames* names = m_scope.flowNames();
    const QString label = names ? targetLabel(names->flow(), jump.to) : targetLabel(nullptr, jump.to);
    return withCondition(Tr::tr("go to %1").arg(label), condition(jump.when));
}

QString Wording::priority(const Priority& priority) const
{
    const QString value = orBlank(expression(priority.value));
    switch (priority.kind) {
    case Priority::Kind::Prefer: return Tr::tr("prefer %1").arg(value);
    case Priority::Kind::Least: return Tr::tr("least %1").arg(value);
    case Priority::Kind::Most: return Tr::tr("most %1").arg(value);
    case Priority::Kind::Judged:
        //: %1 is what the player is asked to judge: "whichever you judge to be nearest".
        return Tr::tr("whichever you judge to be %1").arg(orBlank(grammar().midSentence(priority.label)));
    }
    return {};
}

QString Wording::modifier(const Modifier& modifier) const
{
    const QString amount = read(modifier.amount, [](const ExpressionPhraser& phraser, const Syntax& syntax) {
        const Syntax* taken = negatedPart(syntax);
        if (phraser.isFigures(syntax)) {
            const QString figures = phraser.value(syntax);
            return figures.startsWith(u'−') ? figures : u'+' + figures;
        }
        //: A modifier of a roll: "subtract the number of leaders dead".
        const QString subtract = Tr::tr("subtract %1");
        //: A modifier of a roll: "add the influence".
        return (taken ? subtract : Tr::tr("add %1")).arg(phraser.value(taken ? *taken : syntax));
    });
    const QString phrase = withCondition(orBlank(amount), condition(modifier.when));
    return modifier.label.isEmpty() ? phrase : Tr::tr("%1: %2").arg(modifier.label, phrase);
}

QString orBlank(const QString& phrase)
{
    return phrase.isEmpty() ? QStringLiteral("…") : phrase;
}

} // namespace clockmaker
