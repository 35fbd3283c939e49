#include "core/formats/import/tables/table_dice.h"

#include "core/base/tr.h"
#include "core/formats/import/text/prose.h"

namespace clockmaker::importing {
namespace {

/// Rows that start below 1 mean a modified roll of the common dice that fit their middle, unless they fit a
/// die numbered from 0 or are symmetric about 0.
QStringList diceWithin(const ImportedTable& table, std::int64_t least, std::int64_t most)
{
    const bool fitsDie = least == 0 && (QList<std::int64_t>{5, 9, 19, 99}.contains(most) ||
                                        (table.width() <= 2 && most % 4 == 3));
    if (least > 0 || fitsDie || least == -most)
        return {};
    QList<Dice> usual = diceNamedIn("d6, d10, 2d6, 3d6, d20, d100");
    usual.removeIf([most](const Dice& dice) { return dice.most > most || dice.most * 2 < most; });
    const auto offCentre = [&](const Dice& dice) { return std::abs(dice.least + dice.most - least - most); };
    return usual.isEmpty() ? QStringList() : QStringList{std::ranges::min(usual, {}, offCentre).text};
}

Expression diceOf(const ImportedTable& table, const QList<FaceRanges>& rows, Draft& draft)
{
    const QString& heading = table.header.first();
    const auto [least, most] = extentOf(rows);
    const QStringList inferred = diceWithin(table, least, most) + inferDice(rows);
    static const QRegularExpression germanDie = anyCase(R"((?<!\p{L})w(?=\d))");
    const QList<Dice> named =
        diceNamedIn(QString(heading).replace(germanDie, "d")) + diceNamedIn(table.title);
    const bool countsFromZero =
        !named.isEmpty() && least == 0 && named.first().least == 1 && named.first().most == most + 1;
    if (countsFromZero)
        return draft.guessDice(
            {table.line, heading, "dice", Tr::tr("“%1” counts its rolls from 0.").arg(table.name())},
            inferred + QStringList{named.first().text});
    if (!named.isEmpty())
        return {named.first().text};

    QStringList likely;
    const QList<Dice> nearby = diceNamedIn(table.note.right(200));
    for (const Dice& dice : diceNamedIn(table.note)) {
        if (dice.least == least && dice.most == most)
            likely.prepend(dice.text);
    }
    if (likely.isEmpty() && !nearby.isEmpty() && nearby.last().most * 3 >= most * 2 &&
        nearby.last().most <= most * 2 && nearby.last().least >= 1)
        likely << nearby.last().text;
    const QString message = likely.isEmpty()
                                ? Tr::tr("“%1” names no dice, so they were worked out from its rows.")
                                : Tr::tr("“%1” takes its dice from the words above it.");
    return draft.guessDice({table.line, {}, "dice", message.arg(table.name())}, likely + inferred);
}

/// The assumed answer is 0, so that the odds are those of the plain dice.
Modifier askedModifier(std::int64_t reach, Draft& draft)
{
    Question question{draft.newItem(Tr::tr("Modifier")), {Tr::tr("What is added to the roll?")}};
    question.type = {ValueType::Kind::Number, {}};
    question.least = -reach;
    question.most = reach;
    question.odds = {{{"0"}, {"1"}}};
    draft.design().questions << question;
    return {.amount = {question.name}};
}

} // namespace

RollRule rollFor(const ImportedTable& table, const QList<FaceRanges>& rows, Draft& draft)
{
    static const QRegularExpression modifiers =
        anyCase(R"((?<!\bno |without |\bnot |never )\b(?:modifie(?:rs?|d)|drms?)\b)");
    RollRule rule{.dice = diceOf(table, rows, draft)};
    const QList<Dice> dice = diceNamedIn(rule.dice.text);
    if (dice.size() != 1 || dice.first().text != rule.dice.text)
        return rule;
    const auto [least, most] = extentOf(rows);
    const bool goesAbove = most > dice.first().most;
    // On a D10, a last row of 0 is its ten.
    const bool goesBelow = least < dice.first().least && (least < 0 || most >= dice.first().most);
    const bool isMentioned =
        QString(table.header.first() + u' ' + table.title + u' ' + table.note.right(200)).contains(modifiers);
    if (!goesAbove && !goesBelow && !isMentioned)
        return rule;
    if (draft.either(
            {table.line, {}, "modifier", Tr::tr("“%1” may be for a roll with a modifier.").arg(table.name())},
            {"ask", Tr::tr("Ask for the modifier")}, {"none", Tr::tr("The dice alone")},
            isMentioned || (goesBelow && (goesAbove || least <= 0)))) {
        rule.modifiers << askedModifier(std::max<std::int64_t>(most - least, 10), draft);
        rule.offTable = RollRule::OffTable::EndRow;
    }
    return rule;
}

} // namespace clockmaker::importing
