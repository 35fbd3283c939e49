#pragma once

#include "editor/kit/fields/form.h"

namespace clockmaker {

enum class RecordKind { Record, Card };

/// The records of a plain sheet or the cards of a deck, a row for each.
void addRecordGrid(Form& form, const Binding<QList<Record>>& records, const Binding<QList<Variable>>& columns,
                   RecordKind kind);

/// A matrix for each column of a pair sheet.
void addPairGrids(Form& form, const Binding<Sheet>& sheet);

} // namespace clockmaker
