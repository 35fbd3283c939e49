#include "core/analysis/search/play_outline.h"

#include "core/analysis/call_graph.h"
#include "core/compile/query.h"
#include "core/compile/values.h"
#include "core/model/lookup.h"

#include <algorithm>

namespace clockmaker::search {
namespace {

using engine::Op;
using engine::StatePart;
using engine::Value;

/// As in play, a condition that is wrong never holds.
engine::Query conditionOf(const CompiledDesign& compiled, const Expression& condition)
{
    if (!condition.isEmpty()) {
        if (auto query = compileQuery(compiled, condition, {}, {Type::Kind::YesNo}))
            return std::move(query->query);
    }
    return {{{.op = Op::Push, .b = Value{condition.isEmpty()}}, {.op = Op::Yield}}};
}

void noteCondition(PlayOutline& play, const engine::Program& program, const engine::Query& condition)
{
    addToSurvey(play.survey, program, condition);
    for (const engine::Instruction& instruction : condition.code) {
        const auto [part, index, column] = engine::infoOf(program, instruction).access.location;
        if (part == StatePart::Global)
            play.symbols.globals[index].isRead = true;
        else if (part == StatePart::Cell && column >= engine::RecordTable::FirstOwn)
            play.symbols.tables[index].columns[column - engine::RecordTable::FirstOwn].isRead = true;
    }
}

/// Gives a number the bounds that it lacks, far enough out to pass its starting value and these numbers.
void stretch(ValueSymbol& symbol, const std::set<Value>& numbers)
{
    if (symbol.type.kind != Type::Kind::Number)
        return;
    auto [least, most] = knownStartRange(symbol);
    for (const Value number : numbers) {
        least = symbol.least ? least : std::min(least, number);
        most = symbol.most ? most : std::max(most, number);
    }
    symbol.least = least;
    symbol.most = most;
}

std::set<Value> thresholdsOf(const CodeSurvey& survey, engine::Location key)
{
    std::set<Value> numbers;
    if (const auto use = survey.inputs.find(key); use != survey.inputs.end()) {
        for (const Value constant : use->second.comparedWith) {
            if (constant != engine::none)
                numbers.insert({constant == 0 ? 0 : constant - 1, constant + 1});
        }
    }
    return numbers;
}

ValueSymbol answerOf(const CompiledDesign& compiled, const CodeSurvey& survey, int index)
{
    const QuestionSymbol& question = compiled.symbols.questions[index];
    ValueSymbol answer{.type = question.type, .least = question.least, .most = question.most};
    answer.initial = question.least.value_or(std::min<Value>(0, question.most.value_or(0)));
    std::set<Value> numbers;
    for (const AnswerWeight& odds : compiled.design.questions[index].odds) {
        const ValueContext words{compiled, compiled.program.initial, compiled.symbols.texts};
        if (const Result<Value> value = parseValueOf(words, answer, odds.answer);
            value && *value != engine::none)
            numbers.insert(*value);
    }
    answer.initial = numbers.empty() ? answer.initial : *numbers.begin();
    if (question.type.kind == Type::Kind::Record) {
        const auto removes = [&](const engine::Instruction& instruction) {
            return instruction.op == Op::RemoveRecord && instruction.a == question.type.index;
        };
        if (compiled.program.initial.tables[question.type.index].size() == 0 ||
            std::ranges::any_of(compiled.program.code, removes))
            answer.initial = engine::none;
    }
    numbers.merge(thresholdsOf(survey, {StatePart::Answer, index}));
    stretch(answer, numbers);
    return answer;
}

void findLoneFlows(const CompiledDesign& compiled, PlayOutline& play)
{
    const QList<Flow>& flows = compiled.design.flows;
    CallGraph calls = callGraphOf(compiled);
    const QSet<FlowId> called(calls.cbegin(), calls.cend());
    for (const PlayOutline::Action& action : play.actions)
        calls.insert({}, flows[action.flow].id);
    play.flowsOfGame = flowsCalledFrom(calls, {});
    QSet<FlowId> covered = play.flowsOfGame;
    QSet<FlowId> triggered;
    for (const Trigger& trigger : compiled.design.triggers) {
        if (const Flow* flow = findByName(flows, trigger.flow.text))
            triggered += flowsCalledFrom(calls, flow->id);
    }
    // The second round is for flows that only run one another.
    for (const bool mayBeCalled : {false, true}) {
        for (int flow = 0; flow < flows.size(); ++flow) {
            if (covered.contains(flows[flow].id) || (!mayBeCalled && called.contains(flows[flow].id)))
                continue;
            play.loneFlows << flow;
            covered += play.flowsOfLoneFlow[flow] = flowsCalledFrom(calls, flows[flow].id) + triggered;
        }
    }
}

} // namespace

PlayOutline outlinePlay(const ProbedProgram& probed)
{
    const CompiledDesign& compiled = probed.compiled();
    const engine::Program& program = compiled.program;
    PlayOutline play{.symbols = compiled.symbols};
    QList<engine::Address> starts;
    for (int routine = 0; routine < std::ssize(program.routines); ++routine) {
        if (!compiled.workedExamples.contains(routine))
            starts << program.routines[routine].entry;
    }
    play.survey = survey(probed, starts);

    for (qsizetype clock = 0; clock < std::ssize(program.clocks); ++clock)
        noteCondition(play, program,
                      play.clockConditions.emplace_back(
                          conditionOf(compiled, compiled.design.clocks.value(clock).runsWhile)));
    for (const Action& action : compiled.design.actions) {
        if (const int flow = indexOfName(compiled.symbols.flows, action.flow.text); flow >= 0) {
            play.actions.push_back(
                {displayName(action), flow, conditionOf(compiled, action.when), action.id});
            noteCondition(play, program, play.actions.back().condition);
        }
    }
    for (const engine::Instruction& instruction : program.code) {
        if (const auto info = engine::infoOf(program, instruction); info.writes(StatePart::Turn))
            play.restartedClocks.insert(info.access.location.index);
    }
    findLoneFlows(compiled, play);

    for (ValueSymbol& global : play.symbols.globals) {
        if (global.isSetting)
            stretch(global, thresholdsOf(play.survey, {StatePart::Global, global.slot}));
    }
    for (int flow = 0; flow < play.symbols.flows.size(); ++flow) {
        if (!play.loneFlows.contains(flow) &&
            std::ranges::find(play.actions, flow, &PlayOutline::Action::flow) == play.actions.end())
            continue;
        for (ValueSymbol& parameter : play.symbols.flows[flow].parameters) {
            if (parameter.type.kind == Type::Kind::Number && !(parameter.least && parameter.most))
                stretch(parameter, thresholdsOf(survey(probed, {program.routines[flow].entry}),
                                                {StatePart::Slot, parameter.slot}));
        }
    }
    for (int question = 0; question < play.symbols.questions.size(); ++question)
        play.answers << answerOf(compiled, play.survey, question);
    return play;
}

bool mayStartOtherwise(const ValueSymbol& symbol)
{
    return symbol.isSetting || !symbol.isChanged || symbol.type.kind == Type::Kind::Number;
}

bool mayStartOtherwise(const TableSymbol& table, const ValueSymbol& column)
{
    const bool isPrinted = table.deck >= 0 || (!table.links.isEmpty() && !column.isChanged);
    return !isPrinted && column.type.kind != Type::Kind::Record && mayStartOtherwise(column);
}

std::pair<Value, Value> knownStartRange(const ValueSymbol& symbol)
{
    const auto bounded = [](Value number) {
        return std::clamp(number, -engine::largestNumber, engine::largestNumber);
    };
    const Value usual =
        symbol.initial == engine::none ? symbol.least.value_or(symbol.most.value_or(0)) : symbol.initial;
    const Value least = bounded(symbol.least.value_or(usual));
    return {least, std::max(least, bounded(symbol.most.value_or(usual)))};
}

} // namespace clockmaker::search
