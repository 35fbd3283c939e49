#include "core/odds/record_split.h"

#include "core/base/tr.h"
#include "core/model/lookup.h"
#include "core/odds/milestones.h"

#include <QSet>

#include <ranges>

namespace clockmaker::odds {
namespace {

bool namesRecord(const Step& step)
{
    const std::optional<BoundName> bound = footprintOf(step.rule).binds;
    return bound && bound->table;
}

bool findsRecord(const Step& step)
{
    return step.kind() != kindOf<EachRule> && namesRecord(step);
}

/// The Pick or Draw that is fewest jumps before a step, or null.
const Step* finderBefore(const Flow& flow, const Step& step)
{
    QHash<StepId, QList<const Step*>> sources;
    for (const Step& each : flow.steps)
        forEachJump(each, [&](const Jump& jump) { sources[jump.to.step] << &each; });
    QList<const Step*> queue = sources.take(step.id);
    for (qsizetype next = 0; next < queue.size(); ++next) {
        if (findsRecord(*queue[next]))
            return queue[next];
        queue << sources.take(queue[next]->id);
    }
    return nullptr;
}

/// The local that holds the record which a site of `step` is about, if a loop is at it or a step found it.
std::optional<ValueSymbol> localOfRecord(const Flow& flow, const FlowSymbol& symbol, const Step& step,
                                         const SiteInfo& site, RecordRole role)
{
    const QList<ValueSymbol> values = symbol.parameters + symbol.locals;
    const Step* naming = nullptr;
    // An Each is at a record while it runs a flow, but not when it is entered or takes its row.
    const bool isLooping =
        step.kind() == kindOf<EachRule> && !site.place.row && site.kind != SiteInfo::Kind::Step;
    if (role == RecordRole::Found)
        naming = findsRecord(step) && site.place.row ? &step : finderBefore(flow, step);
    else if (isLooping && namesRecord(step))
        naming = &step;
    else if (const QList<int> loops = symbol.loopRecords.value(step.id); !loops.isEmpty())
        return values[loops.last() - engine::Frame::FirstParameter];
    const ValueSymbol* local = naming ? findByName(values, footprintOf(naming->rule).binds->name) : nullptr;
    return local ? std::optional(*local) : std::nullopt;
}

/// A Pick or Draw is split by what it finds, which is not known when it is entered.
std::vector<engine::Site> findsOf(const CompiledDesign& compiled, const Place& place)
{
    const Step* step = findStep(compiled.design, place.flow, place.step);
    std::vector<engine::Site> sites;
    for (int index = 0; step && findsRecord(*step) && index < compiled.sites.size(); ++index) {
        const SiteInfo& site = compiled.sites[index];
        if (site.kind == SiteInfo::Kind::Found && site.place == place && site.type.index >= 0)
            sites.push_back(engine::Site{index});
    }
    return sites;
}

QString lackOfRecord(std::optional<RecordRole> role)
{
    if (role == RecordRole::Subject)
        return Tr::tr("“%1” cannot be split that way, because its flow does not run for a record.");
    if (role == RecordRole::Loop)
        return Tr::tr("“%1” cannot be split that way, because it is not in a loop over a sheet.");
    if (role == RecordRole::Found)
        return Tr::tr("“%1” cannot be split that way, because no Pick or Draw leads to it.");
    return Tr::tr("“%1” cannot be split, because it is not about any record.");
}

} // namespace

Result<RecordSplit> RecordSplit::of(const CompiledDesign& compiled, const engine::State& start,
                                    const QSet<FlowId>& flows, const Milestone& milestone,
                                    std::optional<RecordRole> role)
{
    Result<std::vector<engine::Site>> sites = sitesOf(compiled, milestone);
    if (!sites)
        return sites.error();
    RecordSplit split;
    split.m_role = role ? *role : rolesAt(compiled, flows, milestone).value(0);
    if (const auto finds = findsOf(compiled, placeOf(compiled.design, milestone));
        split.m_role == RecordRole::Found && !finds.empty())
        *sites = finds;
    split.m_sites.insert(sites->begin(), sites->end());
    split.findHolders(compiled, flows, *sites);
    if (split.m_holders.empty())
        return Error{
            lackOfRecord(role).arg(milestone.outcome.isEmpty() ? milestone.step : milestone.outcome)};
    for (const Holder& holder : split.m_holders | std::views::values) {
        const engine::Value records = start.tables[holder.table].size();
        if (!split.m_tables.try_emplace(holder.table, static_cast<int>(split.m_parts.size()), records).second)
            continue;
        for (engine::Value record = 0; record < records; ++record)
            split.m_parts.push_back({holder.table, record});
        split.m_parts.push_back({holder.table});
    }
    return split;
}

std::optional<RecordSplit::Holder> RecordSplit::holderAt(const CompiledDesign& compiled, const SiteInfo& site,
                                                         RecordRole role)
{
    if (site.kind == SiteInfo::Kind::Found)
        return Holder{site.type.index};
    const Step* step = findStep(compiled.design, site.place.flow, site.place.step);
    if (!step)
        return std::nullopt;
    const int index = indexOfId(compiled.design.flows, site.place.flow);
    const FlowSymbol& flow = compiled.symbols.flows[index];
    if (role == RecordRole::Subject)
        return flow.subjectTable < 0 ? std::nullopt
                                     : std::optional(Holder{flow.subjectTable, engine::Frame::Subject});
    const std::optional<ValueSymbol> local =
        localOfRecord(compiled.design.flows[index], flow, *step, site, role);
    if (!local || local->type.kind != Type::Kind::Record || local->type.index < 0)
        return std::nullopt;
    return Holder{local->type.index, local->slot};
}

void RecordSplit::findHolders(const CompiledDesign& compiled, const QSet<FlowId>& flows,
                              std::vector<engine::Site> sites)
{
    QSet<int> flowsLeft;
    while (!sites.empty()) {
        const engine::Site site = sites.back();
        sites.pop_back();
        if (!flows.contains(compiled.site(site).place.flow))
            continue;
        const int flow = indexOfId(compiled.symbols.flows, compiled.site(site).place.flow);
        if (const std::optional<Holder> holder = holderAt(compiled, compiled.site(site), m_role)) {
            m_holders.emplace(site, *holder);
            if (holder->slot >= 0)
                m_slots.emplace(flow, holder->slot);
        } else if (!flowsLeft.contains(flow)) {
            flowsLeft << flow;
            for (const engine::Instruction& instruction : compiled.program.code) {
                if (instruction.op == engine::Op::Call && instruction.a == flow)
                    sites.push_back(instruction.site);
            }
        }
    }
}

int RecordSplit::partOf(const engine::Note& note, const engine::Program& program,
                        const engine::State& state) const
{
    if (!m_sites.contains(note.site))
        return -1;
    const auto running =
        std::ranges::find_if(state.frames | std::views::reverse, [&](const engine::Frame& frame) {
            return frame.trail == note.trail && frame.status == engine::Frame::Status::Ready;
        });
    const engine::Frame* frame = &*running;
    for (engine::Site site = note.site;; site = program.code[frame->next - 1].site) {
        if (const auto holder = m_holders.find(site); holder != m_holders.end()) {
            const auto [table, slot] = holder->second;
            return partOf(table, slot < 0 ? note.value : frame->values[slot]);
        }
        if (frame->parent < 0)
            return -1;
        frame = &state.frames[frame->parent];
    }
}

int RecordSplit::partOf(int table, engine::Value record) const
{
    const auto [first, records] = m_tables.at(table);
    return record == engine::none ? -1 : first + static_cast<int>(std::min(record, records));
}

QList<RecordRole> rolesAt(const CompiledDesign& compiled, const QSet<FlowId>& flows,
                          const Milestone& milestone)
{
    using enum RecordRole;
    const Result<std::vector<engine::Site>> sites = sitesOf(compiled, milestone);
    if (!sites)
        return {};
    const bool findsItself = std::ranges::any_of(*sites, [&compiled](engine::Site site) {
        const Place& place = compiled.site(site).place;
        return findsRecord(*findStep(compiled.design, place.flow, place.step));
    });
    QList<RecordRole> roles = findsItself ? QList{Found, Loop, Subject} : QList{Loop, Subject, Found};
    roles.removeIf([&](RecordRole role) {
        return !RecordSplit::of(compiled, compiled.program.initial, flows, milestone, role);
    });
    return roles;
}

} // namespace clockmaker::odds
