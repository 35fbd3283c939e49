#pragma once

#include "editor/kit/fields/picker_options.h"

#include <QHash>

namespace clockmaker {

/// Adds to each title that another option has too: its group, or else its detail, or else a number.
void makeTitlesDistinct(QList<PickerOption>& options);

/// Brings the lines of each group together, where the first of them stands.
template <class Line, class GroupOf>
void gatherGroups(QList<Line>& lines, GroupOf groupOf)
{
    QHash<QString, qsizetype> ranks;
    for (const Line& line : std::as_const(lines)) {
        if (const QString& group = std::invoke(groupOf, line); !ranks.contains(group))
            ranks.insert(group, ranks.size());
    }
    std::ranges::stable_sort(lines, {},
                             [&](const Line& line) { return ranks.value(std::invoke(groupOf, line)); });
}

} // namespace clockmaker
