#include "core/game/script/search_script.h"

#include "core/compile/query.h"
#include "core/game/script/script.h"
#include "core/game/script/search_words.h"
#include "core/wording/grammar.h"

namespace clockmaker::game {
namespace {

/// Finds where a step's search lies in the code, and gives its stages with no words. False if it has none.
bool locateSearch(const engine::Program& program, const FlowSymbol& flow, StepId step, SearchScript& script)
{
    using engine::Op;
    const engine::Address top = flow.steps.value(step, -1);
    auto bottom = static_cast<engine::Address>(program.code.size());
    for (const engine::Address each : flow.steps)
        bottom = each > top ? std::min(bottom, each) : bottom;
    for (engine::Address at = top; at >= 0 && at < bottom; ++at) {
        const engine::Instruction& now = program.code[at];
        if (now.op == Op::Consider) {
            script = {.start = program.code[at + 1].a};
            script.table = program.code[script.start].c;
        } else if (now.op == Op::KeepBest) {
            script.stages.push_back({SearchStage::Kind::Ranked, at});
        } else if (now.op == Op::AskPick) {
            script.stages.push_back({now.a != 0 ? SearchStage::Kind::Judged : SearchStage::Kind::Picked, at});
        } else if (now.op == Op::DrawLot) {
            script.stages.push_back({SearchStage::Kind::Lot, at});
        }
        const bool takes = now.op == Op::NextCandidate || now.op == Op::DrawLot;
        if (script.filtered == 0 && (takes || now.op == Op::AskPick))
            script.filtered = at;
        if (takes && now.finder == step.value) {
            script.end = at;
            script.recordSlot = program.code[at + 1].op == Op::StoreSlot ? program.code[at + 1].a : -1;
            return script.table >= 0;
        }
    }
    return false;
}

SearchScript::Kind searchKindOf(const Step& step, const SearchScript& located)
{
    const auto* each = std::get_if<EachRule>(&step.rule);
    if (!each)
        return SearchScript::Kind::Pick;
    if (located.stages.empty())
        return SearchScript::Kind::InOrder;
    return each->upTo.isEmpty() ? SearchScript::Kind::Judged : SearchScript::Kind::UpTo;
}

/// It is given only the frame's values that it reads, so that no other record lends it columns.
void compileClause(const CompiledDesign& compiled, const FlowSymbol& flow, const RecordSearch& among,
                   int table, const Syntax& test, FilterClause& clause)
{
    QList<QueryParameter> parameters{{candidateOf(among).name, {Type::Kind::Record, table}}};
    const QList<ValueSymbol> locals = flow.parameters + flow.locals;
    anyPart(test, [&](const Syntax& part) {
        const QString name = part.refers.local ? part.refers.local->name : QString();
        if (name.isEmpty() || std::ranges::count(parameters, name, &QueryParameter::name) > 0)
            return false;
        if (const ValueSymbol* local = findByName(locals, name)) {
            parameters << QueryParameter{name, local->type};
            clause.arguments.push_back(local->slot);
        } else if (flow.subjectTable >= 0 && name == flow.subjectName) {
            parameters << QueryParameter{name, {Type::Kind::Record, flow.subjectTable}};
            clause.arguments.push_back(engine::Frame::Subject);
        }
        return false;
    });
    const Expression source{among.filter.text.mid(test.span.start, test.span.length)};
    if (auto query = compileQuery(compiled, source, parameters, yesNoType, Audience::Player))
        clause.query = std::move(query->query);
}

void addSearchWords(const CompiledDesign& compiled, const FlowSymbol& flow, const Wording& wording,
                    const RecordSearch& among, SearchScript& script)
{
    const RecordNouns nouns = wording.nounsOf(among.sheet);
    script.one = nouns.one;
    script.many = nouns.many;
    const SearchWords words(wording, among);
    std::vector<Syntax> tests = words.clauses();
    script.clauses.reserve(tests.size());
    for (const Syntax& test : tests) {
        script.clauses.push_back({words.demandOf({test}), words.readsRecord(test)});
        if (tests.size() > 1)
            compileClause(compiled, flow, among, script.table, test, script.clauses.back());
    }
    std::erase_if(tests, [&words](const Syntax& test) { return !words.readsRecord(test); });
    script.filter = words.demandOf(tests);
    qsizetype priority = 0;
    for (SearchStage& stage : script.stages) {
        if (stage.kind == SearchStage::Kind::Picked || stage.kind == SearchStage::Kind::Lot)
            continue;
        const engine::Address address = stage.address;
        stage = words.stageOf(among.priorities.value(priority++));
        stage.address = address;
    }
}

SearchScript searchScriptOf(const CompiledDesign& compiled, FlowId flowId, StepId stepId)
{
    const Flow* flow = findById(compiled.design.flows, flowId);
    const FlowSymbol* symbol = findById(compiled.symbols.flows, flowId);
    const Step* step = flow ? findById(flow->steps, stepId) : nullptr;
    const RecordSearch* among = step ? footprintOf(step->rule).searches : nullptr;
    if (!among || !symbol)
        return {};
    const Wording wording = Wording(compiled.design, flow).inStep(stepId);
    if (among->sheet.isEmpty() && std::holds_alternative<EachRule>(step->rule)) {
        const QString title = passTitleOf(wording, *flow, *step);
        return {.passTitle = title, .passNoun = grammar().midSentence(title)};
    }
    SearchScript script;
    if (!locateSearch(compiled.program, *symbol, stepId, script))
        return {};
    script.kind = searchKindOf(*step, script);
    // Its filter is tested before the loop.
    if (script.kind == SearchScript::Kind::Judged)
        script.start = symbol->steps.value(stepId);
    addSearchWords(compiled, *symbol, wording, *among, script);
    return script;
}

} // namespace

const SearchScript& Script::search(FlowId flow, StepId step) const
{
    // Steps have ids that are unique in the whole design.
    return remembered<SearchScript>(step.value, [&] { return searchScriptOf(*m_compiled, flow, step); });
}

} // namespace clockmaker::game
