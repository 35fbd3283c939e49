#include "core/model/paper_lookup.h"

#include "core/model/lookup.h"
#include "core/model/picture_uses.h"

namespace clockmaker {
namespace {

// Each function calls `visit(owner, paper)` for every Shared<Paper>, which is mutable when the part is.

void visitInnerPapers(auto& step, const Place& place, const auto& visit)
{
    PaperOwner jumpOwner{place, PaperOwner::Inner::Jump};
    forEachJump(step, [&](auto& jump) {
        visit(jumpOwner, jump.paper);
        ++jumpOwner.index;
    });
    int index = 0;
    const auto visitAll = [&](auto& parts, PaperOwner::Inner inner) {
        for (auto& part : parts)
            visit(PaperOwner{place, inner, index++}, part.paper);
    };
    std::visit(
        [&](auto& rule) {
            if constexpr (requires { rule.modifiers; }) {
                visitAll(rule.modifiers, PaperOwner::Inner::Modifier);
                if (rule.against)
                    visitAll(rule.against->modifiers, PaperOwner::Inner::Modifier);
            } else if constexpr (requires { rule.among; }) {
                visitAll(rule.among.priorities, PaperOwner::Inner::Priority);
            }
        },
        step.rule);
}

void visitStepPapers(auto& step, FlowId flow, const auto& visit)
{
    visit(PaperOwner{{flow, step.id}}, step.paper);
    for (auto& row : step.rows)
        visit(PaperOwner{{flow, step.id, row.id}}, row.paper);
    visitInnerPapers(step, {flow, step.id}, visit);
}

void visitItemPapers(auto& items, const auto& visit)
{
    for (auto& item : items) {
        visit(PaperOwner{{.item = item.id}}, item.paper);
        if constexpr (requires { item.parameters; })
            visitItemPapers(item.parameters, visit);
        else if constexpr (requires { item.columns.first().paper; })
            visitItemPapers(item.columns, visit);
        else if constexpr (requires { item.phases; })
            visitItemPapers(item.phases, visit);
    }
}

void visitPapersOutsideSteps(auto& design, const auto& visit)
{
    visit(PaperOwner{}, design.paper);
    const auto visitLists = [&](auto&... lists) { (visitItemPapers(lists, visit), ...); };
    visitLists(design.lists, design.settings, design.variables, design.formulas, design.lookups,
               design.sheets, design.decks, design.questions, design.events, design.clocks, design.actions,
               design.triggers, design.workedExamples, design.pictures);
    for (auto& flow : design.flows) {
        visit(PaperOwner{{flow.id}}, flow.paper);
        visitLists(flow.parameters, flow.locals);
    }
}

auto* findPaper(auto& design, const PaperOwner& wanted)
{
    decltype(&design.paper) found = nullptr;
    const Place& place = wanted.place;
    if (place.step) {
        const bool isInner = wanted.inner != PaperOwner::Inner::None;
        const PaperOwner exact{{place.flow, place.step, isInner ? RowId() : place.row},
                               wanted.inner,
                               isInner ? wanted.index : 0};
        if (auto* step = findStep(design, place.flow, place.step)) {
            visitStepPapers(*step, place.flow, [&](const PaperOwner& owner, auto& paper) {
                if (owner == exact)
                    found = &paper;
            });
        }
        return found;
    }
    visitPapersOutsideSteps(design, [&](const PaperOwner& owner, auto& paper) {
        if (place.item ? owner.place.item == place.item || findById(paper->items, place.item)
                       : owner.place == place)
            found = &paper;
    });
    return found;
}

} // namespace

const Paper* paperOf(const Design& design, const PaperOwner& owner)
{
    const Shared<Paper>* paper = findPaper(design, owner);
    return paper ? &**paper : nullptr;
}

bool editPaper(Design& design, const PaperOwner& owner, const std::function<void(Paper&)>& edit)
{
    const Paper* before = paperOf(design, owner);
    if (!before)
        return false;
    Paper edited = *before;
    edit(edited);
    // Looking for the mutable one detaches the lists on the way, which is wasted if nothing has changed.
    if (edited != *before)
        *findPaper(design, owner) = std::move(edited);
    return true;
}

void forEachPaper(const Design& design, const std::function<void(const PaperOwner&, const Paper&)>& visit)
{
    const Shared<Paper> empty;
    const auto visitUnlessEmpty = [&](const PaperOwner& owner, const Shared<Paper>& paper) {
        if (paper != empty)
            visit(owner, *paper);
    };
    visitPapersOutsideSteps(design, visitUnlessEmpty);
    for (const Flow& flow : design.flows) {
        for (const Step& step : flow.steps)
            visitStepPapers(step, flow.id, visitUnlessEmpty);
    }
}

void editEachPaper(Design& design, const std::function<void(const PaperOwner&, Paper&)>& edit)
{
    const Design before = design;
    forEachPaper(before, [&](const PaperOwner& owner, const Paper& /*paper*/) {
        editPaper(design, owner, [&](Paper& paper) { edit(owner, paper); });
    });
}

Design withoutPaper(Design design)
{
    editEachPaper(design, [](const PaperOwner& /*owner*/, Paper& paper) { paper = {}; });
    design.picture = {};
    const QSet<QString> shown = design.pictures.isEmpty() ? QSet<QString>() : shownPictures(design);
    design.pictures.removeIf([&shown](const Picture& picture) { return !shown.contains(picture.name); });
    return design;
}

void dropPlaces(Shared<Paper>& paper)
{
    if (paper->places.isEmpty())
        return;
    Paper unplaced = *paper;
    unplaced.places.clear();
    paper = std::move(unplaced);
}

void dropPlaces(Step& step)
{
    visitStepPapers(step, {}, [](const PaperOwner& /*owner*/, Shared<Paper>& paper) { dropPlaces(paper); });
}

} // namespace clockmaker
