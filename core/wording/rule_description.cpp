// The one place that words each kind of step.

#include "core/base/tr.h"
#include "core/wording/dice_phrases.h"
#include "core/wording/expression_phraser.h"
#include "core/wording/grammar.h"
#include "core/wording/loop_wording.h"
#include "core/wording/step_describer.h"
#include "core/wording/titles.h"

namespace clockmaker {
namespace {

class RuleDescriber {
public:
    using LookedUp = RuleDescription::LookedUp;

    RuleDescriber(const Wording& words, const Step& step) : m_words(words), m_step(step) {}

    RuleDescription operator()(const SayRule& /*say*/) const
    {
        return {.legend = Tr::tr("Do as it says."), .isImplied = true, .isInHeading = true};
    }

    RuleDescription operator()(const CheckRule& /*check*/) const
    {
        const QString instruction = Tr::tr("Obey the first line that applies.");
        return {.lookedUp = LookedUp::IfLong,
                .legend = instruction,
                .instruction = instruction,
                .isImplied = true,
                .isInHeading = true,
                .rowsAnswerStep = true};
    }

    RuleDescription operator()(const RollRule& roll) const
    {
        if (roll.against)
            return opposed(roll, *roll.against);
        QString summary = m_words.roll(roll.dice);
        // A pool's test is too long for a heading, so its instruction is always given.
        const Resolved dice = m_words.resolve(roll.dice.text);
        const bool countsPasses = dice && isPool(*dice);
        RuleDescription rule{
            .lookedUp = LookedUp::Always,
            .legend = Tr::tr("Throw the dice, and find the row."),
            .instruction = asSentence(summary),
            .dice = countsPasses ? thrownWords(ExpressionPhraser(m_words), *dice) : m_words.value(roll.dice),
            .grid = gridOf(roll),
            .details = detailsOf(roll),
            .isInHeading = !countsPasses && roll.modifiers.isEmpty() && roll.columns.isEmpty()};
        rule.countsPasses = countsPasses;
        summary += addModifiers(rule, roll.modifiers, {});
        rule.summary = withColumn(summary, roll);
        return rule;
    }

    RuleDescription operator()(const ChooseRule& choose) const
    {
        const bool isAlways = choose.playerDecides.isEmpty();
        const QString instruction =
            asSentence(isAlways ? Tr::tr("the player chooses")
                                : Tr::tr("the player chooses %1; otherwise the odds decide")
                                      .arg(m_words.condition(choose.playerDecides)));
        return {.legend = Tr::tr("Decide, or say what you see."),
                .instruction = instruction,
                .isImplied = isAlways,
                .isInHeading = isAlways,
                .isWeighted = !isAlways};
    }

    RuleDescription operator()(const DrawRule& draw) const
    {
        const QString deck = orBlank(titleIn(m_words.design().decks, draw.deck));
        const QString instruction = asSentence(
            draw.from.isEmpty()
                ? Tr::tr("draw a card from %1").arg(deck)
                : Tr::tr("draw a card from the %1 pile of %2").arg(spokenName(draw.from.text), deck));
        QStringList details = naming(draw.as);
        if (!draw.to.isEmpty())
            details << Tr::tr("It goes to the %1 pile.").arg(spokenName(draw.to.text));
        return {.lookedUp = LookedUp::Always,
                .legend = Tr::tr("Draw a card, then obey the first line that applies."),
                .instruction = instruction,
                .details = details,
                .isInHeading = draw == DrawRule{},
                .deck = draw.deck,
                .deckHandling = handlingOf(draw),
                .ifFound = Tr::tr("if a card is drawn"),
                .ifNotFound = Tr::tr("if the deck is empty"),
                .cardName = draw.as.isEmpty() ? QStringLiteral("card") : draw.as.text};
    }

