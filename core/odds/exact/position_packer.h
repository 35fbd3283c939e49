#pragma once

#include "core/odds/exact/liveness.h"
#include "core/odds/run.h"

#include <set>
#include <string>

namespace clockmaker::odds {

/// A measured value that no rule reads, so that it can be summed outside the positions.
struct Counter {
    int measuredValue = 0;
    int global = -1;    ///< Or -1 for a tally.
    bool isSet = false; ///< Some effect sets it, rather than only adding to it.
};

/// Turns a run's position into a few bytes and back. It leaves out whatever cannot affect the rest of the
/// run, so that positions with the same future have the same bytes: values that nothing will read, answers
/// that will not be asked for again, and the numbers of trails.
class PositionPacker {
public:
    /// The experiment must outlive it.
    explicit PositionPacker(const Experiment& experiment);

    const std::vector<Counter>& counters() const { return m_counters; }

    void pack(const engine::State& state, Run::Progress progress, std::string& bytes);
    /// `state` must be the experiment's start, or have been unpacked into before. A counter comes back as
    /// zero, or as none.
    Run::Progress unpack(std::string_view bytes, engine::State& state) const;

private:
    struct Use {
        bool isChanged = false;
        bool isSet = false;
        bool isRead = false;
        bool isPutOff = false;
    };

    void survey(const engine::Instruction& instruction);
    void surveyPutOff(std::int32_t deferred);
    void surveyDifferences(const engine::State& first, const engine::State& other);
    void surveyQuery(const engine::Query& query);
    bool sharesLocals(const engine::State& state, const engine::Frame& frame) const;
    void packFrame(const engine::State& state, const engine::Frame& frame, std::string& bytes);
    engine::Value numberOf(engine::TrailId trail);

    const engine::Program& m_program;
    const std::optional<RecordSplit>& m_split;
    Liveness m_liveness;
    std::vector<Use> m_globals;
    std::vector<std::vector<Use>> m_columns;
    bool m_recordsChange = false;
    bool m_ordersChange = false;
    std::set<int> m_forkingRoutines;
    std::vector<Counter> m_counters;
    std::vector<engine::TrailId> m_trails; ///< In the order that pack() has met them.
};

} // namespace clockmaker::odds
