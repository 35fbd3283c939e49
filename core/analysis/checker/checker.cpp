#include "core/analysis/checker/checker.h"

#include "core/analysis/checker/jump_fixes.h"
#include "core/analysis/checker/paper_findings.h"
#include "core/analysis/checker/picture_findings.h"
#include "core/analysis/checker/route_findings.h"
#include "core/analysis/checker/search_checker.h"
#include "core/analysis/checker/table_findings.h"
#include "core/analysis/replay/worked_example_replay.h"
#include "core/base/tr.h"
#include "core/compile/compiler.h"
#include "core/compile/validity.h"
#include "core/engine/machine.h"

#include <algorithm>
#include <map>

namespace clockmaker {
namespace {

/// Finds a part by its id, and gives its position in the design.
class Parts {
public:
    explicit Parts(const Design& design)
    {
        for (const Flow& flow : design.flows) {
            number(flow.id.value);
            m_loops.try_emplace(flow.id, flow);
            for (const Step& step : flow.steps) {
                m_steps.insert(step.id, &step);
                number(step.id.value);
                for (const Row& row : step.rows)
                    number(row.id.value);
            }
        }
    }

    const Step* step(StepId id) const { return m_steps.value(id); }
    const Loops& loopsOf(FlowId flow) const { return m_loops.at(flow); }
    /// Data comes before the flows.
    qsizetype positionOf(const Place& place) const
    {
        return m_positions.value(place.row    ? place.row.value
                                 : place.step ? place.step.value
                                              : place.flow.value,
                                 -1);
    }

private:
    void number(std::uint32_t id) { m_positions.insert(id, m_positions.size()); }

    std::map<FlowId, Loops> m_loops;
    QHash<StepId, const Step*> m_steps;
    QHash<std::uint32_t, qsizetype> m_positions;
};

Finding compilerFinding(const Problem& problem, const Parts& parts)
{
    Finding finding{problem, problem.message};
    if (const Step* step = parts.step(problem.place.step); step && problem.code == Problem::Code::BrokenJump)
        finding.fixes = brokenJumpFixes(problem.place, *step);
    else if (step && problem.code == Problem::Code::StrayJump)
        finding.fixes = strayJumpFixes(problem.place, *step, parts.loopsOf(problem.place.flow));
    return finding;
}

} // namespace

QList<Finding> check(const Design& design, const CheckOptions& options)
{
    const std::shared_ptr<const CompiledDesign> compiled = compile(design, Detail::Path);
    const Parts parts(design);
    QList<Finding> findings;
    for (const Problem& problem : compiled->problems)
        findings << compilerFinding(problem, parts);
    for (const InvalidRecord& card : findUncountableCards(*compiled, compiled->program.initial)) {
        findings << makeFinding(Problem::Code::InvalidValue, Problem::Severity::Error,
                                {.item = compiled->symbols.tables[card.table].id}, card.message, {});
        findings.last().namesItsPlace = false;
    }

    findings << checkPictures(design, options);

    const GameEndings endings = gameEndingsOf(design);
    SearchChecker checker(*compiled, options);
    for (int index = 0; index < design.flows.size() && !options.isCancelled(); ++index) {
        const Flow& flow = design.flows[index];
        const FlowGraph graph(flow, endings);
        for (const Step& step : flow.steps) {
            if (!options.isCancelled() && hasKnownRolls(step))
                findings << checkKnownRolls(flow, step);
        }
        findings << checkRoutes(flow, graph);
        checker.examine(index, graph);
    }
    findings << checker.conclude() << checkPaperWords(design);
    std::int64_t work = 0;
    for (int index = 0; index < design.workedExamples.size() && !options.isCancelled(); ++index) {
        const WorkedExample& example = design.workedExamples[index];
        if (work > 2 * engine::maxWorkUnasked) {
            findings << makeFinding(
                Problem::Code::OverLimit, Problem::Severity::Error, {.item = example.id},
                Tr::tr("The worked examples from “%1” on were not played.").arg(displayName(example)),
                Tr::tr("Those before it took too long."));
            break;
        }
        if (std::ranges::find(compiled->problems, Place{.item = example.id}, &Problem::place) !=
            compiled->problems.end())
            continue;
        const ExampleReplay replay = replayWorkedExample(*compiled, index);
        work += replay.work;
        if (!replay.passed) {
            findings << makeFinding(
                Problem::Code::WorkedExample, Problem::Severity::Error, {.item = example.id},
                Tr::tr("The worked example “%1” fails.").arg(displayName(example)), replay.message);
        }
    }

    std::ranges::stable_sort(findings, {}, [&parts](const Finding& finding) {
        return std::pair(finding.problem.severity, parts.positionOf(finding.problem.place));
    });
    return findings;
}

} // namespace clockmaker
