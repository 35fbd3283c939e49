#include "editor/design/outline/flow_text_view.h"

#include "core/edits/new_parts.h"
#include "core/edits/usages.h"
#include "core/model/edits.h"
#include "core/model/lookup.h"
#include "editor/design/outline/flow_text_delegate.h"
#include "editor/design/outline/flow_text_editor.h"
#include "editor/design/outline/flow_text_model.h"
#include "editor/document/document.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/icons.h"

#include <QAction>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace clockmaker {

FlowTextView::FlowTextView(Document& document, QWidget* parent)
    : QListView(parent), m_document(document), m_model(new FlowTextModel(this))
{
    setAccessibleName(tr("Outline of the flow"));
    QListView::setModel(m_model);
    setItemDelegate(new FlowTextDelegate(this));
    setFrameShape(NoFrame);
    setResizeMode(Adjust);
    // Measuring every line of a very large flow at once would stall the window.
    setLayoutMode(Batched);
    setBatchSize(400);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A bar that came and went would change the width, and so every line's height.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addLineActions();

    followTheme(this, [this](const Theme& theme) {
        m_model->forgetHeights();
        verticalScrollBar()->setSingleStep(theme.rowHeight());
    });
    connect(&document, &Document::changed, this, &FlowTextView::follow);
    connect(&document, &Document::selectionChanged, this, &FlowTextView::follow);
    connect(&document, &Document::revealed, this, [this] { scrollTo(currentIndex(), PositionAtCenter); });
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, &FlowTextView::selectLine);
    connect(this, &QListView::doubleClicked, this, &FlowTextView::editLine);
}

void FlowTextView::appendStep(StepKind kind)
{
    const FlowId flow = m_document.selection().flow;
    StepId step;
    m_document.edit(tr("Add a step"),
                    [&](Design& design) { step = addStep(design, flow, newStepFor(design, flow, kind)); });
    m_document.select({.flow = flow, .steps = {step}});
    editLine();
}

void FlowTextView::showEvent(QShowEvent* event)
{
    QListView::showEvent(event);
    follow();
}

void FlowTextView::hideEvent(QHideEvent* event)
{
    if (m_editor)
        m_editor->finish(true);
    QListView::hideEvent(event);
}

void FlowTextView::paintEvent(QPaintEvent* event)
{
    QListView::paintEvent(event);
    if (m_model->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(currentTheme().secondaryText);
    painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("Add a step with the buttons above."));
}

void FlowTextView::addLineActions()
{
    const auto offer = [this](const QString& iconName, const QString& text, const QList<QKeySequence>& keys,
                              void (FlowTextView::*operation)()) {
        QAction* action = addAction(themedIcon(iconName), text, this, operation);
        action->setShortcuts(keys);
        action->setShortcutContext(Qt::WidgetShortcut);
    };
    offer("edit", tr("Edit this line"), {Qt::Key_Return, Qt::Key_Enter, Qt::Key_F2}, &FlowTextView::editLine);
    offer("plus", tr("Add a row below"), {QKeySequence("Ctrl+Return"), Qt::Key_Insert},
          &FlowTextView::addRowBelow);
    offer("delete", tr("Delete this row or step"), {QKeySequence(Qt::Key_Delete)}, &FlowTextView::removeLine);
}

void FlowTextView::follow()
{
    if (!isVisible())
        return;
    const QScopedValueRollback following(m_following, true);
    const Selection& selection = m_document.selection();
    const int scrolled = selection.flow == m_model->flow().id ? verticalScrollBar()->value() : 0;
    m_model->follow(m_document.design(), selection.flow);
    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(scrolled);

    const QModelIndex current = currentIndex();
    if (!current.isValid() || m_model->line(current).step != selection.step() ||
        m_model->line(current).row != selection.row)
        setCurrentIndex(m_model->indexOf(selection.step(), selection.row));
}

void FlowTextView::selectLine(const QModelIndex& index)
{
    if (!m_following && index.isValid()) {
        const FlowTextLine line = m_model->line(index);
        m_document.select({.flow = m_model->flow().id, .steps = {line.step}, .row = line.row});
    }
}

void FlowTextView::editLine()
{
    if (m_editor)
        m_editor->finish(true);
    if (!currentIndex().isValid())
        return;
    m_editor = new FlowTextEditor(m_document, m_model->line(currentIndex()), viewport());
    scrollTo(currentIndex());
    m_editor->open(FlowTextDelegate::columnIn(visualRect(currentIndex())));
}

void FlowTextView::addRowBelow()
{
    const Selection at = m_document.selection();
    const Step* step = findStep(m_document.design(), at.flow, at.step());
    if (!step)
        return;
    if (kindInfo(step->kind()).hasOneRow) {
        m_document.tell(tr("This kind of step has only one row."));
        return;
    }
    const int index = at.row ? indexOfId(step->rows, at.row) + 1 : -1;
    RowId row;
    m_document.edit(tr("Add a row"),
                    [&](Design& design) { row = addRow(design, at.flow, at.step(), {}, index); });
    m_document.select({.flow = at.flow, .steps = at.steps, .row = row});
    editLine();
}

void FlowTextView::removeLine()
{
    if (!currentIndex().isValid())
        return;
    const FlowTextLine line = m_model->line(currentIndex());
    const FlowId flow = m_model->flow().id;
    const Step step = m_model->flow().steps.at(line.stepIndex);
    if (line.row && step.rows.size() > 1) {
        m_document.edit(tr("Delete a row"),
                        [&](Design& design) { removeRow(design, flow, step.id, line.row); });
    } else if (line.kind == FlowTextLine::Kind::Heading) {
        QList<Place> uses = usagesOf(*m_document.compiled(), {.step = step.id});
        uses.removeIf([&step](const Place& use) { return use.step == step.id; });
        m_document.edit(tr("Delete a step"), [&](Design& design) { removeSteps(design, flow, {step.id}); });
        if (!uses.isEmpty())
            m_document.tell(tr("Step %1 is deleted, but is still used here: %2. Undo brings it back.")
                                .arg(step.label, describePlaces(m_document.design(), uses)));
    }
}

} // namespace clockmaker
