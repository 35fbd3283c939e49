#pragma once

#include "core/engine/program.h"
#include "core/model/ids.h"

#include <QHash>
#include <QList>
#include <QSet>
#include <QString>

#include <optional>

namespace clockmaker {

/// A slot of a flow's frames.
struct FlowSlot {
    FlowId flow;
    int slot = 0;

    bool operator==(const FlowSlot&) const = default;
    friend std::size_t qHash(FlowSlot local, std::size_t seed = 0)
    {
        return qHashMulti(seed, local.flow.value, local.slot);
    }
};

/// A condition under which values are hidden.
struct HiddenCondition {
    QString source;
    int table = -1;                 ///< For columns, their table: the query then takes a record.
    std::optional<FlowSlot> holder; ///< Where that record is. Without one, it may be any.
    engine::Query query;            ///< It gives yes if the condition is wrong.
};

/// What a design hides from the player.
struct DesignSecrets {
    QList<HiddenCondition> conditions; ///< Those of hidden values and of SiteInfo::hiddenBy.
    QSet<int> decks;                   ///< The tables of the decks whose piles are secret.
    /// For each flow, the events that its secret steps wait for.
    QHash<FlowId, QList<int>> events;
    bool hasSteps = false;
    bool hasWaits = false; ///< A secret step can wait.

    bool isEmpty() const { return conditions.isEmpty() && !hasSteps; }
    /// The position of a condition, or -1.
    int indexOf(const QString& source, int table, std::optional<FlowSlot> holder = {}) const
    {
        for (int index = 0; index < conditions.size(); ++index) {
            if (conditions[index].table == table && conditions[index].source == source &&
                conditions[index].holder == holder)
                return index;
        }
        return -1;
    }
};

} // namespace clockmaker
