#include "core/edits/extraction.h"

#include "core/analysis/paper/paper_stamps.h"
#include "core/base/tr.h"
#include "core/compile/compiler.h"
#include "core/edits/names_used.h"
#include "core/edits/step_cut.h"
#include "core/expression/text_template.h"
#include "core/model/design_strings.h"
#include "core/model/edits.h"
#include "core/model/lookup.h"
#include "core/model/naming.h"
#include "core/steps/loops.h"
#include "core/steps/step_kind.h"

#include <ranges>

namespace clockmaker {
namespace {

/// The names that the steps give a value to with `as` or `=`: all would be implied if nothing were declared.
QSet<QString> namesGivenBy(const QList<Step>& steps)
{
    const Design blank;
    Flow flow;
    flow.steps = steps;
    for (Step& step : flow.steps) {
        // A name that is bound for a run or a pass is used up by it.
        if (footprintOf(step.rule).runs || !bodyJumps(step).isEmpty())
            step.rule = {};
    }
    QSet<QString> given;
    for (const FlowNames names(blank, flow); const auto& local : names.implied())
        given << local->name;
    return given;
}

/// The locals that steps on both sides of the cut use.
QSet<QString> sharedLocals(const NameScope& scope, const StepCut& cut)
{
    const Flow& flow = scope.flowNames()->flow();
    const QSet<QString> inside = namesUsedIn(cut.inside, scope);
    const QSet<QString> outside = namesUsedIn(cut.outside, scope);
    QSet<QString> locals = namesGivenBy(flow.steps);
    for (const Variable& local : flow.locals)
        locals << local.name;
    QSet<QString> shared = locals & (inside + namesGivenBy(cut.inside)) &
                           (outside + namesGivenBy(cut.outside)) & (inside + outside);
    // A loop that stays behind keeps its locals from one pass to the next.
    const Loops& loops = scope.flowNames()->loops();
    if (loops.ownerOf(cut.entries.value(0).step)) {
        for (const Variable& local : flow.locals) {
            if (inside.contains(local.name))
                shared << local.name;
        }
    }
    shared.removeIf(
        [&](const QString& name) { return scope.findValue(name).kind != Reference::Kind::Local; });
    // A called flow has only copies of its arguments, so a change to one never reaches the caller.
    QList<Effect> effects;
    QStringList changed;
    for (const Step& step : cut.inside) {
        changed << step.gives.text.trimmed();
        effects << step.effects;
        for (const Row& row : step.rows)
            effects << row.effects;
    }
    for (const Effect& effect : std::as_const(effects)) {
        if (const Expression* target = footprintOf(effect).changes)
            changed << target->text.trimmed();
    }
    for (const QString& name : std::as_const(changed)) {
        if (findByName(flow.parameters, name) && outside.contains(name))
            shared << name;
    }
    return shared;
}

Failure whyNotExtract(const NameScope& scope, const StepCut& cut)
{
    if (cut.inside.isEmpty())
        return Error{Tr::tr("Select the steps that are to become a flow.")};
    const Flow& flow = scope.flowNames()->flow();
    if (cut.straying)
        return Error{
            Tr::tr("Step %1 jumps out of a loop. Mend that first.").arg(targetLabel(flow, {cut.straying}))};
    if (cut.entries.size() > 1) {
        return Error{Tr::tr("A flow has one start, but these steps are entered at both %1 and %2.")
                         .arg(targetLabel(flow, cut.entries[0]), targetLabel(flow, cut.entries[1]))};
    }
    if (!cut.entries.isEmpty() && cut.entries.first().row)
        return Error{Tr::tr("A flow starts at a step, but these steps are entered at row %1.")
                         .arg(targetLabel(flow, cut.entries.first()))};
    if (cut.forks && !cut.exits.isEmpty()) {
        return Error{Tr::tr("These steps fork and also lead on to %1, but a flow comes back only once.")
                         .arg(targetLabel(flow, cut.exits.first()))};
    }
    if (const QSet<QString> shared = sharedLocals(scope, cut); !shared.isEmpty())
        return Error{Tr::tr("These steps share the local value “%1” with steps that would stay behind.")
                         .arg(*std::ranges::min_element(shared))};
    return std::nullopt;
}

bool mayEndAt(const Exit& exit)
{
    const auto mayAllFail = [](const QList<Jump>& jumps) {
        return std::ranges::none_of(jumps, &Expression::isEmpty, &Jump::when);
    };
    if (exit.waits.isEmpty())
        return mayAllFail(exit.jumps);
    return std::ranges::any_of(exit.waits, [&](const Wait& wait) {
        return mayAllFail(wait.jumps.isEmpty() ? exit.jumps : wait.jumps);
    });
}

bool mayEnd(const Step& step)
{
    const auto rowMayEnd = [&step](const Row& row) {
        const QList<Jump> otherwise = elseJumps(step, row);
        return (!readsOn(step, row) && !rollsAgain(step, row) && mayEndAt(effectiveExit(step, row))) ||
               (!otherwise.isEmpty() && mayEndAt({.jumps = otherwise}));
    };
    return std::ranges::any_of(step.rows, rowMayEnd) || (mayFallThrough(step) && mayEndAt(step.exit));
}

/// Each exit becomes a last step of the new flow, and a row of the caller. With several exits, that step's
/// outcome selects the caller's row.
void joinExits(Design& design, const Flow& source, FlowId made, const StepCut& cut, Step& caller)
{
    const bool alsoEnds = cut.exits.isEmpty() || std::ranges::any_of(cut.inside, [&cut](const Step& step) {
                              return !cut.inBodies.contains(step.id) && mayEnd(step);
                          });
    const bool branches = cut.exits.size() + (alsoEnds ? 1 : 0) > 1;
    caller.rule = branches ? StepRule(CheckRule{}) : StepRule(SayRule{});
    for (const Target& exit : cut.exits) {
        const QString label = targetLabel(source, exit);
        const QString outcome = "exit-" + letterAt(caller.rows.size());
        Step last = newStep(kindOf<SayRule>);
        last.title = Tr::tr("On to %1").arg(label);
        last.bookkeeping = true;
        last.rows.first().exit.end = true;
        Row& row = caller.rows.emplace_back(
            Row{.id = design.newId<RowId>(), .letter = letterAt(caller.rows.size())});
        row.exit.jumps.append({exit});
        if (branches) {
            last.rows.first().outcomes << outcome;
            row.label = last.title;
            row.when = {"outcome = \"" + outcome + u'"'};
        }
        const StepId lastId = addStep(design, made, last);
        retarget(findById(design.flows, made)->steps, exit, {lastId});
    }
    if (alsoEnds)
        caller.rows.append(
            {.id = design.newId<RowId>(), .letter = letterAt(caller.rows.size()), .exit = {.end = true}});
    else
        caller.rows.last().when = {};
}

/// A text can cite only steps of its own flow, so a citation across the cut becomes the label in plain words.
/// The entry can still be cited from outside, since the caller has its label.
void spellOutCrossCitations(Extraction& result, const Flow& source, const QSet<StepId>& steps, StepId entry)
{
    editEachString(result.design, [&](QString& text, const StringSite& where) {
        const bool moved = where.place.flow == result.flow;
        if (where.kind != StringSite::Kind::Text || (!moved && where.place.flow != source.id))
            return;
        const QList<TextPiece> pieces = splitText({text});
        for (const TextPiece& piece : pieces | std::views::reverse) {
            const Target cited =
                piece.kind == TextPiece::Kind::StepLabel ? findTarget(source, piece.text) : Target{};
            if (!cited.step || steps.contains(cited.step) == moved || cited == Target{entry})
                continue;
            const qsizetype open = text.lastIndexOf(u'{', piece.span.start);
            text.replace(open, text.indexOf(u'}', open) + 1 - open, piece.text);
        }
    });
}

/// The record that a flow is run for from this step: that of the innermost loop, or else the flow's own.
Subject subjectAt(const Flow& flow, StepId step)
{
    const Loops loops(flow);
    for (const Step* each = loops.ownerOf(step); each; each = loops.ownerOf(each->id)) {
        if (const RecordSearch& among = std::get<EachRule>(each->rule).among; !among.sheet.isEmpty())
            return {among.sheet, among.as};
    }
    return flow.subject;
}

auto errorsIn(const Design& design)
{
    return std::ranges::count(compile(design, Detail::Outcomes)->problems, Problem::Severity::Error,
                              &Problem::severity);
}

} // namespace

Result<Extraction> extractFlow(const Design& design, FlowId flow, const QSet<StepId>& chosen)
{
    const Flow* source = findById(design.flows, flow);
    const StepCut cut = source ? cutOut(*source, chosen) : StepCut();
    const QSet<StepId>& steps = cut.steps;
    const NameScope scope(design, source);
    if (const Failure failure = whyNotExtract(scope, cut))
        return *failure;
    const Step& entry =
        cut.entries.isEmpty() ? cut.inside.first() : *findById(cut.inside, cut.entries.first().step);

    Extraction result{design};
    result.flow =
        addFlow(result.design, entry.title.isEmpty() ? Tr::tr("Part %1").arg(entry.label) : entry.title);
    result.caller = result.design.newId<StepId>();
    Flow& made = result.design.flows.last();
    made.subject = subjectAt(*source, entry.id);
    made.side = source->side;
    made.start = entry.id;
    made.steps = cut.inside;
    for (Step& step : made.steps)
        step.position.reset();

    Flow& host = *findById(result.design.flows, flow);
    const QSet<QString> names = namesUsedIn(cut.inside, scope);
    RunFlow run{.flow = {made.name}};
    for (const Variable& parameter : source->parameters) {
        if (names.contains(parameter.name)) {
            made.parameters.emplace_back(parameter).id = result.design.newId<ItemId>();
            run.arguments << Argument{{parameter.name}, {parameter.name}};
        }
    }
    host.locals.clear();
    for (const Variable& local : source->locals)
        (names.contains(local.name) ? made : host).locals << local;

    Step caller{.id = result.caller,
                .label = entry.label,
                .title = displayName(made),
                .effects = {{run}},
                .position = entry.position};
    joinExits(result.design, *source, result.flow, cut, caller);
    host.steps[indexOfId(source->steps, entry.id)] = caller;
    host.steps.removeIf([&steps](const Step& step) { return steps.contains(step.id); });
    retarget(host.steps, {entry.id}, {caller.id});
    if (host.start == entry.id)
        host.start = caller.id;
    spellOutCrossCitations(result, *source, steps, entry.id);
    keepFreshness(design, result.design);
    if (scope.flowNames()->loops().ownerOf(entry.id) && errorsIn(result.design) > errorsIn(design))
        return Error{
            Tr::tr("A flow runs for one record, but these steps also read one from outside their loop.")};
    return result;
}

} // namespace clockmaker
