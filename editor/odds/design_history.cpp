#include "editor/odds/design_history.h"

#include "core/model/saved_analyses.h"
#include "editor/document/document.h"

namespace clockmaker {

DesignHistory::DesignHistory(Document& document, QObject* parent)
    : QObject(parent), m_opened(document.design()), m_before(m_opened), m_present(m_opened)
{
    connect(&document, &Document::changed, this, [this, &document](const Change& change) {
        const bool onlySaves = change.frame && change.steps.isEmpty() &&
                               change.frame->before.analyses != change.frame->after.analyses;
        const Design previous = std::exchange(m_present, document.design());
        if (onlySaves || change.onlyMovesSteps())
            return;
        m_candidate = previous;
        emit rulesChanged();
    });
    // The stack's index moves after the change, unless the change was merged into the one before.
    connect(document.undoStack(), &QUndoStack::indexChanged, this, [this](int index) {
        if (std::exchange(m_undoIndex, index) != index && m_candidate)
            m_before = *m_candidate;
        m_candidate.reset();
    });
}

} // namespace clockmaker
