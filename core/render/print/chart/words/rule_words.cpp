#include "core/render/print/chart/words/rule_words.h"

#include "core/analysis/shown_chances.h"
#include "core/base/tr.h"
#include "core/render/print/chart/words/brief_condition.h"
#include "core/render/print/chart/words/brief_text.h"
#include "core/render/print/chart/words/row_tests.h"
#include "core/wording/dice_phrases.h"
#include "core/wording/expression_phraser.h"
#include "core/wording/grammar.h"
#include "core/wording/titles.h"

namespace clockmaker::print {
namespace {

/// In letters.
constexpr qsizetype longestDiceBadge = 16;

/// A name with no article keeps its capital, since it may be a proper one.
QString inSentence(const QString& name)
{
    return grammar().hasDeterminer(name.toLower()) ? name.left(1).toLower() + name.mid(1) : name;
}

class RuleAbridger {
public:
    RuleAbridger(const KnownValues& known, const Step& step)
        : m_settings(known.printedDesign().settings()), m_words(known.words().inStep(step.id)), m_step(step)
    {}

    RuleWords operator()(const SayRule& /*say*/) const { return {}; }
    RuleWords operator()(const CheckRule& /*check*/) const { return {}; }

    RuleWords operator()(const RollRule& roll) const
    {
        RuleWords rule{.explanations =
                           explanationsOf(m_words, roll.dice) + explanationsOf(m_words, roll.column)};
        if (roll.against)
            addOpposedDice(rule, roll, *roll.against);
        else
            addDice(rule, roll);
        addModifiers(rule, roll.modifiers, 0, roll.against ? sideOf(roll, 0) : QString());
        if (roll.against)
            addModifiers(rule, roll.against->modifiers, static_cast<int>(roll.modifiers.size()),
                         sideOf(roll, 1));
        if (!knownColumn(m_words, roll)) {
            //: What picks the column of a grid: "Column: side".
            rule.sentences << Tr::tr("Column: %1").arg(m_words.value(roll.column));
            for (const Literal& column : roll.columns)
                rule.columns << capitalised(column.text);
        }
        if (const QString name = m_words.value({roll.as.text});
            !roll.as.isEmpty() &&
            !Gist(name).isWithin(Gist(m_step.title + u' ' + kindInfo(m_step.kind()).title)))
            rule.sentences << Tr::tr("Call the result “%1”.").arg(name);
        if (roll.offTable == RollRule::OffTable::EndRow && !faceValuesOf(m_step).isEmpty())
            rule.sentences << Tr::tr("A total beyond the table takes the nearest row.");
        addOddsProviso(rule);
        return rule;
    }

    RuleWords operator()(const ChooseRule& choose) const
    {
        const BriefCondition decides(m_words, choose.playerDecides);
        if (decides.truth() == true)
            return {};
        RuleWords rule{
            .sentences = {decides.truth() == false
                              ? Tr::tr("Choose by lot")
                              //: %1 is a condition: "You choose if played by you; otherwise by lot".
                              : Tr::tr("You choose %1; otherwise by lot").arg(decides.proviso())}};
        addOddsProviso(rule);
        return rule;
    }

    RuleWords operator()(const DrawRule& draw) const
    {
        RuleWords rule{.badge = titleIn(m_words.design().decks, draw.deck)};
        const Deck* deck = findByName(m_words.design().decks, draw.deck.text);
        if (!deck)
            return rule;
        const QString from = draw.from.isEmpty() ? deck->piles.value(0) : draw.from.text;
        const QString to = draw.to.isEmpty() ? deck->piles.value(1) : draw.to.text;
        if (from != deck->piles.value(0) || from == to)
            rule.sentences << Tr::tr("Draw at random from the %1 pile").arg(spokenName(from));
        if (to != deck->piles.value(1))
            rule.sentences << Tr::tr("It goes to the %1 pile.").arg(spokenName(to));
        if (from != to && std::ranges::none_of(m_step.rows, &Row::fallback))
            rule.sentences << Tr::tr("If none is left, reshuffle the %1 pile").arg(spokenName(to));
        if (const QString name = m_words.recordName(draw.as, draw.deck); !name.isEmpty())
            rule.sentences << Tr::tr("Call it “%1”.").arg(name);
        return rule;
    }

    RuleWords operator()(const PickRule& pick) const
    {
        const RecordSearch among = searched(pick.among);
        RuleWords rule{.explanations = explanationsOf(m_words.searching(among), among.filter),
                       .items = prioritiesOf(among)};
        const QString noun = m_words.nounsOf(among.sheet).one;
        const QString candidate = grammar().indefinite(noun + afterNoun(among, noun));
        const BriefCondition decides(m_words, pick.playerDecides);
        if (!pick.playerDecides.isEmpty() && decides.truth() == true) {
            //: The player picks a record as he likes: "Choose a man that is alive".
            rule.sentences << Tr::tr("Choose %1", "a record").arg(candidate);
            rule.items.clear();
            return rule;
        }
        if (among.priorities.isEmpty() && decides.truth().has_value()) {
            //: "Pick at random a man that is alive"
            rule.sentences << Tr::tr("Pick at random %1").arg(candidate);
            return rule;
        }
        rule.sentences << Tr::tr("Pick %1.").arg(candidate);
        if (!decides.truth())
            rule.sentences << Tr::tr("You choose which %1.").arg(decides.proviso());
        if (mayTie(among))
            rule.sentences << Tr::tr("Ties by lot");
        return rule;
    }