    RuleDescription operator()(const PickRule& pick) const
    {
        const RecordSearch& among = pick.among;
        const QString candidate =
            among.sheet.isEmpty() ? m_words.search(among) : grammar().indefinite(m_words.search(among));
        RuleDescription rule{.lookedUp = among.priorities.isEmpty() ? LookedUp::Never : LookedUp::Always,
                             .legend = Tr::tr("Skip any test that none passes."),
                             //: "Pick a diplomat that has no court."
                             .instruction = Tr::tr("Pick %1.").arg(candidate),
                             .isInHeading = pick == PickRule{},
                             .ifFound = Tr::tr("if one is found"),
                             .ifNotFound = Tr::tr("if none is found")};
        if (const QString name = m_words.recordName(among.as, among.sheet); !name.isEmpty())
            rule.details << Tr::tr("Call it “%1”.").arg(name);

        const bool isRanked = !among.priorities.isEmpty();
        const Resolved decides = m_words.resolve(pick.playerDecides.text);
        const bool isPlain = decides && decides->kind == Syntax::Kind::YesNo;
        if (!isPlain && !pick.playerDecides.isEmpty()) {
            //: %1 is a condition: "You choose which if the nation is played by you."
            const QString choice = Tr::tr("You choose which %1.").arg(m_words.condition(pick.playerDecides));
            rule.details << choice
                         << (isRanked ? Tr::tr("Otherwise go by these tests in order, and then by lot:")
                                      : Tr::tr("Otherwise draw lots."));
            rule.summary = rule.instruction + u' ' + choice;
        } else if (isPlain && decides->number != 0) {
            const QString choice = Tr::tr("You choose which.");
            rule.details << (isRanked ? Tr::tr("You choose which, with these tests as a guide:") : choice);
            rule.summary = rule.instruction + u' ' + choice;
        } else {
            rule.details << (isRanked ? Tr::tr("Among several, go by these tests in order, and then by lot:")
                                      : Tr::tr("Among several, draw lots."));
            //: "pick a diplomat that has no court, ties by lot"
            rule.summary = asSentence(Tr::tr("pick %1, ties by lot").arg(candidate));
        }
        rule.summary += ranking(among);
        rule.items = prioritiesOf(among);
        return rule;
    }

    RuleDescription operator()(const EachRule& each) const
    {
        const RecordSearch& among = each.among;
        const LoopWords loop = loopWords(m_words, m_step);
        const bool isLimited = !among.sheet.isEmpty() && !each.upTo.isEmpty();
        const QString order = among.sheet.isEmpty() ? QString() : ranking(among);
        RuleDescription rule{.lookedUp = isLimited && !order.isEmpty() ? LookedUp::Always : LookedUp::Never,
                             .legend = Tr::tr("Do it for each in turn, finishing one before the next."),
                             .isInHeading = each == EachRule{}};
        if (each.body.isEmpty() && each.run.flow.isEmpty()) {
            const bool isBlank = among.sheet.isEmpty() && each.times.isEmpty();
            const QString opening =
                isBlank ? Tr::tr("repeat some steps for each record of a sheet, or a number of times")
                        : Tr::tr("%1, %2", "a loop and what it does").arg(loop.passes, orBlank({}));
            rule.instruction = isBlank ? asSentence(opening) : capitalised(opening);
            rule.summary = rule.instruction + order;
        } else if (each.body.isEmpty()) {
            const QString running = among.sheet.isEmpty()
                                        ? m_words.repeated(m_words.run(each.run), each.times)
                                        //: "for each diplomat that is active, run “At court”"
                                        : Tr::tr("%1, %2", "a loop and what it does")
                                              .arg(loop.passes, m_words.searching(among).run(each.run));
            rule.summary = asSentence(running) + order;
            rule.instruction = isLimited ? asSentence(running) : rule.summary;
            rule.flow = each.run.flow;
        } else {
            rule.summary = asSentence(loop.passes) + order;
            rule.instruction = asSentence(loop.passes);
            rule.bodyOpening = capitalised(loop.passes) + (among.sheet.isEmpty() ? u':' : u',');
            rule.loopTitle = loop.title;
            rule.isPlainLoop = among.sheet.isEmpty()
                                   ? m_step.title.isEmpty()
                                   : among.filter.isEmpty() && order.isEmpty() && !isLimited;
            if (const QString name = m_words.recordName(among.as, among.sheet);
                !name.isEmpty() && !among.sheet.isEmpty())
                rule.details << Tr::tr("Call it “%1”.").arg(name);
            if (!isLimited && !order.isEmpty())
                rule.details << order.trimmed();
        }
        if (isLimited) {
            rule.details << (order.isEmpty() ? Tr::tr("Pick each by lot when its turn comes, and none twice.")
                                             : Tr::tr("Pick each when its turn comes, and none twice. Go by "
                                                      "these tests in order, and then by lot:"));
            rule.items = prioritiesOf(among);
        }
        return rule;
    }

private:
    RuleDescription opposed(const RollRule& roll, const OpposingSide& against) const
    {
        const QString first = sideWords(roll.side, Tr::tr("the first side"));
        const QString second = sideWords(against.name, Tr::tr("the second side"));
        const QString firstDice = sideDice(roll.dice);
        const QString secondDice = sideDice(against.dice);
        //: An opposed roll: "roll 2D6 for the attacker against D6 for the defender".
        const QString pattern = Tr::tr("roll %1 for %2 against %3 for %4");
        RuleDescription rule{.lookedUp = LookedUp::Always,
                             .legend = Tr::tr("Throw the dice, and find the row."),
                             .instruction = asSentence(pattern.arg(firstDice, first, secondDice, second)),
                             //: Heads the rows of an opposed roll: by how much the first side won.
                             .dice = Tr::tr("Margin", "of an opposed roll"),
                             .isOpposed = true,
                             .grid = gridOf(roll),
                             .details = detailsOf(roll)};
        rule.details.prepend(Tr::tr("Subtract the second total from the first, and read the margin."));
        const QString firstModifiers = addModifiers(rule, roll.modifiers, first);
        const QString secondModifiers = addModifiers(rule, against.modifiers, second);
        rule.summary = withColumn(
            pattern.arg(firstDice, first + firstModifiers, secondDice, second + secondModifiers), roll);
        return rule;
    }

