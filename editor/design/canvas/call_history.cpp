#include "editor/design/canvas/call_history.h"

#include "core/model/lookup.h"

namespace clockmaker {

Name flowNamedAt(const Hit& hit, QPointF point)
{
    if (!hit.isOnBox() || !hit.line)
        return {};
    for (const BoxShape::Tag& tag : hit.box->shape.tags) {
        if (tag.area.contains(point - hit.box->area.topLeft()))
            return tag.flow;
    }
    return {};
}

Name flowRunBySelection(const CanvasState& state)
{
    const DiagramBox* box = state.selectedBox();
    if (!box)
        return {};
    const RowId row = state.selection().row;
    Name ofStep;
    for (const BoxLine& line : box->content.lines) {
        for (const BoxTag& tag : line.tags) {
            if (!tag.flow.isEmpty() && (!row || line.row == row))
                return tag.flow;
            if (ofStep.isEmpty() && !line.row)
                ofStep = tag.flow;
        }
    }
    return ofStep;
}

CallHistory::CallHistory(Document& document) : m_document(document), m_shown(document.selection().flow)
{
    connect(&document, &Document::selectionChanged, this, &CallHistory::followSelection);
    connect(&document, &Document::changed, this, [this] {
        m_callers.removeIf(
            [this](const Place& place) { return !findById(m_document.design().flows, place.flow); });
        emit changed();
    });
}

void CallHistory::stepInto(const Name& flow)
{
    const Flow* called = findByName(m_document.design().flows, flow.text);
    if (!called) {
        m_document.tell(tr("There is no flow “%1”.").arg(flow.text));
        return;
    }
    const Selection& from = m_document.selection();
    m_callers << Place{from.flow, from.step(), from.row};
    m_shown = called->id;
    m_document.reveal({called->id, called->start});
    emit changed();
}

void CallHistory::stepBack()
{
    if (m_callers.isEmpty())
        return;
    const Place place = m_callers.takeLast();
    m_shown = place.flow;
    m_document.reveal(place);
    emit changed();
}

void CallHistory::followSelection()
{
    const FlowId flow = m_document.selection().flow;
    if (std::exchange(m_shown, flow) == flow)
        return;
    const auto earlier = std::ranges::find(std::as_const(m_callers), flow, &Place::flow);
    m_callers.resize(earlier == m_callers.cend() ? 0 : earlier - m_callers.cbegin());
    emit changed();
}

} // namespace clockmaker
