#include "core/odds/forecast/real_cards.h"

#include "core/game/face_down.h"
#include "core/game/secrets.h"
#include "core/odds/forecast/observations.h"

namespace clockmaker::odds {
namespace {

bool givesBack(const NumberedEntries::value_type& numbered)
{
    const auto* answer = std::get_if<game::Answer>(&numbered.second.operation);
    return answer && answer->byBack;
}

/// By its id, which outlasts an edit of the design.
ItemId deckAskedAbout(const game::Position& position)
{
    return position.symbols().tables[position.requestSite().type.index].id;
}

/// `naming` answers the pending request, which is for the card that `peek` looked at.
void settlePeek(game::Answer& peek, const game::Answer& naming, const game::Position& position)
{
    using Giver = game::Answer::Giver;
    const bool isSeen = (naming.giver == Giver::Player && !naming.byBack) ||
                        (!position.requestSite().faceDown && !game::asksInSecret(position));
    peek.value = naming.value;
    peek.giver = isSeen ? Giver::Player : Giver::Generator;
}

} // namespace

std::optional<NumberedEntries> entriesWithoutStandIns(const game::Game& game)
{
    NumberedEntries journal;
    for (const game::EntryId id : game.line()) {
        const std::optional<game::Entry> entry = game.entry(id);
        if (!entry)
            return std::nullopt;
        journal.emplaceBack(id, *entry);
    }
    if (std::ranges::none_of(journal, givesBack))
        return journal;

    ObservationReplayer replayer(game.revisions());
    ObservedPosition played{game::Position(game.revisions()(0), 0)};
    NumberedEntries kept;
    QHash<ItemId, qsizetype> peeks; // For each deck, where its latest back is in `kept`.
    for (const auto& [id, entry] : std::as_const(journal)) {
        const game::Position& position = played.position;
        const auto* answer = std::get_if<game::Answer>(&entry.operation);
        if (answer && game::standInAskedAbout(position) != engine::none) {
            game::Entry& peek = kept[peeks.value(deckAskedAbout(position))].second;
            settlePeek(std::get<game::Answer>(peek.operation), *answer, position);
        } else if (auto& copy = kept.emplaceBack(id, entry); givesBack(copy)) {
            auto& peek = std::get<game::Answer>(copy.second.operation);
            peek.byBack = false;
            peek.giver = game::Answer::Giver::Generator;
            if (game::isPeeking(position))
                peeks.insert(deckAskedAbout(position), kept.size() - 1);
        }
        if (!replayer.perform(played, entry, id))
            return std::nullopt;
    }
    return kept;
}

} // namespace clockmaker::odds
