#include "editor/design/inspector/inspector.h"

#include "core/base/tr.h"
#include "core/model/lookup.h"
#include "editor/design/inspector/inspector_forms.h"
#include "editor/kit/fields/grid/form_grid.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/icons.h"

#include <QApplication>
#include <QScrollArea>
#include <QScrollBar>

namespace clockmaker {
namespace {

QString inspectedShape(const Document& document)
{
    const Selection& selection = document.selection();
    QString shape = QString::number(selection.flow.value);
    for (const StepId id : selection.steps)
        shape += u',' + QString::number(id.value);
    if (const Step* step = findStep(document.design(), selection.flow, selection.step()))
        return shape + u'/' + QString::number(step->rule.index());
    return shape + u'/' + QString::number(selection.annotations.value(0).value);
}

void buildInspected(Form& form)
{
    Document& document = form.document();
    const Selection selection = document.selection();
    if (!selection.flow)
        return;
    const Binding<Flow> flow = bindFlow(document, selection.flow);
    if (selection.step())
        addStepForm(form, bindStep(document, selection.flow, selection.step()));
    else if (!selection.steps.isEmpty())
        addSeveralStepsForm(form, flow);
    else if (!selection.annotations.isEmpty())
        addAnnotationForm(form, flow[&Flow::annotations].withId(selection.annotations.first()));
    else
        addFlowForm(form, flow);
}

} // namespace

Inspector::Inspector(Document& document, QWidget* parent)
    : FormPage(
          document, [&document] { return inspectedShape(document); }, buildInspected, &Theme::panel,
          Qt::LeftEdge, 0, parent)
{
    setAccessibleName(tr("Inspector"));
    // Queued, so that the row's fields have been built.
    connect(&document, &Document::selectionChanged, this, &Inspector::scrollRowIntoView,
            Qt::QueuedConnection);
    addAction(themedIcon("plus"), tr("Add an effect"), Qt::CTRL | Qt::Key_E, this, &Inspector::addEffect);
}

/// To the selected row, or with none to the step.
void Inspector::addEffect()
{
    const QList<Button*> buttons = findChildren<Button*>();
    for (const QString& title : {Tr::tr("Effect"), Tr::tr("Effect on entry")}) {
        const auto found = std::ranges::find_if(buttons, [&title](const Button* button) {
            return button->isVisible() && button->text() == title;
        });
        if (found != buttons.end()) {
            findChild<QScrollArea*>()->ensureWidgetVisible(*found);
            (*found)->click();
            return;
        }
    }
}

/// A long rule, as a Pick has, pushes the row's fields out of view. The form stays still if a fair part of
/// them shows, or if the row was chosen in the form itself.
void Inspector::scrollRowIntoView()
{
    auto* row = findChild<Section*>(selectedRowSection);
    const auto* rows = findChild<FormGrid*>();
    if (!row || !row->isVisible() || (rows && rows->isAncestorOf(QApplication::focusWidget())))
        return;
    for (QWidget* part = row; part != this; part = part->parentWidget()) {
        QEvent layOutNow(QEvent::LayoutRequest);
        QApplication::sendEvent(part, &layOutNow);
    }
    const auto* area = findChild<QScrollArea*>();
    const int top = row->mapTo(area->viewport(), QPoint()).y();
    const int room = area->viewport()->height();
    if (top >= 0 && top < room * 3 / 4)
        return;
    QScrollBar* bar = area->verticalScrollBar();
    bar->setValue(bar->value() + top - std::max(room / 4, room - row->height()));
}

QSize Inspector::sizeHint() const
{
    return minimumSizeHint();
}

QSize Inspector::minimumSizeHint() const
{
    return {currentTheme().scaled(336), currentTheme().scaled(200)};
}

} // namespace clockmaker
