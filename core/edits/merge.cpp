#include "core/edits/merge.h"

#include "core/analysis/paper/paper_stamps.h"
#include "core/edits/pictures.h"
#include "core/model/design_strings.h"
#include "core/model/lookup.h"
#include "core/model/naming.h"

namespace clockmaker {
namespace {

void forEachDataList(const auto& visit)
{
    const auto visitAll = [&visit](auto... lists) { (visit(lists), ...); };
    visitAll(&Design::lists, &Design::settings, &Design::variables, &Design::formulas, &Design::lookups,
             &Design::sheets, &Design::decks, &Design::questions, &Design::events, &Design::clocks,
             &Design::actions, &Design::triggers);
}

void freeFlowNames(const Design& host, Design& added)
{
    const Design before = added;
    QStringList taken;
    for (const Flow& flow : host.flows + added.flows)
        taken << flow.name;
    QHash<QString, QString> renamed;
    for (Flow& flow : added.flows) {
        if (!findByName(host.flows, flow.name))
            continue;
        taken << uniqueName(flow.name, taken, u'-');
        flow.name = *renamed.insert(flow.name, taken.last());
    }
    if (renamed.isEmpty())
        return;
    editEachString(added, [&renamed](QString& text, const StringSite& writing) {
        static const QStringList keysOfFlows{"flow", "run", "start", "opening", "chart"};
        if (writing.kind == StringSite::Kind::Name && keysOfFlows.contains(writing.key))
            text = renamed.value(text, text);
    });
    keepFreshness(before, added);
}

bool holdsNothing(const Design& design)
{
    Design blank;
    blank.title = design.title;
    blank.flows = design.flows;
    return design == blank && std::ranges::all_of(design.flows, [](const Flow& flow) {
               return flow.steps.isEmpty() && flow.annotations.isEmpty() && flow.note.isEmpty();
           });
}

void appendParagraph(QString& text, const QString& more)
{
    if (!text.contains(more))
        text += text.isEmpty() ? more : "\n\n" + more;
}

} // namespace

FlowId mergeDesign(Design& host, Design added)
{
    const std::uint32_t offset = host.lastId;
    renumberIds(added, [&host, offset](std::uint32_t id) {
        host.lastId = std::max(host.lastId, offset + id);
        return offset + id;
    });
    const FlowId first = added.flows.isEmpty() ? FlowId() : added.flows.first().id;
    if (holdsNothing(host)) {
        added.lastId = host.lastId;
        host = added;
        return first;
    }

    // An action would stop the first flow from being the opening by default.
    if (const Flow* opening = openingFlow(host); opening && !added.actions.isEmpty())
        host.opening = {opening->name};
    freeFlowNames(host, added);
    adoptPictures(host, added);
    host.flows << added.flows;
    forEachDataList([&](auto list) {
        const auto own = host.*list;
        for (const auto& part : std::as_const(added.*list)) {
            if (!findByName(own, part.name))
                (host.*list).append(part);
        }
    });
    for (const UsedDesign& used : std::as_const(added.uses)) {
        if (!findByName(host.uses, used.name))
            host.uses << used;
    }
    removeAbandonedPictures(host, added);
    appendParagraph(host.note, added.note);
    appendParagraph(host.credit, added.credit);
    return first;
}

QStringList namesakes(const Design& host, const Design& added)
{
    QStringList names;
    forEachDataList([&](auto list) {
        for (const auto& part : added.*list) {
            if (findByName(host.*list, part.name))
                names << part.name;
        }
    });
    return names;
}

} // namespace clockmaker
