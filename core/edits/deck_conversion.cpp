#include "core/edits/deck_conversion.h"

#include "core/analysis/row_chances.h"
#include "core/base/tr.h"
#include "core/edits/card_rows.h"
#include "core/edits/new_parts.h"
#include "core/edits/scope.h"
#include "core/model/lookup.h"
#include "core/model/naming.h"

#include <QRegularExpression>

#include <cmath>
#include <utility>

namespace clockmaker {
namespace {

/// The smallest deck in which every roll has a whole number of cards, or zero if that is too big.
std::int64_t deckSizeFor(const QList<PossibleRoll>& rolls)
{
    for (std::int64_t size = 1; size <= maxConvertedCards; ++size) {
        const auto isWhole = [size](const PossibleRoll& roll) {
            const double cards = roll.chance * static_cast<double>(size);
            return cards > 0.5 && std::abs(cards - std::round(cards)) < 1e-7;
        };
        if (std::ranges::all_of(rolls, isWhole))
            return size;
    }
    return 0;
}

/// A label that is too long to name a card gives its first clause, or as many words as fit.
QString shortCardName(const QString& label)
{
    constexpr qsizetype longest = 24;
    static const QRegularExpression pause(R"([,.;:!?](\s|$)|\s[(–—-])");
    QString name = QString(label).remove(u'"').simplified();
    if (name.size() > longest)
        name = name.left(name.indexOf(pause, 1));
    if (name.size() > longest)
        name = name.left(name.lastIndexOf(u' ', longest));
    return name;
}

QStringList cardNames(const Step& step)
{
    QStringList names;
    for (const Row& row : step.rows) {
        const QString name =
            shortCardName(row.label.isEmpty() ? humanised(row.outcomes.value(0)) : row.label);
        names << uniqueName(name.isEmpty() ? Tr::tr("Row %1").arg(row.letter) : name, names, u' ');
    }
    return names;
}

} // namespace

Result<ItemId> addDeckFromTable(Design& design, FlowId flow, StepId step, qsizetype column)
{
    const Step* table = findStep(std::as_const(design), flow, step);
    const std::optional<RollCoverage> coverage = table ? rollCoverage(*table, column) : std::nullopt;
    if (!coverage || !coverage->allModifiers)
        return Error{Tr::tr("No deck can match this table, because its odds depend on the game.")};
    if (!coverage->gaps.isEmpty() || !coverage->overlaps.isEmpty())
        return Error{Tr::tr("Give every roll exactly one row before making a deck of this table.")};
    const std::int64_t size = deckSizeFor(coverage->rolls);
    if (size == 0)
        return Error{
            Tr::tr("A deck in these proportions would need more than %L1 cards.").arg(maxConvertedCards)};

    const QString title = table->title.isEmpty() ? Tr::tr("Table %1").arg(table->label) : table->title;
    Deck deck{newItem(design, Tr::tr("%1 deck").arg(title))};
    const QStringList names = cardNames(*table);
    for (qsizetype index = 0; index < names.size(); ++index) {
        const qint64 copies = qRound64(coverage->rows[index] * static_cast<double>(size));
        const Row& row = table->rows[index];
        const QString lostWords = row.label.size() > names[index].size() ? row.label : QString();
        deck.cards << Record{.id = design.newId<ItemId>(),
                             .name = names[index],
                             .copies = {copies == 1 ? QString() : QString::number(copies)},
                             .note = row.text.isEmpty() ? lostWords : row.text.text};
    }
    design.decks << deck;
    return deck.id;
}

Result<ItemId> convertTableToDeck(Design& design, FlowId flow, StepId step)
{
    const Step* table = findStep(std::as_const(design), flow, step);
    const auto* roll = table ? std::get_if<RollRule>(&table->rule) : nullptr;
    if (roll && roll->columns.size() > 1)
        return Error{Tr::tr("A grid cannot become one deck. Make a deck of each column instead.")};
    if (roll && !roll->as.isEmpty())
        return Error{
            Tr::tr("The total of this roll is kept as “%1”, and cards have no total.").arg(roll->as.text)};
    if (roll && std::ranges::any_of(table->rows, &Row::rollAgain) && !table->effects.isEmpty())
        return Error{
            Tr::tr("A row of this table rolls again, and drawing again would repeat the step’s effects.")};
    if (roll && std::ranges::any_of(table->rows, &Row::rollAgain) && !table->exit.waits.isEmpty())
        return Error{Tr::tr("A row of this table rolls again, and drawing again would first have to wait.")};
    const Result<ItemId> made = addDeckFromTable(design, flow, step);
    if (!made)
        return made;

    const Deck deck = design.decks.constLast();
    const QList<Suggestion> names = namesIn(design, {.place = {.flow = flow}});
    const bool isTaken = std::ranges::count(names, QStringLiteral("card"), &Suggestion::source) > 0;
    const DrawRule draw{.deck = {deck.name}, .as = {isTaken ? QString(deck.name + "_card") : QString()}};
    Step& changed = *findStep(design, flow, step);
    changed.rule = draw;
    for (qsizetype index = 0; index < changed.rows.size(); ++index) {
        Row& row = changed.rows[index];
        row.faces.clear();
        row.fallback = false;
        if (std::exchange(row.rollAgain, false))
            row.exit = {.jumps = {{.to = {.step = step}}}};
        row.when = index + 1 == changed.rows.size() ? Expression{} : cardTest(draw, deck.cards[index].name);
    }
    return made;
}

} // namespace clockmaker
