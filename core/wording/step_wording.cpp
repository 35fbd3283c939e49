#include "core/base/overloaded.h"
#include "core/base/tr.h"
#include "core/steps/roll.h"
#include "core/steps/step_kind.h"
#include "core/wording/grammar.h"
#include "core/wording/titles.h"
#include "core/wording/wording_parts.h"

namespace clockmaker {
namespace {

/// What a Pick or a Draw must have found for the row to be read at all. Empty if that goes without saying.
QString findingOf(const Step& step, const Row& row)
{
    const bool picks = step.kind() == StepKind::Pick;
    if (!picks && step.kind() != StepKind::Draw)
        return {};
    if (row.fallback)
        return picks ? Tr::tr("if none is found") : Tr::tr("if the deck is empty");
    if (!row.when.isEmpty() || std::ranges::none_of(step.rows, &Row::fallback))
        return {};
    return picks ? Tr::tr("if one is found") : Tr::tr("if a card is drawn");
}

} // namespace

/// The record's own name is needed only where a search of the same sheet stands inside this one.
QString Wording::soughtWords(const RecordSearch& among) const
{
    const auto searchesAgain = [&](const Expression& expression) {
        const auto syntax = m_names->resolve(expression.text);
        return syntax && anyPart(*syntax, [&](const Syntax& part) { return part.name == among.sheet.text; });
    };
    const bool needsName =
        !among.as.isEmpty() && (searchesAgain(among.filter) ||
                                std::ranges::any_of(among.priorities, searchesAgain, &Priority::value));
    return needsName ? m_names->recordWords(among.as, among.sheet) : m_names->soughtWords(among.sheet);
}

Wording Wording::searching(const RecordSearch& among) const
{
    return {*this, m_names->beforeRows().withRecord(among.as.text, among.sheet, soughtWords(among))};
}

/// "diplomat that has no court", with no article.
QString Wording::search(const RecordSearch& among) const
{
    const QString sought = soughtWords(among);
    QString noun = among.sheet.isEmpty() ? orBlank({}) : m_names->nounsOf(among.sheet).one;
    if (sought != m_names->soughtWords(among.sheet))
        noun = Tr::tr("%1 (call it “%2”)").arg(noun, sought);
    if (among.filter.isEmpty())
        return noun;
    const Lexicon inside = *searching(among).m_names;
    if (const auto filter = inside.resolve(among.filter.text))
        return Reading(inside).qualified(noun, *filter, sought, false);
    return Tr::tr("%1 %2", "a noun and its relative clause")
        .arg(noun, Tr::tr("where %1").arg(among.filter.text));
}

QString Wording::candidate(const RecordSearch& among) const
{
    return among.sheet.isEmpty() ? search(among) : grammar::indefinite(search(among));
}

QString Wording::priority(const RecordSearch& among, const Priority& priority) const
{
    const QString sought = soughtWords(among);
    const QString best =
        searching(among).read(priority.value, [&](const Reading& reading, const Syntax& syntax) {
            if (priority.kind != Priority::Kind::Prefer)
                return reading.extreme(syntax, sought, priority.kind == Priority::Kind::Most);
            return reading.qualified(Tr::tr("one", "any record: prefer one that is crippled"), syntax, sought,
                                     false);
        });
    return Tr::tr("prefer %1").arg(orBlank(best));
}

QString Wording::ranking(const RecordSearch& among) const
{
    QString order;
    for (const Priority& each : among.priorities) {
        const QString test = each.label.isEmpty() ? priority(among, each) : grammar::midSentence(each.label);
        //: Tests that rank records, the weightiest first: "the senior first; the nearest".
        order = order.isEmpty() ? test : Tr::tr("%1; %2").arg(order, test);
    }
    //: %1 lists the tests that rank records: "Order: the senior first; the nearest."
    return order.isEmpty() ? order : u' ' + asSentence(Tr::tr("Order: %1").arg(order));
}

QString Wording::rollRule(const RollRule& roll) const
{
    const auto syntax = m_names->resolve(roll.dice.text);
    const Reading reading(*m_names);
    const bool mayRoll = !syntax || mayRollDice(*syntax);
    //: For a table that is read with no dice: "look up the difference between the scores".
    const QString lookUp = Tr::tr("look up %1");
    QString dice = orBlank(value(roll.dice));
    if (syntax && syntax->kind == Syntax::Kind::Dice) {
        if (const QString die = reading.value(syntax->operands[1]); dice == Tr::tr("a roll of %1").arg(die))
            dice = die;
    }
    QString phrase = (mayRoll ? Tr::tr("roll %1") : lookUp).arg(dice);
    QStringList modifiers;
    for (const Modifier& each : roll.modifiers)
        modifiers << modifier(each);
    if (!modifiers.isEmpty())
        phrase += " (" + modifiers.join("; ") + u')';
    if (!roll.column.isEmpty())
        phrase = Tr::tr("%1, and read the column for %2").arg(phrase, value(roll.column));
    return phrase;
}

QString Wording::eachRule(const EachRule& each) const
{
    if (!each.among.sheet.isEmpty()) {
        //: "for each diplomat that is active, run “At court”"
        return asSentence(
                   Tr::tr("for each %1, %2").arg(search(each.among), searching(each.among).run(each.run))) +
               ranking(each.among);
    }
    const auto times = m_names->resolve(each.times.text);
    if (times && times->isNumber(1))
        return run(each.run);
    //: "run “Volley” 6 times"
    const QString counted = Tr::tr("%1 %2 times");
    const bool isFigure = !times || Reading(*m_names).isFigures(*times);
    //: "run “Volley” as many times as the number of guns"
    const QString repeated = Tr::tr("%1 as many times as %2");
    const QString number = read(
        each.times, [](const Reading& reading, const Syntax& syntax) { return reading.quantity(syntax); });
    return (isFigure ? counted : repeated).arg(run(each.run), orBlank(number));
}

QString Wording::rule(const Step& step) const
{
    return asSentence(std::visit(
        Overloaded{
            [](const SayRule&) { return QString(); },
            [](const CheckRule&) { return Tr::tr("obey the first line that applies"); },
            [&](const RollRule& roll) { return rollRule(roll); },
            [&](const ChooseRule& choose) {
                if (choose.playerDecides.isEmpty())
                    return Tr::tr("the player chooses");
                return Tr::tr("the player chooses %1; otherwise the odds decide")
                    .arg(condition(choose.playerDecides));
            },
            [&](const DrawRule& draw) {
                const QString deck = orBlank(titleIn(m_design.decks, draw.deck));
                if (draw.from.isEmpty())
                    return Tr::tr("draw a card from %1").arg(deck);
                return Tr::tr("draw a card from the %1 pile of %2").arg(spokenName(draw.from.text), deck);
            },
            [&](const PickRule& pick) {
                //: "pick a diplomat that has no court, ties by lot"
                return asSentence(Tr::tr("pick %1, ties by lot").arg(candidate(pick.among))) +
                       ranking(pick.among);
            },
            [&](const EachRule& each) { return eachRule(each); }},
        step.rule));
}

QString Wording::rowTest(const Step& step, const Row& row) const
{
    const StepKindInfo& info = kindInfo(step.kind());
    QStringList parts;
    if (info.rowFields.testFlag(RowField::Faces)) {
        for (const Faces& faces : row.faces)
            parts << (faces.isEmpty() ? QStringLiteral("–") : facesLabel(faces));
        return parts.join(" | ");
    }
    const Wording words = inRowsOf(step);
    const QString finding = findingOf(step, row);
    if (info.rowFields.testFlag(RowField::When) && !row.when.isEmpty())
        parts << words.condition(row.when);
    if (info.rowFields.testFlag(RowField::Percent) && !row.percent.isEmpty()) {
        parts << words.read(row.percent, [](const Reading& reading, const Syntax& syntax) {
            return reading.frequency(syntax);
        });
    }
    //: A condition, and the chance that it is obeyed: "if he has a shot, and then only 60% of the time".
    const QString test =
        parts.size() > 1 ? Tr::tr("%1, and then only %2").arg(parts[0], parts[1]) : parts.value(0);
    if (!test.isEmpty() && !finding.isEmpty())
        return Tr::tr("%1, and %2").arg(finding, test);
    if (!test.isEmpty() || info.hasOneRow || step.kind() == StepKind::Choose)
        return test;
    const auto first = std::ranges::find_if(
        step.rows, [&](const Row& each) { return finding.isEmpty() || each.fallback == row.fallback; });
    if (first != step.rows.end() && first->id == row.id)
        return finding.isEmpty() ? Tr::tr("always") : finding;
    //: "otherwise, if none is found"
    return finding.isEmpty() ? Tr::tr("otherwise") : Tr::tr("otherwise, %1").arg(finding);
}

QString Wording::rowCaption(const Step& step, const Row& row) const
{
    if (!row.label.isEmpty())
        return inRowsOf(step).rowLabel(row);
    if (!row.text.isEmpty())
        return inRowsOf(step).text(row.text).simplified();
    if (step.kind() != StepKind::Roll) {
        if (const QString test = rowTest(step, row); !test.isEmpty())
            return capitalised(test);
    }
    if (!row.effects.isEmpty())
        return capitalised(inRowsOf(step).effect(row.effects.first()));
    return humanised(row.outcomes.value(0));
}

} // namespace clockmaker
