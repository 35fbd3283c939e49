#include "core/base/tr.h"
#include "core/wording/expression_phraser.h"
#include "core/wording/grammar.h"
#include "core/wording/titles.h"
#include "core/wording/wording.h"

namespace clockmaker {
namespace {

/// Whether nothing is rolled or worked out afresh for each record, so that one sentence can speak of them
/// all.
bool isSameForAll(const Wording& words, const Effect& effect)
{
    const auto isFixed = [&words](const Expression& expression) {
        const auto syntax = words.resolve(expression.text);
        return syntax && !mayRollDice(*syntax) && !anyPart(*syntax, [](const Syntax& part) {
                   return part.refers.isStored() || part.kind == Syntax::Kind::Call;
               });
    };
    if (!effect.times.isEmpty())
        return false;
    if (const auto* set = std::get_if<SetValue>(&effect.operation))
        return isFixed(set->value);
    if (const auto* run = std::get_if<RunFlow>(&effect.operation))
        return std::ranges::all_of(run->arguments, isFixed, &Argument::value);
    const auto* add = std::get_if<AddAmount>(&effect.operation);
    return add ? isFixed(add->amount) : std::holds_alternative<RemoveRecord>(effect.operation);
}

} // namespace

/// What the kinds of effect make their sentences of. A value or a title that has yet to be given is "…".
class Wording::EffectPhrases {
public:
    explicit EffectPhrases(const Wording& wording) : m_wording(wording), m_design(wording.design()) {}

    QString value(const Expression& expression) const { return orBlank(m_wording.value(expression)); }
    QString name(const Name& written) const { return spokenName(written.text); }
    QString deck(const Name& written) const { return orBlank(titleIn(m_design.decks, written)); }
    QString flow(const Name& written) const { return orBlank(m_wording.flowTitle(written)); }
    QString turns(const Name& clock) const { return turnsWord(m_design, clock); }

    QString assignment(const SetValue& set) const { return timed(setting(set), set.later); }
    QString addition(const AddAmount& add) const { return timed(adding(add), add.later); }

    QString newRecord(const AddRecord& add) const
    {
        //: %1 is what a sheet's records are called: "write down a new unit".
        QString phrase = Tr::tr("write down a new %1").arg(recordNoun(add.sheet));
        if (!add.name.isEmpty()) {
            //: "write down a new unit named “Replacement [count]”"
            phrase = Tr::tr("%1 named “%2”").arg(phrase, m_wording.text(add.name));
        }
        if (!add.values.isEmpty())
            phrase = Tr::tr("%1 with %2").arg(phrase, cells(add.values, add.sheet));
        return add.as.isEmpty() ? phrase
                                : Tr::tr("%1, and call it “%2”").arg(phrase, namedRecord(add.as, add.sheet));
    }

    QString recordMove(const MoveRecord& move) const
    {
        const QString record = value(move.record);
        const auto place = m_wording.resolve(move.place.text);
        if (move.place.isEmpty() || (place && place->isNumber(1)))
            return Tr::tr("move %1 to the front").arg(record);
        if (place && hasIdiom(*place, Function::Idiom::Count) && place->operands[0].operands.empty() &&
            isOfTable(move.record, place->operands[0].refers.index))
            return Tr::tr("move %1 to the back").arg(record);
        const ExpressionPhraser phraser(m_wording);
        const bool isForward = place && place->is(Syntax::Operator::Subtract);
        if (place && (isForward || place->is(Syntax::Operator::Add)) &&
            hasIdiom(place->operands[0], Function::Idiom::Place) &&
            phraser.value(place->operands[0].operands[0]) == record) {
            //: Along a row or a track: "move the action forward by 2".
            const QString forward = Tr::tr("move %1 forward by %2");
            return (isForward ? forward : Tr::tr("move %1 back by %2"))
                .arg(record, phraser.value(place->operands[1]));
        }
        //: Along a row or a track: "move the action to the place given by the card’s slot".
        const QString given = Tr::tr("move %1 to the place given by %2");
        return (m_wording.isFigures(move.place) ? Tr::tr("move %1 to place %2") : given)
            .arg(record, value(move.place));
    }

