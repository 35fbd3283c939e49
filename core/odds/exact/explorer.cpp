#include "core/odds/exact/explorer.h"

#include "core/dice/term_distribution.h"

namespace clockmaker::odds {
namespace {

constexpr std::chrono::seconds longestSearch(6);
constexpr double workOfAnEdge = 100;
constexpr std::int64_t usualInstructions = 10'000; ///< Included in the work charged for an edge.
constexpr double workOfARoll = 2e8;

} // namespace

Explorer::Explorer(const Experiment& experiment, const SolverCallbacks& callbacks)
    : m_experiment(experiment), m_callbacks(callbacks), m_packer(experiment), m_run(experiment, *this),
      m_deadline(std::chrono::steady_clock::now() + longestSearch), m_positions{nullptr},
      m_state(experiment.start)
{
    m_found.counters = m_packer.counters();
    const Belief* belief = experiment.belief.get();
    for (std::size_t world = 0; world < (belief ? belief->worlds.size() : 1); ++world) {
        m_run.begin(world);
        const engine::Request* request = m_run.advance();
        if (m_interrupted)
            return;
        readEdgeEffect(true);
        m_edges.push_back(
            {arrive(request), labelOfEdgeEffect(), indexOfChance(belief ? belief->worlds[world].chance : 1)});
    }
    mergeParallelEdges();
    m_found.chain.addNode(m_edges);
}

bool Explorer::interrupts()
{
    m_interrupted = m_interrupted || m_callbacks.cancelled() || std::chrono::steady_clock::now() > m_deadline;
    return m_interrupted;
}

bool Explorer::explore(double work)
{
    m_mostWork = work;
    while (!m_interrupted && m_found.chain.size() < std::ssize(m_positions)) {
        m_edges.clear();
        if (const std::string* position = m_positions[m_found.chain.size()]; position && !expand(*position))
            return false;
        m_found.chain.addNode(m_edges);
    }
    return !m_interrupted;
}

Exploration Explorer::finish() &&
{
    for (Node node = m_found.chain.size(); node < std::ssize(m_positions); ++node) {
        if (m_positions[node] || node == 0)
            m_found.unexplored.push_back(node);
        m_found.chain.addNode({});
    }
    m_found.chain.seal();
    return std::move(m_found);
}

/// Returns false if it has to stop first.
bool Explorer::expand(const std::string& position)
{
    const Run::Progress progress = m_packer.unpack(position, m_state);
    m_run.resume(m_state, progress);
    const engine::Request& request = *m_run.advance();
    m_found.assumptions.record(request);
    const std::vector<Branch>* branches = branchesOf(request);
    if (!branches) {
        m_found.hasOversizedRoll = true;
        m_found.unexplored.push_back(m_found.chain.size());
        return true;
    }
    for (const Branch& branch : *branches) {
        const std::int64_t before = m_run.work();
        m_run.resume(m_state, progress);
        m_run.answer(branch.answer);
        const engine::Request* next = m_run.advance();
        m_work += static_cast<double>(std::max<std::int64_t>(0, m_run.work() - before - usualInstructions));
        m_work += workOfAnEdge + static_cast<double>(position.size());
        if (m_work > m_mostWork || interrupts())
            return false;
        const Node to = arrive(next);
        readEdgeEffect(false);
        findReplacements(branch.answer, progress);
        m_edges.push_back({to, labelOfEdgeEffect(), branch.chance});
    }
    mergeParallelEdges();
    return !m_interrupted;
}

const std::vector<Explorer::Branch>* Explorer::branchesOf(const engine::Request& request)
{
    if (request.kind == engine::Request::Kind::Roll)
        return branchesOfRoll(request);
    engine::Value total = 0;
    for (const engine::WeightedAnswer& option : request.options)
        total += option.weight;
    m_branches.clear();
    for (const auto& [answer, weight] : request.options) {
        if (weight == 0)
            continue;
        const auto [known, isNew] = m_chancesOfWeights.try_emplace({weight, total});
        if (isNew)
            known->second = indexOfChance(dice::ratio(dice::bigNumber(weight), dice::bigNumber(total)));
        m_branches.push_back({answer, known->second});
    }
    return &m_branches;
}

/// Returns null if the roll has too many results.
const std::vector<Explorer::Branch>* Explorer::branchesOfRoll(const engine::Request& request)
{
    constexpr std::size_t mostResults = 100'000;
    const auto [known, isNew] = m_rolls.try_emplace(request.term);
    std::vector<Branch>& branches = known->second;
    dice::Budget budget(workOfARoll);
    if (const auto odds = isNew && !interrupts() ? dice::distributionOf(request.term, budget) : std::nullopt;
        odds && odds->entries.size() <= mostResults) {
        for (const dice::Distribution::Entry& entry : odds->entries)
            branches.push_back({entry.value, indexOfChance(dice::ratio(entry.weight, odds->total))});
    }
    return branches.empty() ? nullptr : &branches;
}

Node Explorer::arrive(const engine::Request* request)
{
    if (!request)
        return arriveAtEnding();
    m_packer.pack(m_run.state(), m_run.progress(), m_bytes);
    const auto [known, isNew] = m_nodes.try_emplace(m_bytes, static_cast<Node>(m_positions.size()));
    if (isNew) {
        m_positions.push_back(&known->first);
        m_work += static_cast<double>(m_bytes.size());
    }
    return known->second;
}

Node Explorer::arriveAtEnding()
{
    Ending ending{static_cast<Node>(m_positions.size()), m_run.stopCause()};
    if (!ending.stopCause) {
        for (const MeasuredValue& measuredValue : m_experiment.measuredValues)
            ending.values.push_back(m_run.read(measuredValue));
        for (const Counter& counter : m_found.counters) {
            if (engine::Value& value = ending.values[counter.measuredValue]; value != engine::none)
                value = 0;
        }
    } else if (!m_found.cutOffs.contains(*ending.stopCause)) {
        m_found.cutOffs.emplace(*ending.stopCause, m_run.cutOff());
    }
    const auto [known, isNew] = m_endings.try_emplace({ending.stopCause, ending.values}, ending.node);
    if (isNew) {
        m_work += static_cast<double>(2 * sizeof(engine::Value) * ending.values.size());
        m_positions.push_back(nullptr);
        m_found.endings.push_back(std::move(ending));
    }
    return known->second;
}

void Explorer::readEdgeEffect(bool replaces)
{
    m_edgeEffect.marks = m_run.marks();
    m_edgeEffect.increments.clear();
    for (const Counter& counter : m_found.counters) {
        const engine::Value value =
            counter.global < 0 ? m_run.tally(m_experiment.measuredValues[counter.measuredValue].tally)
                               : m_run.state().globals[counter.global];
        m_edgeEffect.increments.push_back({value == engine::none ? 0 : value, replaces});
    }
}

/// Plays the edge again with the counters at one. Those that end as they did from zero were set on the way.
void Explorer::findReplacements(engine::Value answer, Run::Progress progress)
{
    if (std::ranges::none_of(m_found.counters, &Counter::isSet))
        return;
    const auto startAt = [this](engine::Value value) {
        for (const Counter& counter : m_found.counters) {
            if (counter.isSet && m_state.globals[counter.global] != engine::none)
                m_state.globals[counter.global] = value;
        }
    };
    startAt(1);
    m_run.resume(m_state, progress);
    startAt(0);
    m_run.answer(answer);
    m_run.advance();
    for (std::size_t index = 0; index < m_found.counters.size(); ++index) {
        const Counter& counter = m_found.counters[index];
        Increment& increment = m_edgeEffect.increments[index];
        increment.replaces = counter.isSet && m_run.state().globals[counter.global] != increment.amount + 1;
    }
}

std::int32_t Explorer::labelOfEdgeEffect()
{
    const auto [known, isNew] =
        m_labels.try_emplace(m_edgeEffect, static_cast<std::int32_t>(m_labels.size()));
    if (isNew) {
        m_found.edgeEffects.push_back(m_edgeEffect);
        m_work += static_cast<double>(2 * ((sizeof(int) * m_edgeEffect.marks.size()) +
                                           (sizeof(Increment) * m_edgeEffect.increments.size())));
    }
    return known->second;
}

std::int32_t Explorer::indexOfChance(const mpq_class& chance)
{
    const auto [known, isNew] = m_chances.try_emplace(chance, static_cast<std::int32_t>(m_chances.size()));
    if (isNew) {
        m_found.chances.exact.push_back(chance);
        m_found.chances.rough.push_back(chance.get_d());
        m_work += static_cast<double>(4 * sizeof(mp_limb_t) * mpz_size(chance.get_den_mpz_t()));
    }
    return known->second;
}

void Explorer::mergeParallelEdges()
{
    const auto course = [](const Chain::Edge& edge) { return std::pair(edge.to, edge.label); };
    std::ranges::sort(m_edges, {}, course);
    auto merged = m_edges.begin();
    for (auto first = m_edges.begin(); first != m_edges.end(); ++merged) {
        *merged = *first++;
        if (first == m_edges.end() || course(*first) != course(*merged))
            continue;
        mpq_class sum = m_found.chances.exact[merged->chance];
        for (; first != m_edges.end() && course(*first) == course(*merged); ++first)
            sum += m_found.chances.exact[first->chance];
        merged->chance = indexOfChance(sum);
    }
    m_edges.erase(merged, m_edges.end());
}

} // namespace clockmaker::odds
