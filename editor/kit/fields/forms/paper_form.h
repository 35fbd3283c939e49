#pragma once

#include "core/model/paper_address.h"
#include "editor/kit/fields/form.h"

namespace clockmaker {

/// The "On paper" group of a step, a row, a flow, or a question, formula or event: the designer's words for
/// the chart, and a mark on those that may be stale.
OptionalField paperExtra(Document& document, const Place& place);

/// Whether the part at `place` is left off the paper.
Binding<bool> bindLeftOut(Document& document, const Place& place);

} // namespace clockmaker