    QString cardMove(const MoveCard& move) const
    {
        const QString pile =
            move.to.isEmpty() ? Tr::tr("the deck") : Tr::tr("the %1 pile").arg(name(move.to));
        if (move.position != MoveCard::Position::ShuffledIn) {
            //: A card and where it is: "the card from the reserve pile".
            const QString taken = Tr::tr("%1 from the %2 pile").arg(value(move.card), name(move.from));
            const QString pattern = move.position == MoveCard::Position::Top
                                        ? Tr::tr("put %1 on top of %2")
                                        : Tr::tr("put %1 at the bottom of %2");
            return pattern.arg(move.from.isEmpty() ? value(move.card) : taken, pile);
        }
        if (move.from.isEmpty() && move.to.isEmpty())
            return Tr::tr("shuffle %1 into the deck").arg(value(move.card));
        if (move.to.isEmpty())
            return Tr::tr("shuffle %1 from the %2 pile into the deck").arg(value(move.card), name(move.from));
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
    static QString timed(const QString& change, bool later)
    {
        //: A change that takes effect later: "add 1 to the level, as a pending change".
        return later ? Tr::tr("%1, as a pending change").arg(change) : change;
    }

    QString setting(const SetValue& set) const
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

    QString adding(const AddAmount& add) const
    {
        const QString target = value(add.target);
        const auto amount = m_wording.resolve(add.amount.text);
        if (const Syntax* taken = amount ? negatedPart(*amount) : nullptr)
            return Tr::tr("subtract %1 from %2").arg(ExpressionPhraser(m_wording).value(*taken), target);
        return Tr::tr("add %1 to %2").arg(value(add.amount), target);
    }

    bool isOfTable(const Expression& record, int table) const
    {
        const auto syntax = m_wording.resolve(record.text);
        return syntax && syntax->type == recordType(table);
    }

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

QString Wording::operation(const Effect& effect) const
{
    const EffectPhrases words(*this);
    const QString once = std::visit([&](const auto& held) { return held.sentence(words); }, effect.operation);
    return effect.times.isEmpty() ? once : repeated(once, effect.times);
}

/// "add 1 to every exposed unit’s hits" or "mark every unit that… as spent" where the grammar allows it, and
/// otherwise "for each unit that…".
QString Wording::forEachRecord(const Effect& effect) const
{
    const Wording inside = inEffect(effect);
    const QString done = inside.operation(effect);
    const QString records = search({.sheet = effect.each, .filter = effect.filter});
    const QString sought = soughtWords(effect.each);
    const QString noun = nounsOf(effect.each).one;
    const qsizetype mentions = done.count(sought);
    const QString longhand = Tr::tr("for each %1, %2").arg(records, done);
    if (mentions > 1 || !isSameForAll(inside, effect) ||
        grammar().every(grammar().headOf(noun), {}).isEmpty())
        return longhand;
    if (mentions == 0) {
        //: "add 2 to the resources for every space that has a base"
        return done.contains(u',') ? longhand : Tr::tr("%1 for every %2").arg(done, records);
    }
    const auto filter = inside.resolve(effect.filter.text);
    const Local* record = inside.m_scope.added().last().get();
    const bool isQuality = filter && filter->refers.kind == Reference::Kind::Column &&
                           filter->refers.local.get() == record &&
                           grammar().formOf(meaningOf(*filter).words) == Grammar::Form::Quality;
    QString every;
    if (isQuality || effect.filter.isEmpty())
        every = grammar().every(noun, isQuality ? meaningOf(*filter).words : QString());
    // A clause cannot own anything, and a long one parts the verb from the rest.
    const bool takesClause = !done.contains(grammar().possessed(sought, {})) &&
                             (done.endsWith(sought) || !records.contains(sought));
    if (every.isEmpty() && takesClause) {
        //: "every man that is awake"
        every = Tr::tr("every %1").arg(records);
    }
    return every.isEmpty() ? longhand : QString(done).replace(sought, every);
}

QString Wording::effect(const Effect& effect) const
{
    const QString done = effect.each.isEmpty() ? operation(effect) : forEachRecord(effect);
    //: "if the man is loaded, subtract 1 from the ammunition"
    return effect.when.isEmpty()
               ? done
               : Tr::tr("%1, %2", "a condition and what is then done").arg(condition(effect.when), done);
}

QString Wording::giving(const Name& receiver, const Expression& given) const
{
    const auto target = resolve(receiver.text);
    if (target && isYesNo(*target))
        return EffectPhrases(*this).assignment({{receiver.text}, given});
    return Tr::tr("%1 is %2").arg(read({receiver.text}, &ExpressionPhraser::quantity), value(given));
}

QString Wording::run(const RunFlow& run) const
{
    return run.sentence(EffectPhrases(*this));
}

} // namespace clockmaker
