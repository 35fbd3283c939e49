#pragma once

#include "core/model/change.h"
#include "core/model/problem.h"
#include "editor/document/selection.h"

#include <QObject>
#include <QUndoStack>

#include <functional>
#include <memory>

namespace clockmaker {

struct CompiledDesign;

/// The design being edited, with its undo history, selection and problems. Panels meet here, and nowhere
/// else.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Design design, QObject* parent = nullptr);

    /// References into it last until the next edit.
    const Design& design() const { return m_design; }
    /// The flow on show, or null.
    const Flow* flow() const;

    /// Runs `change` on a copy of the design, and makes the difference, if any, one step of undo.
    /// Successive edits with the same non-empty `mergeKey`, such as keystrokes in one field, are one step.
    void edit(const QString& description, const std::function<void(Design&)>& change,
              const QString& mergeKey = {});
    QUndoStack* undoStack() { return &m_undoStack; }

    /// The present design compiled for play. Compiling waits until somebody asks.
    std::shared_ptr<const CompiledDesign> compiled() const;

    const Selection& selection() const { return m_selection; }
    void select(const Selection& selection);
    /// Selects a place, and asks the views to bring it into sight.
    void reveal(const Place& place);

    /// What the checker last found. It may be a few edits behind.
    const QList<Problem>& problems() const { return m_problems; }
    void setProblems(const QList<Problem>& problems);

    /// Tells the user something in passing, as plain text: why a paste did nothing, what a deletion broke.
    void tell(const QString& message) { emit told(message); }

signals:
    /// After an edit, an undo or a redo. The selection already leaves out whatever is gone.
    void changed(const clockmaker::Change& change);
    void selectionChanged();
    void revealed(const clockmaker::Place& place);
    void problemsChanged();
    void told(const QString& message);

private:
    class EditCommand;

    void adopt(Design design, const Change& change);
    Selection existingPartOf(Selection selection) const;

    Design m_design;
    Selection m_selection;
    QList<Problem> m_problems;
    QUndoStack m_undoStack;
    mutable std::shared_ptr<const CompiledDesign> m_compiled;
};

} // namespace clockmaker
