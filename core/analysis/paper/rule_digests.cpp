#include "core/analysis/paper/rule_digests.h"

#include "core/analysis/paper/rule_spelling.h"
#include "core/model/folded_flows.h"
#include "core/model/lookup.h"

#include <QCryptographicHash>

namespace clockmaker {
namespace {

using Slot = Paper::Slot;

bool mayBeUnseen(const Flow& flow)
{
    const auto isShown = [](const Step& step) { return !step.bookkeeping && !step.paper->isLeftOut; };
    return flow.paper->isLeftOut || std::ranges::count_if(flow.steps, isShown) <= mostStepsFolded;
}

void addWaits(RuleSpelling& rules, const Exit& exit)
{
    for (const Wait& wait : exit.waits)
        rules.add(wait.event, wait.turns, wait.clock);
}

void addCondition(RuleSpelling& rules, const Row& row)
{
    rules.add(row.when, row.percent, row.faces, row.fallback);
}

void addResult(RuleSpelling& rules, const Row& row)
{
    rules.add(row.label, row.text, row.value, row.effects, row.readOn, row.rollAgain);
}

/// `unit.hits` reads only `hits`, since conditions on other columns of the unit have nothing to do with it.
void addNamesRead(QSet<QString>& names, const Syntax& node)
{
    using Kind = Reference::Kind;
    const Kind kind = node.refers.kind;
    if (kind != Kind::Nothing && kind != Kind::Constant && kind != Kind::Function)
        names << node.name;
    for (const Syntax& operand : node.operands) {
        if (node.kind != Syntax::Kind::Member || operand.kind != Syntax::Kind::Name)
            addNamesRead(names, operand);
    }
}

QSet<QString> namesReadBy(const Row& row, const NameScope& scope)
{
    QSet<QString> names;
    if (const Resolved tree = scope.resolve(row.when.text))
        addNamesRead(names, *tree);
    return names;
}

/// The words for a row's condition may allow for the rows above it: "3 or 4" below "5 or more".
void addRowsAbove(RuleSpelling& rules, const NameScope& scope, const Step& step, const Row& row)
{
    const auto isOtherwise = [](const Row& each) {
        return each.when.isEmpty() && each.percent.isEmpty() && each.faces.isEmpty() && !each.fallback;
    };
    if (step.kind() == kindOf<ChooseRule> || (row.when.isEmpty() && !isOtherwise(row)))
        return;
    const QSet<QString> names = namesReadBy(row, scope);
    for (const Row& above : step.rows) {
        if (&above == &row)
            return;
        if (!isOtherwise(above) && (isOtherwise(row) || names.intersects(namesReadBy(above, scope)))) {
            addCondition(rules, above);
            rules.add(above.readOn);
        }
    }
}

void addRowRules(RuleSpelling& rules, const NameScope& scope, const Step& step, const Row& row,
                 PaperClaim claim)
{
    if (!claim) {
        rules.add(row);
    } else if (claim == Slot::Next) {
        addWaits(rules, effectiveExit(step, row));
    } else {
        if (claim != Slot::Result)
            addCondition(rules, row);
        if (claim != Slot::When)
            addResult(rules, row);
        else
            addRowsAbove(rules, scope, step, row);
    }
}

void addStepRules(RuleSpelling& rules, const Step& step, PaperClaim claim)
{
    const Row* onlyRow = step.rows.size() == 1 ? &step.rows.first() : nullptr;
    if (!claim) {
        rules.add(step);
        return;
    }
    if (claim == Slot::Next) {
        addWaits(rules, onlyRow ? effectiveExit(step, *onlyRow) : step.exit);
        return;
    }
    rules.add(step.rule, step.text, step.effects);
    if (onlyRow && (kindInfo(step.kind()).hasOneRow || claim == Slot::Result))
        addResult(rules, *onlyRow);
    // The condition of a yes/no question, or what a roll needs, is given in its heading or under it.
    const bool headsConditions =
        (claim == Slot::Title || claim == Slot::Lead) &&
        (step.kind() == kindOf<RollRule> || (step.kind() == kindOf<CheckRule> && step.rows.size() <= 2));
    for (const Row& row : step.rows) {
        if (headsConditions || claim == Slot::When || (claim == Slot::Dice && step.uses(RowField::Percent)))
            addCondition(rules, row);
        // A step's result is what its rows have in common.
        if (claim == Slot::Result)
            rules.add(row.effects);
    }
}

void addInner(RuleSpelling& rules, const Step& step, const PaperOwner& owner, PaperClaim claim)
{
    const RecordSearch* search = footprintOf(step.rule).searches;
    const auto* roll = std::get_if<RollRule>(&step.rule);
    if (owner.inner == PaperOwner::Inner::Jump) {
        int index = 0;
        forEachJump(step, [&](const Jump& jump) {
            if (index++ == owner.index)
                rules.add(jump.when);
        });
        if (claim == Slot::Next) {
            for (const Row& row : step.rows)
                addWaits(rules, row.exit);
            addWaits(rules, step.exit);
        }
    } else if (owner.inner == PaperOwner::Inner::Priority && search) {
        rules.add(search->priorities.value(owner.index));
    } else if (owner.inner == PaperOwner::Inner::Modifier && roll) {
        const Modifier modifier =
            (roll->modifiers + roll->against.value_or(OpposingSide()).modifiers).value(owner.index);
        if (claim != Slot::Result)
            rules.add(modifier.label, modifier.when);
        if (claim != Slot::When)
            rules.add(modifier.amount);
    }
}

/// The other parts are only given a name by their words.
void addDefinition(RuleSpelling& rules, const Design& design, ItemId id, PaperClaim claim)
{
    if (const Formula* formula = findById(design.formulas, id))
        rules.add(formula->parameters, formula->value);
    if (const Question* question = findById(design.questions, id))
        rules.add(question->text, question->parameters, question->type, question->least, question->most);
    if (const Event* event = findById(design.events, id))
        rules.add(event->report);
    if (const Action* action = findById(design.actions, id))
        rules.add(action->when, RunFlow{action->flow});
    if (const Trigger* trigger = findById(design.triggers, id))
        rules.add(trigger->when, trigger->once, RunFlow{trigger->flow});
    if (const LookupTable* lookup = findById(design.lookups, id); lookup && claim != Slot::Title)
        rules.add(lookup->rows, lookup->columns, lookup->cells);
    for (const Clock& clock : design.clocks) {
        if (const Phase* phase = findById(clock.phases, id))
            rules.add(phase->when, phase->text, RunFlow{phase->flow});
    }
}

/// From the start along the jumps, which renumbering does not change. Steps that are not reached play no
/// part.
QList<const Step*> reachedSteps(const Flow& flow)
{
    QHash<StepId, const Step*> unreached;
    for (const Step& step : flow.steps)
        unreached.insert(step.id, &step);
    QList<const Step*> reached;
    const auto reach = [&](StepId id) {
        if (const Step* step = unreached.take(id))
            reached << step;
    };
    reach(flow.start);
    for (qsizetype next = 0; next < reached.size();)
        forEachJump(*reached.at(next++), [&](const Jump& jump) { reach(jump.to.step); });
    return reached;
}

} // namespace

QString RuleDigests::of(const PaperOwner& owner, PaperClaim claim, const Text& words)
{
    const Design& design = m_scopes.design();
    const Place& place = owner.place;
    const NameScope scope = m_scopes.of(owner);
    RuleSpelling rules(scope);
    Dependency wholeFlow;
    const Flow* flow = findById(design.flows, place.flow);
    const Step* step = flow ? findById(flow->steps, place.step) : nullptr;
    if (place.item)
        addDefinition(rules, design, place.item, claim);
    else if (step && owner.inner != PaperOwner::Inner::None)
        addInner(rules, *step, owner, claim);
    else if (const Row* row = step ? findById(step->rows, place.row) : nullptr)
        addRowRules(rules, scope, *step, *row, claim);
    else if (step)
        addStepRules(rules, *step, claim);
    else if (flow && !claim)
        wholeFlow = spellFlow(*flow);

    RuleSpelling ofWords(scope);
    ofWords.add(words);
    const Ids shown = withIndirect(ofWords.dependencies());
    wholeFlow.dependencies.insert(rules.dependencies().begin(), rules.dependencies().end());
    QStringList texts;
    for (const std::uint32_t id : withIndirect(wholeFlow.dependencies)) {
        if (!shown.contains(id) && !dependency(id).text.isEmpty())
            texts << dependency(id).text;
    }
    texts.sort();
    texts << rules.text() << wholeFlow.text;
    const QByteArray hash = QCryptographicHash::hash(texts.join(u'\n').toUtf8(), QCryptographicHash::Sha256);
    return QString::fromLatin1(hash.first(3).toHex());
}

const RuleDigests::Dependency& RuleDigests::dependency(std::uint32_t id)
{
    const auto [known, isNew] = m_dependencies.try_emplace(id);
    if (!isNew)
        return known->second;
    const Design& design = m_scopes.design();
    if (const Flow* flow = findById(design.flows, FlowId{id})) {
        if (mayBeUnseen(*flow))
            known->second = spellFlow(*flow);
        return known->second;
    }
    RuleSpelling rules(m_scopes.of({{.item = {id}}}));
    if (const Variable* setting = findById(design.settings, ItemId{id}))
        rules.add(setting->name, setting->value);
    else if (const Formula* formula = findById(design.formulas, ItemId{id}))
        rules.add(formula->name, formula->parameters, formula->value);
    else if (findById(design.questions, ItemId{id}) || findById(design.lookups, ItemId{id}))
        addDefinition(rules, design, ItemId{id}, {});
    return known->second = {rules.text(), rules.dependencies()};
}

RuleDigests::Dependency RuleDigests::spellFlow(const Flow& flow)
{
    const QList<const Step*> steps = reachedSteps(flow);
    QHash<StepId, qsizetype> positions;
    for (const Step* step : steps)
        positions.insert(step->id, positions.size());

    RuleSpelling heading(m_scopes.of({{flow.id}}));
    heading.add(flow.subject, flow.parameters, flow.locals);
    Dependency whole{heading.text(), {}};
    for (const Step* step : steps) {
        RuleSpelling rules(m_scopes.of({{flow.id, step->id}}));
        rules.add(*step);
        forEachJump(*step, [&](const Jump& jump) {
            const qsizetype target = positions.value(jump.to.step, -1);
            rules.add(target, target < 0 ? -1 : indexOfId(steps[target]->rows, jump.to.row));
        });
        whole.text += rules.text();
        whole.dependencies.insert(rules.dependencies().begin(), rules.dependencies().end());
    }
    return whole;
}

RuleDigests::Ids RuleDigests::withIndirect(Ids ids)
{
    for (QList<std::uint32_t> unread(ids.begin(), ids.end()); !unread.isEmpty();) {
        for (const std::uint32_t id : dependency(unread.takeLast()).dependencies) {
            if (ids.insert(id).second)
                unread << id;
        }
    }
    return ids;
}

} // namespace clockmaker
