#include "core/base/overloaded.h"
#include "core/base/tr.h"
#include "core/wording/grammar.h"
#include "core/wording/titles.h"
#include "core/wording/wording_parts.h"

namespace clockmaker {
namespace {

QString cardMove(const QString& card, const MoveCard& move)
{
    const QString to =
        move.to.isEmpty() ? Tr::tr("the deck") : Tr::tr("the %1 pile").arg(spokenName(move.to.text));
    if (move.from.isEmpty())
        return Tr::tr("move %1 to %2").arg(card, to);
    return Tr::tr("move %1 from the %2 pile to %3").arg(card, spokenName(move.from.text), to);
}

} // namespace

QString Wording::assignment(const SetValue& set) const
{
    const auto target = m_names->resolve(set.target.text);
    const auto given = m_names->resolve(set.value.text);
    if (target && given) {
        const Reading reading(*m_names);
        if (given->kind == Syntax::Kind::YesNo)
            return reading.marking(*target, given->number != 0);
        if (given->kind == Syntax::Kind::None) {
            //: Sets a value to none: "clear the envoy’s court".
            return Tr::tr("clear %1").arg(reading.value(*target));
        }
        if (isYesNo(*target)) {
            //: Sets a yes/no value: "mark the man as spent if his strength is 0, and otherwise mark the man
            //: as not spent". %2 is the condition, with its "if".
            return Tr::tr("%1 %2, and otherwise %3")
                .arg(reading.marking(*target, true), condition(set.value), reading.marking(*target, false));
        }
    }
    return Tr::tr("set %1 to %2").arg(orBlank(value(set.target)), orBlank(value(set.value)));
}

QString Wording::addition(const AddAmount& add) const
{
    const QString target = orBlank(value(add.target));
    const auto amount = m_names->resolve(add.amount.text);
    if (const Syntax* taken = amount ? negatedPart(*amount) : nullptr)
        return Tr::tr("subtract %1 from %2").arg(Reading(*m_names).value(*taken), target);
    return Tr::tr("add %1 to %2").arg(orBlank(value(add.amount)), target);
}

/// A value that is called what its receiver is called needs no more words. Those come last, so that none is
/// taken to share another's "as".
QString Wording::givenValues(const QList<Argument>& arguments, const QList<Variable>& receivers) const
{
    QStringList named;
    QStringList evident;
    for (const Argument& argument : arguments) {
        const Variable* receiver = findByName(receivers, argument.name.text);
        const QString words = receiver ? wordsFor(*receiver) : spokenName(argument.name.text);
        const QString given = orBlank(value(argument.value));
        if (receiver && receiver->type.kind == ValueType::Kind::YesNo) {
            //: %1 is "yes" or "no", and %2 the title of a parameter: "with yes for “mounted”".
            named << Tr::tr("%1 for “%2”").arg(given, words);
        } else if (expression(argument.value) == words) {
            evident << given;
        } else {
            const bool runsOn = given.contains(u',');
            //: A value, and the parameter or column that takes it: "the host as the victim".
            named << Tr::tr("%1 as %2").arg(runsOn ? u'(' + given + u')' : given, grammar::definite(words));
        }
    }
    return listed(named + evident);
}

QString Wording::newRecord(const AddRecord& add) const
{
    const Sheet* sheet = findByName(m_design.sheets, add.sheet.text);
    const QString noun = add.sheet.isEmpty() ? orBlank({}) : m_names->nounsOf(add.sheet).one;
    //: %1 is what a sheet's records are called: "write down a new unit".
    QString phrase = Tr::tr("write down a new %1").arg(noun);
    if (!add.values.isEmpty())
        phrase = Tr::tr("%1 with %2")
                     .arg(phrase, givenValues(add.values, sheet ? sheet->columns : QList<Variable>()));
    return add.as.isEmpty()
               ? phrase
               : Tr::tr("%1, and call it “%2”").arg(phrase, m_names->recordWords(add.as, add.sheet));
}

QString Wording::effect(const Effect& effect) const
{
    const QString deed = std::visit(
        Overloaded{
            [&](const SetValue& set) { return assignment(set); },
            [&](const AddAmount& add) { return addition(add); },
            [&](const MoveCard& move) { return cardMove(orBlank(value(move.card)), move); },
            [&](const RebuildDeck& rebuild) {
                return Tr::tr("gather and shuffle %1").arg(orBlank(titleIn(m_design.decks, rebuild.deck)));
            },
            [&](const AddRecord& add) { return newRecord(add); },
            [&](const RemoveRecord& remove) {
                //: Removes a record: "strike the site off its sheet".
                return Tr::tr("strike %1 off its sheet").arg(orBlank(value(remove.record)));
            },
            [&](const RunFlow& call) { return run(call); },
            [&](const RestartClock& restart) {
                return Tr::tr("start counting %1 afresh").arg(turnsWord(m_design, restart.clock));
            },
            [](const EndGame&) { return Tr::tr("end the game"); }},
        effect.deed);
    //: "if the man is loaded, subtract 1 from the ammunition"
    return effect.when.isEmpty()
               ? deed
               : Tr::tr("%1, %2", "a condition and what is then done").arg(condition(effect.when), deed);
}

QString Wording::run(const RunFlow& run) const
{
    const Flow* flow = findByName(m_design.flows, run.flow.text);
    const QString title = orBlank(titleIn(m_design.flows, run.flow));
    //: %1 is the title of a flow, which is played and then left.
    const QString call = Tr::tr("run “%1”");
    QString phrase = (run.alongside ? Tr::tr("start “%1” alongside") : call).arg(title);
    if (!run.subject.isEmpty())
        phrase = Tr::tr("%1 for %2").arg(phrase, value(run.subject));
    if (run.arguments.isEmpty())
        return phrase;
    return Tr::tr("%1 with %2")
        .arg(phrase, givenValues(run.arguments, flow ? flow->parameters : QList<Variable>()));
}

} // namespace clockmaker
