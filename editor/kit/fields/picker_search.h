#pragma once

#include "editor/kit/fields/picker_options.h"

namespace clockmaker {

struct PickerMatches {
    /// The closest first, except that the options of a group stay together. Equals keep their order.
    QList<const PickerOption*> options;
    bool isExact = false; ///< The first is just what was typed.
};

/// The options that have every typed word, whatever its case, its accents or the shape of its quotation
/// marks. The pointers lead into `options`.
PickerMatches searchOptions(const QList<PickerOption>& options, const QString& typed);

} // namespace clockmaker
