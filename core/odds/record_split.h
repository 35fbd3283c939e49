#pragma once

#include "core/base/result.h"
#include "core/compile/compiled_design.h"
#include "core/engine/observer.h"
#include "core/model/saved_analyses.h"

#include <QSet>

#include <map>
#include <set>

namespace clockmaker::odds {

/// Finds which record a run is about when it reaches a milestone. A step that has no record in the role takes
/// that of the step which ran its flow.
class RecordSplit {
public:
    /// One of the records that are told apart. None stands for all those that a run adds to the table.
    struct Part {
        int table = 0;
        engine::Value record = engine::none;
    };

    /// Fails if the milestone is unknown, or is never about a record in that role. With no role, it takes the
    /// first of rolesAt(). Only `flows` are looked at, and the records are those of `start`.
    static Result<RecordSplit> of(const CompiledDesign& compiled, const engine::State& start,
                                  const QSet<FlowId>& flows, const Milestone& milestone,
                                  std::optional<RecordRole> role);

    RecordRole role() const { return m_role; }
    const std::vector<Part>& parts() const { return m_parts; }
    /// The index of the part that a note is about; or -1 if it is about none, or is not of the milestone.
    int partOf(const engine::Note& note, const engine::Program& program, const engine::State& state) const;
    /// Whether it may look at this slot of a routine's frames, even after the rules have done with it.
    bool readsSlot(int routine, std::size_t slot) const { return m_slots.contains({routine, slot}); }

private:
    /// Where a record is kept.
    struct Holder {
        int table = 0;
        int slot = -1; ///< Or -1 for the value of the note.
    };

    static std::optional<Holder> holderAt(const CompiledDesign& compiled, const SiteInfo& site,
                                          RecordRole role);
    void findHolders(const CompiledDesign& compiled, const QSet<FlowId>& flows,
                     std::vector<engine::Site> sites);
    int partOf(int table, engine::Value record) const;

    RecordRole m_role = RecordRole::Subject;
    std::set<engine::Site> m_sites;
    std::map<engine::Site, Holder> m_holders; ///< For those sites, and the calls that lead to them.
    std::set<std::pair<int, std::size_t>> m_slots;
    std::vector<Part> m_parts;
    std::map<int, std::pair<int, engine::Value>> m_tables; ///< Its first part, and its records at the start.
};

/// The roles by which a milestone can be split, the nearest first. A step or row needs Detail::Path.
QList<RecordRole> rolesAt(const CompiledDesign& compiled, const QSet<FlowId>& flows,
                          const Milestone& milestone);

} // namespace clockmaker::odds
