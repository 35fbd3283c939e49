#include "core/edits/card_rows.h"

#include "core/edits/known_values.h"
#include "core/expression/text_template.h"
#include "core/model/edits.h"
#include "core/model/lookup.h"

#include <QSet>

#include <algorithm>

namespace clockmaker {

Expression cardTest(const DrawRule& draw, const QString& card)
{
    return {draw.footprint().binds->name + " = " + quotationOf(card)};
}

QStringList cardsWithoutRow(const Design& design, const Step& step)
{
    const auto* draw = std::get_if<DrawRule>(&step.rule);
    const Deck* deck = draw ? findByName(design.decks, draw->deck.text) : nullptr;
    if (!deck)
        return {};
    QSet<QString> tests;
    for (const Row& row : step.rows) {
        if (!row.when.isEmpty())
            tests << row.when.text;
    }
    QStringList lacking;
    for (const Record& card : deck->cards) {
        if (!tests.remove(cardTest(*draw, card.name).text))
            lacking << card.name;
    }
    return tests.isEmpty() ? lacking : QStringList{};
}

void addRowForEachCard(Design& design, FlowId flow, StepId step)
{
    const Step* found = findStep(std::as_const(design), flow, step);
    for (const QString& card : found ? cardsWithoutRow(design, *found) : QStringList{}) {
        Step& draw = *findStep(design, flow, step);
        const auto rest = std::ranges::find_if(
            draw.rows, [](const Row& row) { return row.when.isEmpty() && !row.fallback; });
        const qsizetype index = rest - draw.rows.begin();
        const Expression test = cardTest(std::get<DrawRule>(draw.rule), card);
        if (rest != draw.rows.end() && *rest == Row{.id = rest->id, .letter = rest->letter}) {
            rest->label = literalText(card).text;
            rest->when = test;
        } else {
            addRow(design, flow, step, {.label = literalText(card).text, .when = test}, index);
        }
    }
}

} // namespace clockmaker
