#include "core/render/print/chart/words/brief_effects.h"

#include "core/base/tr.h"
#include "core/expression/text_template.h"
#include "core/render/print/chart/words/brief_condition.h"
#include "core/render/print/chart/words/brief_text.h"
#include "core/render/print/chart/words/constant_folding.h"
#include "core/wording/expression_phraser.h"
#include "core/wording/grammar.h"

namespace clockmaker::print {
namespace {

QString pendingWord()
{
    //: Follows a change that takes effect later: "level +1 (pending)".
    return Tr::tr("pending");
}

/// What a text calls the thing changed: the column or variable, whoever's it is.
Gist gistOfTarget(const Wording& words, const Syntax& target)
{
    return Gist(words.meaningOf(target).words);
}

BriefEffect briefAddition(const Wording& words, const Syntax& target, const Syntax& amount)
{
    const ExpressionPhraser phraser(words);
    const Syntax* taken = negatedPart(amount);
    const Syntax& size = taken ? *taken : amount;
    QString figures = phraser.value(size);
    const bool isNegative = size.kind == Syntax::Kind::Number ? size.number < 0 : taken != nullptr;
    const Gist gist = gistOfTarget(words, target) + Gist(figures);
    if (size.kind == Syntax::Kind::Number)
        return {.words = phraser.value(target) + (isNegative ? " −" : " +") + figures.remove(u'−'),
                .gist = gist};
    const QString pattern = isNegative ? Tr::tr("subtract %1 from %2") : Tr::tr("add %1 to %2");
    return {.words = pattern.arg(figures, phraser.value(target)), .gist = gist};
}

QString withoutSubject(const QString& statement, const QString& subject)
{
    const bool hasIt = !subject.isEmpty() && statement.startsWith(subject + u' ');
    return hasIt ? grammar().clipped(statement.mid(subject.size() + 1)) : statement;
}

/// `sought` is the record that it is being done for, if it is done for several.
BriefEffect briefAssignment(const Wording& words, const Syntax& target, const Syntax& value,
                            const QString& sought)
{
    const ExpressionPhraser phraser(words);
    if (const std::optional<bool> truth = truthOf(value)) {
        const QString state = withoutSubject(phraser.statement(target, !*truth), sought);
        if (const QString ended = *truth ? QString() : grammar().ceased(state); !ended.isEmpty())
            return {ended};
        //: A yes/no value changes: "now loaded".
        const QString now = Tr::tr("now %1");
        const QString said =
            (grammar().formOf(state) == Grammar::Form::Statement ? Tr::tr("note that %1") : now).arg(state);
        if (!*truth)
            return {said};
        const QString title = words.meaningOf(target).words;
        return {.words = said, .gist = Gist(title), .subject = Gist(grammar().subjectOf(title))};
    }
    if (isYesNo(target))
        return {Tr::tr("%1 exactly when %2").arg(phraser.statement(target), phraser.statement(value))};
    if (value.kind == Syntax::Kind::None)
        return {Tr::tr("clear %1").arg(phraser.value(target))};
    const Gist given(phraser.value(value));
    const bool isEvident = value.type != numberType && !given.isEmpty();
    return {.words = phraser.value(target) + " = " + phraser.value(value),
            .gist = isEvident ? given : given + gistOfTarget(words, target)};
}

/// "at most 9", if the condition only keeps a step of one from passing that.
QString limitOf(const BriefCondition& condition, const Syntax& target, const Syntax& amount)
{
    if (condition.clauses().size() != 1)
        return {};
    const auto& [test, isDenied] = condition.clauses().first();
    if (isDenied || !test.isComparison() || !isSameTree(test.operands[0], target) ||
        test.operands[1].kind != Syntax::Kind::Number)
        return {};
    if (test.op == Syntax::Operator::Less && amount.isNumber(1)) {
        //: The limit of a change: "chaos +1 (to at most 9)".
        return Tr::tr("to at most %1").arg(test.operands[1].number);
    }
    //: The limit of a change: "chaos −1 (to at least 1)".
    const QString least = Tr::tr("to at least %1").arg(test.operands[1].number);
    return test.op == Syntax::Operator::Greater && amount.isNumber(-1) ? least : QString();
}

/// What a text must say to pick out the same records: "the pilot" for those whose station is pilot.
Gist gistOfFilter(const Wording& words, const Expression& filter)
{
    const Resolved test = words.resolve(filter.text);
    if (test && test->is(Syntax::Operator::Equal) &&
        test->operands[1].refers.kind == Reference::Kind::Constant)
        return Gist(test->operands[1].name);
    return Gist(BriefCondition(words, filter).statement());
}

/// Of a Set or an Add, with its records and its count. It takes from `condition` what it has dealt with.
std::optional<BriefEffect> briefChange(const Wording& words, const Effect& effect, BriefCondition& condition)
{
    const auto* set = std::get_if<SetValue>(&effect.operation);
    const auto* add = std::get_if<AddAmount>(&effect.operation);
    if (!set && !add)
        return {};
    const Wording inside = words.inEffect(effect);
    const Resolved target = inside.resolve((set ? set->target : add->target).text);
    const Expression& given = set ? set->value : add->amount;
    if (!target || given.isEmpty())
        return {};
    const Resolved parsed = inside.resolve(given.text);
    const Syntax value = parsed ? *parsed : wordsNode(given.text, target->type);
    const QString sought = effect.each.isEmpty() ? QString() : words.soughtWords(effect.each);
    BriefEffect said =
        set ? briefAssignment(inside, *target, value, sought) : briefAddition(inside, *target, value);
    said.explanations = explanationsOf(inside, value) + explanationsOf(inside, effect.filter);
    condition.dropGuardsOf(*target);
    said.rider = add ? limitOf(condition, *target, value) : QString();
    if (!said.rider.isEmpty())
        condition = BriefCondition(words, {});
    if (set ? set->later : add->later)
        said.rider = said.rider.isEmpty() ? pendingWord() : Tr::tr("%1, %2").arg(said.rider, pendingWord());

    if (const QStringList often = repetitionOf(words, effect); !often.isEmpty()) {
        // Within its own search the record needs no name.
        if (!sought.isEmpty() && said.words.startsWith(grammar().possessed(sought, {})))
            said.words.remove(0, grammar().possessed(sought, {}).size());
        said.words = Tr::tr("%1: %2").arg(often.join(u' '), said.words);
        if (said.gist)
            said.gist = *said.gist + (gistOfFilter(inside, effect.filter) - Gist(sought));
        said.subject = {};
        if (effect.filter.isEmpty() || !effect.times.isEmpty())
            said.gist.reset();
    }
    return said;
}

BriefEffect briefOperation(const Wording& words, Effect effect)
{
    effect.when = {};
    if (std::holds_alternative<LandChanges>(effect.operation))
        return {Tr::tr("pending changes take effect")};
    if (auto* add = std::get_if<AddRecord>(&effect.operation))
        add->name = literalText(filledText(words.inEffect(effect), add->name));
    const QString said = words.effect(effect);
    return {.words = said, .gist = Gist(said)};
}

bool doesNothing(const KnownValues& known, const Wording& words, const Effect& effect)
{
    const Footprint footprint = footprintOf(effect);
    const Wording inside = words.inEffect(effect);
    const auto isZero = [&inside](const Expression& number) {
        const Resolved value = inside.resolve(number.text);
        return value && value->isNumber(0);
    };
    const auto* add = std::get_if<AddAmount>(&effect.operation);
    return footprint.runs || (footprint.changes && known.isUnsaid(footprint.changes->text, inside.scope())) ||
           BriefCondition(inside, effect.filter).truth() == false || isZero(effect.times) ||
           (add && isZero(add->amount));
}

/// Whether one sentence gives the order: all of it, and not its opposite. A number must be in the same clause
/// as what it counts.
bool givesOrder(const QString& sentence, const BriefEffect& effect, const Gist& label, bool isOnlyEffect)
{
    if (!effect.gist || effect.gist->isEmpty())
        return false;
    Gist said = label;
    for (const QString& part : QString(sentence).replace(Tr::tr("%1 and %2").arg("", ""), ",").split(u',')) {
        const Gist clause(part);
        if (clause.denies() && !effect.gist->denies())
            continue;
        said = effect.gist->hasNumber() ? clause : said + clause;
        // "The sight is smashed" is plainly the change to "The sight is broken".
        const Gist subject(grammar().subjectOf(part));
        if (effect.gist->isWithin(said) ||
            (isOnlyEffect && !subject.isEmpty() && subject.isWithin(effect.subject) &&
             effect.subject.isWithin(subject)))
            return true;
    }
    return false;
}

} // namespace

QString BriefEffect::whole() const
{
    return rider.isEmpty() ? words : Tr::tr("%1 (%2)").arg(words, rider);
}

QStringList repetitionOf(const Wording& words, const Effect& effect)
{
    QStringList terms;
    if (!effect.each.isEmpty()) {
        const bool takesAll = BriefCondition(words.inEffect(effect), effect.filter).truth() == true;
        terms << Tr::tr("for each %1")
                     .arg(words.search(
                         {.sheet = effect.each, .filter = takesAll ? Expression() : effect.filter}));
    }
    const Wording inside = words.inEffect(effect);
    if (const Resolved count = inside.resolve(effect.times.text); count && !count->isNumber(1))
        terms << inside.times(effect.times);
    return terms;
}

QList<BriefEffect> briefEffects(const KnownValues& known, const Wording& words, const QList<Effect>& effects)
{
    QList<BriefEffect> all;
    for (const Effect& effect : effects) {
        BriefCondition condition(words, effect.when);
        if (condition.truth() == false || doesNothing(known, words, effect))
            continue;
        const std::optional<BriefEffect> change = briefChange(words, effect, condition);
        BriefEffect said = change ? *change : briefOperation(words, effect);
        if (const QString proviso = condition.proviso(); !proviso.isEmpty()) {
            said.words = Tr::tr("%1, %2", "a condition and what is then done").arg(proviso, said.words);
            said.gist.reset();
            said.explanations << condition.explanation();
        }
        all << said;
    }
    return all;
}

QStringList withEffects(QStringList sentences, const QList<BriefEffect>& effects, const QString& label)
{
    const Gist named = Gist(label).denies() ? Gist() : Gist(label);
    QStringList orders;
    for (const BriefEffect& effect : effects) {
        const auto gives = [&](const QString& words) {
            return givesOrder(words, effect, named, effects.size() == 1);
        };
        const auto telling = std::ranges::find_if(sentences, gives);
        if (telling == sentences.end()) {
            if (!effect.rider.isEmpty() || !gives(label))
                orders << effect.whole();
        } else if (!effect.rider.isEmpty() && !telling->endsWith(effect.rider + u')')) {
            *telling = Tr::tr("%1 (%2)").arg(withoutStop(*telling), effect.rider);
        }
    }
    // A condition or a search would seem to govern the next order of a list too.
    const bool arePlain = std::ranges::none_of(
        orders, [](const QString& order) { return order.contains(u',') || order.contains(u':'); });
    return sentences + (arePlain && !orders.isEmpty() ? QStringList{orders.join(Tr::tr(", "))} : orders);
}

QStringList explanationsOf(const QList<BriefEffect>& effects)
{
    QStringList all;
    for (const BriefEffect& effect : effects)
        all += effect.explanations;
    return all;
}

} // namespace clockmaker::print
