#pragma once

#include "editor/design/canvas/call_history.h"
#include "editor/design/canvas/canvas_painter.h"
#include "editor/design/canvas/gestures.h"
#include "editor/design/canvas/inline_editor.h"
#include "editor/design/canvas/overlays/minimap.h"
#include "editor/design/canvas/overlays/signposts.h"

#include <QAction>

namespace clockmaker {

/// Shows and edits the document's selected flow as a chart. Every command is one of its actions(), which
/// is enabled only while it applies, and whose keys work while the canvas has the focus.
class Canvas : public QWidget {
    Q_OBJECT

public:
    explicit Canvas(Document& document, QWidget* parent = nullptr);

    /// Adds a step and opens its title. If the selected row leads nowhere, it now leads there.
    void addStep(StepKind kind);
    void tidyUp() { command("tidy")->trigger(); }
    /// Shades steps and rows by how often they are reached. An empty value removes the shading.
    void setReach(const ReachShading& reach) { m_state.setReach(reach); }

    /// By object name, such as "duplicate" or "add-roll"; null if there is none.
    QAction* command(const QString& name) const;
    CanvasState& state() { return m_state; }

    QSize sizeHint() const override { return {780, 660}; }

signals:
    void playFromHere(const clockmaker::Place& place);
    /// Something other than steps was pasted.
    void importRequested();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    /// What must be selected for a command.
    enum class Needs {
        Nothing,
        Anything,
        Steps,
        SeveralSteps,
        OneStep,
        Table,
        Line,
        Exit,
        Jump,
        Call,
        Caller
    };
    using Command = std::function<void(CanvasState&)>;

    void addOverlays();
    QWidget* newBackButton();
    StepId signpostAt(QPointF position) const;
    QString toolTipAt(QPointF position) const;

    // In canvas_commands.cpp
    QAction* add(const QString& name, const QString& text, const QString& icon,
                 std::initializer_list<QKeySequence> keys, Needs needs, const Command& command);
    void addMaking();
    void addLinking();
    void addEditing();
    void addArranging();
    void addViewing();
    void run(const Command& command);
    bool has(Needs needs) const;
    void enableCommands();
    QMenu* newContextMenu();
    QPointF spot() const { return m_menuPoint.value_or(m_state.viewport().visible().center()); }

    CanvasState m_state;
    CallHistory m_calls{m_state.document()};
    CanvasPainter m_painter{m_state};
    Gestures m_gestures{m_state, m_editor};
    Hit m_hover;
    QList<Signpost> m_signposts; ///< As last painted.
    bool m_spaceHeld = false;
    QList<std::pair<QAction*, Needs>> m_needs;
    std::optional<QPointF> m_menuPoint; ///< While the context menu is open, new items are added there.
    // Last, so that they are destroyed before all that they and their events reach.
    InlineEditor m_editor{m_state, this};
    Minimap m_minimap{m_state, this};
};

} // namespace clockmaker