    RuleWords operator()(const EachRule& each) const
    {
        if (each.among.sheet.isEmpty()) {
            const QString times = m_words.times(each.times);
            const bool isTold = Gist(m_words.isFigures(each.times) ? m_words.value(each.times) : times)
                                    .isWithin(Gist(m_step.title));
            return {.title = m_step.title.isEmpty()
                                 ? inBold(capitalised(times))
                                 : inBold(m_step.title) + inPlain(isTold ? QString() : u' ' + times),
                    .explanations = explanationsOf(m_words, each.times)};
        }
        const RecordSearch among = searched(each.among);
        const QString noun = m_words.nounsOf(among.sheet).one;

        const QString heading = capitalised(Tr::tr("for each %1").arg(noun));
        QStringList terms{afterNoun(among, noun)};
        for (const ItemWords& priority : prioritiesOf(among))
            terms << grammar().midSentence(withoutStyle(priority.when.text));
        if (!each.upTo.isEmpty()) {
            if (mayTie(among))
                terms << grammar().midSentence(Tr::tr("Ties by lot"));
            //: The most passes of a loop: "For each space, a base first, up to 3 in all".
            terms << Tr::tr("up to %1 in all").arg(m_words.value(each.upTo));
        }
        return {.title = inBold(heading) + inPlain(terms.join(Tr::tr(", "))),
                .explanations = explanationsOf(m_words.searching(among), among.filter) +
                                explanationsOf(m_words, each.upTo)};
    }

private:
    PaperAddress addressOf(PaperOwner::Inner inner, int index, Paper::Slot slot) const
    {
        return {{{m_words.scope().flowNames()->flow().id, m_step.id}, inner, index}, slot};
    }

    void addDice(RuleWords& rule, const RollRule& roll) const
    {
        const Expression& dice = roll.dice;
        const Resolved thrown = m_words.resolve(dice.text);
        const ExpressionPhraser phraser(m_words);
        const bool countsPasses = thrown && isPool(*thrown);
        QString words = countsPasses ? thrownWords(phraser, *thrown) : m_words.value(dice);
        if (thrown && thrown->kind == Syntax::Kind::Dice) {
            if (const QString die = phraser.value(thrown->operands[1]);
                words == Tr::tr("a roll of %1").arg(die))
                words = die;
        }
        if (words.size() > longestDiceBadge || (thrown && !mayRollDice(*thrown))) {
            rule.sentences << m_words.roll(dice);
            return;
        }
        rule.badge = words;
        if (countsPasses)
            rule.sentences << passRule(phraser, *thrown, roll.passing);
    }

    QString sideOf(const RollRule& roll, int side) const
    {
        return m_words.sideName(withSidesFilled(m_words, roll), side);
    }

    void addOpposedDice(RuleWords& rule, const RollRule& roll, const OpposingSide& against) const
    {
        const QString first = m_words.value(roll.dice);
        const QString second = m_words.value(against.dice);
        if (first == second && first.size() <= longestDiceBadge) {
            //: Both sides of an opposed roll throw the same dice: "2D6 each".
            rule.badge = Tr::tr("%1 each").arg(first);
        } else {
            rule.sentences << Tr::tr("%1: %2").arg(sideOf(roll, 0), first)
                           << Tr::tr("%1: %2").arg(sideOf(roll, 1), second);
        }
        //: How an opposed roll is read: "Read Attacker minus Defender".
        rule.sentences
            << Tr::tr("Read %1 minus %2").arg(inSentence(sideOf(roll, 0)), inSentence(sideOf(roll, 1)));
    }

