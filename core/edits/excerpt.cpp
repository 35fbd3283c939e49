#include "core/edits/excerpt.h"

#include "core/edits/names_used.h"
#include "core/edits/parts.h"
#include "core/edits/pictures.h"
#include "core/edits/renumber.h"
#include "core/expression/lookup_types.h"
#include "core/model/design_strings.h"
#include "core/model/lookup.h"
#include "core/model/naming.h"
#include "core/model/paper_lookup.h"
#include "core/model/picture_uses.h"

namespace clockmaker {
namespace {

template <class List, class Filter>
void addMissing(List& to, const List& from, Filter isWanted)
{
    for (const auto& part : from) {
        if (isWanted(part.name) && !findByName(std::as_const(to), part.name))
            to.emplace_back(part).origin.clear();
    }
}

/// The same for all the flows and data.
void addMissingParts(Design& design, const Design& source, const auto& isWanted)
{
    const auto add = [&](PartKind kind, auto& to, const auto& from) {
        if (isData(kind) || kind == PartKind::Flow)
            addMissing(to, from, isWanted);
    };
    forEachPartList(add, design, source);
}

/// The lists and sheets whose names head the excerpt's look-ups or fill them. No rule need name these.
QSet<QString> namesInLookups(const Design& excerpt, const Design& source)
{
    QSet<QString> names;
    for (const LookupTable& lookup : excerpt.lookups) {
        for (const Type type :
             {axisType(source, lookup.rows), axisType(source, lookup.columns), cellType(source, lookup)}) {
            const qsizetype sheets = source.sheets.size();
            if (type.kind == Type::Kind::Name)
                names << source.lists[type.index].name;
            else if (type.kind == Type::Kind::Record)
                names << (type.index < sheets ? source.sheets[type.index].name
                                              : source.decks[type.index - sheets].name);
        }
    }
    return names;
}

/// Gives each step whose label is taken the next number, and updates the texts that cite it.
void freeLabels(Flow& pasted, const Flow& host)
{
    QSet<QString> taken;
    for (const Step& step : host.steps)
        taken << step.label;
    qint64 next = std::max(nextStepLabel(host).toLongLong(), nextStepLabel(pasted).toLongLong());
    QHash<StepId, QString> labels;
    for (const Step& step : std::as_const(pasted.steps)) {
        if (taken.contains(step.label))
            labels.insert(step.id, QString::number(next++));
    }

    Design holder;
    holder.flows << pasted;
    relabelSteps(holder, pasted.id, labels);
    pasted = holder.flows.first();
}

void mendLooseJumps(Flow& pasted, const Flow& host, bool cameFromHost)
{
    for (Step& step : pasted.steps) {
        forEachJump(step, [&](Jump& jump) {
            const Target namesake = jump.to.step ? Target() : findTarget(host, jump.to.lost);
            // Elsewhere the label must not seem to name a step that happens to share it.
            if (namesake.step)
                jump.to = cameFromHost ? namesake : Target{.lost = jump.to.lost + " (" + pasted.name + u')'};
        });
    }
}

} // namespace

Design excerptOf(const Design& design, FlowId flow, const FlowParts& parts)
{
    const Flow* source = findById(design.flows, flow);
    if (!source)
        return {};
    const QSet<StepId> wanted(parts.steps.cbegin(), parts.steps.cend());
    Design excerpt;
    excerpt.title = design.title;
    excerpt.lastId = design.lastId;
    Flow copy;
    copy.id = source->id;
    copy.name = source->name;
    for (const Step& step : source->steps) {
        if (!wanted.contains(step.id))
            continue;
        forEachJump(copy.steps.emplace_back(step), [&](Jump& jump) {
            if (!wanted.contains(jump.to.step))
                jump.to = {.lost = targetLabel(*source, jump.to)};
        });
    }
    if (!copy.steps.isEmpty())
        copy.start = wanted.contains(source->start) ? source->start : copy.steps.first().id;
    copy.annotations = source->annotations;
    copy.annotations.removeIf(
        [&parts](const Annotation& each) { return !parts.annotations.contains(each.id); });
    const NameScope scope(design);
    const QSet<QString> ownNames = namesUsedIn(copy.steps, scope.inFlow(source));
    addMissing(copy.locals, source->parameters + source->locals,
               [&](const QString& name) { return ownNames.contains(name); });
    excerpt.flows << copy;

    // What is added may use further parts.
    for (qsizetype known = 0; known < partsOf(excerpt).size();) {
        known = partsOf(excerpt).size();
        const QSet<QString> names = namesUsedIn(excerpt, scope) + namesInLookups(excerpt, design);
        addMissingParts(excerpt, design, [&names](const QString& name) { return names.contains(name); });
    }
    const QSet<QString> shown = shownPictures(excerpt);
    addMissing(excerpt.pictures, design.pictures,
               [&shown](const QString& name) { return shown.contains(name); });
    return excerpt;
}

FlowParts pasteExcerpt(Design& design, FlowId flow, Design excerpt, QPoint offset)
{
    Flow* host = findById(design.flows, flow);
    if (!host || excerpt.flows.isEmpty())
        return {};
    QHash<std::uint32_t, std::uint32_t> ids;
    renumberIds(excerpt, [&](std::uint32_t old) {
        std::uint32_t& id = ids[old];
        return id = id != 0 ? id : ++design.lastId;
    });

    adoptPictures(design, excerpt);
    Flow pasted = excerpt.flows.takeFirst();
    mendLooseJumps(pasted, *host, pasted.name == host->name && excerpt.title == design.title);
    freeLabels(pasted, *host);
    if (host->steps.isEmpty())
        host->start = pasted.start;
    FlowParts parts;
    for (Step& step : pasted.steps) {
        if (step.position)
            *step.position += offset;
        dropPlaces(step);
        parts.steps << host->steps.emplace_back(step).id;
    }
    for (Annotation& annotation : pasted.annotations) {
        annotation.area.translate(offset);
        parts.annotations << host->annotations.emplace_back(annotation).id;
    }
    addMissing(host->locals, pasted.parameters + pasted.locals,
               [host](const QString& name) { return !findByName(host->parameters, name); });
    addMissingParts(design, excerpt, [](const QString&) { return true; });
    removeAbandonedPictures(design, excerpt);
    return parts;
}

} // namespace clockmaker
