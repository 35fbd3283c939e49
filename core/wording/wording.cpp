#include "core/wording/wording.h"

#include "core/base/overloaded.h"
#include "core/base/tr.h"
#include "core/expression/parser.h"
#include "core/expression/text_template.h"
#include "core/wording/reading.h"
#include "core/wording/titles.h"

namespace clockmaker {
namespace {

/// What stands in a rule for a part that the designer has yet to give.
QString orBlank(const QString& phrase)
{
    return phrase.isEmpty() ? QStringLiteral("…") : phrase;
}

QString spaced(const QString& first, const QString& second)
{
    return first.isEmpty() || second.isEmpty() ? first + second : first + u' ' + second;
}

QStringList givenValues(const Wording& words, const QList<Argument>& arguments)
{
    QStringList phrases;
    for (const Argument& argument : arguments) {
        phrases << Tr::tr("%1 as %2")
                       .arg(orBlank(words.expression(argument.value)), spokenName(argument.name.text));
    }
    return phrases;
}

QString addition(const Wording& words, const AddAmount& add)
{
    const QString target = orBlank(words.expression(add.target));
    const auto amount = parseExpression(add.amount.text);
    if (amount && amount->kind == Syntax::Kind::Number && amount->number < 0)
        return Tr::tr("subtract %1 from %2").arg(QString::number(amount->number).mid(1), target);
    if (amount && amount->kind == Syntax::Kind::Negate)
        return Tr::tr("subtract %1 from %2").arg(words.expression(add.amount).mid(1), target);
    return Tr::tr("add %1 to %2").arg(orBlank(words.expression(add.amount)), target);
}

QString cardMove(const Wording& words, const MoveCard& move)
{
    const QString card = orBlank(words.expression(move.card));
    const QString to =
        move.to.isEmpty() ? Tr::tr("the deck") : Tr::tr("the %1 pile").arg(spokenName(move.to.text));
    if (move.from.isEmpty())
        return Tr::tr("move %1 to %2").arg(card, to);
    return Tr::tr("move %1 from the %2 pile to %3").arg(card, spokenName(move.from.text), to);
}

QString newRecord(const Wording& words, const AddRecord& add, const QString& sheet)
{
    QString phrase = Tr::tr("add a record to %1").arg(orBlank(sheet));
    if (!add.values.isEmpty())
        phrase = Tr::tr("%1 with %2").arg(phrase, listed(givenValues(words, add.values)));
    return add.as.isEmpty() ? phrase : Tr::tr("%1, and call it %2").arg(phrase, spokenName(add.as.text));
}

QString duration(const Wording& words, const Design& design, const Wait& wait)
{
    const QString turns = orBlank(words.expression(wait.turns));
    //: A number and the design's word for turns: "5 moves".
    return Tr::tr("%1 %2").arg(turns,
                               turns == u"1" ? turnWord(design, wait.clock) : turnsWord(design, wait.clock));
}

/// Whether an event's title says what happens ("a unit breaks"), as against naming it ("Critical Point").
bool isClause(const QString& title)
{
    return !title.isEmpty() && title.front().isLower();
}

} // namespace

QString Wording::expression(const Expression& expression) const
{
    if (expression.isEmpty())
        return {};
    const auto syntax = parseExpression(expression.text);
    return syntax ? Reading(m_design, m_flow, expression.text).phrase(*syntax) : expression.text;
}

QString Wording::condition(const Expression& when) const
{
    if (when.isEmpty())
        return {};
    const auto syntax = parseExpression(when.text);
    return syntax ? Reading(m_design, m_flow, when.text).condition(*syntax) : Tr::tr("if %1").arg(when.text);
}

QString Wording::text(const Text& text) const
{
    QString words;
    for (const TextPiece& piece : splitText(text))
        words += piece.kind == TextPiece::Kind::Value ? u'[' + expression({piece.text}) + u']' : piece.text;
    return words;
}

QString Wording::effect(const Effect& effect) const
{
    const auto value = [this](const Expression& written) { return orBlank(expression(written)); };
    const QString deed = std::visit(
        Overloaded{
            [&](const SetValue& set) {
                return Tr::tr("set %1 to %2").arg(value(set.target), value(set.value));
            },
            [&](const AddAmount& add) { return addition(*this, add); },
            [&](const MoveCard& move) { return cardMove(*this, move); },
            [&](const RebuildDeck& rebuild) {
                return Tr::tr("gather and shuffle %1").arg(orBlank(titleIn(m_design.decks, rebuild.deck)));
            },
            [&](const AddRecord& add) { return newRecord(*this, add, titleIn(m_design.sheets, add.sheet)); },
            [&](const RemoveRecord& remove) { return Tr::tr("remove %1").arg(value(remove.record)); },
            [&](const RunFlow& call) { return run(call); },
            [&](const RestartClock& restart) {
                return Tr::tr("start counting %1 afresh").arg(turnsWord(m_design, restart.clock));
            },
            [](const EndGame&) { return Tr::tr("end the game"); }},
        effect.deed);
    return effect.when.isEmpty() ? deed : Tr::tr("%1, %2").arg(deed, condition(effect.when));
}

QString Wording::run(const RunFlow& run) const
{
    const QString title = orBlank(titleIn(m_design.flows, run.flow));
    QString phrase = (run.alongside ? Tr::tr("start %1 alongside") : Tr::tr("run %1")).arg(title);
    if (!run.subject.isEmpty())
        phrase = Tr::tr("%1 for %2").arg(phrase, expression(run.subject));
    if (!run.arguments.isEmpty())
        phrase = Tr::tr("%1 with %2").arg(phrase, listed(givenValues(*this, run.arguments)));
    return phrase;
}

QString Wording::wait(const Wait& wait) const
{
    if (wait.event.isEmpty())
        return Tr::tr("wait %1").arg(duration(*this, m_design, wait));
    const QString title = titleIn(m_design.events, wait.event);
    return (isClause(title) ? Tr::tr("wait until %1") : Tr::tr("wait for %1")).arg(title);
}

QString Wording::shortWait(const Wait& wait) const
{
    if (wait.event.isEmpty())
        return Tr::tr("after %1").arg(duration(*this, m_design, wait));
    const QString title = titleIn(m_design.events, wait.event);
    return isClause(title) ? title : Tr::tr("at %1").arg(title);
}

QString Wording::jump(const Jump& jump) const
{
    const QString label = m_flow ? targetLabel(*m_flow, jump.to) : targetLabel({}, jump.to);
    return spaced(Tr::tr("go to %1").arg(label), condition(jump.when));
}

QString Wording::exit(const Exit& exit) const
{
    const auto onward = [this](const QList<Jump>& jumps) {
        QStringList phrases;
        for (const Jump& each : jumps)
            phrases << jump(each);
        return listed(phrases);
    };
    const QString shared = exit.jumps.isEmpty() && exit.end ? Tr::tr("end") : onward(exit.jumps);
    QString phrase;
    for (const Wait& each : exit.waits) {
        const QString then = each.jumps.isEmpty() ? shared : onward(each.jumps);
        const QString branch = then.isEmpty() ? wait(each) : Tr::tr("%1, then %2").arg(wait(each), then);
        phrase = phrase.isEmpty() ? branch : Tr::tr("%1; or, if sooner, %2").arg(phrase, branch);
    }
    return phrase.isEmpty() ? shared : phrase;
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
    QString amount = orBlank(expression(modifier.amount));
    if (amount.startsWith(u'-'))
        amount[0] = u'−';
    if (!amount.startsWith(u'−'))
        amount.prepend(u'+');
    const QString phrase = spaced(amount, condition(modifier.when));
    return modifier.label.isEmpty() ? phrase : Tr::tr("%1: %2").arg(modifier.label, phrase);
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
