#include "core/analysis/paper/paper_scopes.h"

#include "core/model/lookup.h"

namespace clockmaker {

NameScope PaperScopes::of(const PaperOwner& owner)
{
    const Place place = enclosingPlace(design(), owner);
    if (const Formula* formula = findById(design().formulas, place.item))
        return m_global.withParameters(formula->parameters);
    if (const Question* question = findById(design().questions, place.item))
        return m_global.withParameters(question->parameters);
    const Flow* flow = findById(design().flows, place.flow);
    if (!flow)
        return m_global;
    if (!m_flows.contains(flow->id))
        m_flows.emplace(flow->id, m_global.inFlow(flow));
    const NameScope& ofFlow = m_flows.at(flow->id);
    const Step* step = findById(flow->steps, place.step);
    if (!step)
        return ofFlow;
    const NameScope ofStep = ofFlow.inStep(step->id);
    const RecordSearch* search = footprintOf(step->rule).searches;
    return search ? ofStep.withRecord(recordName(search->as), search->sheet) : ofStep.inRowsOf(*step);
}

Place enclosingPlace(const Design& design, const PaperOwner& owner)
{
    const ItemId item = owner.place.item;
    if (!item)
        return owner.place;
    Place place{.item = item};
    const auto look = [&](const auto& parts, auto members) {
        for (const auto& part : parts) {
            if (findById(part.*members, item))
                place.item = part.id;
        }
    };
    look(design.sheets, &Sheet::columns);
    look(design.decks, &Deck::columns);
    look(design.formulas, &Formula::parameters);
    look(design.questions, &Question::parameters);
    look(design.clocks, &Clock::phases);
    for (const Flow& flow : design.flows) {
        if (findById(flow.parameters, item) || findById(flow.locals, item))
            return {.flow = flow.id};
    }
    return place;
}

} // namespace clockmaker
