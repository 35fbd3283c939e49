#include "core/base/overloaded.h"
#include "core/base/tr.h"
#include "core/steps/roll.h"
#include "core/steps/step_kind.h"
#include "core/wording/titles.h"
#include "core/wording/wording.h"

namespace clockmaker {
namespace {

QString rollPhrase(const Wording& words, const RollRule& roll)
{
    QString phrase = Tr::tr("roll %1").arg(roll.dice.isEmpty() ? "…" : words.expression(roll.dice));
    QStringList modifiers;
    for (const Modifier& modifier : roll.modifiers)
        modifiers << words.modifier(modifier);
    if (!modifiers.isEmpty())
        phrase += " (" + modifiers.join("; ") + u')';
    if (!roll.column.isEmpty())
        phrase = Tr::tr("%1, and read the column for %2").arg(phrase, words.expression(roll.column));
    return phrase;
}

} // namespace

QString Wording::search(const RecordSearch& among) const
{
    QString phrase = among.sheet.isEmpty() ? "…" : titleIn(m_design.sheets, among.sheet);
    if (!among.filter.isEmpty())
        phrase = Tr::tr("%1 where %2").arg(phrase, expression(among.filter));
    QString ranking;
    for (const Priority& each : among.priorities) {
        const QString test = each.label.isEmpty() ? priority(each) : each.label;
        ranking = ranking.isEmpty() ? test : Tr::tr("%1, then %2").arg(ranking, test);
    }
    return ranking.isEmpty() ? phrase : phrase + " (" + ranking + u')';
}

QString Wording::rule(const Step& step) const
{
    return asSentence(std::visit(
        Overloaded{
            [](const SayRule&) { return QString(); },
            [](const CheckRule&) { return Tr::tr("obey the first line that applies"); },
            [&](const RollRule& roll) { return rollPhrase(*this, roll); },
            [&](const ChooseRule& choose) {
                if (choose.playerDecides.isEmpty())
                    return Tr::tr("the player chooses");
                return Tr::tr("the player chooses %1; otherwise the odds decide")
                    .arg(condition(choose.playerDecides));
            },
            [&](const DrawRule& draw) {
                const QString deck = draw.deck.isEmpty() ? "…" : titleIn(m_design.decks, draw.deck);
                if (draw.from.isEmpty())
                    return Tr::tr("draw a card from %1").arg(deck);
                return Tr::tr("draw a card from the %1 pile of %2").arg(spokenName(draw.from.text), deck);
            },
            [&](const PickRule& pick) {
                return Tr::tr("pick one of %1, ties by lot").arg(search(pick.among));
            },
            [&](const EachRule& each) {
                if (!each.among.sheet.isEmpty())
                    return Tr::tr("for each of %1, %2").arg(search(each.among), run(each.run));
                const QString times = each.times.isEmpty() ? "…" : expression(each.times);
                return Tr::tr("%1, this many times: %2").arg(run(each.run), times);
            }},
        step.rule));
}

QString Wording::rowTest(const Step& step, const Row& row) const
{
    const StepKindInfo& info = kindInfo(step.kind());
    if (row.fallback && info.rowFields.testFlag(RowField::Fallback))
        return info.fallbackTitle;
    QStringList parts;
    if (info.rowFields.testFlag(RowField::Faces)) {
        for (const Faces& faces : row.faces)
            parts << (faces.isEmpty() ? QStringLiteral("–") : facesLabel(faces));
        return parts.join(" | ");
    }
    if (info.rowFields.testFlag(RowField::When) && !row.when.isEmpty())
        parts << condition(row.when);
    if (info.rowFields.testFlag(RowField::Percent) && !row.percent.isEmpty())
        parts << Tr::tr("%1% of the time").arg(expression(row.percent));
    if (!parts.isEmpty() || info.hasOneRow || step.kind() == StepKind::Choose)
        return parts.join(", ");
    return !step.rows.isEmpty() && step.rows.first().id == row.id ? Tr::tr("always") : Tr::tr("otherwise");
}

QString Wording::rowCaption(const Step& step, const Row& row) const
{
    if (!row.label.isEmpty())
        return row.label;
    if (!row.text.isEmpty())
        return text(row.text).simplified();
    if (step.kind() != StepKind::Roll) {
        if (const QString test = rowTest(step, row); !test.isEmpty())
            return capitalised(test);
    }
    if (!row.effects.isEmpty())
        return capitalised(effect(row.effects.first()));
    return humanised(row.outcomes.value(0));
}

} // namespace clockmaker
