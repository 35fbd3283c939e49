#pragma once

#include "editor/design/canvas/canvas_state.h"
#include "editor/design/canvas/hit.h"

namespace clockmaker {

/// The flow whose tag is at a point of the diagram. Empty if there is none.
Name flowNamedAt(const Hit& hit, QPointF point);
/// The first flow that the selected row runs, or else that the selected step does.
Name flowRunBySelection(const CanvasState& state);

/// Steps into called flows, and remembers the way back. Choosing a flow in any other way forgets it.
class CallHistory : public QObject {
    Q_OBJECT

public:
    explicit CallHistory(Document& document);

    /// From the selected step and row. If there is no such flow, it tells the user so.
    void stepInto(const Name& flow);
    void stepBack();
    /// Where stepBack() leads. It has no flow if there is no way back.
    Place caller() const { return m_callers.value(m_callers.size() - 1); }

signals:
    void changed();

private:
    void followSelection();

    Document& m_document;
    QList<Place> m_callers;
    FlowId m_shown;
};

} // namespace clockmaker
