#pragma once

#include "core/model/place.h"

#include <QWidget>

#include <memory>

namespace clockmaker {

class Document;
class CanvasState;
struct ReachShading;
enum class StepKind;

/// Shows and edits the document's selected flow as a chart. Every command is one of its actions().
class Canvas : public QWidget {
    Q_OBJECT

public:
    explicit Canvas(Document& document, QWidget* parent = nullptr);
    ~Canvas() override;

    /// Adds a step and opens its title. If the selected row leads nowhere, it now leads there.
    void addStep(StepKind kind);
    void tidyUp();
    /// Shades steps and rows by how often they are reached. An empty value removes the shading.
    void setReach(const ReachShading& reach);

    /// By object name, such as "duplicate" or "add-roll"; null if there is none.
    QAction* command(const QString& name) const;
    CanvasState& state();

    QSize sizeHint() const override;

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
    struct Parts;

    void layOutOverlays();
    void hoverAt(QPointF position);
    QString toolTipAt(QPointF position) const;

    std::unique_ptr<Parts> m_parts;
};

} // namespace clockmaker
