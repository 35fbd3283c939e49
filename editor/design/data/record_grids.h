#pragma once

#include "editor/kit/fields/form.h"

namespace clockmaker {

enum class RecordKind { Record, Card };

/// The records of a plain sheet or the cards of a deck, a row for each.
void addRecordGrid(Form& form, const Binding<QList<Record>>& records, const Binding<QList<Variable>>& columns,
                   RecordKind kind);

/// The links of a map, a row for each. `entered` is called with the link whose row the user goes to.
void addLinkGrid(Form& form, const Binding<Sheet>& links, const std::function<void(ItemId)>& entered);

} // namespace clockmaker
