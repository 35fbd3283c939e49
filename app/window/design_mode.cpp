#include "app/window/design_mode.h"

#include "core/model/lookup.h"
#include "core/steps/step_kind.h"
#include "editor/design/canvas/canvas.h"
#include "editor/design/data/data_editor.h"
#include "editor/design/inspector/inspector.h"
#include "editor/design/outline/flow_text_view.h"
#include "editor/design/outline/outline_panel.h"
#include "editor/design/problems/problem_bar.h"
#include "editor/design/table/table_editor.h"
#include "editor/design/tools/design_tools.h"
#include "editor/design/tools/find_panel.h"
#include "editor/document/open_project.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/icons.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/plain_text.h"
#include "editor/kit/widgets/side_by_side.h"
#include "editor/kit/widgets/surface.h"
#include "editor/odds/reach_switch.h"

#include <QActionGroup>
#include <QStackedWidget>

namespace clockmaker {
namespace {

/// Whether a trial of this flow should run the whole game, with its turn sequence.
bool standsForGame(const Design& design, const Flow& flow)
{
    const Flow* opening = openingFlow(design);
    return flow.id == (opening ? *opening : design.flows.first()).id && flow.subject.sheet.isEmpty() &&
           flow.parameters.isEmpty();
}

} // namespace

DesignMode::DesignMode(OpenProject& project, QWidget* parent)
    : Mode("design", tr("Design", "mode"), parent), m_document(project.document()),
      m_canvas(new Canvas(m_document)), m_flowText(new FlowTextView(m_document)), m_views(new QStackedWidget),
      m_viewActions(new QActionGroup(this)), m_pages(new QStackedWidget)
{
    QWidget* left = newLeftPanel();
    m_pages->addWidget(newFlowPage(project));
    m_pages->addWidget(new DataEditor(m_document));
    setLayout(
        vbox({{new SideBySide("parts", left, Qt::LeftEdge, m_pages), 1}, new ProblemBar(m_document)}, 0));
    fillTopBar();

    connect(&m_document, &Document::selectionChanged, this, [this] { showPage(); });
    connect(&m_document, &Document::revealed, this,
            [this](const Place& place) { showPage(place == Place{}); });
    connect(m_canvas, &Canvas::playFromHere, this, &DesignMode::trialRequested);
    followTheme(this, [this](const Theme&) {
        fitTopBar();
        fitFlowPage();
    });
    connect(m_views, &QStackedWidget::currentChanged, this, &DesignMode::fitFlowPage);
    showChart();
}

void DesignMode::resizeEvent(QResizeEvent* /*event*/)
{
    fitTopBar();
    fitFlowPage();
}

QWidget* DesignMode::newLeftPanel()
{
    auto* outline = new OutlinePanel(m_document);
    m_find = new FindPanel(m_document, outline);
    connect(outline, &OutlinePanel::partChosen, this, [this] { showPage(); });
    connect(outline, &OutlinePanel::notesRequested, this, [this] { m_document.reveal({}); });
    connect(outline, &OutlinePanel::usagesRequested, m_find, &FindPanel::showUsages);

    m_canvas->state().setFlowFinder([this, outline](std::optional<QPointF> position) {
        return outline->aimAt(position ? std::optional(m_canvas->mapToGlobal(position->toPoint()))
                                       : std::nullopt);
    });

    QWidget* panel = panelWith(vbox({m_find}), Qt::RightEdge);
    followTheme(panel, [panel](const Theme& theme) { panel->setMinimumWidth(theme.scaled(180)); });
    return panel;
}

QWidget* DesignMode::newFlowPage(OpenProject& project)
{
    auto* tools = new DesignTools(project, this);
    addActions(tools->actions());
    connect(tools, &DesignTools::usagesRequested, m_find, &FindPanel::showUsages);
    auto* toolsButton = new Button(tr("Tools"), Button::Look::Flat);
    toolsButton->setMenu(tools);

    QHBoxLayout* row =
        hbox({addView(m_canvas, "design", tr("Chart"), QKeySequence("Alt+1")),
              addView(m_flowText, "text", tr("Outline"), QKeySequence("Alt+2")),
              addView(new TableEditor(m_document), "sheet", tr("Table"), QKeySequence("Alt+3"))},
             Theme::smallGap, padding(Theme::gap, Theme::smallGap));
    auto* reach = new ReachSwitch(m_document);
    connect(reach, &ReachSwitch::shadingChanged, m_canvas, &Canvas::setReach);
    connect(m_views, &QStackedWidget::currentChanged, reach,
            [this, reach] { reach->setVisible(m_views->currentWidget() == m_canvas); });
    addItems(row, {Stretch{}, reach, toolsButton});
    QWidget* centre = widgetWith(vbox({panelWith(row, Qt::BottomEdge), {m_views, 1}}, 0));
    m_inspector = new Inspector(m_document);
    return new SideBySide("inspector", m_inspector, Qt::RightEdge, centre);
}

Button* DesignMode::addView(QWidget* view, const QString& iconName, const QString& title,
                            const QKeySequence& keys)
{
    m_views->addWidget(view);
    QAction* action = addAction(themedIcon(iconName), tr("View: %1").arg(title), keys, this, [this, view] {
        m_views->setCurrentWidget(view);
        setFocusProxy(view);
        view->setFocus();
    });
    action->setIconText(title);
    action->setCheckable(true);
    m_viewActions->addAction(action);
    Button* button = m_viewButtons.emplaceBack(new Button(action, Button::Look::Flat));
    button->setRole(TextRole::Caption);
    return button;
}

void DesignMode::fillTopBar()
{
    leadingRow()->setSpacing(Theme::smallGap + 2);
    addItems(leadingRow(), {Space{Theme::gutter}, new Label(tr("Add a step"), TextRole::Secondary),
                            Space{Theme::smallGap}});
    for (const StepKind kind : allStepKinds) {
        const StepKindInfo& info = kindInfo(kind);
        Button* button = m_addButtons.emplaceBack(new Button(info.title, Button::Look::Tinted, info.key));
        button->setTone(toneOf(kind));
        setPlainToolTip(button, tr("%1: %2").arg(info.title, info.purpose));
        connect(button, &Button::clicked, this, [this, kind] { addStepOf(kind); });
        leadingRow()->addWidget(button);
    }

    auto* tidy = new Button(tr("Tidy up"));
    setPlainToolTip(tidy, tr("Lay the chart out afresh"));
    connect(tidy, &Button::clicked, this, [this] {
        showChart();
        m_canvas->tidyUp();
    });
    trailingRow()->addWidget(tidy);

    QAction* trial = addAction(themedIcon("run"), tr("Try it"), Qt::Key_F5, this, [this] {
        const Flow* flow = m_document.flow();
        const bool whole = !flow || standsForGame(m_document.design(), *flow);
        emit trialRequested({.flow = whole ? FlowId{} : flow->id});
    });
    auto* tryIt = new Button(trial, Button::Look::Filled);
    tryIt->showKeys(trial->shortcut());
    trailingRow()->addWidget(tryIt);
}

void DesignMode::addStepOf(StepKind kind)
{
    if (!m_document.flow()) {
        m_document.tell(tr("Add a flow first, with the plus sign at the left."));
        return;
    }
    if (m_flowText->isVisible()) {
        m_flowText->appendStep(kind);
        return;
    }
    if (!m_canvas->isVisible())
        showChart();
    m_canvas->addStep(kind);
}

void DesignMode::showChart()
{
    if (m_document.selection().item)
        m_document.select({.flow = m_document.selection().flow});
    showPage();
    m_viewActions->actions().first()->trigger();
}

void DesignMode::showPage(bool notes)
{
    const bool showsFlow = !notes && !m_document.selection().item && m_document.flow();
    m_pages->setCurrentIndex(showsFlow ? 0 : 1);
}

void DesignMode::fitTopBar()
{
    constexpr int roomForTheRest = 650;
    int needed = currentTheme().scaled(roomForTheRest);
    for (Button* button : std::as_const(m_addButtons)) {
        button->setIconOnly(false);
        needed += button->sizeHint().width() + leadingRow()->spacing();
    }
    for (Button* button : std::as_const(m_addButtons))
        button->setIconOnly(width() < needed);
}

/// In a narrow window the view buttons show only icons, and a table, which cannot be zoomed or panned like a
/// chart, takes the inspector's place.
void DesignMode::fitFlowPage()
{
    constexpr int roomForBoth = 1080;
    const bool showsTable = qobject_cast<TableEditor*>(m_views->currentWidget()) != nullptr;
    const bool isCramped = width() < currentTheme().scaled(roomForBoth);
    m_inspector->setHidden(showsTable && isCramped);
    for (Button* button : std::as_const(m_viewButtons))
        button->setIconOnly(isCramped);
}

} // namespace clockmaker
