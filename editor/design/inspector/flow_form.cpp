#include "core/base/tr.h"
#include "core/edits/each_turn.h"
#include "editor/design/inspector/inspector_forms.h"
#include "editor/kit/fields/forms/name_fields.h"
#include "editor/kit/fields/forms/paper_form.h"
#include "editor/kit/fields/forms/renaming.h"
#include "editor/kit/fields/forms/target_options.h"
#include "editor/kit/fields/forms/variable_form.h"
#include "editor/kit/widgets/label.h"

namespace clockmaker {
namespace {

void addStartField(Form& form, const Binding<Flow>& flow)
{
    const QString label = Tr::tr("Starts at");
    const auto present = [flow] {
        const Flow now = flow.get();
        return now.start ? targetTitle(flow.design(), now, {.step = now.start}) : Tr::tr("No step yet");
    };
    form.picker(label, present, [flow, start = flow[&Flow::start].called(label)] {
        return PickerOptions{
            stepOptions(flow.get(), start.get(), [start](const Target& to) { start.set(to.step); })};
    });
}

void addSubjectFields(Form& form, const Binding<Subject>& subject)
{
    const auto shape = [subject] { return QString::number(subject.get().sheet.isEmpty() ? 0 : 1); };
    form.section(shape, [subject](Form& fields) {
        Form line = fields.row();
        addNameField(line, Tr::tr("Runs for one of"), subject[&Subject::sheet], NamedPartKind::Sheet,
                     Tr::tr("Nobody in particular"));
        if (!subject.get().sheet.isEmpty())
            addLocalNameField(line, Tr::tr("Called"), subject[&Subject::as], "it");
    });
}

/// Only for a flow that takes no record.
void addEachTurnField(Form& form, const Binding<Flow>& flow)
{
    const FlowId id = flow.scope().place.flow;
    const Binding<bool> starts =
        bindDesign(flow.document())
            .part<bool>(
                "each turn", [id](const Design& design) { return startsInEachTurn(design, id); },
                [id](Design& design, bool on) { setStartsInEachTurn(design, id, on); });
    form.when([flow] { return flow.get().subject.sheet.isEmpty(); },
              [starts](Form& field) { field.flag(Tr::tr("Start it in each turn"), starts); });
}

/// True while the flag is set on every selected step.
Binding<bool> flagOfSelected(const Binding<Flow>& flow, bool Step::* flag)
{
    const auto selected = [&document = flow.document()] {
        return QSet<StepId>(document.selection().steps.cbegin(), document.selection().steps.cend());
    };
    return flow.part<bool>(
        "selected",
        [selected, flag](const Flow& whole) {
            return std::ranges::all_of(whole.steps, [ids = selected(), flag](const Step& step) {
                return step.*flag || !ids.contains(step.id);
            });
        },
        [selected, flag](Flow& whole, bool on) {
            const QSet<StepId> ids = selected();
            for (Step& step : whole.steps)
                step.*flag = ids.contains(step.id) ? on : step.*flag;
        });
}

} // namespace

void addFlowForm(Form& form, const Binding<Flow>& flow)
{
    Form top = form.group();
    top.add(new Label(Tr::tr("This flow"), TextRole::PanelTitle));
    top.remark([flow] {
        return flow.get().steps.isEmpty() ? Tr::tr("Add a step to begin.")
                                          : Tr::tr("Select a step on the chart to change it here.");
    });
    addTitleFields(top, {.flow = flow.scope().place.flow});
    addStartField(top, flow);
    addEachTurnField(top, flow);
    addSubjectFields(top, flow[&Flow::subject]);
    top.line(Tr::tr("The side that it decides for"), flow[&Flow::side], Tr::tr("No side"));
    top.paragraphs(Tr::tr("Designer’s note"), flow[&Flow::note]);
    top.extras({paperExtra(form.document(), flow.scope().place)});

    Form parameters = form.group();
    addVariableList(parameters, flow[&Flow::parameters], VariableRole::Parameter);
    parameters.remark(Tr::tr("Values that it is given each time it is run."));
    Form locals = form.group();
    addVariableList(locals, flow[&Flow::locals], VariableRole::Local);
    locals.remark(Tr::tr("Values that each trail keeps for itself."));
}

void addSeveralStepsForm(Form& form, const Binding<Flow>& flow)
{
    Form top = form.group();
    const int count = static_cast<int>(form.document().selection().steps.size());
    //: The heading over a selection of two or more steps.
    top.add(new Label(Tr::tr("%n steps", nullptr, count), TextRole::PanelTitle));
    top.flag(Tr::tr("Bookkeeping: keep out of the way"), flagOfSelected(flow, &Step::bookkeeping));
    top.flag(Tr::tr("Secret: the player sees nothing"), flagOfSelected(flow, &Step::secret));
    top.remark(
        Tr::tr("Right-click one of them to align them, group them, or move them to a flow of their own."));
}

void addAnnotationForm(Form& form, const Binding<Annotation>& annotation)
{
    Form top = form.group();
    top.add(new Label(Tr::tr("On the chart"), TextRole::PanelTitle));
    top.choice<Annotation::Kind>(
        Tr::tr("Kind"), annotation[&Annotation::kind],
        {{Annotation::Kind::Note, Tr::tr("A note")}, {Annotation::Kind::Group, Tr::tr("A labelled group")}});
    top.paragraphs(Tr::tr("Text"), annotation[&Annotation::text]);
    top.remark(Tr::tr("It has no bearing on play."));
}

} // namespace clockmaker
