#pragma once

#include "core/engine/program.h"

#include <QList>
#include <QSet>
#include <QString>

namespace clockmaker {

/// A condition under which values are hidden.
struct HiddenCondition {
    QString source;
    int table = -1;      ///< For columns, their table: the query then takes a record.
    engine::Query query; ///< It gives yes if the condition is wrong.
};

/// What a design keeps from the player.
struct DesignSecrets {
    QList<HiddenCondition> conditions; ///< Of every hidden value, and of SiteInfo::hiddenBy.
    QSet<int> decks;                   ///< The tables of those whose piles he cannot follow.
    bool hasSteps = false;
    bool hasWaits = false; ///< A secret step can wait.

    bool isEmpty() const { return conditions.isEmpty() && !hasSteps; }
    /// The position of a condition, or -1.
    int indexOf(const QString& source, int table) const
    {
        for (int index = 0; index < conditions.size(); ++index) {
            if (conditions[index].table == table && conditions[index].source == source)
                return index;
        }
        return -1;
    }
};

} // namespace clockmaker
