#include "app/terminal/scene_printer.h"

#include "app/commands/invocation.h"
#include "core/base/tr.h"

#include <algorithm>

namespace clockmaker {
namespace {

constexpr int textIndent = 4;
constexpr int keyWidth = 7;

QString asText(const std::string& words)
{
    return QString::fromStdString(words);
}

QString mainLabel(const scene::Prompt& prompt)
{
    return prompt.main ? asText(prompt.main->offer.label) : QString();
}

QString hintForOffers(const scene::Prompt& prompt, bool listsOffers)
{
    if (!prompt.main)
        return Tr::tr("Your choice");
    return (listsOffers ? Tr::tr("Your choice, or Enter for “%1”") : Tr::tr("Enter for “%1”"))
        .arg(mainLabel(prompt));
}

} // namespace

void ScenePrinter::printRequest(const scene::Scene& shown) const
{
    printLine(asText(shown.prompt.heading), textIndent);
    if (shown.card.dice)
        printDice(*shown.card.dice);
    printOffers(shown.prompt.offers);
}

void ScenePrinter::printDice(const scene::DiceCall& dice) const
{
    printLine(asText(dice.text), textIndent);
    if (dice.call != dice.name)
        printLine(asText(dice.call), textIndent);
    printLine(asText(dice.modifiers), textIndent);
    qsizetype width = keyWidth;
    for (const scene::RollRow& row : dice.rows)
        width = std::max(width, asText(row.faces).size() + 1);
    for (const scene::RollRow& row : dice.rows)
        printLine(asText(row.faces).leftJustified(width) + u' ' + asText(row.caption), textIndent + 2);
}

void ScenePrinter::printWaysOn(const scene::Scene& shown, const std::vector<scene::Offer>& offers) const
{
    for (const scene::Trail& trail : shown.progress.trails) {
        const QString state = Tr::tr("%1: %2").arg(asText(trail.name), asText(trail.condition));
        printLine(trail.countdown ? Tr::tr("%1 (%2)").arg(state, asText(trail.countdown->words)) : state);
        printLine(asText(trail.order), textIndent);
    }
    if (!shown.prompt.offers.empty())
        printLine(asText(shown.prompt.aside));
    printOffers(offers);
}

void ScenePrinter::printOffers(const std::vector<scene::Offer>& offers) const
{
    for (const scene::Offer& offer : offers) {
        printLine(asText(offer.key).rightJustified(keyWidth) + ". " + asText(offer.label));
        printLine(asText(offer.detail), keyWidth + 2);
    }
}

void ScenePrinter::printChoices(const scene::Form::Field& field) const
{
    for (const scene::Form::Choice& choice : field.choices) {
        const QString label = asText(choice.label);
        //: A record that is dead, or otherwise out of the game.
        printLine(asText(choice.key).rightJustified(keyWidth) + ". " +
                  (choice.isOut ? Tr::tr("%1 (out)").arg(label) : label));
    }
}

void ScenePrinter::printLine(const QString& words, int indent) const
{
    const QString margin(indent, u' ');
    if (!words.isEmpty())
        m_out << margin << printable(words).replace(u'\n', u'\n' + margin) << '\n';
}

QString inputHint(const scene::Prompt& prompt, bool listsOffers)
{
    using enum scene::Prompt::Kind;
    switch (prompt.kind) {
    case Dice:
        return Tr::tr("%1: Enter rolls, or type your own (%2)").arg(mainLabel(prompt), asText(prompt.hint));
    case Draw:
        return (listsOffers || !prompt.completions.empty()
                    ? Tr::tr("%1: Enter draws, or type the number of your own")
                    : Tr::tr("%1: Enter draws"))
            .arg(mainLabel(prompt));
    case List: return Tr::tr("Its number, or y or n for the top line");
    case YesOrNo: return Tr::tr("y or n");
    case Number: return asText(prompt.hint);
    case Words: return Tr::tr("Your answer");
    case Choice:
    case Idle: break;
    }
    return prompt.completions.empty() ? hintForOffers(prompt, listsOffers) : asText(prompt.hint);
}

QString inputHint(const scene::Form::Field& field)
{
    const auto held = std::ranges::find(field.choices, field.value, &scene::Form::Choice::value);
    const QString value = asText(held == field.choices.end() ? field.value : held->label);
    return value.isEmpty() ? asText(field.caption)
                           : Tr::tr("%1 (Enter for %2)").arg(asText(field.caption), value);
}

} // namespace clockmaker
