#include "core/base/tr.h"
#include "core/wording/expression_phraser.h"
#include "core/wording/grammar.h"
#include "core/wording/titles.h"
#include "core/wording/wording.h"

namespace clockmaker {

/// What the kinds of effect make their sentences of. A value or a title that has yet to be given is "…".
class Wording::EffectPhrases {
public:
    explicit EffectPhrases(const Wording& wording) : m_wording(wording), m_design(wording.design()) {}

    QString value(const Expression& expression) const { return orBlank(m_wording.value(expression)); }
    QString name(const Name& written) const { return spokenName(written.text); }
    QString deck(const Name& written) const { return orBlank(titleIn(m_design.decks, written)); }
    QString flow(const Name& written) const { return orBlank(m_wording.flowTitle(written)); }
    QString turns(const Name& clock) const { return turnsWord(m_design, clock); }

    QString assignment(const SetValue& set) const
    {
        const auto target = m_wording.resolve(set.target.text);
        const auto given = m_wording.resolve(set.value.text);
        if (target && given) {
            const ExpressionPhraser phraser(m_wording);
            if (given->kind == Syntax::Kind::YesNo)
                return phraser.marking(*target, given->number != 0);
            if (given->kind == Syntax::Kind::None) {
                //: Sets a value to none: "clear the envoy’s court".
                return Tr::tr("clear %1").arg(phraser.value(*target));
            }
            if (isYesNo(*target)) {
                //: Sets a yes/no value: "mark the man as spent if his strength is 0, and otherwise mark the
                //: man as not spent". %2 is the condition, with its "if".
                return Tr::tr("%1 %2, and otherwise %3")
                    .arg(phraser.marking(*target, true), m_wording.condition(set.value),
                         phraser.marking(*target, false));
            }
        }
        return Tr::tr("set %1 to %2").arg(value(set.target), value(set.value));
    }

    QString addition(const AddAmount& add) const
    {
        const QString target = value(add.target);
        const auto amount = m_wording.resolve(add.amount.text);
        if (const Syntax* taken = amount ? negatedPart(*amount) : nullptr)
            return Tr::tr("subtract %1 from %2").arg(ExpressionPhraser(m_wording).value(*taken), target);
        return Tr::tr("add %1 to %2").arg(value(add.amount), target);
    }

    QString newRecord(const AddRecord& add) const
    {
        //: %1 is what a sheet's records are called: "write down a new unit".
        QString phrase = Tr::tr("write down a new %1").arg(recordNoun(add.sheet));
        if (!add.values.isEmpty())
            phrase = Tr::tr("%1 with %2").arg(phrase, cells(add.values, add.sheet));
        return add.as.isEmpty() ? phrase
                                : Tr::tr("%1, and call it “%2”").arg(phrase, namedRecord(add.as, add.sheet));
    }

    QString recordMove(const MoveRecord& move) const
    {
        if (move.place.isEmpty())
            return Tr::tr("move %1 to the front").arg(value(move.record));
        return Tr::tr("move %1 to place %2").arg(value(move.record), value(move.place));
    }

    QString cardMove(const MoveCard& move) const
    {
        const QString pile =
            move.to.isEmpty() ? Tr::tr("the deck") : Tr::tr("the %1 pile").arg(name(move.to));
        if (move.from.isEmpty())
            return Tr::tr("move %1 to %2").arg(value(move.card), pile);
        return Tr::tr("move %1 from the %2 pile to %3").arg(value(move.card), name(move.from), pile);
    }

    QString recordNoun(const Name& sheet) const
    {
        return sheet.isEmpty() ? orBlank({}) : m_wording.nounsOf(sheet).one;
    }
    QString namedRecord(const Name& as, const Name& sheet) const { return m_wording.recordWords(as, sheet); }
    QString cells(const QList<Argument>& values, const Name& sheet) const
    {
        const Sheet* found = findByName(m_design.sheets, sheet.text);
        return givenValues(values, found ? found->columns : QList<Variable>());
    }
    QString arguments(const QList<Argument>& values, const Name& callee) const
    {
        const Flow* found = m_wording.flowNamed(callee);
        return givenValues(values, found ? found->parameters : QList<Variable>());
    }

private:
    /// A value that is called what its receiver is called needs no more words. Those come last, so that none
    /// is taken to share another's "as".
    QString givenValues(const QList<Argument>& arguments, const QList<Variable>& receivers) const
    {
        QStringList named;
        QStringList evident;
        for (const Argument& argument : arguments) {
            const Variable* receiver = findByName(receivers, argument.name.text);
            const QString words = receiver ? wordsFor(*receiver) : spokenName(argument.name.text);
            const QString given = value(argument.value);
            if (receiver && receiver->type.kind == ValueType::Kind::YesNo) {
                //: %1 is "yes" or "no", and %2 the title of a parameter: "with yes for “mounted”".
                named << Tr::tr("%1 for “%2”").arg(given, words);
            } else if (m_wording.expression(argument.value) == words) {
                evident << given;
            } else {
                const bool runsOn = given.contains(u',');
                //: A value, and the parameter or column that takes it: "the host as the victim".
                named << Tr::tr("%1 as %2")
                             .arg(runsOn ? u'(' + given + u')' : given, grammar().definite(words));
            }
        }
        return listed(named + evident);
    }

    const Wording& m_wording;
    const Design& m_design;
};

QString Wording::effect(const Effect& effect) const
{
    const EffectPhrases words(*this);
    const QString operation =
        std::visit([&](const auto& held) { return held.sentence(words); }, effect.operation);
    //: "if the man is loaded, subtract 1 from the ammunition"
    return effect.when.isEmpty()
               ? operation
               : Tr::tr("%1, %2", "a condition and what is then done").arg(condition(effect.when), operation);
}

QString Wording::run(const RunFlow& run) const
{
    return run.sentence(EffectPhrases(*this));
}

} // namespace clockmaker