    /// A pool is in brackets, so that its test is not read as part of what follows.
    QString sideDice(const Expression& dice) const
    {
        const Resolved pool = m_words.resolve(dice.text);
        if (!pool || !isPool(*pool))
            return orBlank(m_words.value(dice));
        const ExpressionPhraser phraser(m_words);
        return Tr::tr("%1 (%2)").arg(thrownWords(phraser, *pool), passRule(phraser, *pool));
    }

    /// A name that is typed keeps its capital, since it may be a proper one.
    QString sideWords(const Text& name, const QString& otherwise) const
    {
        const QString words = m_words.text(name);
        if (words.isEmpty())
            return otherwise;
        const bool isCommon =
            name.text.startsWith(u'{') || (words.contains(u' ') && grammar().hasDeterminer(words.toLower()));
        return isCommon ? grammar().midSentence(words) : words;
    }

    /// Gives the rule an item for each, and returns them in brackets with a space before, or nothing.
    QString addModifiers(RuleDescription& rule, const QList<Modifier>& modifiers, const QString& side) const
    {
        QStringList phrases;
        for (const Modifier& modifier : modifiers) {
            phrases << m_words.modifier(modifier);
            //: A modifier of one side of an opposed roll: "For the attacker: +1 if he is mounted".
            const QString words =
                side.isEmpty() ? phrases.last() : Tr::tr("For %1: %2").arg(side, phrases.last());
            rule.items << RuleItem{"•", {}, capitalised(words), modifier.when};
        }
        return phrases.isEmpty() ? QString() : QString(" (" + phrases.join("; ") + u')');
    }

    QString withColumn(const QString& rolling, const RollRule& roll) const
    {
        return asSentence(
            roll.column.isEmpty()
                ? rolling
                : Tr::tr("%1, and read the column for %2").arg(rolling, m_words.value(roll.column)));
    }

    QStringList detailsOf(const RollRule& roll) const
    {
        QStringList details = naming(roll.as);
        if (!roll.passing.isEmpty()) {
            //: %1 is the designer's word for what a successful die does: "hitting".
            details << Tr::tr("Count each die that passes as %1.").arg(roll.passing);
        }
        if (roll.offTable == RollRule::OffTable::EndRow)
            details << Tr::tr("A total beyond the table takes the nearest row.");
        return details;
    }

