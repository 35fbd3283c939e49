#pragma once

#include "core/model/place.h"
#include "editor/kit/widgets/mode.h"

class QActionGroup;
class QStackedWidget;

namespace clockmaker {

class FlowTextView;
class Button;
class Canvas;
class Document;
class FindPanel;
class OpenProject;
enum class StepKind;

/// Assembles Design mode: the outline, a view of the flow or the page of a part, the inspector, and the
/// problems.
class DesignMode : public Mode {
    Q_OBJECT

public:
    explicit DesignMode(OpenProject& project, QWidget* parent = nullptr);

signals:
    /// Asks for a trial game: from a step, from the start of a flow, or (with no flow) from the beginning.
    void trialRequested(const clockmaker::Place& from);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* newLeftPanel();
    QWidget* newFlowPage(OpenProject& project);
    Button* addView(QWidget* view, const QString& iconName, const QString& title, const QKeySequence& keys);
    void fillTopBar();

    void addStepOf(StepKind kind);
    /// Shows the design's own page if `notes`, and otherwise whatever is selected.
    void showPage(bool notes = false);
    void showChart();
    void fitTopBar();
    void fitFlowPage();

    Document& m_document;
    Canvas* m_canvas;
    FlowTextView* m_flowText;
    QStackedWidget* m_views;
    QActionGroup* m_viewActions;
    QStackedWidget* m_pages; ///< The flow, and the page of a part or of the design itself.
    FindPanel* m_find = nullptr;
    QWidget* m_inspector = nullptr;
    QList<Button*> m_addButtons;
    QList<Button*> m_viewButtons;
};

} // namespace clockmaker
