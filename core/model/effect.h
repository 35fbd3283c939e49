#pragma once

#include "core/model/effects/add_amount.h"
#include "core/model/effects/add_record.h"
#include "core/model/effects/end_game.h"
#include "core/model/effects/land_changes.h"
#include "core/model/effects/move_card.h"
#include "core/model/effects/move_record.h"
#include "core/model/effects/rebuild_deck.h"
#include "core/model/effects/remove_record.h"
#include "core/model/effects/restart_clock.h"
#include "core/model/effects/run_flow.h"
#include "core/model/effects/set_value.h"
#include "core/model/effects/shuffle_deck.h"

#include <variant>

namespace clockmaker {

struct Effect {
    /// Every kind of effect, in the order of their menu. Each declares:
    /// - `key`, its stored name. This is also its first field's key, by which the text form knows it;
    /// - `describeFields(field)` for the schema, and `footprint()`;
    /// - `menu(offer)`, which calls `offer(title, effect)` for each of its entries;
    /// - `form(form)`, its fields in the editor, as calls on a DeclaredForm;
    /// - `sentence(words)`, put together from Wording::EffectPhrases.
    using Operation = std::variant<SetValue, AddAmount, LandChanges, RunFlow, AddRecord, RemoveRecord,
                                   MoveRecord, MoveCard, ShuffleDeck, RebuildDeck, RestartClock, EndGame>;

    Operation operation;
    Expression when;     ///< Tested once, before any repetition. Empty means always.
    Name each{};         ///< A sheet: it is done for each record, which it reads as `it`, with its columns.
    Expression filter{}; ///< Which of those records. Tested for each when its turn comes. Empty is all.
    Expression times{};  ///< How often it is done, for each record if there are any. Empty is once.

    bool operator==(const Effect&) const = default;
};

Footprint footprintOf(const Effect& effect);
bool hasFields(const Effect::Operation& operation);

} // namespace clockmaker