    QList<RuleItem> prioritiesOf(const RecordSearch& among) const
    {
        QList<RuleItem> items;
        for (const Priority& priority : among.priorities) {
            RuleItem item{.marker = QString::number(items.size() + 1) + u'.',
                          .words = asSentence(m_words.priority(among, priority))};
            // A judged priority has its label in its words.
            if (priority.kind != Priority::Kind::Judged) {
                item.label = asSentence(priority.label);
                item.when = priority.value;
            }
            items << item;
        }
        return items;
    }

    QStringList naming(const Name& as) const
    {
        return as.isEmpty() ? QStringList()
                            : QStringList{Tr::tr("Call the result “%1”.").arg(m_words.value({as.text}))};
    }

    GridDescription gridOf(const RollRule& roll) const
    {
        if (roll.columns.isEmpty())
            return {};
        const QString value = m_words.value(roll.column);
        GridDescription grid{.instruction = Tr::tr("Read the faces for %1.").arg(value)};
        for (const Literal& column : roll.columns)
            grid.columns << column.text;
        for (const Row& row : m_step.rows) {
            QList<QList<FaceRange>>& cells = grid.ranges.emplaceBack();
            for (qsizetype column = 0; column < roll.columns.size(); ++column)
                cells << facesOf(roll, row, column).value_or(QList<FaceRange>(1));
        }
        return grid;
    }

    /// What becomes of the card, and of a pile that runs out.
    QString handlingOf(const DrawRule& draw) const
    {
        const Deck* deck = findByName(m_words.design().decks, draw.deck.text);
        if (!deck)
            return {};
        const QString from = spokenName(draw.from.isEmpty() ? deck->piles.value(0) : draw.from.text);
        const QString to = spokenName(draw.to.isEmpty() ? deck->piles.value(1) : draw.to.text);
        //: %1 and %2 are the names of piles, usually "draw" and "discard".
        const QString fromTop = Tr::tr("Draw the top card of the %1 pile, and put it on the %2 pile.");
        const QString atRandom = Tr::tr("Draw at random from the %1 pile, and put the card on the %2 pile.");
        // Only the first pile has been shuffled, and it stays so only while drawn cards go elsewhere.
        QString drawing =
            (from == spokenName(deck->piles.value(0)) && from != to ? fromTop : atRandom).arg(from, to);
        if (from == to)
            return drawing;
        if (std::ranges::any_of(m_step.rows, &Row::fallback))
            return drawing + u' ' + Tr::tr("Do not refill the %1 pile when it is empty.").arg(from);
        return drawing + u' ' +
               Tr::tr("When the %1 pile is empty, shuffle the %2 pile to replace it.").arg(from, to);
    }

    /// A sentence with a space before it, or nothing.
    QString ranking(const RecordSearch& among) const
    {
        QString order;
        for (const Priority& each : among.priorities) {
            const QString test = each.label.isEmpty() || each.kind == Priority::Kind::Judged
                                     ? m_words.priority(among, each)
                                     : grammar().midSentence(each.label);
            //: Tests that rank records, the weightiest first: "the senior first; the nearest".
            order = order.isEmpty() ? test : Tr::tr("%1; %2").arg(order, test);
        }
        //: %1 lists the tests that rank records: "Order: the senior first; the nearest."
        return order.isEmpty() ? order : u' ' + asSentence(Tr::tr("Order: %1").arg(order));
    }

    const Wording& m_words;
    const Step& m_step;
};

RuleDescription::Selection selectionOf(const KindDeclaration& kind)
{
    using enum RuleDescription::Selection;
    if (kind.testsRows())
        return FirstThatHolds;
    if (kind.uses(RowField::Faces))
        return ByFaces;
    return kind.hasOneRow ? OnlyRow : ByChoice;
}

} // namespace

RuleDescription describeRule(const Wording& words, const Step& step)
{
    RuleDescription rule = std::visit(RuleDescriber(words, step), step.rule);
    rule.selection = selectionOf(kindInfo(step.kind()));
    rule.gives = words.expression({step.gives.text});
    if (rule.summary.isEmpty())
        rule.summary = rule.instruction;
    return rule;
}

} // namespace clockmaker
