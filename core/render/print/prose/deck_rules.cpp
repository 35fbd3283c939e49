#include "core/render/print/prose/deck_rules.h"

#include "core/base/tr.h"
#include "core/wording/titles.h"

#include <QHash>

namespace clockmaker::print {

QList<TextRuns> deckRules(const Deck& deck, const QList<const PrintedStep*>& draws)
{
    QStringList handlings;
    QHash<QString, QStringList> places;
    for (const PrintedStep* draw : draws) {
        handlings << draw->rule.deckHandling;
        places[handlings.last()] << Tr::tr("%1, step %2").arg(displayName(draw->flow), draw->label);
    }
    handlings.removeDuplicates();
    if (handlings.isEmpty())
        return {};
    //: %1 is the name of a deck's first pile, usually "draw".
    const QString setUp = Tr::tr("Before play, shuffle all the cards into the %1 pile.");
    QList<TextRuns> entries{TextRuns{strong(Tr::tr("%1:").arg(displayName(deck))),
                                     TextRun{setUp.arg(spokenName(deck.piles.value(0)))}}};
    if (std::ranges::any_of(deck.columns, &Variable::onBack))
        entries.last() << TextRun{Tr::tr("Keep it face down. You may read the back of its top card.")};
    for (const Name& pile : deck.faceDown)
        entries.last() << TextRun{
            Tr::tr("Keep the %1 pile face down, and do not look through it.").arg(spokenName(pile.text))};
    for (const QString& handling : std::as_const(handlings)) {
        if (handlings.size() > 1)
            entries << TextRuns{quiet(Tr::tr("%1:").arg(places[handling].join("; ")))};
        entries.last() << TextRun{handling};
    }
    return entries;
}

QList<TextRuns> cardMoveRules(const PrintedDesign& printedDesign)
{
    bool isAnywhere = false;
    bool isPlaced = false;
    const auto notice = [&](const QList<Effect>& effects) {
        for (const Effect& effect : effects) {
            if (const auto* move = std::get_if<MoveCard>(&effect.operation))
                (move->position == MoveCard::Position::ShuffledIn ? isAnywhere : isPlaced) = true;
        }
    };
    for (const Flow* flow : printedDesign.flows()) {
        for (const Step& step : flow->steps) {
            notice(step.effects);
            for (const Row& row : step.rows)
                notice(row.effects);
        }
    }
    QList<TextRuns> entries;
    if (isAnywhere)
        entries << TextRuns{
            {Tr::tr("A card that is moved to a pile is shuffled in, unless the rule says where it goes.")}};
    if (isPlaced)
        entries << TextRuns{
            {Tr::tr("A card that is put on top of a pile is drawn first, and one at the bottom last.")}};
    return entries;
}

} // namespace clockmaker::print