    /// Its condition or what it counts, and then its amount.
    std::pair<QString, QString> modifierWords(const Modifier& modifier, const BriefCondition& condition) const
    {
        const Resolved amount = m_words.resolve(modifier.amount.text);
        const ExpressionPhraser phraser(m_words);
        const Gist label(modifier.label);
        const bool isNamed =
            !modifier.label.isEmpty() && std::ranges::all_of(condition.gists(), [&](const Gist& gist) {
                return gist.overlaps(label) && !(gist - label).hasNumber() && !(gist - label).denies();
            });
        const QString when = isNamed ? modifier.label : condition.statement();
        if (!amount)
            return {when, modifier.amount.text};
        if (phraser.isFigures(*amount)) {
            const QString figures = phraser.value(*amount);
            return {when, figures.startsWith(u'−') ? figures : u'+' + figures};
        }
        const Syntax* taken = negatedPart(*amount);
        const QString size = phraser.value(taken ? *taken : *amount);
        const QString sign = taken ? QStringLiteral("−") : QStringLiteral("+");
        if (condition.truth() != true)
            return {when, sign + u' ' + size};
        const QString things =
            (taken ? taken : &*amount)->kind == Syntax::Kind::Binary ? QString() : grammar().counted(size);
        if (!things.isEmpty())
            return {things, Tr::tr("%1 each").arg(sign + u'1')};
        //: Beside the name of a value that modifies a roll.
        const QString add = Tr::tr("add", "a modifier");
        return {size, taken ? Tr::tr("subtract", "a modifier") : add};
    }

    void addModifiers(RuleWords& rule, const QList<Modifier>& modifiers, int index, const QString& side) const
    {
        using enum Paper::Slot;
        for (const Modifier& modifier : modifiers) {
            const PaperOwner owner = addressOf(PaperOwner::Inner::Modifier, index++, When).owner;
            const BriefCondition condition(m_words, modifier.when);
            const Resolved amount = m_words.resolve(modifier.amount.text);
            if (modifier.paper->isLeftOut || condition.truth() == false || (amount && amount->isNumber(0)))
                continue;
            auto [when, result] = modifierWords(modifier, condition);
            if (when.isEmpty())
                when = side.isEmpty() ? Tr::tr("always") : side;
            else if (!side.isEmpty())
                when = Tr::tr("%1: %2").arg(side, grammar().midSentence(when));
            const QString footnote =
                asFootnote(explanationsOf(m_words, modifier.amount) << condition.explanation());
            ItemWords item{
                ownOr(m_words, *modifier.paper, {owner, When}, condition.styled(capitalised(when)), footnote),
                ownOr(m_words, *modifier.paper, {owner, Result}, inBold(result))};
            addOwnFootnote(item.when, m_words, *modifier.paper, owner);
            rule.items << item;
        }
    }

    void addOddsProviso(RuleWords& rule) const
    {
        if (const ShownChances odds =
                m_settings.odds ? shownChances(m_words.scope(), m_step) : ShownChances();
            !odds.rows.isEmpty())
            rule.sentences << odds.proviso;
    }

    /// Without a filter that every record passes.
    RecordSearch searched(RecordSearch among) const
    {
        if (BriefCondition(m_words.searching(among), among.filter).truth() == true)
            among.filter = {};
        return among;
    }

    /// What later rules call the record, if that is not the sheet's word, and then its filter.
    QString afterNoun(const RecordSearch& among, const QString& noun) const
    {
        const QString records = m_words.search(among);
        const QString filter = records.startsWith(noun) ? records.mid(noun.size()) : QString(u' ' + records);
        const QString name = among.sheet.isEmpty() ? QString() : m_words.recordName(among.as, among.sheet);
        return name.isEmpty() || filter.contains(Tr::tr("“%1”").arg(name))
                   ? filter
                   : QString(" (" + Tr::tr("“%1”").arg(name) + u')' + filter);
    }

    /// No two records have the same place on their sheet.
    static bool mayTie(const RecordSearch& among)
    {
        return std::ranges::none_of(among.priorities, [&](const Priority& priority) {
            return priority.kind != Priority::Kind::Prefer &&
                   priority.value.text.trimmed() == candidateOf(among).name;
        });
    }

    QList<ItemWords> prioritiesOf(const RecordSearch& among) const
    {
        const Wording inside = m_words.searching(among);
        QList<ItemWords> items;
        int index = 0;
        for (const Priority& priority : among.priorities) {
            const PaperAddress address = addressOf(PaperOwner::Inner::Priority, index++, Paper::Slot::When);
            const bool isIdle = priority.kind == Priority::Kind::Prefer &&
                                BriefCondition(inside, priority.value).truth().has_value();
            if (isIdle || priority.paper->isLeftOut)
                continue;
            const QString words =
                priority.label.isEmpty() ? m_words.priority(among, priority) : priority.label;
            const QString footnote =
                priority.label.isEmpty() ? asFootnote(explanationsOf(inside, priority.value)) : QString();
            ItemWords item{ownOr(inside, *priority.paper, address, inPlain(capitalised(words)), footnote),
                           ownOr(inside, *priority.paper, {address.owner, Paper::Slot::Result}, {})};
            addOwnFootnote(item.when, inside, *priority.paper, address.owner);
            if (!item.when.isEmpty())
                items << item;
        }
        return items;
    }

    const PrintSettings& m_settings;
    Wording m_words;
    const Step& m_step;
};

} // namespace

RuleWords ruleWordsOf(const KnownValues& known, const Step& step)
{
    return std::visit(RuleAbridger(known, step), step.rule);
}

} // namespace clockmaker::print
