#pragma once

#include "core/model/design.h"

#include <algorithm>

namespace clockmaker {

/// The part of a list with this id, or null. It is mutable when the list is.
template <class List, class Tag>
auto* findById(List& parts, Id<Tag> id)
{
    const auto found = std::ranges::find_if(parts, [id](const auto& part) { return part.id == id; });
    return found == parts.end() ? nullptr : &*found;
}

/// The part of a list with this name, or null. It is mutable when the list is.
template <class List>
auto* findByName(List& parts, const QString& name)
{
    const auto found = std::ranges::find_if(parts, [&name](const auto& part) { return part.name == name; });
    return found == parts.end() ? nullptr : &*found;
}

/// The position in a list of the part with this id, or -1.
template <class List, class Tag>
int indexOfId(const List& parts, Id<Tag> id)
{
    const auto* part = findById(parts, id);
    return part ? static_cast<int>(part - parts.data()) : -1;
}

/// The position in a list of the part with this name, or -1.
template <class Part>
int indexOfName(const QList<Part>& parts, const QString& name)
{
    for (int index = 0; index < parts.size(); ++index) {
        if (parts[index].name == name)
            return index;
    }
    return -1;
}

/// Null if the flow or the step is unknown.
Step* findStep(Design& design, FlowId flow, StepId step);
const Step* findStep(const Design& design, FlowId flow, StepId step);
const Step* findStepByLabel(const Flow& flow, const QString& label);

/// "15", or "3f" for a row; the lost label or "?" when the target is broken.
QString targetLabel(const Flow& flow, const Target& target);
/// The same, given the target's step, or null.
QString targetLabel(const Step* step, const Target& target);

/// The step with this label, or else the row that it names as a step's label and a letter ("3f", or
/// "Cellar.b" where the label does not end in a digit). Otherwise a broken target.
Target findTarget(const Flow& flow, const QString& label);

/// The flow that a new game runs first, or null.
const Flow* openingFlow(const Design& design);

} // namespace clockmaker
