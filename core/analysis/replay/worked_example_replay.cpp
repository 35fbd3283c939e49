#include "core/analysis/replay/worked_example_replay.h"

#include "core/analysis/replay/scripted_answers.h"
#include "core/base/tr.h"
#include "core/compile/fault_message.h"
#include "core/compile/query.h"
#include "core/model/lookup.h"

#include <QSet>

namespace clockmaker {
namespace {

/// Keeps the outcomes reached, and the last step and row obeyed in one flow.
class ResultObserver : public engine::Observer {
public:
    ResultObserver(const CompiledDesign& compiled, FlowId flow) : m_compiled(compiled), m_flow(flow) {}

    void noted(const engine::Note& note) override
    {
        const SiteInfo& site = m_compiled.site(note.site);
        if (site.kind == SiteInfo::Kind::Outcome)
            outcomes.insert(site.source);
        else if (site.place.flow == m_flow && site.kind == SiteInfo::Kind::Step)
            lastEntered = site.place.step;
        else if (site.place.flow == m_flow && site.kind == SiteInfo::Kind::Row)
            lastObeyed = {site.place.step, site.place.row};
    }

    QSet<QString> outcomes;
    StepId lastEntered;
    Target lastObeyed;

private:
    const CompiledDesign& m_compiled;
    FlowId m_flow;
};

QString differenceInEnding(const Flow& flow, const Target& expected, const ResultObserver& result)
{
    // Labels are compared, because one letter may stand for several rows.
    const QString wanted = targetLabel(flow, expected);
    const Target actual = expected.row ? result.lastObeyed : Target{result.lastEntered};
    if (wanted == targetLabel(flow, actual) ||
        (!expected.row && expected.step && expected.step == result.lastObeyed.step))
        return {};
    if (!actual.step)
        return Tr::tr("It obeys no row, but should end at %1.").arg(wanted);
    return Tr::tr("It ends at %1, not at %2.").arg(targetLabel(flow, actual), wanted);
}

QString unmetExpectation(const CompiledDesign& compiled, const WorkedExample& example,
                         engine::Machine& machine)
{
    const FlowSymbol& flow =
        compiled.symbols.flows[indexOfName(compiled.symbols.flows, example.run.flow.text)];
    const Type subjectType{Type::Kind::Record, flow.subjectTable};
    QList<QueryParameter> parameters;
    std::vector<engine::Value> arguments;
    if (flow.subjectTable >= 0) {
        const auto subject = compileQuery(compiled, example.run.subject, {}, subjectType);
        parameters.append({flow.subjectName, subjectType});
        arguments.push_back(
            (subject ? machine.evaluate(subject->query) : std::nullopt).value_or(engine::none));
    }
    for (const Expression& condition : example.expect) {
        const auto query = compileQuery(compiled, condition, parameters, {Type::Kind::YesNo});
        if (!condition.isEmpty() && (!query || machine.evaluate(query->query, arguments) != 1))
            return Tr::tr("“%1” does not hold at the end.").arg(condition.text);
    }
    return {};
}

QString firstDifference(const CompiledDesign& compiled, const WorkedExample& example, const Flow& flow,
                        const ResultObserver& result, engine::Machine& machine)
{
    if (example.endsAt) {
        if (QString difference = differenceInEnding(flow, *example.endsAt, result); !difference.isEmpty())
            return difference;
    }
    for (const QString& outcome : example.outcomes) {
        if (!result.outcomes.contains(outcome))
            return Tr::tr("It never reaches the outcome “%1”.").arg(outcome);
    }
    return unmetExpectation(compiled, example, machine);
}

/// Empty if it passes.
QString replayOn(engine::Machine& machine, const CompiledDesign& compiled, int index)
{
    const WorkedExample& example = compiled.design.workedExamples[index];
    const Flow* flow = findByName(compiled.design.flows, example.run.flow.text);
    if (!flow)
        return Tr::tr("It has no flow to run.");

    ResultObserver result(compiled, flow->id);
    machine.setObserver(&result);
    machine.buildDecks();
    machine.start(compiled.workedExamples[index]);
    ScriptedAnswers script(compiled, example.dice, example.answers, example.choices);
    const Failure failure = script.play(machine);

    const std::vector<engine::Frame>& frames = machine.state().frames;
    if (const auto faulted =
            std::ranges::find(frames, engine::Frame::Status::Faulted, &engine::Frame::status);
        faulted != frames.end())
        return faultMessage(compiled, *faulted, machine.loop());
    if (failure)
        return failure->message;
    QString difference = firstDifference(compiled, example, *flow, result, machine);
    if (difference.isEmpty() && script.hasDiceLeft())
        difference = Tr::tr("It does not use all its dice.");
    return difference.isEmpty() || script.lacking().isEmpty() ? difference
                                                              : difference + u' ' + script.lacking();
}

} // namespace

ExampleReplay replayWorkedExample(const CompiledDesign& compiled, int index)
{
    engine::Machine machine(compiled.program);
    const QString message = replayOn(machine, compiled, index);
    return {message.isEmpty(), message, machine.work()};
}

} // namespace clockmaker
