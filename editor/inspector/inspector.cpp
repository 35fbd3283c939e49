#include "editor/inspector/inspector.h"

#include "core/model/edits.h"
#include "editor/inspector/flow_form.h"
#include "editor/inspector/step_form.h"

namespace clockmaker {
namespace {

QString inspectedShape(const Document& document)
{
    const Selection& selection = document.selection();
    QString shape = QString::number(selection.flow.value) + u'/' + QString::number(selection.steps.size());
    if (const Step* step = findStep(document.design(), selection.flow, selection.step()))
        return shape + u'/' + QString::number(step->id.value) + u'/' + QString::number(step->rule.index());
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
}

QSize Inspector::sizeHint() const
{
    return minimumSizeHint();
}

QSize Inspector::minimumSizeHint() const
{
    return {presentTheme().scaled(336), presentTheme().scaled(200)};
}

} // namespace clockmaker
