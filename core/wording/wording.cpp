#include "core/wording/wording.h"

#include "core/base/tr.h"
#include "core/expression/text_template.h"
#include "core/wording/titles.h"
#include "core/wording/wording_parts.h"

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

Wording::Wording(const Design& design, const Flow* flow)
    : m_design(design), m_flow(flow), m_names(std::make_shared<const NameLookup>(design, flow))
{}

Wording::Wording(const Wording& outer, const NameLookup& names)
    : m_design(outer.m_design), m_flow(outer.m_flow), m_names(std::make_shared<const NameLookup>(names))
{}

Wording Wording::inRowsOf(const Step& step) const
{
    return {*this, m_names->inRowsOf(step)};
}

Wording Wording::beforeRows() const
{
    return {*this, m_names->beforeRows()};
}

Wording Wording::withParameters(const QList<Variable>& parameters) const
{
    return {*this, m_names->withParameters(parameters)};
}

Wording Wording::showingSettings() const
{
    NameLookup names = *m_names;
    names.showsSettings = true;
    return {*this, names};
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
    const auto syntax = m_names->resolve(when.text);
    return syntax ? ExpressionPhraser(*m_names).condition(*syntax) : Tr::tr("if %1").arg(when.text);
}

QString Wording::text(const Text& text) const
{
    QString words;
    for (const TextPiece& piece : splitText(text)) {
        if (piece.kind != TextPiece::Kind::Value) {
            words += piece.text;
            continue;
        }
        const auto syntax = m_names->resolve(piece.text);
        const ExpressionPhraser phraser(*m_names);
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
    const auto syntax = m_names->resolve(count.text);
    const QString number = orBlank(value(count));
    const QString turns = number == u"1" ? turnWord(m_design, wait.clock) : turnsWord(m_design, wait.clock);
    if (syntax && !ExpressionPhraser(*m_names).isFigures(*syntax)) {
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
    const QString title = titleIn(m_design.events, wait.event);
    return (isClause(title) ? Tr::tr("wait until %1") : Tr::tr("wait for %1")).arg(title);
}

QString Wording::shortWait(const Wait& wait) const
{
    if (wait.event.isEmpty())
        return Tr::tr("after %1").arg(duration(wait));
    const QString title = titleIn(m_design.events, wait.event);
    return isClause(title) ? title : Tr::tr("at %1").arg(title);
}

QString Wording::jump(const Jump& jump) const
{
    const QString label = targetLabel(m_flow ? findById(m_flow->steps, jump.to.step) : nullptr, jump.to);
    return withCondition(Tr::tr("go to %1").arg(label), condition(jump.when));
}

QString Wording::priority(const Priority& priority) const
{
    const QString value = orBlank(expression(priority.value));
    switch (priority.kind) {
    case Priority::Kind::Prefer: return Tr::tr("prefer %1").arg(value);
    case Priority::Kind::Least: return Tr::tr("least %1").arg(value);
    case Priority::Kind::Most: return Tr::tr("most %1").arg(value);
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

QString capitalised(const QString& phrase)
{
    return phrase.left(1).toUpper() + phrase.mid(1);
}

QString asSentence(const QString& phrase)
{
    const bool isClosed = phrase.isEmpty() || QStringView(u".?!…").contains(phrase.back());
    return isClosed ? capitalised(phrase) : capitalised(phrase) + u'.';
}

} // namespace clockmaker
