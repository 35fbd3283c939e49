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

/// The design being edited, with its undo history, selection and problems. Panels communicate only through
/// it.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Design design, QObject* parent = nullptr);

    /// References into it are valid until the next edit.
    const Design& design() const { return m_design; }
    /// The displayed flow, or null.
    const Flow* flow() const;

    /// Runs `change` on a copy of the design, and makes the difference, if any, one step of undo.
    /// Successive edits with the same non-empty `mergeKey`, such as keystrokes in one field, are one step.
    /// Does nothing in the middle of another edit, an undo or a redo: it was meant for the design before
    /// that.
    void edit(const QString& description, const std::function<void(Design&)>& change,
              const QString& mergeKey = {});
    QUndoStack* undoStack() { return &m_undoStack; }

    /// The current design compiled for play. It is compiled on first use.
    std::shared_ptr<const CompiledDesign> compiled() const;

    const Selection& selection() const { return m_selection; }
    void select(const Selection& selection);
    /// Selects a place, and asks the views to bring it into view.
    void reveal(const Place& place);

    /// What the checker last found. It may be a few edits behind.
    const QList<Problem>& problems() const { return m_problems; }
    void setProblems(const QList<Problem>& problems);

    /// Shows the user a brief plain-text message: why a paste did nothing, or what a deletion broke.
    void tell(const QString& message) { emit told(message); }

signals:
    /// Emitted after an edit, an undo or a redo. Deleted parts have already left the selection.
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
    bool m_isApplying = false;
    mutable std::shared_ptr<const CompiledDesign> m_compiled;
};

} // namespace clockmaker
