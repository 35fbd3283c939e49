#pragma once

#include "core/engine/request.h"
#include "core/odds/experiment.h"
#include "core/odds/odds.h"

#include <map>

namespace clockmaker::odds {

/// Records the assumed odds that were used instead of the player's answers. Order makes no difference.
class AssumptionLog {
public:
    void record(const engine::Request& request)
    {
        if (request.isForPlayer() || request.kind == engine::Request::Kind::Lot)
            add(request.site, request.kind, request.options, false);
    }
    void merge(const AssumptionLog& other);

    /// One for each question, event, choice and pick that was met, each fixed answer, and a subject that was
    /// not named.
    QList<Assumption> describe(const Experiment& experiment) const;

private:
    struct Entry {
        engine::Request::Kind kind = engine::Request::Kind::Question;
        std::vector<engine::WeightedAnswer> options;
        bool varies = false;
    };

    void add(engine::Site site, engine::Request::Kind kind,
             const std::vector<engine::WeightedAnswer>& options, bool varies);

    std::map<engine::Site, Entry> m_entries;
};

} // namespace clockmaker::odds
