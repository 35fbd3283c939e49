#pragma once

#include "core/compile/compiled_design.h"

namespace clockmaker::print {

/// An effect that changes a value, or a step that gives it its row's value.
struct ValueWrite {
    const Flow* flow = nullptr;
    const Step* step = nullptr;
    const Row* row = nullptr;       ///< Null for what the step itself does.
    const Effect* effect = nullptr; ///< Null if the step gives the value.

    /// Null unless it is an effect that sets the value at once.
    const SetValue* setting() const;
};

struct ValueUses {
    QList<ValueWrite> writes;
    /// Every other use outside the worked examples. A formula's stand where the formula is used.
    QList<const Usage*> reads;
};

/// Finds where variables and columns are read and changed. Nothing here may outlive the compiled design.
class ValueUseIndex {
public:
    explicit ValueUseIndex(const CompiledDesign& compiled);

    ValueUses usesOf(ItemId value) const;

private:
    QHash<const QString*, ValueWrite> m_targets; ///< By the string that names what is changed.
    QMultiHash<ItemId, const Usage*> m_usages;
    QSet<ItemId> m_formulas;
};

} // namespace clockmaker::print
