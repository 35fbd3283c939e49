#pragma once

#include "editor/design/canvas/canvas_state.h"

#include <QAction>

class QMenu;

namespace clockmaker {

class InlineEditor;

/// The canvas's commands, as actions of its widget, each enabled only while it applies. Their keys work while
/// the canvas has the focus. Each has an object name, such as "duplicate" or "add-roll".
class CanvasCommands : public QObject {
    Q_OBJECT

public:
    CanvasCommands(CanvasState& state, InlineEditor& editor, QWidget& canvas);

    QAction* action(const QString& name) const { return findChild<QAction*>(name); }
    /// A menu for the selection. While it is open, new items are added at `point`.
    QMenu* contextMenu(QPointF point);
    /// Adds a step, and opens its title.
    void addStep(StepKind kind, const std::optional<JumpSlot>& from, std::optional<QPoint> corner = {});

signals:
    void playFromHere(const clockmaker::Place& place);
    void importRequested();
    void minimapToggled(bool wanted);

private:
    /// What must be selected.
    enum class Needs { Nothing, Anything, Steps, SeveralSteps, OneStep, Table, Line, Jump };

    QAction* add(const QString& name, const QString& text, const QString& icon,
                 std::initializer_list<QKeySequence> keys, Needs needs, std::function<void()> run);
    void addMaking();
    void addLinking();
    void addEditing();
    void addArranging();
    void addViewing();
    bool has(Needs needs) const;
    void followSelection();
    QPointF spot() const { return m_menuPoint.value_or(m_state.viewport().visible().center()); }

    CanvasState& m_state;
    InlineEditor& m_editor;
    QWidget& m_canvas;
    QList<std::pair<QAction*, Needs>> m_needs;
    std::optional<QPointF> m_menuPoint;
};

} // namespace clockmaker
